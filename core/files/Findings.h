#pragma once

#include "core/base/PortDirection.h"
#include "core/base/Problem.h"
#include "core/files/Choices.h"

#include <QStringList>

namespace swordsim {

/// What opening a design found out, as far as it got.
struct Findings {
    /// One bit of a port of the top module.
    struct PortBit {
        std::string name; ///< "sw[0]", or "clk".
        PortDirection direction = PortDirection::Input;
        std::string pin; ///< The board's name for the pin that it is on; empty if it is on none.
    };
    struct ClockRate {
        std::string name;
        std::int64_t hz = 0;
    };
    /// A vendor's block that one of our models takes the place of.
    struct Core {
        std::string module;
        std::string description;
        bool isStandIn = false; ///< The original is closed, so ours follows only what is known of it.
    };
    /// A ROM whose contents could be in any of several files.
    struct OpenMemory {
        std::string module;
        int width = 0;
        QStringList candidates; ///< Relative to the design's folder.
    };

    QString folder;
    std::string name;
    std::string top;
    std::vector<std::string> tops; ///< Every module that could be the top, the likeliest first.
    std::string board;             ///< Empty if it is not known.
    std::vector<PortBit> ports;
    std::vector<ClockRate> clocks;
    std::vector<Core> cores;
    QStringList files;   ///< All that was read, by absolute path: sources, constraints, design.toml, memory files.
    QStringList outside; ///< Those of them that lie outside the folder.
    Problems problems;   ///< The most useful first.

    /// What only the user can decide. With either there is no design, and an error says what to add to design.toml.
    bool needsBinding = false;
    std::vector<OpenMemory> openMemories;
};

/// The board's pin that each port bit's name suggests, for Choices::pins.
std::map<std::string, std::string> proposeBinding(const std::vector<Findings::PortBit>& ports, const BoardSpec& board);

} // namespace swordsim
