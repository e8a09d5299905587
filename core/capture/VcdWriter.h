#pragma once

#include "core/capture/ChangeMerger.h"

#include <functional>
#include <string>
#include <string_view>

namespace swordsim {

struct VcdSignal {
    std::string name;
    int width = 1;
};

/// Writes a value change dump in picoseconds, as the waveforms arrive.
class VcdWriter {
public:
    /// Writes the header. A pin loses its "@", and what a VCD name cannot hold becomes "_".
    VcdWriter(std::function<void(std::string_view)> write, const std::string& scope,
              const std::vector<VcdSignal>& variables);

    /// Leaves out what lies before `from` or from `to` on. Call it before add().
    void limitTo(SimTime from, SimTime to) { merger_.limitTo(from, to); }
    /// One trace for each signal, as a ReplaySink gets them.
    void add(const std::vector<Trace>& piece);
    /// Writes the time at which the dump ends.
    void finish();

private:
    void appendValue(std::size_t index, std::int64_t value);
    void appendTime(SimTime time);
    void flush();

    std::function<void(std::string_view)> write_;
    std::vector<int> widths_;
    std::vector<std::string> codes_;
    ChangeMerger merger_;
    std::string text_;
};

} // namespace swordsim
