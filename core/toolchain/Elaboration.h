#pragma once

#include "core/circuit/Circuit.h"
#include "core/files/Parameters.h"
#include "core/toolchain/SyntaxTree.h"
#include "core/toolchain/Toolchain.h"

#include <QDir>

namespace swordsim {

/// The ports of a design's top, which must be known before it can be put on a board.
struct Elaboration {
    struct Port {
        std::string name;
        PortDirection direction = PortDirection::Input;
        TypePtr type;
        Location declared;
    };

    std::vector<Port> ports;
};

/// Has Verilator elaborate design.sv in a work folder. Its messages go to `problems`. Throws Error.
class Elaborator {
public:
    Elaborator(const Toolchain& toolchain, const QDir& work, Problems& problems)
        : toolchain_(toolchain), work_(work), problems_(problems) {}

    /// The options for every run of Verilator that reads design.sv.
    static QStringList options();

    Elaboration ports(const std::string& top, const Parameters& parameters) const;
    /// `harness` is the module round the top.
    circuit::Circuit circuit(const QByteArray& harness) const;

private:
    SyntaxNode tree(const QStringList& arguments) const;

    const Toolchain& toolchain_;
    QDir work_;
    Problems& problems_;
};

} // namespace swordsim
