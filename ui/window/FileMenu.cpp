#include "ui/window/FileMenu.h"

#include "core/files/Files.h"
#include "core/files/Script.h"
#include "ui/state/Wording.h"

namespace swordsim {

FileMenu::FileMenu(Workbench& workbench, ProjectMenus& projects, QWidget* parent)
    : QMenu(tr("&File"), parent), workbench_(workbench) {
    projects.addOpening(*this);
    addSeparator();
    addAction(tr("Open recording…"), this, &FileMenu::openRecording)->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    addAction(tr("Save recording…"), this, &FileMenu::saveRecording)->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    addAction(tr("Save monitor picture…"), this, &FileMenu::savePicture)->setShortcut(Qt::CTRL | Qt::Key_P);
    addSeparator();
    addAction(tr("Quit"), parent, &QWidget::close)->setShortcut(Qt::CTRL | Qt::Key_Q);
}

void FileMenu::savePicture() {
    const std::shared_ptr<const Frame> frame = workbench_.view() ? workbench_.view()->frame : nullptr;
    if (!frame) {
        emit workbench_.failed(tr("The monitor has no picture to save."));
        return;
    }
    ask(QFileDialog::AcceptSave, tr("Save monitor picture"), tr("PNG pictures"), "png", [frame](const QString& path) {
        OutputFile file(path);
        writePng(file, asImage(*frame));
    });
}

void FileMenu::saveRecording() {
    if (const ViewPtr view = workbench_.view())
        ask(QFileDialog::AcceptSave, tr("Save recording"), tr("Recordings"), "script", [view](const QString& path) {
            writeRecording(path, *view->design, view->history.events(), view->history.end());
        });
}

void FileMenu::openRecording() {
    ask(QFileDialog::AcceptOpen, tr("Open recording"), tr("Recordings"), "script", [this](const QString& path) {
        Script script = readScript(path, *workbench_.design());
        if (!script.isRecording && script.events.empty())
            throw Error({path.toStdString()}, tr("is empty: it has no input to play").toStdString());
        workbench_.send(command::Play{std::move(script.events), script.end});
    });
}

void FileMenu::ask(QFileDialog::AcceptMode mode, const QString& title, const QString& kind, const QString& suffix,
                   const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(parentWidget(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    dialog->setNameFilters({QString("%1 (*.%2)").arg(kind, suffix), tr("All files (*)")});
    if (mode == QFileDialog::AcceptSave) {
        dialog->setDefaultSuffix(suffix);
        dialog->selectFile(qt(workbench_.design()->name()) + "." + suffix);
    } else {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, use](const QString& path) { workbench_.attempt([&] { use(path); }); });
    dialog->open();
}

} // namespace swordsim
