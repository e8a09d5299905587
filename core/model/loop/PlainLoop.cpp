// The reference for tests and for `swordsim bench`: the design as Verilator ordinarily runs it, with no board.
//
// Each line of its input has a letter, a number of cycles, and the input pins to run them with. With `t` the cycles are
// timed, and with `h` each edge goes into a hash. `?` prints the nanoseconds, the hash and the observed words.

#include "Hooks.h"
#include "PinHash.h"

#include <Verilated.h>

#include <chrono>
#include <iostream>
#include <utility>

namespace swordsim {
namespace {

struct Wave {
    std::int64_t period;
    std::int64_t wait; ///< From the start of the cycle to its next edge.
    std::int64_t high;
    bool onlyLocks; ///< Nothing but clock managers needs it, so it rests once they are locked.
    bool isHigh = false;
    bool isRunning = false;
};

#include <Waves.h>

class PlainLoop {
public:
    explicit PlainLoop(VerilatedContext& context) : model(&context) {}

    void runTimed(std::uint64_t cycles) {
        if (std::size(waves) > 1 || model.running_o != 1)
            return run(cycles, [](int /*half*/, bool /*isFirst*/) {});
        for (std::uint64_t cycle = 0; cycle < cycles; ++cycle) {
            model.clk0 = 1;
            model.eval();
            model.clk0 = 0;
            model.eval();
        }
        cycle_ += cycles;
    }

    void runHashed(std::uint64_t cycles) {
        hash.addPins(2 * cycle_, word(0));
        run(cycles, [this](int half, bool isFirst) {
            hash.addPins(2 * cycle_ + half, word(0));
            if (isFirst)
                hash.addColour(cycle_, word(1));
        });
    }

    std::uint64_t word(int index) { return model.swordsim_harness->word(index); }

    Vmodel model;
    PinHash hash;

private:
    template <typename Observe>
    void run(std::uint64_t cycles, const Observe& observe) {
        for (const std::uint64_t end = cycle_ + cycles; cycle_ < end; ++cycle_) {
            for (std::int64_t time = 0; time < waves[0].period;) {
                if (takeEdges(time))
                    model.eval();
                observe(time < waves[0].high ? 0 : 1, time == 0);
                time = waves[0].period;
                for (const Wave& wave : waves)
                    time = std::min(time, wave.wait);
            }
            for (Wave& wave : waves)
                wave.wait -= waves[0].period;
        }
    }

    bool takeEdges(std::int64_t time) {
        bool changed = false;
        for (std::size_t index = 0; index < std::size(waves); ++index) {
            Wave& wave = waves[index];
            if (wave.wait != time)
                continue;
            wave.isHigh = !wave.isHigh;
            wave.wait += wave.isHigh ? wave.high : wave.period - wave.high;
            if (wave.isHigh)
                wave.isRunning = (model.running_o >> index & 1) != 0 && !(wave.onlyLocks && model.locked_o != 0);
            *levelOf(model, index) = wave.isHigh && wave.isRunning ? 1 : 0;
            changed |= wave.isRunning;
        }
        return changed;
    }

    std::uint64_t cycle_ = 0;
};

} // namespace
} // namespace swordsim

int main() {
    swordsim::dataFolder = ".";
    VerilatedContext context;
    context.threads(1);
    swordsim::PlainLoop loop(context);

    std::chrono::nanoseconds spent{};
    char command = 0;
    std::uint64_t count = 0;
    while (std::cin >> command >> count >> loop.model.pins_i) {
        loop.model.eval();
        const auto start = std::chrono::steady_clock::now();
        if (command == 't') {
            loop.runTimed(count);
            spent += std::chrono::steady_clock::now() - start;
        } else if (command == 'h') {
            loop.runHashed(count);
        } else {
            std::cout << std::exchange(spent, {}).count() << ' ' << loop.hash.value();
            for (std::uint64_t index = 0; index < count; ++index)
                std::cout << ' ' << loop.word(static_cast<int>(index));
            std::cout << std::endl;
        }
    }
}
