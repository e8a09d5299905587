#pragma once

#include "core/teaching/Stage.h"
#include "ui/state/Project.h"

namespace swordsim {

/// No text that a step refers to is lower than this, in pixels.
constexpr int smallestLessonType = 14;

/// Takes the workbench to a lesson's steps. Between two steps it touches nothing, so the teacher can take over.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Workbench& workbench, Project& project, QObject* parent);

    /// A file with a mistake is reported, and then everything stays as it was.
    void open(const QString& path, int index = 0);
    void close();
    /// Does nothing past either end.
    void goTo(int index);

    /// Null while none is open.
    const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
    int index() const { return index_; }
    const Lesson::Step& step() const { return lesson_->steps[index_]; }
    /// Null unless the step's design is the one that runs.
    const Stage* stage() const { return stage_ ? &*stage_ : nullptr; }

signals:
    /// Of lesson, step or stage.
    void changed();
    /// The step's design has just been sent to its moment.
    void staged();

private:
    bool runsDesignOf(const Lesson::Step& step) const;
    void setUp();

    Workbench& workbench_;
    Project& project_;
    std::optional<Lesson> lesson_;
    int index_ = 0;
    std::optional<Stage> stage_;
    std::optional<std::vector<Event>> played_; ///< The script that the engine was last given.
    bool awaitsBuild_ = false;
};

/// A lesson's title or text in the user's language.
QString lessonText(const std::string& text);

} // namespace swordsim
