// The loop that clocks a design. It is compiled in one unit with the generated code, so that the two are optimized as
// one.

#include "ModelAbi.h"
#include "Runtime.h"

#include "Clocks.h"
#include "Hooks.h"

#include <Generated.h>

#include "OtherClocks.h"
#include "Scheduler.h"

namespace swordsim {
namespace {

#ifdef SWORDSIM_OTHER_CLOCKS
#undef SWORDSIM_LAST_CLOCK_LEVEL
#endif

#ifdef SWORDSIM_LAST_CLOCK_LEVEL
constexpr bool skipsFallingEdge = true;
#else
constexpr bool skipsFallingEdge = false;
#endif

#if defined(SWORDSIM_LAST_CLOCK_LEVEL) && !defined(SWORDSIM_IS_LARGE)
#define SWORDSIM_FLATTEN [[gnu::flatten]]
#else
#define SWORDSIM_FLATTEN
#endif

std::unique_ptr<VerilatedContext> singleThreadedContext() {
    auto context = std::make_unique<VerilatedContext>();
    context->threads(1);
    return context;
}

[[gnu::noinline]] bool reportWatches(abi::Batch& batch, std::uint32_t edge) {
    for (abi::Watch& watch : batch.watches)
        watch.last = *watch.address;
    return batch.onWatch(batch.observer, edge);
}

class Instance final : public abi::Instance {
public:
    ~Instance() override {
        enter();
        printed = nullptr;
    }

    std::string takePrinted() override { return std::exchange(printed_, {}); }

    std::span<std::byte> memory() override {
        return {reinterpret_cast<std::byte*>(model_.rootp->vlSymsp), sizeof(Vmodel__Syms)};
    }

    void settle() override {
        enter();
        model_.eval();
    }

    SWORDSIM_FLATTEN void run(abi::Batch& batch) override {
        enter();
        scheduler::Root& root = *model_.rootp;
        std::uint16_t* const colours = batch.colours;
        const std::span<abi::Watch> watches = batch.watches;
        std::uint64_t pins = root.pins_o;
        std::uint32_t end = batch.cycles;
        batch.changeCount = 0;

        const auto observe = [&](std::uint32_t cycle, std::uint32_t edge) {
            if (VL_UNLIKELY(root.pins_o != pins)) {
                if (((root.pins_o ^ pins) & batch.feedbackPins) != 0)
                    end = cycle + 1;
                pins = root.pins_o;
                batch.changes[batch.changeCount++] = {edge, pins};
            }
            if (SWORDSIM_PRINTS && !printed_.empty())
                end = cycle + 1;
            unsigned changed = 0;
            for (const abi::Watch& watch : watches)
                changed |= (*watch.address ^ watch.last) & watch.mask;
            if (VL_UNLIKELY(changed != 0) && reportWatches(batch, edge))
                end = cycle + 1;
        };

#ifdef SWORDSIM_OTHER_CLOCKS
        OtherClocks others({SWORDSIM_OTHER_CLOCKS(root)}, 2 * batch.firstCycle);
#endif
        for (std::uint32_t cycle = 0; cycle < end; ++cycle) {
            if (SWORDSIM_PRINTS)
                context_->time(
                    static_cast<std::uint64_t>(Wide(batch.firstCycle + cycle) * std::pico::den / SWORDSIM_HZ));
#if defined(SWORDSIM_OTHER_CLOCKS)
            for (const std::uint32_t edge : {2 * cycle, 2 * cycle + 1}) {
                root.clk = edge % 2 == 0;
                for (bool withOurs = true; others.toggleNext(withOurs); withOurs = false) {
                    scheduler::settleClocks(model_);
                    if (withOurs && edge % 2 == 0)
                        colours[cycle] = root.colour_o;
                    observe(cycle, edge);
                }
            }
            if (batch.changeCount + others.mostEdgesInACycle() > batch.changes.size())
                end = cycle + 1;
#elif defined(SWORDSIM_LAST_CLOCK_LEVEL)
            scheduler::risingEdge(root);
            colours[cycle] = root.colour_o;
            observe(cycle, 2 * cycle);
#else
            root.clk = 1;
            scheduler::settleClocks(model_);
            colours[cycle] = root.colour_o;
            observe(cycle, 2 * cycle);
            root.clk = 0;
            scheduler::settleClocks(model_);
            observe(cycle, 2 * cycle + 1);
#endif
        }
#ifdef SWORDSIM_LAST_CLOCK_LEVEL
        scheduler::restClockLow(root);
#endif
        batch.cycles = end;
    }

private:
    void enter() {
        Verilated::threadContextp(context_.get());
        printed = &printed_;
        loopTurns = 0;
    }

    std::string printed_;
    std::unique_ptr<VerilatedContext> context_ = singleThreadedContext();
    Vmodel model_{context_.get(), ""};
};

abi::Instance* create(const char* folder) {
    dataFolder = folder;
    printed = nullptr;
    return new Instance;
}

#define SWORDSIM_MEMBER(member) decltype(std::declval<Vmodel__Syms>().member)
/// A member that cannot be saved by copying its bytes gets no size.
#define SWORDSIM_VARIABLE(name, member)                                                                                \
    {name, offsetof(Vmodel__Syms, member),                                                                             \
     std::is_trivially_copyable_v<SWORDSIM_MEMBER(member)> ? sizeof(SWORDSIM_MEMBER(member)) : 0},
const std::initializer_list<abi::Variable> variables{
#include <Variables.h>
};

} // namespace
} // namespace swordsim

extern "C" [[gnu::visibility("default")]] const swordsim::abi::Library* swordsim_library_2() {
    static const swordsim::abi::Library library{swordsim::create, swordsim::variables, SWORDSIM_CALLS_DIRECTLY,
                                                swordsim::skipsFallingEdge};
    return &library;
}
