#include "core/engine/Simulation.h"

#include <algorithm>

namespace swordsim {
namespace {

// Short enough for the colours to stay in the cache until the monitor takes them.
constexpr std::int64_t longestBatch = 16384;
constexpr std::int64_t longestBatchWithoutColours = 1 << 24;
constexpr std::size_t mostChanges = 8192;
constexpr std::int64_t longestPiece = 32768;

/// A design that is not wired to the monitor needs no colours, and so no short batches.
std::vector<std::uint16_t> roomForColours(const BoardSpec& board) {
    const PartSpec* vga = board.part(PartSpec::Kind::Vga);
    return std::vector<std::uint16_t>(vga && vga->isBound() ? longestBatch : 0);
}

} // namespace

Simulation::Simulation(DesignPtr design, std::vector<Event> events)
    : design_(std::move(design)), board_(design_->board(), design_->manifest().baud),
      monitor_(design_->board().part(PartSpec::Kind::Vga), design_->clock()),
      model_(std::make_unique<Model>(design_->library(), board_.drive(SimTime(0)))), recorder_(*design_),
      events_(std::move(events)), colours_(roomForColours(design_->board())), changes_(mostChanges) {
    board_.powerOn(model_->outputs());
    recorder_.attach(*model_, now());
    exchangePins(Model::Edges::AreIgnored);
    applyDueEvents();
}

Simulation::Simulation(DesignPtr design, std::vector<Event> events, const Snapshot& start)
    : design_(std::move(design)), board_(start.board),
      monitor_(design_->board().part(PartSpec::Kind::Vga), design_->clock()),
      model_(std::make_unique<Model>(design_->library(), start.model)), recorder_(*design_), events_(std::move(events)),
      colours_(roomForColours(design_->board())), changes_(mostChanges) {
    restore(start);
}

bool Simulation::runUntil(SimTime time) {
    const Clock clock = design_->clock();
    while (now() < time) {
        const SimTime nextEvent = hasEventsAhead() ? events_[eventsApplied_].when : never;
        runBatch(clock.cyclesBefore(std::min({time, nextEvent, board_.nextDrive()})));
        applyDueEvents();
        if (recorder_.takeTrigger())
            return false;
    }
    return true;
}

void Simulation::runBatch(std::int64_t lastCycle) {
    const Clock clock = design_->clock();
    const std::int64_t longest = colours_.empty() ? longestBatchWithoutColours : longestBatch;
    abi::Batch batch{.firstCycle = cycle_,
                     .cycles = static_cast<std::uint32_t>(std::clamp<std::int64_t>(lastCycle - cycle_, 1, longest)),
                     .feedbackPins = board_.feedsBack(),
                     .colours = colours_.empty() ? nullptr : colours_.data(),
                     .changes = changes_};
    recorder_.observe(batch, cycle_);
    try {
        model_->run(batch);
    } catch (const Error&) {
        print(now() + clock.period());
        throw;
    }

    const ColourRun run{cycle_, std::span(colours_).first(colours_.empty() ? 0 : batch.cycles)};
    if (pinHash_)
        hashPins(batch, run);
    for (const abi::PinChange& change : std::span(changes_).first(batch.changeCount))
        onOutputs(clock.timeOfEdge(2 * cycle_ + change.edge), change.pins, run);
    cycle_ += batch.cycles;
    print(now());
    monitor_.paint(now(), run);
    recorder_.extendTo(now());
    if (batch.feedbackPins != 0 || board_.nextDrive() <= now())
        exchangePins(Model::Edges::Count);
}

void Simulation::hashPins(const abi::Batch& batch, const ColourRun& run) {
    for (const abi::PinChange& change : batch.changes.first(batch.changeCount))
        pinHash_->addPins(2 * cycle_ + change.edge, change.pins);
    for (std::size_t cycle = 0; cycle < run.colours.size(); ++cycle)
        pinHash_->addColour(cycle_ + cycle, run.colours[cycle]);
}

void Simulation::setPrinter(std::function<void(SimTime, const std::string&)> printer) {
    printer_ = std::move(printer);
    print(now());
}

void Simulation::print(SimTime when) {
    if (const std::string text = model_->takePrinted(); printer_ && !text.empty())
        printer_(when, text);
}

void Simulation::onOutputs(SimTime when, PinWord outputs, const ColourRun& run) {
    const PinWord changed = outputs ^ board_.outputs();
    if ((changed & monitor_.listensTo()) != 0)
        monitor_.onOutputs(when, changed, run);
    board_.setOutputs(when, outputs);
    recorder_.onOutputs(when, changed, outputs);
}

void Simulation::exchangePins(Model::Edges edges) {
    for (int round = 0; round < 100; ++round) {
        onOutputs(now(), model_->outputs(), {});
        if (pinHash_)
            pinHash_->addPins(2 * cycle_, model_->outputs());
        const PinWord inputs = board_.drive(now());
        if (inputs == model_->inputs())
            return recorder_.sample(now());
        model_->setInputs(inputs, edges);
    }
    throw Error("the design and the board's keys form a loop that never settles");
}

void Simulation::applyDueEvents() {
    while (hasEventsAhead() && events_[eventsApplied_].when <= now()) {
        const Action& action = events_[eventsApplied_++].action;
        if (action.kind == Action::Kind::Edit) {
            const auto [place, bits] = design_->edit(action);
            model_->write(place, bits);
        } else if (action.kind == Action::Kind::Scramble) {
            model_->scramble(design_->catalog(), action.value);
        } else {
            board_.act(now(), action);
        }
        // A switch that is set before the first clock was up when the board got power.
        const bool wasThere = cycle_ == 0 && action.kind == Action::Kind::Set;
        exchangePins(wasThere ? Model::Edges::AreIgnored : Model::Edges::Count);
    }
}

void Simulation::act(const Action& action) {
    design_->check(action);
    events_.resize(eventsApplied_);
    events_.push_back({now(), action});
    applyDueEvents();
}

void Simulation::setChannels(const std::vector<std::string>& sources) {
    recorder_.setChannels(sources);
    recorder_.attach(*model_, now());
}

void Simulation::setCondition(const std::string& condition) {
    recorder_.setCondition(condition);
    recorder_.attach(*model_, now());
}

std::vector<Trace> Simulation::runPiece(SimTime time, const std::vector<std::string>& sources) {
    runUntil(std::min(time, design_->clock().timeOfCycle(cycle_ + longestPiece)));
    std::vector<Trace> traces(sources.size());
    std::ranges::transform(sources, traces.begin(), [&](const std::string& source) { return recorder_.trace(source); });
    recorder_.forgetBefore(now());
    return traces;
}

StateView Simulation::state() const {
    model_->updateAll();
    return model_->state();
}

void Simulation::startHashingPins() {
    pinHash_.emplace().addPins(2 * cycle_, model_->outputs());
}

Snapshot Simulation::save() const {
    return {now(), eventsApplied_, model_->save(), board_, monitor_.timing()};
}

void Simulation::restore(const Snapshot& snapshot) {
    cycle_ = design_->clock().cyclesBefore(snapshot.time);
    eventsApplied_ = snapshot.eventsApplied;
    model_->restore(snapshot.model);
    board_ = snapshot.board;
    monitor_.restore(snapshot.monitor);
    recorder_.attach(*model_, now());
    applyDueEvents();
}

std::optional<std::string> buzzerSource(const BoardSpec& board) {
    std::optional<std::string> source;
    for (const PartSpec& part : board.parts) {
        if (part.kind != PartSpec::Kind::Buzzer || (!part.isBound() && &part != board.part(part.kind)))
            continue;
        std::string level = sourceOf(part.pin("drive"));
        if (part.buses.contains("enable") && !part.pin("enable").port.empty())
            level.insert(0, "(").append("&&").append(sourceOf(part.pin("enable"))).append(")");
        // Of buzzer and headphones a design plays one and ties the other to a level, so this is the one that plays.
        source = source ? *source + "!=" + level : level;
    }
    return source;
}

std::vector<std::string> defaultSources(const BoardSpec& board) {
    std::vector<std::string> sources;
    if (const PartSpec* vga = board.part(PartSpec::Kind::Vga))
        sources = {sourceOf(vga->pin("hs")), sourceOf(vga->pin("vs"))};
    if (const std::optional<std::string> buzzer = buzzerSource(board))
        sources.push_back(*buzzer);
    return sources;
}

} // namespace swordsim
