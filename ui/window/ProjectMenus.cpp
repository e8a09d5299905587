#include "ui/window/ProjectMenus.h"

#include "core/files/BoardFile.h"
#include "core/project/BuiltIn.h"
#include "core/project/Sources.h"
#include "ui/dialogs/BindingDialog.h"
#include "ui/dialogs/MemoryDialog.h"
#include "ui/dialogs/NewDesignDialog.h"
#include "ui/state/Wording.h"

#include <QDropEvent>
#include <QMimeData>

namespace swordsim {
namespace {

constexpr auto recentKey = "projects/recent";
constexpr int mostRecentProjects = 10;

void addTicked(QMenu& menu, const QString& text, bool ticked, const std::function<void()>& work) {
    QAction* action = menu.addAction(literalLabel(text), &menu, work);
    action->setCheckable(true);
    action->setChecked(ticked);
}

} // namespace

ProjectMenus::ProjectMenus(Workbench& workbench, Project& project, QSettings& settings, QWidget* window)
    : QObject(window), workbench_(workbench), project_(project), settings_(settings), window_(window) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    connect(&project, &Project::changed, this, &ProjectMenus::remember);
}

void ProjectMenus::addOpening(QMenu& menu) {
    menu.addAction(tr("New design…"), this,
                   [this] { workbench_.attempt([this] { makeDesign(tr("New design"), designTemplates(), {}); }); })
        ->setShortcut(QKeySequence::New);
    QAction* copy = menu.addAction(tr("Make my own copy…"), this, &ProjectMenus::makeCopy);
    menu.addAction(tr("Open folder…"), this, [this] { askToOpen(QFileDialog::Directory); })
        ->setShortcut(QKeySequence::Open);
    menu.addAction(tr("Open project…"), this, [this] { askToOpen(QFileDialog::ExistingFile); });
    QMenu* recent = menu.addMenu(tr("Open recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    connect(&project_, &Project::changed, this, [this, copy] { copy->setEnabled(isBuiltIn(*workbench_.design())); });
}

void ProjectMenus::addChoosing(QMenu& menu) {
    QMenu* boards = menu.addMenu(tr("Board"));
    QMenu* tops = menu.addMenu(tr("Top module"));
    QAction* pins = menu.addAction(
        tr("Pins…"), this, [this] { ask(new BindingDialog(project_.findings(), project_.choices(), window_)); });
    QAction* save = menu.addAction(tr("Save these choices in design.toml"), &project_, &Project::saveChoices);
    connect(&menu, &QMenu::aboutToShow, this, [=, this] {
        const Choices& choices = project_.choices();
        workbench_.attempt([&] { fillBoards(*boards); });
        fillTops(*tops);
        pins->setEnabled(!project_.findings().ports.empty());
        const bool hasChosen = !choices.board.empty() || !choices.top.empty() || !choices.memories.empty();
        save->setEnabled(hasChosen && !project_.isZip());
    });
}

void ProjectMenus::fillBoards(QMenu& menu) {
    menu.clear();
    QStringList ids = boardIds();
    if (!project_.isOwn())
        ids = findBuiltIn(project_.name()).boards;
    for (const QString& id : ids)
        addTicked(menu, qt(loadBoard(id).title), id == qt(project_.findings().board), [this, id] {
            if (id == qt(project_.findings().board))
                return;
            if (project_.isOwn())
                project_.choose({id.toStdString(),
                                 project_.choices().top,
                                 {},
                                 project_.choices().memories,
                                 project_.choices().parameters});
            else
                project_.openBuiltIn(project_.name(), id);
        });
    menu.setEnabled(!menu.isEmpty());
}

void ProjectMenus::fillTops(QMenu& menu) {
    menu.clear();
    for (const std::string& top : project_.findings().tops)
        addTicked(menu, qt(top), top == project_.findings().top, [this, top] {
            if (top != project_.findings().top)
                project_.choose({project_.choices().board, top, {}, project_.choices().memories});
        });
    menu.setEnabled(!menu.isEmpty());
}

void ProjectMenus::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : settings_.value(recentKey).toStringList())
        menu.addAction(literalLabel(path), this, [this, path] { project_.open(path); });
    menu.setEnabled(!menu.isEmpty());
}

void ProjectMenus::remember() {
    if (!project_.isOwn())
        return;
    QStringList recent = QStringList{project_.path()} + settings_.value(recentKey).toStringList();
    recent.removeDuplicates();
    settings_.setValue(recentKey, recent.mid(0, mostRecentProjects));
}

QString ProjectMenus::lastPlace() const {
    const QFileInfo last(settings_.value(recentKey).toStringList().value(0));
    if (!last.exists())
        return QDir::homePath();
    return last.isDir() ? last.path() : QFileInfo(last.path()).path();
}

void ProjectMenus::askToOpen(QFileDialog::FileMode mode) {
    const bool isFolder = mode == QFileDialog::Directory;
    auto* dialog = new QFileDialog(window_, isFolder ? tr("Open folder") : tr("Open project"), lastPlace());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (!isFolder)
        dialog->setNameFilters(
            {tr("Projects, zips, Verilog and waveforms") + " (*.xpr *.xise design.toml *.zip *.v *.sv *.vcd)",
             tr("All files (*)")});
    connect(
        dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { project_.open(path); },
        Qt::QueuedConnection);
    dialog->open();
}

void ProjectMenus::makeCopy() {
    const Design& design = *workbench_.design();
    const Manifest& manifest = design.manifest();
    workbench_.attempt([&] {
        const bool isUsualBoard = findBuiltIn(qt(design.name())).boards.value(0) == qt(design.board().id);
        makeDesign(tr("Make my own copy"),
                   {{qt(design.sourceFolder()), designText(manifest.title), designText(manifest.summary)}},
                   {.board = isUsualBoard ? "" : design.board().id});
    });
}

void ProjectMenus::makeDesign(const QString& title, std::vector<Original> originals, const Choices& choices) {
    auto* dialog = new NewDesignDialog(title, std::move(originals), lastPlace(), window_);
    connect(dialog, &NewDesignDialog::made, this, [this, choices](const QString& folder) {
        if (project_.open(folder, choices))
            emit designMade();
    });
    dialog->open();
}

bool ProjectMenus::askOpenQuestion() {
    const Findings& findings = project_.findings();
    if (findings.needsBinding)
        ask(new BindingDialog(findings, project_.choices(), window_));
    else if (!findings.openMemories.empty())
        ask(new MemoryDialog(findings, project_.choices(), window_));
    else
        return false;
    return true;
}

void ProjectMenus::ask(ChoiceDialog* dialog) {
    connect(dialog, &ChoiceDialog::chosen, this, [this](const Choices& choices, bool toBeSaved) {
        project_.choose(choices);
        if (toBeSaved)
            project_.saveChoices();
    });
    dialog->open();
}

bool ProjectMenus::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QString path = drop->mimeData()->urls().value(0).toLocalFile();
    if (path.isEmpty())
        return false;
    // Any other action would have the file manager move the folder away.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, path] { project_.open(path); });
    return true;
}

} // namespace swordsim
