// The reference for tests and for `swordsim bench`: the design as Verilator ordinarily runs it, with no board.
//
// Each line of its input has a letter, a number of half cycles, and the input pins to run them with. With `t` they are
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

    void runTimed(std::uint64_t halves) {
        const auto ignore = [](bool /*isFirst*/) {};
        if (std::size(waves) > 1 || model.running_o != 1 || halves == 0)
            return run(halves, ignore);
        const std::uint64_t leading = half_ % 2;
        const std::uint64_t cycles = (halves - leading) / 2;
        run(leading, ignore);
        for (std::uint64_t cycle = 0; cycle < cycles; ++cycle) {
            model.clk0 = 1;
            model.eval();
            model.clk0 = 0;
            model.eval();
        }
        half_ += 2 * cycles;
        run((halves - leading) % 2, ignore);
    }

    void runHashed(std::uint64_t halves) {
        hash.addPins(half_, word(0));
        run(halves, [this](bool isFirst) {
            hash.addPins(half_, word(0));
            if (isFirst)
                hash.addColour(half_ / 2, word(1));
        });
    }

    std::uint64_t word(int index) { return model.swordsim_harness->word(index); }

    Vmodel model;
    PinHash hash;

private:
    template <typename Observe>
    void run(std::uint64_t halves, const Observe& observe) {
        for (const std::uint64_t last = half_ + halves; half_ < last; ++half_) {
            const bool isSecond = half_ % 2 != 0;
            const std::int64_t end = isSecond ? waves[0].period : waves[0].high;
            for (std::int64_t time = isSecond ? waves[0].high : 0; time < end;) {
                if (takeEdges(time))
                    model.eval();
                observe(time == 0);
                time = end;
                for (const Wave& wave : waves)
                    time = std::min(time, wave.wait);
            }
            if (isSecond)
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

    std::uint64_t half_ = 0;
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
