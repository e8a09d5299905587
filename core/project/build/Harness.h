#pragma once

#include "core/board/BoardSpec.h"
#include "core/project/Constraints.h"
#include "core/project/DesignFile.h"
#include "core/project/build/Netlist.h"

namespace swordsim {

using Parameters = std::map<std::string, std::int64_t>;

/// The module round a design's top that puts its ports on the board's pins. It gives every model the same four ports,
/// so that no name of the user's reaches the C++ compiler from here.
class Harness {
public:
    /// Binds by package pin. Throws Error, with file and line.
    Harness(const Recipe& recipe, const Netlist& netlist, const BoardSpec& board,
            const std::vector<Placement>& placements);

    /// For each bound pin of the board, the port bit on it.
    std::map<std::string, std::string> bindings() const;

    enum class Outputs { Packed, Separate };
    QByteArray source(const Parameters& parameters, Outputs outputs) const;
    /// A Verilator configuration file that keeps the registers and memories, and if asked the wires, where we can read
    /// them.
    QByteArray publicSignals(bool withWires) const;

private:
    struct PortBit {
        std::size_t port;
        int bit;
        std::string name;
    };

    void bind(const Placement& placement);
    std::string inputBits(std::size_t port) const;
    std::string outputWord(Pin::Direction direction, int width) const;

    const Recipe& recipe_;
    const Netlist& netlist_;
    const BoardSpec& board_;
    std::map<const Pin*, PortBit> bound_;
};

} // namespace swordsim
