#pragma once

#include "core/capture/RecordedWave.h"
#include "core/capture/TimeWindow.h"

namespace swordsim {

/// The waveforms of a finished run, such as a test bench's. It never changes, so threads share it.
struct Recording {
    struct Scope {
        std::string name;
        int parent = -1;
    };
    struct Variable {
        enum class Kind { Wire, Register, Integer, Parameter };

        std::string name;
        Kind kind = Kind::Wire;
        int scope = -1;
        int wave = 0; ///< Variables that are connected share one.
    };

    std::vector<Scope> scopes; ///< Each comes after its parent.
    std::vector<Variable> variables;
    std::vector<RecordedWave> waves;
    SimTime begin{};
    SimTime end{}; ///< The last moment, which may have changes too.

    TimeWindow known() const { return {begin, end + SimTime(1)}; }
    /// Dotted, from the outermost scope.
    std::string pathOf(const Variable& variable) const;
    const Variable* find(std::string_view path) const;
    /// The signals to show first: those of the outermost scopes that have any, without parameters.
    std::vector<const Variable*> outermost() const;
    /// The stretch to show first. If only clocks and what they drive go on for long, it ends soon after the stimulus.
    TimeWindow firstWindow() const;
};

using RecordingPtr = std::shared_ptr<const Recording>;

} // namespace swordsim
