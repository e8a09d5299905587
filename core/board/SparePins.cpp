#include "core/board/SparePins.h"

#include "core/base/Translated.h"

#include <algorithm>
#include <bit>

namespace swordsim {
namespace {

constexpr std::size_t pinsPerRow = 16;

template <typename Change>
void changeEachPin(BoardSpec& board, const Change& change) {
    for (PartSpec& part : board.parts)
        for (auto& entry : part.buses)
            std::ranges::for_each(entry.second, change);
}

PinWord takenBits(const BoardSpec& board, Pin::Direction word) {
    PinWord taken = 0;
    for (const Pin* pin : board.pins())
        if (pin->direction == word)
            taken |= pin->mask();
        else if (pin->otherBit)
            taken |= PinWord{1} << *pin->otherBit;
    return taken;
}

/// Outputs without a port never change, so those that rest at the same level can do with one bit.
void shareBitsOfUnusedOutputs(BoardSpec& board) {
    std::map<bool, int> bitOfLevel;
    changeEachPin(board, [&](Pin& pin) {
        if (pin.direction == Pin::Direction::Output && pin.port.empty() && !pin.otherBit)
            pin.bit = bitOfLevel.emplace(pin.restsHigh, pin.bit).first->second;
    });
}

/// Places parts side by side below the board, and starts a new row when one is full.
class Strip {
public:
    explicit Strip(BoardSpec& board) : board_(board), top_(board.area.height + 4), y_(top_ + margin + 3) {}

    double pinWidth() const { return (board_.area.width - 2 * margin) / pinsPerRow; }

    void add(PartSpec part, double width, double height) {
        if (x_ + width > board_.area.width - margin + 1) {
            x_ = margin;
            y_ = bottom_ + margin / 2;
        }
        part.isPlugIn = true;
        part.area = {x_, y_, width, height};
        x_ += width + margin;
        bottom_ = std::max(bottom_, y_ + height);
        board_.parts.push_back(std::move(part));
    }

    void addBacking() {
        const Area area{1, top_, board_.area.width - 3, bottom_ + margin / 2 - top_};
        board_.parts.push_back(
            {.name = "spare pins", .area = area, .look = {{"shape", "plate"}, {"colour", "#3b4452"}}});
        const std::string heading = translated("SPARE PINS");
        board_.parts.push_back(
            {.name = "spare pins name", .area = {margin, top_ + 3, 96, 11}, .look = {{"text", heading}}});
        board_.area.height = area.y + area.height + 3;
    }

private:
    static constexpr double margin = 16;

    BoardSpec& board_;
    double top_;
    double x_ = margin;
    double y_;
    double bottom_ = 0;
};

/// The first row is called `name`, and the others have their number after it.
void addRows(Strip& strip, PartSpec::Kind kind, const std::string& name, const Bus& pins) {
    const bool areLamps = kind == PartSpec::Kind::Leds;
    for (std::size_t first = 0; first < pins.size(); first += pinsPerRow) {
        PartSpec part{kind, first == 0 ? name : name + std::to_string(first / pinsPerRow + 1)};
        Bus& row = part.buses[areLamps ? "lamps" : "levers"];
        for (std::size_t index = first; index < std::min(first + pinsPerRow, pins.size()); ++index)
            row.insert(areLamps ? row.begin() : row.end(), pins[index]);
        if (areLamps)
            part.look = {{"layout", "named"}, {"colour", "#ffb020"}};
        const double width = strip.pinWidth() * static_cast<double>(row.size());
        strip.add(std::move(part), width, areLamps ? 78 : 118);
    }
}

} // namespace

void connectPorts(BoardSpec& board, const std::map<std::string, std::string>& ports,
                  const std::vector<SparePin>& spare) {
    using enum SparePin::Use;
    const auto isSpare = [&](const Pin& pin) { return std::ranges::count(spare, pin.package, &SparePin::package) > 0; };
    std::erase_if(board.parts, [&](const PartSpec& part) {
        return part.isPlugIn && std::ranges::any_of(part.buses, [&](const auto& bus) {
                   return std::ranges::any_of(bus.second, isSpare);
               });
    });
    const auto connect = [&](Pin& pin) {
        if (ports.contains(pin.name))
            pin.port = ports.at(pin.name);
    };
    changeEachPin(board, connect);
    if (spare.empty())
        return;

    shareBitsOfUnusedOutputs(board);
    PinWord inputs = takenBits(board, Pin::Direction::Input);
    PinWord outputs = takenBits(board, Pin::Direction::Output);
    Bus levers;
    Bus lamps;
    Bus speakers;
    for (const SparePin& wanted : spare) {
        const bool isInput = wanted.use == Switch || wanted.use == PulledUpSwitch;
        PinWord& taken = isInput ? inputs : outputs;
        if (taken == ~PinWord{0})
            continue;
        Pin pin{wanted.name, wanted.package, isInput ? Pin::Direction::Input : Pin::Direction::Output,
                std::countr_one(taken)};
        pin.activeLow = wanted.use == PulledUpSwitch;
        connect(pin);
        taken |= pin.mask();
        Bus& outputBus = wanted.use == Speaker ? speakers : lamps;
        (isInput ? levers : outputBus).push_back(pin);
    }

    Strip strip(board);
    addRows(strip, PartSpec::Kind::Switches, "switches.spare", levers);
    addRows(strip, PartSpec::Kind::Leds, "leds.spare", lamps);
    if (!speakers.empty())
        strip.add({.kind = PartSpec::Kind::Buzzer, .name = "speaker", .buses = {{"drive", speakers}}}, 54, 73);
    strip.addBacking();
}

} // namespace swordsim
