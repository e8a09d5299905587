#pragma once

// What the program and a model's library agree on. This file is also compiled into every model.

#include <cstddef>
#include <cstdint>
#include <span>

namespace swordsim::abi {

constexpr const char* entryPoint = "swordsim_library_1";

/// A data member of the Verilated model, under Verilator's name for it.
struct Variable {
    const char* name;
    std::size_t offset;
    std::size_t size;
};

/// One byte that is compared after every edge. A wider load just after the model's own byte stores would stall.
struct Watch {
    const std::uint8_t* address;
    std::uint8_t mask;
    std::uint8_t last;
};

struct PinChange {
    std::uint32_t edge; ///< Counted from the start of the batch; even edges rise.
    std::uint64_t pins;
};

/// A run of clock cycles with constant inputs.
struct Batch {
    std::uint32_t cycles = 0;       ///< In: the most to run. Out: how many ran.
    std::uint64_t feedbackPins = 0; ///< A change on one of these ends the batch with that cycle.
    std::span<Watch> watches;
    /// Called after each edge that changed a watched bit. True ends the batch with that cycle.
    bool (*onWatch)(void* observer, std::uint32_t edge) = nullptr;
    void* observer = nullptr;

    std::uint16_t* colours = nullptr; ///< Out: the colour pins after each rising edge.
    PinChange* changes = nullptr;     ///< Out: needs room for two a cycle.
    std::uint32_t changeCount = 0;
};

/// Any call throws std::runtime_error if the design stops itself or does not settle.
class Instance {
public:
    virtual ~Instance() = default;
    virtual std::span<std::byte> memory() = 0;
    /// Brings the logic up to date after inputs or registers were written.
    virtual void settle() = 0;
    virtual void run(Batch& batch) = 0;
};

struct Library {
    /// `dataFolder` is where $readmem looks for files; if it is empty, none is read.
    Instance* (*create)(const char* dataFolder);
    std::span<const Variable> variables;
    bool callsDirectly;
    bool skipsFallingEdge;
};

} // namespace swordsim::abi
