#include "core/engine/Simulation.h"

#include "core/base/Translated.h"

#include <algorithm>

namespace swordsim {
namespace {

// A batch is short enough for its colours to stay in the cache until the monitor takes them.
constexpr std::int64_t longestBatch = 16384;
constexpr std::int64_t longestBatchWithoutColours = 1 << 24;
constexpr std::size_t mostChanges = 8192;
constexpr std::int64_t longestPiece = 32768;

constexpr std::int64_t fastestSlowClock = 10'000;

bool hasPrints(const circuit::Circuit& circuit) {
    return std::ranges::any_of(circuit.blocks, [](const circuit::Block& block) {
        return circuit::anyStatement(block.body,
                                     [](const auto& it) { return it.kind == circuit::Statement::Kind::Print; });
    });
}

/// A design that is not wired to the monitor needs no colours, and so no short batches.
std::vector<std::uint16_t> roomForColours(const BoardSpec& board) {
    return std::vector<std::uint16_t>(board.uses(PartSpec::Kind::Vga) ? longestBatch : 0);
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
    bool reached = true;
    for (SimTime end = firstStop(clock, time); now_ < end;) {
        const SimTime nextEvent = hasEventsAhead() ? events_[eventsApplied_].when : never;
        const SimTime nextDrive = firstStop(clock, std::max(board_.nextDrive(), now_ + SimTime(1)));
        advance(std::min({end, nextEvent, nextDrive}));
        applyDueEvents();
        if (recorder_.takeTrigger()) {
            reached = false;
            end = firstStop(clock, now_);
        }
    }
    return reached;
}

void Simulation::advance(SimTime limit) {
    using enum abi::Batch::Part;
    const Clock clock = design_->clock();
    const SimTime from = now_;
    const PinWord fedBack = board_.feedsBack();
    const SimTime nextEdge = clock.timeOfEdge(edges_);
    const std::int64_t longest = colours_.empty() ? longestBatchWithoutColours : longestBatch;
    const std::int64_t wholeCycles =
        limit == never ? longest : (clock.edgesBefore(limit + SimTime(1)) - 1 - edges_) / 2;
    if (now_ < nextEdge) {
        now_ = std::min(limit, nextEdge);
        monitor_.paint(now_, {(edges_ - 1) / 2, std::span(colours_).first(colours_.empty() ? 0 : 1)});
    } else if (edges_ % 2 != 0) {
        runBatch(SecondHalf, 1, limit);
    } else if (wholeCycles == 0 || printsSlowly_) {
        runBatch(FirstHalf, 1, limit);
    } else {
        runBatch(Whole, std::min(wholeCycles, longest), limit);
    }
    recorder_.extendTo(now_);

    // Printing and exchanging pins must happen at the same moments, however the run is cut into calls.
    const bool endsCycle = edges_ % 2 == 0 && now_ == clock.timeOfEdge(edges_);
    if (printsSlowly_)
        print(from + SimTime(1));
    else if (endsCycle)
        print(now_);
    if ((endsCycle && fedBack != 0) || board_.nextDrive() <= now_)
        exchangePins(Model::Edges::Count);
}

void Simulation::runBatch(abi::Batch::Part part, std::int64_t cycles, SimTime limit) {
    const Clock clock = design_->clock();
    const std::int64_t firstCycle = edges_ / 2;
    abi::Batch batch{.firstCycle = firstCycle,
                     .cycles = static_cast<std::uint32_t>(cycles),
                     .feedbackPins = board_.feedsBack(),
                     .colours = colours_.empty() ? nullptr : colours_.data(),
                     .changes = changes_,
                     .part = part};
    recorder_.observe(batch, firstCycle);
    try {
        model_->run(batch);
    } catch (const Error&) {
        print(now_ + clock.period());
        throw;
    }

    const ColourRun run{firstCycle, std::span(colours_).first(colours_.empty() ? 0 : batch.cycles)};
    if (pinHash_)
        hashPins(batch, run);
    for (const abi::PinChange& change : std::span(changes_).first(batch.changeCount))
        onOutputs(clock.timeOfEdge(2 * firstCycle + change.edge), change.pins, run);
    edges_ += part == abi::Batch::Part::Whole ? 2 * std::int64_t{batch.cycles} : 1;
    now_ = std::min(limit, clock.timeOfEdge(edges_));
    monitor_.paint(now_, run);
}

void Simulation::hashPins(const abi::Batch& batch, const ColourRun& run) {
    for (const abi::PinChange& change : batch.changes.first(batch.changeCount))
        pinHash_->addPins(2 * batch.firstCycle + change.edge, change.pins);
    for (std::size_t cycle = 0; cycle < run.colours.size(); ++cycle)
        pinHash_->addColour(batch.firstCycle + cycle, run.colours[cycle]);
}

void Simulation::setPrinter(std::function<void(SimTime, const std::string&)> printer) {
    printer_ = std::move(printer);
    printsSlowly_ = design_->clock().hz() <= fastestSlowClock && hasPrints(design_->circuit());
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
            pinHash_->addPins(edges_, model_->outputs());
        const PinWord inputs = board_.drive(now());
        if (inputs == model_->inputs())
            return recorder_.sample(now());
        model_->setInputs(inputs, edges);
    }
    throw Error(translated("the design and the board's keys form a loop that never settles"));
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
        const bool wasThere = now_ == SimTime(0) && action.kind == Action::Kind::Set;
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
    runUntil(std::min(time, design_->clock().timeOfCycle(edges_ / 2 + longestPiece)));
    std::vector<Trace> traces(sources.size());
    std::ranges::transform(sources, traces.begin(), [&](const std::string& source) { return recorder_.trace(source); });
    recorder_.forgetBefore(now());
    return traces;
}

StateView Simulation::state() const {
    model_->updateAll();
    return model_->state();
}

StateView Simulation::state(const std::vector<int>& wanted) const {
    model_->update(wanted);
    return model_->state();
}

std::int64_t Simulation::evaluate(const Expression& expression) const {
    std::vector<int> wanted;
    for (const Place& place : expression.places())
        wanted.push_back(place.signal);
    return expression.evaluate(state(wanted));
}

void Simulation::startHashingPins() {
    pinHash_.emplace().addPins(edges_, model_->outputs());
}

Snapshot Simulation::save() const {
    return {now(), eventsApplied_, model_->save(), board_, monitor_.timing()};
}

void Simulation::restore(const Snapshot& snapshot) {
    now_ = snapshot.time;
    edges_ = design_->clock().edgesBefore(now_);
    eventsApplied_ = snapshot.eventsApplied;
    model_->restore(snapshot.model);
    board_ = snapshot.board;
    monitor_.restore(snapshot.monitor);
    recorder_.attach(*model_, now());
    applyDueEvents();
}

SimTime firstStop(Clock clock, SimTime time) {
    return clock.hz() <= fastestSlowClock || time == never ? time : clock.timeOfCycle(clock.cyclesBefore(time));
}

std::optional<std::string> buzzerSource(const BoardSpec& board) {
    std::optional<std::string> source;
    for (const PartSpec& part : board.parts) {
        if (part.kind != PartSpec::Kind::Buzzer || (!part.isBound() && &part != board.part(part.kind)))
            continue;
        std::string level = sourceOf(part.pin("drive"));
        if (part.buses.contains("enable") && !part.pin("enable").port.empty())
            level.insert(0, "(").append("&&").append(sourceOf(part.pin("enable"))).append(")");
        // A design plays either the buzzer or the headphones, and holds the other pin still. So their XOR is the sound.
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
