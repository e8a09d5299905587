// Guesses at pins from the names of ports, for a design whose constraints are missing or of no use.

#include "core/files/Findings.h"

#include <QRegularExpression>

#include <set>

namespace swordsim {
namespace {

using Pins = std::vector<const Pin*>;

class Proposer {
public:
    explicit Proposer(const BoardSpec& board) : board_(board) {}

    /// The bits of one port, from the lowest.
    void place(const std::vector<Findings::PortBit>& bits) {
        static const QRegularExpression humps("([a-z])([A-Z])");
        name_ = QString::fromStdString(bits[0].name).section('[', 0, 0).replace(humps, "\\1_\\2").toLower();
        const bool isOutput = bits[0].direction == PortDirection::Output;
        Pins pins = isOutput ? outputs(bits.size()) : inputs();
        if (!isOutput && pins.empty() && bits.size() == 1 && says("(sys|m|i)?cl(oc)?k\\w*") &&
            taken_.insert(BoardSpec::Oscillator::pinName).second) {
            binding[bits[0].name] = BoardSpec::Oscillator::pinName;
            return;
        }
        if (!isOutput && pins.empty())
            pins = joined({bus(PartSpec::Kind::Switches, "levers"), bus(PartSpec::Kind::Buttons, "buttons")});
        std::erase_if(pins, [&](const Pin* pin) { return pin && taken_.contains(pin->name); });
        for (std::size_t bit = 0; bit < std::min(bits.size(), pins.size()); ++bit)
            if (pins[bit] && taken_.insert(pins[bit]->name).second)
                binding[bits[bit].name] = pins[bit]->name;
    }

    std::map<std::string, std::string> binding;

private:
    /// True if a part of the name between underscores is one of these words.
    bool says(const QString& words) const {
        return name_.contains(QRegularExpression("(^|_)(" + words + ")\\d*(_|$)"));
    }

    Pins bus(PartSpec::Kind kind, const std::string& role) const {
        Pins pins;
        for (const PartSpec& part : board_.parts)
            if (part.kind == kind && part.buses.contains(role))
                for (const Pin& pin : part.bus(role))
                    pins.push_back(&pin);
        return pins;
    }

    static Pins joined(const std::vector<Pins>& lists) {
        Pins all;
        for (const Pins& pins : lists)
            all.insert(all.end(), pins.begin(), pins.end());
        return all;
    }

    /// The highest bits of a colour go to its highest pins.
    Pins colour(const std::string& role, std::size_t width) const {
        Pins pins = bus(PartSpec::Kind::Vga, role);
        pins.insert(pins.begin(), width, nullptr);
        return {pins.end() - static_cast<std::ptrdiff_t>(width), pins.end()};
    }

    Pins inputs() const {
        using enum PartSpec::Kind;
        if (says("ps2\\w*|kb|keyboard"))
            return bus(Ps2, says("\\w*cl(oc)?k|ps2c") ? "clock" : "data");
        if (says("rxd?"))
            return bus(Uart, "receive");
        const auto isReset = [](const Pin* pin) {
            return QString::fromStdString(pin->name).contains(QRegularExpression("RST|RESET"));
        };
        Pins buttons = bus(Buttons, "buttons");
        if (says("n?(rst|reset|clr|clear)n?")) {
            const bool activeLow = says("n|ni|n(rst|reset)|(rst|reset|clr)n");
            std::erase_if(buttons, [&](const Pin* pin) { return pin->activeLow != activeLow; });
            std::stable_partition(buttons.begin(), buttons.end(), isReset);
            return buttons;
        }
        std::erase_if(buttons, isReset);
        for (const QString direction : {"up", "down", "left", "right", "cent(er|re)"})
            if (says(direction + "|btn" + direction[0] + "|btn_" + direction[0])) {
                std::stable_partition(buttons.begin(), buttons.end(),
                                      [&](const Pin* pin) { return pin->name.back() == direction[0].toUpper(); });
                return buttons;
            }
        return says("btns?|buttons?|keys?") ? buttons : Pins();
    }

    Pins outputs(std::size_t width) const {
        using enum PartSpec::Kind;
        if (says("hs|h_?sync\\w*"))
            return bus(Vga, "hs");
        if (says("vs|v_?sync\\w*"))
            return bus(Vga, "vs");
        if (says("rgb|colou?r|pixel") && width >= 3)
            return joined(
                {colour("blue", width / 3), colour("green", (width + 2) / 3), colour("red", (width + 1) / 3)});
        for (const std::string role : {"red", "green", "blue"})
            if (says(QString("%1|%2").arg(role.c_str()).arg(role[0])) && !says("leds?"))
                return colour(role, width);
        if (says("an|anodes?|sel|dig|digits?|wei"))
            return bus(ScannedDigits, "anodes");
        if (says("seg|segs|segments?|sseg|cathodes?|duan|dp"))
            return bus(ScannedDigits, "segments");
        if (says("beep|buzz\\w*|speaker|tone|audio"))
            return bus(Buzzer, "drive");
        return says("txd?") ? bus(Uart, "transmit") : bus(Leds, "lamps");
    }

    const BoardSpec& board_;
    QString name_;
    std::set<std::string> taken_;
};

} // namespace

std::map<std::string, std::string> proposeBinding(const std::vector<Findings::PortBit>& ports, const BoardSpec& board) {
    std::vector<std::vector<Findings::PortBit>> buses;
    const auto stem = [](const Findings::PortBit& bit) { return bit.name.substr(0, bit.name.find('[')); };
    for (const Findings::PortBit& bit : ports) {
        if (buses.empty() || stem(buses.back()[0]) != stem(bit))
            buses.emplace_back();
        buses.back().push_back(bit);
    }
    // Wide ports first, so that sw[0] gets SW0, and a lone dp the pin that the segments leave.
    std::ranges::stable_sort(buses, std::greater(), &std::vector<Findings::PortBit>::size);
    Proposer proposer(board);
    for (const auto& bits : buses)
        proposer.place(bits);
    return proposer.binding;
}

} // namespace swordsim
