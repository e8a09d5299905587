#pragma once

#include "ui/window/ProjectMenus.h"

#include <QFileDialog>
#include <QMenu>

namespace swordsim {

/// Opens designs, saves the monitor's picture, and saves and opens recordings.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Workbench& workbench, ProjectMenus& projects, QWidget* parent);

private:
    void savePicture();
    void saveRecording();
    void openRecording();
    /// Asks for a file, and gives it to `use`, which may throw Error.
    void ask(QFileDialog::AcceptMode mode, const QString& title, const QString& kind, const QString& suffix,
             const std::function<void(const QString&)>& use);

    Workbench& workbench_;
};

} // namespace swordsim
