#pragma once

#include "core/capture/TimeWindow.h"
#include "core/engine/View.h"
#include "ui/panes/analyzer/Channel.h"

#include <functional>

class QWidget;

namespace swordsim {

enum class WaveFormat { Vcd, Csv, Png, Svg };

constexpr bool isPicture(WaveFormat format) {
    return format == WaveFormat::Png || format == WaveFormat::Svg;
}

QString formatName(WaveFormat format);
/// Empty if the user cancels.
QString askForExportPath(QWidget* parent, WaveFormat format, const QString& name);

struct WaveExport {
    ViewPtr view;
    std::vector<Channel> channels;
    TimeWindow window;
    WaveFormat format = WaveFormat::Vcd; ///< Or CSV.
    QString path;

    /// Replays the window, so every change is there. `proceed` is told the progress from 0 to 1, and can cancel.
    /// Throws Error. An existing file stays as it was unless all went well.
    void write(const std::function<bool(double)>& proceed) const;
    /// The same on another thread, behind a dialog with a button that cancels it.
    void writeWithProgress(QWidget* parent) const;
};

} // namespace swordsim
