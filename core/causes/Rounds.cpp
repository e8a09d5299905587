#include "core/causes/Rounds.h"

#include "core/base/Translated.h"

#include "core/schedule/Timing.h"

namespace swordsim::causes {
namespace {

using circuit::Block;

constexpr int mostRounds = 10'000;
constexpr std::size_t mostRunsOfEachBlock = 1000;

Value roundedUp(const Value& dividend, const Value& divisor) {
    Value quotient;
    mpz_cdiv_q(quotient.get_mpz_t(), dividend.get_mpz_t(), divisor.get_mpz_t());
    return quotient;
}

} // namespace

std::vector<Stretch::Stimulus> oscillatorEdges(const Design& design, SimTime from, SimTime to) {
    const std::vector<circuit::Oscillator>& oscillators = design.circuit().oscillators;
    std::vector<Stretch::Stimulus> stimuli{{from}};
    if (oscillators.empty())
        return stimuli;
    const schedule::Timing timing(oscillators);
    const Value unitsInASecond = Value(timing.waves[0].period) * oscillators[0].hz;
    const auto timeOf = [&](const Value& units) {
        return SimTime(Value(units * std::pico::den / unitsInASecond).get_si());
    };
    const Value start = roundedUp(from.count() * unitsInASecond, std::pico::den);

    std::map<Value, Stretch::Stimulus> edges;
    for (std::size_t index = 0; index < oscillators.size(); ++index) {
        const schedule::Timing::Wave& wave = timing.waves[index];
        const int level = oscillators[index].level;
        const Value lastRise = wave.rise + (roundedUp(start - wave.rise, wave.period) - 1) * wave.period;
        const bool startsHigh = lastRise >= 0 && lastRise + wave.high >= start;
        stimuli[0].levels.emplace_back(level, startsHigh ? 1 : 0);
        bool rises = !startsHigh;
        for (Value at = lastRise + (rises ? wave.period : wave.high); timeOf(at) < to; rises = !rises) {
            edges[at].time = timeOf(at);
            edges[at].levels.emplace_back(level, rises ? 1 : 0);
            at += rises ? wave.high : wave.period - wave.high;
        }
    }
    for (auto& entry : edges)
        stimuli.push_back(std::move(entry.second));
    return stimuli;
}

Rounds::Rounds(const Stretch& stretch) : stretch_(&stretch) {
    // The saved state has every wire with a name. The others are worked out from those.
    const circuit::Circuit& circuit = stretch.design.circuit();
    const auto isUnknown = [&](int variable) {
        return !stretch.names.hasName(variable) &&
               circuit.variables[variable].kind != circuit::Variable::Kind::Temporary;
    };
    for (int block = 0; block < std::ssize(circuit.blocks); ++block)
        if (std::ranges::any_of(stretch.drivers.writtenBy(block), isUnknown))
            unsettled_.insert(block);
    settle();
    setLevels(stretch.stimuli[0]);
    // In a saved state, the wires that only carry a clock may have an old level, so they are computed again.
    for (const auto& level : stretch.stimuli[0].levels)
        for (const int block : stretch.drivers.readersOf(level.first))
            unsettled_.insert(block);
    settle();
    takeEdges();
}

bool Rounds::next() {
    if (isAtRest() && stimulus_ + 1 == stretch_->stimuli.size())
        return false;
    if (++count_ == mostRounds)
        throw Error(translated("the clocks of the design do not come to rest"));
    if (isAtRest())
        setLevels(stretch_->stimuli[++stimulus_]);
    else
        write(std::exchange(pending_, {}));
    settle();
    fired_ = takeEdges();
    for (const int block : fired_)
        std::ranges::move(run(block), std::back_inserter(pending_));
    return true;
}

Value Rounds::read(const Part& part) const {
    return circuit::bitsOf(read(part.variable, part.element), part.lsb, part.width);
}

Value Rounds::read(int variable, std::int64_t element) const {
    if (const auto changed = values_.find({variable, element}); changed != values_.end())
        return changed->second;
    const circuit::Variable& declared = stretch_->design.circuit().variables[variable];
    if (declared.isArray() && element >= declared.count)
        return 0;
    if (stretch_->names.hasName(variable))
        return stretch_->names.read(stretch_->start.state(), variable, element);
    const std::int64_t first = element * declared.wordsPerElement();
    const std::int64_t words =
        std::min<std::int64_t>(declared.wordsPerElement(), std::ssize(declared.contents) - first);
    Value contents;
    if (words > 0)
        mpz_import(contents.get_mpz_t(), words, -1, sizeof(std::uint64_t), 0, 0, &declared.contents[first]);
    return contents;
}

std::vector<Write> Rounds::run(int block, const std::optional<Part>& explained) const {
    const circuit::Circuit& circuit = stretch_->design.circuit();
    const auto reader = [this](int variable, std::int64_t element) { return read(variable, element); };
    return runBlock(circuit.blocks[block], circuit, reader, explained);
}

// Only the last value that a block writes to a word counts as a change.
void Rounds::write(const std::vector<Write>& writes) {
    std::map<std::pair<int, std::int64_t>, Value> words;
    for (const Write& write : writes) {
        const Part& part = write.part;
        if (stretch_->design.circuit().variables[part.variable].kind == circuit::Variable::Kind::Temporary)
            continue;
        const auto [word, isFirst] = words.try_emplace({part.variable, part.element});
        const Value before = isFirst ? read(part.variable, part.element) : word->second;
        word->second = circuit::withBits(before, part.lsb, part.width, write.value);
    }
    for (const auto& [word, value] : words)
        set(word.first, word.second, value);
}

void Rounds::set(int variable, std::int64_t element, const Value& value) {
    if (value == read(variable, element))
        return;
    values_[{variable, element}] = value;
    for (const int block : stretch_->drivers.readersOf(variable))
        unsettled_.insert(block);
}

void Rounds::setLevels(const Stretch::Stimulus& stimulus) {
    const std::vector<circuit::Oscillator>& oscillators = stretch_->design.circuit().oscillators;
    for (const auto& [variable, level] : stimulus.levels) {
        const auto oscillator = std::ranges::find(oscillators, variable, &circuit::Oscillator::level);
        const bool stands =
            oscillator != oscillators.end() && oscillator->running >= 0 && read(oscillator->running, 0) == 0;
        set(variable, 0, stands ? Value(0) : level);
    }
}

void Rounds::settle() {
    const std::vector<Block>& blocks = stretch_->design.circuit().blocks;
    auto next = unsettled_.begin();
    for (std::size_t runs = 0; !unsettled_.empty(); ++runs) {
        if (runs == mostRunsOfEachBlock * blocks.size())
            throw Error(translated("the logic of the design does not come to rest"));
        const int block = next == unsettled_.end() ? *unsettled_.begin() : *next;
        unsettled_.erase(block);
        if (stretch_->blocks[block] && blocks[block].kind != Block::Kind::Clocked)
            write(run(block));
        next = unsettled_.upper_bound(block);
    }
}

std::vector<int> Rounds::takeEdges() {
    using Edge = circuit::Trigger::Edge;
    const std::vector<Block>& blocks = stretch_->design.circuit().blocks;
    const auto reader = [this](int variable, std::int64_t element) { return read(variable, element); };
    std::vector<int> fired;
    for (int block = 0; block < std::ssize(blocks); ++block) {
        if (!stretch_->blocks[block])
            continue;
        bool fires = false;
        for (const circuit::Trigger& trigger : blocks[block].triggers) {
            const bool isHigh = circuit::evaluate(trigger.signal, reader) != 0;
            const bool hasChanged = std::exchange(triggerLevels_[&trigger], isHigh) != isHigh;
            fires |= hasChanged && trigger.edge != (isHigh ? Edge::Falling : Edge::Rising);
        }
        if (fires)
            fired.push_back(block);
    }
    return fired;
}

} // namespace swordsim::causes
