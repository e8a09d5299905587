#pragma once

#include "core/project/Open.h"
#include "ui/state/Background.h"
#include "ui/state/DiskWatcher.h"
#include "ui/state/Workbench.h"

namespace swordsim {

/// The design that the user works on: a built-in one, or one of their own, which it builds and keeps built. Until a
/// build has succeeded, the workbench goes on running what it ran before.
class Project : public QObject {
    Q_OBJECT

public:
    enum class State { Ready, Building, Failed, Cancelled };

    explicit Project(Workbench& workbench);

    /// `guard` is asked before another design takes this one's place, and may refuse.
    void setGuard(std::function<bool()> guard) { guard_ = std::move(guard); }
    /// Opens a folder, a zip, a project file, or any other file in a design's folder. Gives false if no design is
    /// opened.
    bool open(const QString& path, const Choices& choices = {}, Reach reach = Reach::NamedFiles);
    bool openBuiltIn(const QString& name, const QString& board = {});
    /// Adds files, such as a test bench, to files(). They stay until another design is opened.
    void addFiles(const QStringList& files);
    void rebuild() { build(true); }
    void cancel();
    /// Builds the design with these choices. They are kept until another design is opened, and are not saved.
    void choose(const Choices& choices);
    void saveChoices();

    bool isOwn() const { return !path_.isEmpty(); }
    /// True if the design was opened from a zip. Its files are then copies that cannot be edited.
    bool isZip() const;
    /// False while the workbench runs some other design.
    bool isRunning() const { return isRunning_; }
    State state() const { return state_; }
    const QString& path() const { return path_; }
    const QString& folder() const { return findings_.folder; }
    QString name() const;
    const Findings& findings() const { return findings_; }
    const Choices& choices() const { return choices_; }
    const QStringList& files() const { return files_; }
    /// The file that the editor shows first.
    QString mainFile() const;
    /// The full path of a location's file. It is empty if the location names no file.
    QString pathOf(const Location& where) const;

signals:
    /// Another design is open, or a build has begun or ended.
    void changed();
    void progressed(const QString& step, double done);
    /// A build that the user asked for has failed.
    void attentionNeeded();
    /// The path given to open() is a lesson.
    void lessonRequested(const QString& path);
    /// The path given to open() is a VCD file.
    void waveformsRequested(const QString& path);

private:
    void takeBuiltIn(const Design& design);
    void build(bool userAsked);
    void finish(const Opened& opened, bool userAsked);
    void setFiles(const QStringList& files);

    Workbench& workbench_;
    std::function<bool()> guard_ = [] { return true; };
    QString path_;
    Choices choices_;
    Reach reach_ = Reach::NamedFiles;
    Findings findings_;
    QStringList files_;
    QStringList addedFiles_;
    State state_ = State::Ready;
    bool isRunning_ = true;
    QDateTime buildBegan_;
    DiskWatcher watcher_;
    Background background_;
};

} // namespace swordsim
