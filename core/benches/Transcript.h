#pragma once

#include "core/base/SourceMap.h"
#include "core/benches/BenchTiming.h"

#include <optional>

namespace swordsim {

/// A line that a bench has printed.
struct BenchLine {
    enum class Kind { Plain, Warning, Error };

    SimTime when{};
    std::string text; ///< The bytes that were printed, without the line's end.
    Kind kind = Kind::Plain;
    Location where; ///< Only messages of the simulator, such as those of $error, have one.
};

/// Turns a simulator's output into lines with their moments. The output has marks between the bytes 036 and 037: the
/// time in steps, F where the bench has finished, and L where it has reached its limit of time.
class Transcript {
public:
    /// Both must outlive it.
    Transcript(const BenchTiming& timing, const SourceMap& sourceMap) : timing_(timing), sourceMap_(sourceMap) {}

    /// Takes any piece of the output, and gives the lines that it completes.
    std::vector<BenchLine> add(std::string_view output);
    /// Gives a last line that has no end.
    std::vector<BenchLine> finish();

    SimTime now() const { return now_; }
    bool hasFinished() const { return hasFinished_; }
    bool hasReachedLimit() const { return hasReachedLimit_; }
    int errors() const { return errors_; }

private:
    void endMark();
    void endLine(std::vector<BenchLine>& lines);

    const BenchTiming& timing_;
    const SourceMap& sourceMap_;
    std::string line_;
    std::optional<std::size_t> markStart_; ///< In `line_`.
    SimTime now_{};
    bool hasFinished_ = false;
    bool hasReachedLimit_ = false;
    int errors_ = 0;
};

} // namespace swordsim
