#pragma once

#include "core/xilinx/Vendor.h"

namespace swordsim {

/// What the user's design shows of a module that it lacks.
class Usage {
public:
    explicit Usage(const CoreSupplier::Wanted& wanted);

    /// The first instance.
    Location where() const;
    /// The shell's ports, or else all that the instances connect by name.
    const QStringList& ports() const { return ports_; }
    bool isByPosition() const;
    /// Whether an instance's first connection is an input of the module round it.
    bool startsWithInput() const;
    /// By the shell, or else the widest net or slice on the port. 0 if it cannot be told.
    int widthOf(const QString& port) const;
    /// Whether every instance ties the port to this level.
    bool isTied(const QString& port, bool level) const;
    bool setsParameter(const QString& name) const;
    /// All that any instance sets by name.
    QStringList parameters() const;

    const CoreSupplier::Wanted& wanted;
    const QString module;

private:
    std::optional<int> constant(const verilog::Module& scope, verilog::Range range, int depth = 0) const;
    int widthOfBrackets(const verilog::Module& scope, verilog::Range brackets) const;
    int widthOfNet(const verilog::Module& scope, verilog::Range value) const;

    QStringList ports_;
};

inline QString fromVerilog(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace swordsim
