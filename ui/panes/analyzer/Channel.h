#pragma once

#include "core/capture/decoders/Decoder.h"
#include "core/design/Design.h"

#include <QString>

namespace swordsim {

/// An entry of the analyzer's list: a signal, or a decoder.
struct Channel {
    std::string source; ///< Empty for a decoder.
    QString label;
    Type type;
    Radix radix = Radix::Natural;
    bool isAnalog = false;
    bool isClock = false;
    bool isBuzzer = false;
    int colour = 0; ///< Among the theme's traces.
    std::optional<Decoder> decoder;

    /// Throws Error if the design cannot show `source`.
    static Channel of(const Design& design, const std::string& source);

    bool isBit() const { return type.width == 1 && type.enumNames.empty(); }
    QString text(std::int64_t value) const;
};

/// The first pin with this role on the board's part of this kind, as an expression; empty if there is none.
std::string pinSource(const BoardSpec& board, PartSpec::Kind kind, std::string_view role);

} // namespace swordsim
