#pragma once

#include "core/capture/Recording.h"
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
    std::shared_ptr<const RecordedWave> recorded; ///< Null for a signal of a running design.

    /// Throws Error if the design cannot show `source`.
    static Channel of(const Design& design, const std::string& source);
    /// Throws Error if the recording has no signal with this path.
    static Channel of(const RecordingPtr& recording, const std::string& path);

    bool isBit() const { return type.width == 1 && type.enumNames.empty(); }
    /// False for a recorded value that no plain number holds.
    bool canBeAnalog() const { return !recorded || (type.width > 0 && type.width < 64); }
    RecordedWave::Level levelOf(std::int64_t value) const;
    QString text(std::int64_t value) const;
    /// About how many letters the longest value has.
    qsizetype widestText() const;
};

/// HS, VS and the buzzer for a design with VGA pins, and else the ports of its top module.
std::vector<Channel> firstChannelsOf(const Design& design);
/// The first pin with this role on the board's part of this kind, as an expression; empty if there is none.
std::string pinSource(const BoardSpec& board, PartSpec::Kind kind, std::string_view role);

} // namespace swordsim
