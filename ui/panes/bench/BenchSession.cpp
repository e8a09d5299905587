#include "ui/panes/bench/BenchSession.h"

#include "ui/state/Wording.h"

namespace swordsim {
namespace {

/// Null if it fails, which the result's problems then tell.
RecordingPtr recordingOf(const QString& path, BenchResult& result) {
    try {
        return readWaves(path, result.words);
    } catch (const Error& error) {
        result.problems.push_back({Problem::Severity::Error, error.where(), error.message()});
    } catch (const std::bad_alloc&) {
        result.problems.push_back(
            {.text = BenchSession::tr("there is not enough memory for the waveforms").toStdString()});
    }
    return nullptr;
}

} // namespace

BenchSession::BenchSession(Project& project) : project_(project) {
    connect(&project, &Project::changed, this, &BenchSession::followProject);
    connect(&watcher_, &DiskWatcher::changed, this, [this] {
        isDue_ = true;
        runIfDue();
    });
    followProject();
}

void BenchSession::followProject() {
    if (std::exchange(path_, project_.path()) == project_.path())
        return;
    background_.stop();
    watcher_.watch({});
    bench_.clear();
    wavesFile_.clear();
    time_.reset();
    result_ = {};
    recording_.reset();
    emit projectChanged();
    emit runBegan();
    emit runEnded();
    emit recordingChanged(false);
    setState(State::Idle);
    isDue_ = true;
    runIfDue();
}

void BenchSession::setActive(bool isActive) {
    isActive_ = isActive;
    runIfDue();
}

void BenchSession::runIfDue() {
    if (isActive_ && isDue_)
        run();
}

void BenchSession::choose(const std::string& bench) {
    bench_ = bench;
    wavesFile_.clear();
    time_.reset();
    run();
}

void BenchSession::setTime(std::optional<SimTime> time) {
    time_ = time;
    run();
}

void BenchSession::runLonger() {
    setTime(std::max<SimTime>(2 * result_.end, std::chrono::microseconds(1)));
}

void BenchSession::stop() {
    stopper_.request_stop();
}

void BenchSession::setState(State state) {
    state_ = state;
    emit changed();
}

void BenchSession::begin(State state) {
    isDue_ = false;
    runBegan_ = QDateTime::currentDateTime();
    now_ = {};
    emit runBegan();
    setState(state);
}

void BenchSession::openWaves(const QString& path) {
    wavesFile_ = path;
    watcher_.watch({path});
    begin(State::ReadingWaves);
    background_.start([this, path, benches = result_.benches](const std::stop_token& replaced) {
        BenchResult result{.benches = benches};
        const RecordingPtr recording = recordingOf(path, result);
        background_.tell(replaced, [=, this] { finish(result, recording); });
    });
}

void BenchSession::run() {
    if (!wavesFile_.isEmpty())
        return openWaves(wavesFile_);
    if (path_.isEmpty())
        return;
    begin(State::Starting);
    stopper_ = {};
    BenchRequest request{.path = path_, .bench = bench_, .time = time_, .stop = stopper_.get_token()};
    background_.start([this, request, stopper = stopper_](const std::stop_token& replaced) mutable {
        const std::stop_callback onReplaced(replaced, [&stopper] { stopper.request_stop(); });
        request.onSlowCompile = [&] { background_.tell(replaced, [this] { setState(State::CompilingSlowly); }); };
        request.onProgress = [&](const std::vector<BenchLine>& lines, SimTime now) {
            background_.tell(replaced, [=, this] {
                now_ = now;
                emit linesPrinted(lines);
                setState(State::Running);
            });
        };
        BenchResult result = runBench(request);
        RecordingPtr recording;
        if (!result.waves.isEmpty() && !replaced.stop_requested()) {
            background_.tell(replaced, [this] { setState(State::ReadingWaves); });
            recording = recordingOf(result.waves, result);
        }
        background_.tell(replaced, [=, this] { finish(result, recording); });
    });
}

void BenchSession::finish(const BenchResult& result, const RecordingPtr& recording) {
    // A run that fails early has read only some of the files, and the cure may be in any.
    const QStringList before = result.ending == BenchResult::Ending::NotRun ? result_.files : QStringList();
    result_ = result;
    result_.files += before;
    result_.files.removeDuplicates();
    if (wavesFile_.isEmpty()) {
        const bool isGone = !bench_.empty() && result.bench.empty() && !result.benches.empty();
        if (isGone)
            return choose({});
        bench_ = result.bench;
        watcher_.watch(result_.files + project_.files(), project_.folder());
        project_.addFiles(result_.files);
        // The watcher takes the files as they are now, so it would miss one that was saved during the run.
        const QDateTime now = QDateTime::currentDateTime();
        isDue_ |= std::ranges::any_of(result_.files, [&](const QString& file) {
            const QDateTime written = QFileInfo(file).lastModified();
            return written > runBegan_ && written <= now;
        });
    }
    const QString subject = wavesFile_.isEmpty() ? qt(bench_) : wavesFile_;
    const bool isRerun = std::exchange(recorded_, subject) == subject;
    if (recording || !isRerun) {
        recording_ = recording;
        emit recordingChanged(isRerun);
    }
    state_ = State::Idle;
    emit runEnded();
    emit changed();
    runIfDue();
}

} // namespace swordsim
