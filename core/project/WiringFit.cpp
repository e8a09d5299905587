#include "core/project/WiringFit.h"

#include "core/base/Translated.h"
#include "core/files/BoardFile.h"

#include <QRegularExpression>

#include <numeric>

namespace swordsim {
namespace {

/// How well the pins of a design make sense on a board.
struct Fit {
    /// The mean over the ports, from 0 to 1. So one wide bus to a part that is not simulated does not outweigh the
    /// rest.
    double share = 0;
    int bitsOnParts = 0;
    int bitsAgainstParts = 0; ///< Inputs on the pin of a lamp, and outputs on that of a switch.
    bool hasClock = false;
    bool hasClockElsewhere = false;

    bool isLikely() const { return share >= 0.6 && (hasClock || !hasClockElsewhere); }
    /// Boards with the same package share some pins by chance, so without the part most of the pins must fit.
    bool isSure() const {
        const bool hasManyPins = share >= 0.5 && bitsOnParts >= 12 && bitsAgainstParts * 10 <= bitsOnParts;
        return (share >= 0.75 || hasManyPins) && (hasClock || !hasClockElsewhere);
    }
};

bool isNamedAsBoardClock(const PlacedBit& placed) {
    static const QRegularExpression name(R"(^(sys_?|i_?)?cl(oc)?k_?(i|in|p|\d+m?(hz)?)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return placed.direction == PortDirection::Input && QString::fromStdString(placed.bit.name).contains(name);
}

Fit fitOf(const BoardSpec& board, const std::vector<PlacedBit>& bits) {
    // Anything may be on a header, so that says less than a pin of a part.
    constexpr double scoreOfHeader = 0.7;
    Fit fit;
    std::map<std::size_t, std::vector<double>> scoresOfPort;
    for (const PlacedBit& placed : bits) {
        const Pin* pin = board.pinAt(placed.package);
        const bool isOnClock = placed.direction == PortDirection::Input &&
                               (placed.package == board.clock.package || placed.package == board.clock.negativePackage);
        double score = 0;
        if (isOnClock) {
            score = placed.isDifferential && board.clock.negativePackage.empty() ? 0 : 1;
            fit.hasClock = true;
        } else if (pin && pin->takes(placed.direction)) {
            score = 1;
            ++fit.bitsOnParts;
        } else if (isNamedAsBoardClock(placed)) {
            if (board.clock.package.empty())
                continue;
            fit.hasClockElsewhere = true;
        } else if (!board.headerPinAt(placed.package).empty()) {
            score = scoreOfHeader;
        } else if (pin) {
            ++fit.bitsAgainstParts;
        }
        scoresOfPort[placed.bit.port].push_back(score);
    }
    for (const auto& [port, scores] : scoresOfPort)
        fit.share += std::accumulate(scores.begin(), scores.end(), 0.0) /
                     static_cast<double>(scores.size() * scoresOfPort.size());
    return fit;
}

/// Packages with the same number of pins, such as FFG676 and FBG676, have the same pins.
bool carriesPart(const BoardSpec& board, const QString& part) {
    static const QRegularExpression package(R"([a-z]{2}(\d{3,4}))", QRegularExpression::CaseInsensitiveOption);
    const QString ownPins = package.match(QString::fromStdString(board.fpga).section('-', 1)).captured(1);
    return std::ranges::any_of(board.devices, [&](const std::string& device) {
        const QString pins = package.match(part.mid(std::ssize(device))).captured(1);
        return part.startsWith(device.c_str(), Qt::CaseInsensitive) &&
               (pins.isEmpty() || ownPins.isEmpty() || pins == ownPins);
    });
}

struct BoardCandidate {
    BoardSpec board;
    Fit fit;
    bool hasPart;
};

} // namespace

std::vector<PlacedBit> placedBits(const std::vector<Placement>& placements, const Elaboration& elaboration) {
    std::vector<const Placement*> settings;
    for (const Placement& placement : placements)
        if (placement.kind == Placement::Kind::DifferentialStandard || placement.kind == Placement::Kind::PullUp)
            settings.push_back(&placement);
    std::vector<PlacedBit> bits;
    for (const Placement& placement : placements) {
        const std::optional<PortBit> bit = portBitOf(elaboration, placement.port, placement.index);
        if (!bit)
            continue;
        PlacedBit placed{*bit, elaboration.ports[bit->port].direction, placement.package, placement.where};
        for (const Placement* setting : settings)
            if (setting->matches(bit->name))
                (setting->kind == Placement::Kind::PullUp ? placed.isPulledUp : placed.isDifferential) = true;
        bits.push_back(std::move(placed));
    }
    return bits;
}

BoardChoice chooseBoard(const std::string& part, const std::vector<PlacedBit>& bits, Problems& problems) {
    std::vector<BoardCandidate> all;
    for (const QString& id : boardIds()) {
        const BoardSpec board = loadBoard(id);
        all.push_back({board, fitOf(board, bits), carriesPart(board, QString::fromStdString(part))});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const BoardCandidate& it) { return std::pair(it.fit.share, it.board.isPreferred); });

    const auto byPart = std::ranges::find_if(all, &BoardCandidate::hasPart);
    if (byPart != all.end() && (byPart->fit.isLikely() || byPart->fit.isSure()))
        return {byPart->board, true};
    const BoardCandidate& byPins = all.front();
    if (!byPins.fit.isSure())
        return {byPart != all.end() ? byPart->board : BoardSpec(), false};
    if (!part.empty())
        problems.push_back({Problem::Severity::Warning,
                            {bits.front().where.file},
                            translated("these are the pins of the %1 board, but the project is made for the FPGA %2. "
                                       "For that board, change the project's part to %3",
                                       byPins.board.title, part, byPins.board.fpga)});
    return {byPins.board, true};
}

bool pinsMayFit(const BoardSpec& board, const std::vector<PlacedBit>& bits) {
    const Fit fit = fitOf(board, bits);
    return fit.hasClock || fit.share >= 0.3;
}

} // namespace swordsim
