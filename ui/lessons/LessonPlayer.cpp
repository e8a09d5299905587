#include "ui/lessons/LessonPlayer.h"

#include "core/project/BuiltIn.h"
#include "core/project/Sources.h"
#include "ui/state/Wording.h"

#include <QCoreApplication>

namespace swordsim {
namespace {

/// So that a mistake shows on opening, and not in the middle of the class. A user's design would take a build.
void checkBuiltInSteps(const Lesson& lesson) {
    std::map<std::string, DesignPtr> designs;
    for (const Lesson::Step& step : lesson.steps) {
        if (!step.folder.isEmpty())
            continue;
        DesignPtr& design = designs[step.design.text];
        if (!design)
            design = withLocation(step.design.where, [&] { return loadBuiltIn(qt(step.design.text)); });
        const Stage fitted(step, design);
    }
}

} // namespace

LessonPlayer::LessonPlayer(Workbench& workbench, Project& project, QObject* parent)
    : QObject(parent), workbench_(workbench), project_(project) {
    connect(&workbench, &Workbench::designChanged, this, [this] {
        stage_.reset();
        played_.reset();
        emit changed();
    });
    // Queued, so that the panes have the design first.
    const auto onBuilt = [this] {
        if (awaitsBuild_ && runsDesignOf(step()))
            setUp();
    };
    connect(&workbench, &Workbench::designChanged, this, onBuilt, Qt::QueuedConnection);
}

void LessonPlayer::open(const QString& path, int index) {
    workbench_.attempt([&] {
        Lesson lesson = Lesson::read(path);
        checkBuiltInSteps(lesson);
        lesson_ = std::move(lesson);
        goTo(std::min(index, static_cast<int>(lesson_->steps.size()) - 1));
    });
}

void LessonPlayer::close() {
    lesson_.reset();
    stage_.reset();
    awaitsBuild_ = false;
    emit changed();
}

void LessonPlayer::goTo(int index) {
    if (!lesson_ || index < 0 || index >= std::ssize(lesson_->steps))
        return;
    index_ = index;
    stage_.reset();
    awaitsBuild_ = false;
    // A copy, because a question about unsaved edits lets other events in.
    const Lesson::Step wanted = step();
    if (!runsDesignOf(wanted) && wanted.folder.isEmpty())
        project_.openBuiltIn(qt(wanted.design.text));
    else if (!runsDesignOf(wanted))
        awaitsBuild_ = project_.open(wanted.folder) && lesson_;
    if (lesson_ && runsDesignOf(step()))
        setUp();
    else
        emit changed();
}

bool LessonPlayer::runsDesignOf(const Lesson::Step& step) const {
    if (!step.folder.isEmpty())
        return project_.isRunning() && project_.isOwn() &&
               canonicalPath(project_.folder()) == canonicalPath(step.folder);
    const Design& design = *workbench_.design();
    return !project_.isOwn() && design.name() == step.design.text &&
           findBuiltIn(qt(design.name())).boards.value(0) == qt(design.board().id);
}

void LessonPlayer::setUp() {
    awaitsBuild_ = false;
    if (!workbench_.attempt([this] { stage_.emplace(step(), workbench_.design()); }))
        return emit changed();
    const std::vector<Event>& events = stage_->script.events;
    const SimTime reach = lesson_->reachOf(step());
    const ViewPtr& view = workbench_.view();
    const bool hasHistory = view && played_ == events && view->history.events() == events &&
                            view->history.begin() == SimTime(0) && view->history.end() >= reach;
    if (!hasHistory) {
        // A restart ends a long seek, which would hold back Play and let Seek overtake it.
        workbench_.send(command::Restart{});
        workbench_.send(command::Play{events, reach});
        played_ = events;
    }
    workbench_.send(command::SetSpeed{step().speed.value_or(1)});
    workbench_.send(command::Seek{stage_->moment, step().speed.has_value()});
    emit changed();
    emit staged();
}

QString lessonText(const std::string& text) {
    return QCoreApplication::translate("Lessons", text.c_str());
}

} // namespace swordsim
