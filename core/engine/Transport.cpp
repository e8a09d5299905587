#include "core/engine/Transport.h"

#include "core/base/Translated.h"
#include "core/engine/ModelThread.h"

#include <algorithm>
#include <cmath>

namespace swordsim {
namespace {

using namespace std::chrono_literals;
using WallClock = std::chrono::steady_clock;

constexpr double slowMotionBelow = 0.3;
constexpr double longestFinish = 2; ///< A pause may take this many real seconds to finish its picture.
constexpr double slowestSpeed = 1e-9;
constexpr auto longSeek = 200ms;
/// The time between two views during a long seek, and while a slow design draws its picture.
constexpr auto rareViews = 100ms;

} // namespace

bool cancelsWork(const Command& command) {
    return std::holds_alternative<command::Pause>(command) || std::holds_alternative<command::Seek>(command) ||
           std::holds_alternative<command::Restart>(command);
}

Transport::Transport(DesignPtr design, std::shared_ptr<SoundQueue> sound)
    : design_(std::move(design)), timeline_(design_), sound_(design_->board(), std::move(sound)) {}

bool Transport::accepts(const Command& command) const {
    return !seek_ || (seekIsLong() && cancelsWork(command));
}

void Transport::obey(const Command& command) {
    try {
        std::visit([&](const auto& it) { on(it); }, command);
    } catch (const std::exception& refusal) {
        notice_ = reasonOf(refusal);
    }
    // While the design runs, the change waits for the next picture, so that the registers shown match the picture.
    changed_ = changed_ || !running_;
}

void Transport::on(const command::Act& command) {
    input_.act(command.action);
    actedAt_ = WallClock::now();
}

void Transport::on(const command::Run& /*command*/) {
    notice_.clear();
    running_ = true;
    changed_ = true;
    startPacing();
}

void Transport::on(const command::Pause& /*command*/) {
    const SimTime frameEnd = timeline_.simulation().monitor().nextFrameEnd(timeline_.now());
    const double pace = pacer_.measuredSpeed() > 0 ? pacer_.measuredSpeed() : speed_;
    const bool finishesPicture = running_ && speed_ >= slowMotionBelow && frameEnd != never &&
                                 seconds(frameEnd - timeline_.now()) < longestFinish * pace;
    stop();
    if (finishesPicture)
        startSeek(frameEnd);
}

void Transport::on(const command::Restart& command) {
    const BoardView board = timeline_.simulation().boardView();
    std::vector<Event> switches;
    for (const std::string& name : board.raised)
        switches.push_back({SimTime(0), {Action::Kind::Set, name, 1}});
    if (board.bouncing)
        switches.push_back({SimTime(0), {Action::Kind::Bounce, {}, 1}});
    if (board.chosenBaud != 0)
        switches.push_back({SimTime(0), {Action::Kind::Baud, {}, board.chosenBaud}});
    if (command.scrambleSeed)
        switches.push_back({SimTime(0), {Action::Kind::Scramble, {}, *command.scrambleSeed}});
    seek_.reset();
    timeline_.restart(switches);
    state_.reset();
    onJump();
    notice_.clear();
    startPacing();
}

void Transport::on(const command::Play& command) {
    for (const Event& event : command.events)
        design_->check(event.action);
    timeline_.restart(command.events, command.end);
    state_.reset();
    onJump();
    on(command::Run{});
}

void Transport::on(const command::Autoplay& command) {
    if (command.on == player_.has_value())
        return;
    if (command.on) {
        player_.emplace(*design_);
        return;
    }
    // Since a jump into the past, the player holds nothing.
    const std::vector<Action> releases = player_->letGo(timeline_.simulation());
    player_.reset();
    for (const Action& release : releases)
        timeline_.act(release);
}

void Transport::on(const command::SetSpeed& command) {
    speed_ = std::max(slowestSpeed, command.speed);
    startPacing();
}

void Transport::on(const command::Step& command) {
    using Unit = command::Step::Unit;
    stop();
    if (command.unit == Unit::Clock && stepClock_) {
        auto search = std::make_unique<TickSearch>(design_, timeline_, *stepClock_, command.count);
        seek_ = {.began = WallClock::now(), .search = std::move(search)};
        return;
    }
    const Clock clock = design_->clock();
    const MonitorStatus monitor = timeline_.simulation().monitor().status(timeline_.now());
    const VideoMode& usual = videoModes().front();
    const double lineHz = monitor.hsHz > 0 ? monitor.hsHz : usual.lineHz();
    const double frameHz = monitor.vsHz > 0 ? monitor.vsHz : usual.frameHz();
    const double unitHz = command.unit == Unit::Line ? lineHz : frameHz;
    const double cycles = command.unit == Unit::Clock ? 1 : clock.hz() / unitHz;
    const std::int64_t cyclesInStep = std::max(std::llround(cycles), 1LL);
    startSeek(clock.timeOfCycle(clock.cyclesBefore(timeline_.now()) + command.count * cyclesInStep));
}

void Transport::on(const command::Seek& command) {
    stop();
    startSeek(std::min(command.time, timeline_.history().end()), command.thenRun);
}

void Transport::on(const command::Undo& /*command*/) {
    stop();
    startSeek(timeline_.undo());
    onJump();
}

void Transport::on(const command::Redo& /*command*/) {
    stop();
    startSeek(timeline_.redo());
    onJump();
}

void Transport::on(const command::PauseWhen& command) {
    timeline_.setCondition(command.condition);
    condition_ = command.condition;
}

void Transport::stop() {
    running_ = false;
    seek_.reset();
    notice_.clear();
    changed_ = true;
    sound_.stop();
}

void Transport::startPacing() {
    const WallTime wall = WallClock::now();
    sound_.start(wall);
    pacer_.start(wall, timeline_.now(), speed_);
}

void Transport::startSeek(SimTime to, bool thenRun) {
    to = firstStop(design_->clock(), std::max(to, timeline_.history().begin()));
    if (to < timeline_.now() || timeline_.inPast())
        onJump();
    timeline_.approach(to);
    seek_ = {timeline_.now(), to, WallClock::now(), thenRun};
}

void Transport::onJump() {
    input_.onJump();
    if (player_)
        player_.emplace(*design_);
}

bool Transport::runUntil(SimTime time) {
    const auto runTowards = [this](SimTime moment) {
        const bool reached = timeline_.runUntil(moment);
        input_.catchUp();
        return reached;
    };
    const auto act = [this](const Action& action) { timeline_.act(action); };
    return runWithPlayer(player_, {timeline_.simulation(), runTowards, act, timeline_.history().end()}, time);
}

SimTime Transport::sliceEnd() const {
    const SimTime now = timeline_.now();
    const SimTime end =
        std::min({now + pacer_.slice(), timeline_.simulation().monitor().nextFrameEnd(now), input_.nextRelease()});
    return firstStop(design_->clock(), std::max(end, now + SimTime(1)));
}

std::optional<WallTime> Transport::nextWork() const {
    if (seek_)
        return WallTime();
    return running_ ? std::optional(std::min(pacer_.dueAt(sliceEnd()), sound_.nextFeed())) : std::nullopt;
}

void Transport::advance() {
    try {
        if (seek_)
            continueSeek();
        else if (running_)
            runSlice();
    } catch (const std::exception& failure) {
        stop();
        onJump();
        notice_ = reasonOf(failure);
    }
}

void Transport::continueSeek() {
    if (seek_->search) {
        if (const std::optional<SimTime> tick = seek_->search->advance())
            return startSeek(*tick);
        changed_ = seekIsLong() && WallClock::now() - lastView_ > rareViews;
        return;
    }
    const SimTime from = timeline_.now();
    const WallTime began = WallClock::now();
    runUntil(std::min({seek_->to, from + pacer_.fastSlice(), std::max(input_.nextRelease(), from + SimTime(1))}));
    pacer_.ran(from, timeline_.now(), began, WallClock::now());
    if (timeline_.now() >= seek_->to) {
        const bool thenRun = seek_->thenRun;
        seek_.reset();
        if (thenRun)
            on(command::Run{});
    }
    changed_ = !seek_ || (seekIsLong() && began - lastView_ > rareViews);
}

void Transport::runSlice() {
    const SimTime from = timeline_.now();
    const SimTime end = sliceEnd();
    const WallTime began = WallClock::now();
    if (pacer_.dueAt(end) > began)
        return sound_.feed(timeline_.simulation(), from, pacer_, began);

    const SimTime frameEnd = timeline_.simulation().monitor().nextFrameEnd(from);
    const bool reached = runUntil(end);
    const WallTime ended = WallClock::now();
    pacer_.ran(from, timeline_.now(), began, ended);
    sound_.feed(timeline_.simulation(), from, pacer_, ended);
    if (!reached) {
        stop();
        notice_ = translated("Paused because %1", condition_);
    }
    changed_ = changed_ || ended - lastView_ >= viewInterval(frameEnd);
}

WallTime::duration Transport::viewInterval(SimTime frameEnd) const {
    if (inSlowMotion() || frameEnd == never)
        return 16ms;
    if (timeline_.now() < frameEnd)
        return rareViews;
    // Up to real time, every picture is shown.
    return speed_ > 1 ? 12ms : 0ms;
}

bool Transport::inSlowMotion() const {
    const bool lagging = WallClock::now() - pacer_.dueAt(timeline_.now()) > 200ms;
    return speed_ < slowMotionBelow || (lagging && pacer_.measuredSpeed() < slowMotionBelow);
}

bool Transport::seekIsLong() const {
    return seek_ && WallClock::now() - seek_->began > longSeek;
}

ViewPtr Transport::takeView() {
    if (!changed_ || (seek_ && !seekIsLong()))
        return nullptr;
    changed_ = false;
    copying_.add(WallClock::now() - lastView_);
    if (!state_ || (!running_ && !seek_) || copying_.allows())
        copyState();
    lastView_ = WallClock::now();
    return makeView();
}

void Transport::copyState() {
    try {
        timeline_.state();
    } catch (const Error& failure) {
        // A wire that nothing else needs may have an endless loop.
        notice_ = failure.what();
    }
    try {
        copying_.run([&] { state_ = std::make_shared<StateCopy>(timeline_.simulation().model().state()); });
    } catch (const std::bad_alloc& failure) {
        if (!state_)
            throw;
        stop();
        changed_ = false;
        notice_ = reasonOf(failure);
    }
}

ViewPtr Transport::makeView() {
    const Simulation& simulation = timeline_.simulation();
    const Monitor& monitor = simulation.monitor();
    auto view = std::make_shared<View>(View{.design = design_,
                                            .now = simulation.now(),
                                            .running = running_,
                                            .autoplaying = player_.has_value(),
                                            .wantedSpeed = speed_,
                                            .speed = running_ ? pacer_.measuredSpeed() : 0,
                                            .notice = notice_,
                                            .epoch = timeline_.epoch(),
                                            .canUndo = timeline_.canUndo(),
                                            .canRedo = timeline_.canRedo(),
                                            .actedAt = actedAt_,
                                            .board = simulation.boardView(),
                                            .monitor = monitor.status(simulation.now()),
                                            .state = state_,
                                            .channels = simulation.recorder().traces(),
                                            .machines = timeline_.machines(),
                                            .history = timeline_.history(),
                                            .console = timeline_.console().lines()});
    if (seek_ && seek_->search)
        view->progress = seek_->search->progress();
    else if (seek_)
        view->progress = seconds(view->now - seek_->from) / seconds(seek_->to - seek_->from);
    if (view->monitor.state == MonitorStatus::State::Locked) {
        view->frame = monitor.frame();
        if (monitor.painting() && (!running_ || inSlowMotion()))
            view->painting = std::make_shared<Frame>(*monitor.painting());
    }
    return view;
}

} // namespace swordsim
