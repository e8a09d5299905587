#include "ui/lessons/LessonMenu.h"

#include "core/files/Files.h"
#include "core/teaching/LessonWriter.h"
#include "ui/lessons/LessonDock.h"
#include "ui/lessons/StepDialog.h"
#include "ui/lessons/ViewAsStep.h"
#include "ui/state/Wording.h"

#include <QApplication>
#include <QKeyEvent>

namespace swordsim {

LessonMenu::LessonMenu(Workbench& workbench, Project& project, Layouts& layouts, const QAction& presenting,
                       QMainWindow& window)
    : QMenu(tr("&Lessons"), &window), workbench_(workbench), project_(project), window_(window),
      player_(new LessonPlayer(workbench, project, this)) {
    auto* dock = new LessonDock(workbench, *player_, layouts, presenting, window);
    connect(dock, &LessonDock::teachingChanged, this, &LessonMenu::teachingChanged);
    qApp->installEventFilter(this);
    connect(&project, &Project::lessonRequested, this, [this](const QString& path) { player_->open(path); });

    for (int number = 0; const QString& path : builtInLessons())
        addAction(QString("%1. %2").arg(++number).arg(literalLabel(lessonText(Lesson::read(path).title))), this,
                  [this, path] { player_->open(path); });
    addSeparator();
    addAction(tr("Open a lesson…"), this, [this] {
        QFileDialog* dialog = askForFile(tr("Open a lesson"));
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(
            dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { player_->open(path); },
            Qt::QueuedConnection);
        dialog->open();
    });
    addAction(tr("Add this view as a step…"), this, &LessonMenu::addView);
    const QList<QAction*> whileOpen{
        addAction(tr("Save a copy to edit…"), this, &LessonMenu::saveCopy),
        addAction(tr("Read the file again"), this,
                  [this] { player_->open(player_->lesson()->path, player_->index()); }),
        addSeparator(),
        addAction(tr("Next step") + "\tPgDown", this, [this] { player_->goTo(player_->index() + 1); }),
        addAction(tr("Step before") + "\tPgUp", this, [this] { player_->goTo(player_->index() - 1); }),
        addAction(tr("End the lesson"), player_, &LessonPlayer::close)};
    const auto enable = [this, whileOpen] {
        for (QAction* action : whileOpen)
            action->setEnabled(player_->lesson() != nullptr);
    };
    connect(player_, &LessonPlayer::changed, this, enable);
    enable();
}

QFileDialog* LessonMenu::askForFile(const QString& title) {
    const QString open = player_->lesson() ? player_->lesson()->path : ":";
    auto* dialog =
        new QFileDialog(parentWidget(), title, open.startsWith(':') ? QDir::homePath() : QFileInfo(open).path(),
                        tr("Lessons (*.toml)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void LessonMenu::saveCopy() {
    const QString original = player_->lesson()->path;
    QFileDialog* dialog = askForFile(tr("Save a copy of the lesson"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("toml");
    dialog->selectFile(QFileInfo(original).fileName());
    const auto save = [this, original](const QString& path) {
        if (workbench_.attempt([&] { writeFile(path, readFile(original)); }))
            player_->open(path, player_->index());
    };
    connect(dialog, &QFileDialog::fileSelected, this, save, Qt::QueuedConnection);
    dialog->open();
}

void LessonMenu::addView() {
    Lesson::Step view;
    if (!workbench_.attempt([&] { view = viewAsStep(workbench_, project_, *player_, window_); }))
        return;
    QString path = lastWritten_;
    if (player_->lesson() && !player_->lesson()->path.startsWith(':'))
        path = player_->lesson()->path;
    if (path.isEmpty())
        path = QDir(project_.isOwn() ? project_.folder() : QDir::homePath()).filePath("lesson.toml");

    const auto write = [this, view, design = workbench_.design()](const QString& file, const QString& text) {
        Lesson::Step step = view;
        step.text = text.toStdString();
        appendStep(file, step, design);
        lastWritten_ = file;
    };
    auto* dialog = new StepDialog(path, write, &window_);
    const auto showResult = [this] { player_->open(lastWritten_, std::numeric_limits<int>::max()); };
    connect(dialog, &QDialog::accepted, this, showResult, Qt::QueuedConnection);
    dialog->open();
}

bool LessonMenu::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !player_->lesson() || !receiver->isWidgetType())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isPageKey = (key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp) &&
                           !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (!isPageKey || QApplication::activePopupWidget() || QApplication::activeModalWidget() ||
        receiver->inherits("swordsim::SourceTab"))
        return false;
    // A clicker that is held a little too long must not run through the lesson.
    if (!key.isAutoRepeat())
        player_->goTo(player_->index() + (key.key() == Qt::Key_PageDown ? 1 : -1));
    return true;
}

} // namespace swordsim
