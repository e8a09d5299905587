#pragma once

#include "core/base/Error.h"

#include <QString>

#include <optional>
#include <vector>

namespace swordsim {

/// One thing that a constraint file says about ports. Most of them place a bit of a port on a pin.
struct Placement {
    enum class Kind {
        Pin,
        Standard,             ///< The ports that `text` matches have an IOSTANDARD.
        DifferentialStandard, ///< The same, for a pair of pins.
        PullUp,
        Warning,   ///< The vendor's tools would not read the line as it was meant. `text` says why.
        Unreadable ///< We cannot read it either.
    };

    std::string port; ///< These three are empty unless it is a Pin.
    std::optional<int> index;
    std::string package;
    Location where;
    Kind kind = Kind::Pin;
    std::string text;

    /// ISE and its .ucf files are less strict than Vivado.
    bool isForIse() const;
    /// True if `text`, a name with wildcards, stands for a port bit such as "led[3]".
    bool matches(const std::string& portBit) const;
};

/// What an .xdc or a .ucf file says about pins; `path` tells which it is. All else in it is passed over. A bad line is
/// no error yet, because the design may not use the file.
std::vector<Placement> parseConstraints(const QByteArray& contents, const QString& path);

} // namespace swordsim
