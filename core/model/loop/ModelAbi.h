#pragma once

// What the program and a model's library agree on. This file is also compiled into every model.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace swordsim::abi {

constexpr const char* entryPoint = "swordsim_library_2";

/// What the file that $readmem knows as `name` is called in a built design's folder: its FNV-1a hash.
inline std::string dataFileName(std::string_view name) {
    std::uint64_t hash = 14695981039346656037U;
    for (const char c : name)
        hash = (hash ^ static_cast<unsigned char>(c)) * 1099511628211U;
    return std::to_string(hash) + ".mem";
}

/// How the message of an endless loop starts. The loop's condition follows, in C++.
constexpr std::string_view endlessLoop = "an endless loop: ";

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
    std::int64_t firstCycle = 0;
    std::uint32_t cycles = 0;       ///< In: the most to run. Out: how many ran.
    std::uint64_t feedbackPins = 0; ///< A change on one of these ends the batch with that cycle.
    std::span<Watch> watches;
    /// Called after each edge that changed a watched bit. True ends the batch with that cycle.
    bool (*onWatch)(void* observer, std::uint32_t edge) = nullptr;
    void* observer = nullptr;

    std::uint16_t* colours = nullptr; ///< Out: the colour pins after each rising edge.
    std::span<PinChange> changes;     ///< Out: needs room for two a cycle. With several clocks it may fill up early.
    std::uint32_t changeCount = 0;
};

/// Any call throws std::runtime_error if the design stops itself or does not settle.
class Instance {
public:
    virtual ~Instance() = default;
    virtual std::span<std::byte> memory() = 0;
    /// Brings the logic up to date after inputs or registers were written.
    virtual void settle() = 0;
    /// A cycle in which the design prints is the batch's last.
    virtual void run(Batch& batch) = 0;
    /// What $display wrote since the last call.
    virtual std::string takePrinted() = 0;
};

struct Library {
    /// `dataFolder` is where $readmem looks for files; if it is empty, none is read.
    Instance* (*create)(const char* dataFolder);
    std::span<const Variable> variables;
    bool callsDirectly;
    bool skipsFallingEdge;
};

} // namespace swordsim::abi
