#pragma once

// Makes up for the steps of a source of random numbers when it is read.

#include "Tracking.h"

namespace swordsim {
namespace {

__extension__ using Bits128 = unsigned __int128;

/// A step that only shifts and takes exclusive ors is a matrix over the bits, and many steps are a power of it.
class LinearSteps {
public:
    /// What each single bit becomes. The last bit is always set, and stands for the constants.
    using Matrix = std::vector<Bits128>;

    bool knows(const Matrix& step) const { return !powers_.empty() && powers_.front() == step; }
    void learn(Matrix step) { powers_ = {std::move(step)}; }

    Bits128 after(std::uint64_t steps, Bits128 bits) {
        for (std::size_t power = 0; steps != 0; ++power, steps >>= 1) {
            if (power == powers_.size()) {
                Matrix square = powers_.back();
                for (Bits128& column : square)
                    column = times(powers_.back(), column);
                powers_.push_back(std::move(square));
            }
            bits = (steps & 1) != 0 ? times(powers_[power], bits) : bits;
        }
        return bits;
    }

private:
    static Bits128 times(const Matrix& matrix, Bits128 bits) {
        Bits128 result = 0;
        for (std::size_t bit = 0; bits != 0; ++bit, bits >>= 1)
            result ^= (bits & 1) != 0 ? matrix[bit] : 0;
        return result;
    }

    std::vector<Matrix> powers_;
};

/// `Spec` has the `index`, `domain`, `members` and `step` of one generator, and says whether it `isLinear`.
template <typename Spec>
class Generator {
public:
    static void update(Logic& m) {
        const State& s = stateOf(m);
        if (s.generators[Spec::index].edges != s.domains[Spec::domain].edges)
            catchUp(m);
    }

    static void updateIfWithin(Logic& m, Place place) {
        if (std::ranges::any_of(Spec::members, [&](const GeneratorMember& it) { return isWithin(it.present, place); }))
            update(m);
    }

private:
    using Values = std::array<std::uint64_t, std::size(Spec::members)>;

    static Values valuesOf(Logic& m) {
        Values values;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = load(m, Spec::members[i].present);
        return values;
    }

    [[gnu::noinline, gnu::flatten]] static void catchUp(Logic& m) {
        State& s = stateOf(m);
        State::Generator& generator = s.generators[Spec::index];
        const std::uint64_t edges = s.domains[Spec::domain].edges;
        std::uint64_t steps = edges - std::exchange(generator.edges, edges);
        if (Spec::isLinear && steps > 1024 && jumpLinearly(m, steps))
            return;
        // Brent's search for a cycle. Once it has found one, whole turns of it are left out.
        for (std::uint64_t stretch = 64; generator.period == 0 && steps > stretch; stretch *= 2) {
            const Values start = valuesOf(m);
            std::uint64_t made = 0;
            do {
                Spec::step(m);
                ++made;
            } while (made < stretch && valuesOf(m) != start);
            steps -= made;
            generator.period = valuesOf(m) == start ? made : 0;
        }
        for (steps = generator.period == 0 ? steps : steps % generator.period; steps > 0; --steps)
            Spec::step(m);
    }

    static Bits128 packed(Logic& m) {
        Bits128 bits = 0;
        for (const GeneratorMember& member : Spec::members)
            bits = bits << member.width | load(m, member.present);
        return bits;
    }

    static void unpack(Logic& m, Bits128 bits) {
        for (std::size_t i = std::size(Spec::members); i-- > 0; bits >>= Spec::members[i].width) {
            const GeneratorMember& member = Spec::members[i];
            const auto value = static_cast<std::uint64_t>(bits & ((Bits128{1} << member.width) - 1));
            store(m, member.present, value);
            store(m, member.next, value);
        }
    }

    /// The matrix is found by trying the design's own step on each bit.
    [[gnu::noinline]] static bool jumpLinearly(Logic& m, std::uint64_t steps) {
        thread_local LinearSteps known;
        const Bits128 start = packed(m);
        const auto stepFrom = [&](Bits128 bits) {
            unpack(m, bits);
            Spec::step(m);
            return packed(m);
        };
        const Bits128 constants = stepFrom(0);
        LinearSteps::Matrix step;
        for (const GeneratorMember& member : Spec::members)
            for (int bit = 0; bit < member.width; ++bit)
                step.push_back(stepFrom(Bits128{1} << step.size()) ^ constants);
        const Bits128 always = Bits128{1} << step.size();
        step.push_back(constants | always);

        // To learn the powers takes as long as this many steps.
        const bool isWorthIt = known.knows(step) || steps > 100'000;
        if (isWorthIt && !known.knows(step))
            known.learn(std::move(step));
        unpack(m, isWorthIt ? known.after(steps, start | always) : start);
        return isWorthIt;
    }
};

} // namespace
} // namespace swordsim
