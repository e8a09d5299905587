// The loop that clocks a design. It is compiled in one unit with the generated code, so that the two are optimized as
// one.

#include "ModelAbi.h"
#include "Runtime.h"

#include <filesystem>
#include <stdexcept>
#include <vector>

namespace {

thread_local std::filesystem::path dataFolder;

/// Verilator would look in the working directory, which all threads share, and only warn about a missing file.
template <typename... Rest>
void readMemory(bool hex, int bits, QData depth, int arrayLsb, const std::string& name, Rest... rest) {
    if (dataFolder.empty())
        return;
    const std::filesystem::path file = dataFolder / name;
    if (!std::filesystem::is_regular_file(file))
        throw std::runtime_error("$readmem cannot find '" + name + "'");
    VL_READMEM_N(hex, bits, depth, arrayLsb, file.string(), rest...);
}

} // namespace

#define VL_READMEM_N readMemory
#include <Generated.h>

#include "Scheduler.h"

namespace swordsim {
namespace {

#ifdef SWORDSIM_LAST_CLOCK_LEVEL
constexpr bool skipsFallingEdge = true;
#define SWORDSIM_FLATTEN [[gnu::flatten]]
#else
constexpr bool skipsFallingEdge = false;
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
    ~Instance() override { Verilated::threadContextp(context_.get()); }

    std::span<std::byte> memory() override {
        return {reinterpret_cast<std::byte*>(model_.rootp->vlSymsp), sizeof(Vmodel__Syms)};
    }

    void settle() override {
        Verilated::threadContextp(context_.get());
        model_.eval();
    }

    SWORDSIM_FLATTEN void run(abi::Batch& batch) override {
        Verilated::threadContextp(context_.get());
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
            unsigned changed = 0;
            for (const abi::Watch& watch : watches)
                changed |= (*watch.address ^ watch.last) & watch.mask;
            if (VL_UNLIKELY(changed != 0) && reportWatches(batch, edge))
                end = cycle + 1;
        };

        for (std::uint32_t cycle = 0; cycle < end; ++cycle) {
#ifdef SWORDSIM_LAST_CLOCK_LEVEL
            scheduler::risingEdge(root);
            colours[cycle] = root.colour_o;
            observe(cycle, 2 * cycle);
#else
            root.clk = 1;
            scheduler::settleAll(model_);
            colours[cycle] = root.colour_o;
            observe(cycle, 2 * cycle);
            root.clk = 0;
            scheduler::settleAll(model_);
            observe(cycle, 2 * cycle + 1);
#endif
        }
#ifdef SWORDSIM_LAST_CLOCK_LEVEL
        scheduler::restClockLow(root);
#endif
        batch.cycles = end;
    }

private:
    std::unique_ptr<VerilatedContext> context_ = singleThreadedContext();
    Vmodel model_{context_.get(), ""};
};

abi::Instance* create(const char* folder) {
    dataFolder = folder;
    return new Instance;
}

/// The members that can be saved by copying their bytes.
std::vector<abi::Variable> listVariables() {
    std::vector<abi::Variable> variables;
#define SWORDSIM_VARIABLE(name, member)                                                                                \
    if (std::is_trivially_copyable_v<decltype(std::declval<Vmodel__Syms>().member)>)                                   \
        variables.push_back({name, offsetof(Vmodel__Syms, member), sizeof(std::declval<Vmodel__Syms>().member)});
#include <Variables.h>
    return variables;
}

} // namespace
} // namespace swordsim

extern "C" [[gnu::visibility("default")]] const swordsim::abi::Library* swordsim_library_1() {
    static const std::vector<swordsim::abi::Variable> variables = swordsim::listVariables();
    static const swordsim::abi::Library library{swordsim::create, variables, SWORDSIM_CALLS_DIRECTLY,
                                                swordsim::skipsFallingEdge};
    return &library;
}
