#pragma once

#include "core/base/SimTime.h"

#include <deque>
#include <memory>
#include <vector>

namespace swordsim {

struct ConsoleLine {
    SimTime when{};
    std::string text;

    bool operator==(const ConsoleLine&) const = default;
};

using ConsoleLines = std::shared_ptr<const std::vector<ConsoleLine>>;

/// The last lines that a design wrote with $display.
class Console {
public:
    static constexpr std::size_t mostLines = 1000;
    static constexpr std::size_t longestLine = 500;

    /// What is printed again, while a stretch is replayed, is left out.
    void add(SimTime when, std::string_view text);
    /// Forgets what came after `time`.
    void cut(SimTime time);
    /// Gives the same pointer for as long as the lines do not change.
    const ConsoleLines& lines() const;

private:
    std::deque<ConsoleLine> lines_;
    bool lineIsOpen_ = false;
    SimTime reached_{-1};
    mutable ConsoleLines shared_;
};

} // namespace swordsim
