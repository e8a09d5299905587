#pragma once

// What the program and a model's library agree on. This file is also compiled into every model.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace swordsim::abi {

constexpr const char* entryPoint = "swordsim_library_3";

constexpr std::uint64_t emptyHash = 14695981039346656037U;

/// One step of FNV-1a.
constexpr std::uint64_t hashed(std::uint64_t hash, std::uint64_t more) {
    return (hash ^ more) * 1099511628211U;
}

/// What the file that $readmem knows as `name` is called in a built design's folder.
inline std::string dataFileName(std::string_view name) {
    std::uint64_t hash = emptyHash;
    for (const char c : name)
        hash = hashed(hash, static_cast<unsigned char>(c));
    return std::to_string(hash) + ".mem";
}

/// Some bytes of a model's memory.
struct Region {
    std::size_t offset;
    std::size_t size;
};

/// One byte that is compared after every edge that may have changed it.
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
    /// One cycle can be run in two halves, so that the inputs can change while the clock is high.
    enum class Part { Whole, FirstHalf, SecondHalf };

    std::int64_t firstCycle = 0;
    std::uint32_t cycles = 0;       ///< In: the most to run. Out: how many ran.
    std::uint64_t feedbackPins = 0; ///< A change on one of these ends the batch with that cycle.
    std::span<Watch> watches;
    /// Called after each edge that changed a watched bit. True ends the batch with that cycle.
    bool (*onWatch)(void* observer, std::uint32_t edge) = nullptr;
    void* observer = nullptr;

    std::uint16_t* colours = nullptr; ///< Out, unless it is null: the colour pins after each rising edge.
    std::span<PinChange> changes;     ///< Out. The batch ends before this is full.
    std::uint32_t changeCount = 0;

    Part part = Part::Whole;
};

/// A signal is known by its index in the catalog. Between calls, only the pins and the watched signals are up to date.
/// Any call throws std::runtime_error if the design stops itself or does not settle.
class Instance {
public:
    /// Whether a clock that changes makes its registers step. At power-on, none does.
    enum class Edges { Count, AreIgnored };

    virtual ~Instance() = default;
    virtual std::span<std::byte> memory() = 0;
    /// `dataFolder` is where $readmem looks for files.
    virtual void powerOn(const char* dataFolder, std::uint64_t inputs) = 0;
    virtual void setInputs(std::uint64_t inputs, Edges edges) = 0;
    /// Brings the logic up to date after registers were written in memory(), which updateAll() must come before.
    virtual void takeEdits(Edges edges) = 0;
    /// Keeps these signals up to date on every edge. Call it again after a saved state was copied into memory().
    virtual void watch(std::span<const int> watched) = 0;
    /// Brings every signal up to date.
    virtual void updateAll() = 0;
    /// A cycle in which the design prints is the batch's last.
    virtual void run(Batch& batch) = 0;
    /// What $display wrote since the last call.
    virtual std::string takePrinted() = 0;
};

struct Library {
    Instance* (*create)();
    /// Copying these parts of its memory copies an instance's whole state.
    std::span<const Region> state;
    std::size_t (*offsetOf)(int signal);
};

} // namespace swordsim::abi
