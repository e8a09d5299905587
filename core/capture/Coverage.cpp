#include "core/capture/Coverage.h"

namespace swordsim {
namespace {

/// In pixels. A coarser piece would show levels that the signal never held for that long.
constexpr int worstBlur = 3;

} // namespace

Piece wholeOf(const Trace& trace) {
    return {&trace, {trace.from(), trace.to()}};
}

void appendPieces(std::vector<Piece>& pieces, const Waveform& waveform) {
    const Trace& trace = waveform.trace;
    pieces.push_back({&trace, {trace.from(), std::min(waveform.exactUntil, trace.to())}});
    if (waveform.exactUntil < trace.to())
        pieces.push_back({&trace, {waveform.exactUntil, trace.to()}, waveform.bucket});
}

Coverage cover(std::vector<Piece> available, TimeWindow window, SimTime pixel) {
    Coverage result;
    if (window.empty())
        return result;
    std::erase_if(available, [&](const Piece& piece) { return piece.blur > worstBlur * pixel; });
    std::ranges::stable_sort(available, {}, &Piece::blur);
    result.unknown = {window};
    for (const Piece& piece : available) {
        std::vector<TimeWindow> left;
        for (const TimeWindow& hole : result.unknown) {
            const TimeWindow filled = hole.within(piece.when);
            if (filled.empty()) {
                left.push_back(hole);
                continue;
            }
            result.pieces.push_back({piece.trace, filled, piece.blur});
            if (piece.blur > pixel)
                result.wanted = result.wanted.with(filled);
            left.push_back({hole.from, filled.from});
            left.push_back({filled.to, hole.to});
        }
        std::erase_if(left, [](const TimeWindow& hole) { return hole.empty(); });
        result.unknown = std::move(left);
    }
    for (const TimeWindow& hole : result.unknown)
        result.wanted = result.wanted.with(hole);
    std::ranges::sort(result.pieces, {}, [](const Piece& piece) { return piece.when.from; });
    return result;
}

} // namespace swordsim
