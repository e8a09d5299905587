#pragma once

#include "core/benches/BenchRun.h"
#include "ui/state/Background.h"
#include "ui/state/DiskWatcher.h"
#include "ui/state/Project.h"

namespace swordsim {

/// The test benches of the open project without their widgets: which there are, and the last run of the chosen one.
/// While it is active, it runs that bench again whenever one of its files is saved.
class BenchSession : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Starting, CompilingSlowly, Running, ReadingWaves };

    explicit BenchSession(Project& project);

    /// An inactive session starts nothing, and catches up once it is active again.
    void setActive(bool isActive);
    /// Runs this bench, from now on. No name stands for the project's first.
    void choose(const std::string& bench);
    void run();
    /// Runs it for twice as long. A run always gives the same result, so this starts from the beginning.
    void runLonger();
    /// Keeps what the run has printed and recorded so far.
    void stop();
    /// Where a run stops unless the bench finishes. Without a time, the bench's own delays decide.
    void setTime(std::optional<SimTime> time);
    /// Shows a VCD file in the place of a bench.
    void openWaves(const QString& path);

    State state() const { return state_; }
    std::optional<SimTime> time() const { return time_; }
    /// How far the present run has come.
    SimTime now() const { return now_; }
    const std::vector<ModuleEntry>& benches() const { return result_.benches; }
    const std::string& bench() const { return bench_; }
    /// Empty unless a VCD file is shown.
    const QString& wavesFile() const { return wavesFile_; }
    /// Of the last run that has ended.
    const BenchResult& result() const { return result_; }
    /// Null if there are no waveforms. After a run that did not start, those of the run before stay.
    const RecordingPtr& recording() const { return recording_; }

signals:
    void changed();
    void projectChanged();
    void runBegan();
    void linesPrinted(const std::vector<swordsim::BenchLine>& lines);
    void runEnded();
    void recordingChanged(bool isRerun);

private:
    void followProject();
    void runIfDue();
    void begin(State state);
    void setState(State state);
    void finish(const BenchResult& result, const RecordingPtr& recording);

    Project& project_;
    QString path_;
    std::string bench_;
    QString wavesFile_;
    std::optional<SimTime> time_;
    bool isActive_ = false;
    bool isDue_ = false;
    State state_ = State::Idle;
    QDateTime runBegan_;
    SimTime now_{};
    BenchResult result_;
    RecordingPtr recording_;
    QString recorded_; ///< The bench or the file that the recording is of.
    std::stop_source stopper_;
    DiskWatcher watcher_;
    Background background_;
};

} // namespace swordsim
