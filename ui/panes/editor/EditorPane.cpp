#include "ui/panes/editor/EditorPane.h"

#include "core/project/Sources.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QSplitter>
#include <QToolButton>

namespace swordsim {

EditorPane::EditorPane(Workbench& workbench, Project& project)
    : Pane(workbench, readingPace), project_(project), keysHint_(plainLabel({}, theme().dimText)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeBar());
    auto* middle = new QSplitter;
    middle->addWidget(files_);
    middle->addWidget(tabs_);
    middle->setStretchFactor(1, 1);
    middle->setChildrenCollapsible(false);
    for (QWidget* part : std::initializer_list<QWidget*>{leftOver_, failure_, fileNote_, middle, find_})
        column->addWidget(part, part == middle ? 1 : 0);
    connect(files_, &FileTree::fileChosen, this, [this](const QString& path) { showLine(path, 0); });
    // The offer is delayed until the window has connected to wanted().
    QTimer::singleShot(0, this, &EditorPane::offerLeftOver);

    project.setGuard([this] { return tabs_->closeTabs(tabs_->all()); });
    connect(&project, &Project::changed, this, &EditorPane::listFiles);
    // The marks are set later, after the tabs have changed their own style.
    onRestyle(this, [this] { QTimer::singleShot(0, this, &EditorPane::markAllProblems); });
    connect(tabs_, &EditorTabs::stateChanged, this, &EditorPane::showState);
    connect(tabs_, &EditorTabs::opened, this, [this](SourceTab* tab) { markProblems(*tab); });
    connect(tabs_, &EditorTabs::failed, this, [this](const QString& reason) {
        failure_->say(reason, theme().danger, {{tr("Dismiss"), [this] { failure_->hide(); }}});
        emit wanted();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) {
        keysHint_->setText(qobject_cast<SourceTab*>(focus) ? tr("Esc gives the keys to the design") : QString());
    });
}

EditorPane::~EditorPane() {
    // The tabs and the application still emit signals while the base class deletes the tabs.
    tabs_->disconnect(this);
    qApp->disconnect(this);
}

QLayout* EditorPane::makeBar() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 4);
    const auto add = [&](const QString& text, const QKeySequence& key, const QString& caption,
                         const std::function<void()>& work) {
        auto* action = new QAction(text, this);
        action->setShortcut(key);
        action->setShortcutContext(Qt::ApplicationShortcut);
        action->setAutoRepeat(false);
        action->setIconText(caption);
        action->setToolTip(tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, work);
        addAction(action);
        if (!caption.isEmpty()) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setAccessibleName(text);
            button->setFocusPolicy(Qt::TabFocus);
            row->addWidget(button);
        }
        return action;
    };
    add(tr("Save all and rebuild"), Qt::Key_F9, tr("Rebuild (F9)"), [this] {
        failure_->hide();
        if (!project_.isOwn())
            emit copyRequested();
        else if (tabs_->save(tabs_->all()))
            project_.rebuild();
    });
    save_ = add(tr("Save file"), QKeySequence::Save, tr("Save"), [this] {
        failure_->hide();
        tabs_->save({tabs_->current()});
    });
    save_->setEnabled(false);
    add(tr("Find…"), QKeySequence::Find, tr("Find"), [this] {
        emit wanted();
        find_->begin(false);
    });
    add(tr("Replace…"), Qt::CTRL | Qt::Key_H, tr("Replace"), [this] {
        emit wanted();
        find_->begin(true);
    });
    showFiles_ = add(tr("Show the files"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, tr("Files"), [this] {
        hasChosenFiles_ = true;
        emit wanted();
    });
    showFiles_->setCheckable(true);
    showFiles_->setChecked(true);
    connect(showFiles_, &QAction::toggled, files_, &QWidget::setVisible);
    add(tr("Close file"), Qt::CTRL | Qt::Key_W, {}, [this] {
        if (tabs_->current() && isVisible())
            tabs_->closeTabs({tabs_->current()});
    });

    keepFont(keysHint_, 11);
    QSizePolicy filling(QSizePolicy::Ignored, QSizePolicy::Preferred);
    filling.setRetainSizeWhenHidden(true);
    keysHint_->setSizePolicy(filling);
    keysHint_->setIndent(8);
    row->addWidget(keysHint_, 1);
    encoding_->setAccessibleName(tr("Encoding"));
    encoding_->setToolTip(tr("The file's encoding. If its text looks wrong, choose another to read it by."));
    encoding_->addItems({"UTF-8", "GB18030", "BIG5", "SHIFT_JIS", "EUC-KR", "WINDOWS-1251", "WINDOWS-1252"});
    encoding_->setMinimumContentsLength(7);
    encoding_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(encoding_, &QComboBox::textActivated, this, [this](const QString& name) { readAs(name.toLatin1()); });
    row->addWidget(encoding_);
    return row;
}

void EditorPane::showLine(const QString& path, int line) {
    SourceTab* tab = tabs_->open(canonicalPath(path));
    emit wanted();
    if (!tab)
        return showState();
    failure_->hide();
    tab->setFocus();
    if (line == 0)
        return;
    tab->goToLine(line);
    // A new tab does not have its size yet, so it scrolls again when it has.
    QTimer::singleShot(0, tab, [tab, line] { tab->goToLine(line); });
}

void EditorPane::showEvent(QShowEvent*) {
    if (tabs_->count() == 0 && !project_.mainFile().isEmpty())
        tabs_->open(project_.mainFile());
}

void EditorPane::resizeEvent(QResizeEvent*) {
    // In a narrower pane the hint would be cut off.
    keysHint_->setVisible(width() >= px(660));
    if (!hasChosenFiles_)
        showFiles_->setChecked(width() >= px(840));
}

void EditorPane::offerLeftOver() {
    const QStringList names = tabs_->leftOverNames();
    if (names.empty())
        return;
    const auto discard = [this] {
        leftOver_->hide();
        tabs_->discardLeftOver();
    };
    leftOver_->say(tr("swordsim ended before your edits to %1 were saved.").arg(names.join(", ")), theme().warning,
                   {{tr("Bring them back"), [this] { restoreLeftOver(); }}, {tr("Discard"), discard}});
    emit wanted();
}

void EditorPane::restoreLeftOver() {
    // The design comes first, because opening it closes all files.
    const QString design = tabs_->leftOverDesign();
    if (design != project_.path() && QFileInfo::exists(design))
        project_.open(design);
    leftOver_->hide();
    tabs_->restoreLeftOver();
}

void EditorPane::listFiles() {
    tabs_->setDesign(project_.path());
    files_->setFiles(project_.folder(), project_.files());
    markAllProblems();
    if (isVisible())
        showEvent(nullptr);
    showState();
}

void EditorPane::markAllProblems() {
    for (SourceTab* tab : tabs_->all())
        markProblems(*tab);
}

void EditorPane::markProblems(SourceTab& tab) {
    Problems here;
    for (const Problem& problem : project_.findings().problems)
        if (problem.severity <= Problem::Severity::Warning && project_.pathOf(problem.where) == tab.path())
            here.push_back(problem);
    tab.markProblems(here);
}

void EditorPane::showState() {
    SourceTab* tab = tabs_->current();
    find_->setView(tab);
    save_->setEnabled(tab && tab->isUnsaved());
    files_->markFile(tab ? tab->path() : QString());
    encoding_->setEnabled(tab != nullptr);
    if (tab && encoding_->findText(tab->encoding()) < 0)
        encoding_->addItem(tab->encoding());
    encoding_->setCurrentText(tab ? tab->encoding() : "UTF-8");
    showFileNote(tab);
}

void EditorPane::sayGone(SourceTab& tab) {
    Banner::Buttons buttons{{tr("Save as…"), [this, &tab] { tabs_->saveElsewhere(tab); }}};
    QString text = tr("The folder of %1 has been moved or deleted. The file's text is still here.");
    if (QFileInfo(tab.path()).dir().exists()) {
        text = tr("%1 has been moved or deleted. Its text is still here.");
        buttons.emplace_back(tr("Save it again"), [this, &tab] {
            tabs_->save({&tab});
            tab.setFocus();
        });
    }
    fileNote_->say(text.arg(tab.name()), theme().warning, buttons);
}

void EditorPane::showFileNote(SourceTab* tab) {
    if (tab && tab->isGone())
        sayGone(*tab);
    else if (tab && tab->isInConflict())
        fileNote_->say(tr("Another program has changed %1, which also has your edits.").arg(tab->name()),
                       theme().warning,
                       {{tr("Keep mine"), [this, tab] { tabs_->attempt([tab] { tab->keepEdits(); }); }},
                        {tr("Load theirs"), [this, tab] { tabs_->attempt([tab] { tab->reload(); }); }}});
    else if (tab && tab->isReadOnly() && !tab->path().startsWith(':'))
        fileNote_->say(project_.isZip() ? tr("This file is in a zip, and cannot be changed. Unpack the zip to edit it.")
                                        : tr("This file is write-protected."),
                       theme().accent, {});
    else if (tab && tab->isReadOnly() && !isBuiltIn(*workbench().design()))
        fileNote_->say(tr("This file is part of swordsim, and cannot be changed."), theme().accent, {});
    else if (tab && tab->isReadOnly())
        fileNote_->say(tr("A built-in design cannot be changed, but a copy can."), theme().accent,
                       {{tr("Make my own copy…"), [this] { emit copyRequested(); }}});
    else
        fileNote_->hide();
}

void EditorPane::readAs(const QByteArray& encoding) {
    SourceTab* tab = tabs_->current();
    if (encoding != tab->encoding() && tabs_->mayClose({tab}))
        tabs_->attempt([&] { tab->reload(encoding); });
    showState();
}

} // namespace swordsim
