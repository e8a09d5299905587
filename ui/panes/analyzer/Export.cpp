#include "ui/panes/analyzer/Export.h"

#include "core/capture/CsvWriter.h"
#include "core/capture/VcdWriter.h"
#include "core/engine/Replay.h"
#include "core/files/Files.h"
#include "ui/state/Wording.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

struct Exports {
    Q_DECLARE_TR_FUNCTIONS(swordsim::Exports)
};

} // namespace

QString formatName(WaveFormat format) {
    const std::array names{Exports::tr("VCD waveforms"), Exports::tr("CSV table"), Exports::tr("PNG picture"),
                           Exports::tr("SVG drawing")};
    return names[static_cast<int>(format)];
}

QString askForExportPath(QWidget* parent, WaveFormat format, const QString& name) {
    const QString suffix = std::array{"vcd", "csv", "png", "svg"}[static_cast<int>(format)];
    QFileDialog dialog(parent, Exports::tr("Export the visible range"), {},
                       QString("%1 (*.%2)").arg(formatName(format), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name + "." + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void WaveExport::write(const std::function<bool(double)>& proceed) const {
    const TimeWindow range = window.within({view->history.begin(), view->history.end()});
    std::vector<std::string> sources;
    std::vector<VcdSignal> variables;
    std::vector<CsvColumn> columns;
    for (const Channel& channel : channels) {
        if (channel.decoder)
            continue;
        sources.push_back(channel.source);
        variables.push_back({channel.source, channel.type.width});
        columns.push_back({channel.source, channel.type});
    }
    if (sources.empty() || range.empty())
        throw Error(Exports::tr("There is no waveform in the visible range.").toStdString());

    OutputFile file(path);
    const auto toFile = [&file](std::string_view text) { file.write(text.data(), std::ssize(text)); };
    const auto fill = [&](auto writer) {
        writer.limitTo(range.from, range.to);
        bool cancelled = false;
        replay(view->design, view->history, sources, range.from, range.to, [&](const std::vector<Trace>& piece) {
            writer.add(piece);
            cancelled = !proceed(std::min(seconds(stretchOf(piece).to - range.from) / seconds(range.span()), 1.0));
            return !cancelled && file.error() == QFileDevice::NoError;
        });
        if (cancelled)
            return;
        writer.finish();
        file.finish();
    };
    if (format == WaveFormat::Csv)
        fill(CsvWriter(toFile, columns));
    else
        fill(VcdWriter(toFile, view->design->name(), variables));
}

void WaveExport::writeWithProgress(QWidget* parent) const {
    std::atomic<double> progress = 0;
    std::atomic<bool> cancelled = false;
    std::future<void> work = std::async(std::launch::async, [&] {
        write([&](double part) {
            progress = part;
            return !cancelled;
        });
    });
    if (work.wait_for(100ms) != std::future_status::ready) {
        constexpr int steps = 1000;
        QProgressDialog dialog(Exports::tr("Replaying the visible range…"), Exports::tr("Cancel"), 0, steps + 1,
                               parent);
        dialog.setWindowTitle(Exports::tr("Export"));
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, &dialog, [&] {
            if (work.wait_for(0s) == std::future_status::ready)
                dialog.accept();
            else
                dialog.setValue(static_cast<int>(progress * steps));
        });
        timer.start(50ms);
        cancelled = dialog.exec() != QDialog::Accepted;
    }
    work.get();
}

} // namespace swordsim
