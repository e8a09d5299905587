#include "core/project/Wiring.h"

#include "core/base/Translated.h"
#include "core/board/PinPorts.h"
#include "core/files/BoardFile.h"
#include "core/project/WiringWarnings.h"

namespace swordsim {
namespace {

/// Puts port bits on pins, and plans parts for the pins that have none.
class Binder {
public:
    Binder(Wiring& wiring, const Elaboration& elaboration, Problems& problems)
        : wiring_(wiring), elaboration_(elaboration), problems_(problems) {}

    void bindAll(std::vector<PlacedBit> bits, const Recipe& recipe) {
        if (recipe.speaker) {
            speaker_ = named(*recipe.speaker, recipe.speaker->where).name;
            if (directionOf(named(*recipe.speaker, {})) == PortDirection::Input)
                throw Error(recipe.speaker->where,
                            translated("a speaker needs an output, but '%1' is an input", speaker_));
        }
        const std::map<std::string, std::string>& headerPins = wiring_.board.headerPins;
        for (const auto& [port, pin] : recipe.pins)
            if (headerPins.contains(pin.text)) {
                const PortBit bit = named({port}, pin.where);
                bits.push_back({bit, directionOf(bit), headerPins.at(pin.text), pin.where});
            }
        takeOffPlugIns(bits);
        for (const PlacedBit& bit : bits)
            byPackage(bit);
        for (const auto& [port, pin] : recipe.pins)
            if (!headerPins.contains(pin.text))
                byName(named({port}, pin.where), pin);
    }

    /// In the order of the ports, and from the lowest bit.
    std::vector<SparePin> sparePins() const {
        std::map<std::pair<std::size_t, int>, SparePin> sorted;
        for (const auto& [pin, bit] : wiring_.onPin)
            if (spare_.contains(pin))
                sorted[{bit.port, bit.bit}] = spare_.at(pin);
        std::vector<SparePin> pins;
        pins.reserve(sorted.size());
        for (const auto& entry : sorted)
            pins.push_back(entry.second);
        return pins;
    }

    void warn(const PortBit& bit, const Location& where, const std::string& text) {
        if (explained_.insert(bit.port).second)
            problems_.push_back({Problem::Severity::Warning, where, text});
    }

    std::set<std::string> placed; ///< The port bits that were given a pin, even if it is of no use.

private:
    PortDirection directionOf(const PortBit& bit) const { return elaboration_.ports[bit.port].direction; }

    PortBit named(const Quoted& port, const Location& where) const {
        const std::size_t bracket = port.text.find('[');
        const auto index =
            bracket == std::string::npos ? std::nullopt : std::optional(std::atoi(&port.text[bracket + 1]));
        const std::optional<PortBit> bit = portBitOf(elaboration_, port.text.substr(0, bracket), index);
        if (!bit)
            throw Error(where, translated("the top has no one-bit port '%1'", port.text));
        return *bit;
    }

    bool suits(const Pin* pin, const PlacedBit& placedBit) const {
        return pin && pin->takes(placedBit.direction) && placedBit.bit.name != speaker_;
    }

    void takeOffPlugIns(const std::vector<PlacedBit>& bits) {
        std::erase_if(wiring_.board.parts, [&](const PartSpec& part) {
            for (const auto& entry : part.buses)
                for (const Pin& pin : entry.second)
                    for (const PlacedBit& bit : bits)
                        if (part.isPlugIn && bit.package == pin.package && !suits(&pin, bit))
                            return true;
            return false;
        });
    }

    void byPackage(const PlacedBit& placedBit) {
        const BoardSpec& board = wiring_.board;
        const std::string& package = placedBit.package;
        const Pin* pin = board.pinAt(package);
        const std::string headerPin = board.headerPinAt(package);
        placed.insert(placedBit.bit.name);
        if (package == board.clock.negativePackage)
            return;
        const bool isFree = !pin || !headerPin.empty() || placedBit.bit.name == speaker_;
        if (package == board.clock.package || suits(pin, placedBit) || !isFree)
            bind(placedBit.bit, pin, placedBit.where);
        else
            bindSpare(placedBit, headerPin);
        for (const auto& [name, bit] : wiring_.onPin)
            if (placedBit.isPulledUp && bit.name == placedBit.bit.name)
                wiring_.pulledUp.insert(name);
    }

    void bindSpare(const PlacedBit& placedBit, const std::string& headerPin) {
        const bool isInput = placedBit.direction == PortDirection::Input;
        SparePin spare{headerPin.empty() ? "PIN_" + placedBit.package : headerPin, placedBit.package};
        if (isInput)
            spare.use = placedBit.isPulledUp ? SparePin::Use::PulledUpSwitch : SparePin::Use::Switch;
        if (placedBit.bit.name == speaker_)
            spare.use = SparePin::Use::Speaker;
        else if (headerPin.empty())
            warn(placedBit.bit, placedBit.where,
                 translated("'%1' is on pin %2, where the %3 board has nothing that is simulated, so it only gets a "
                            "lamp or a switch",
                            placedBit.bit.name, placedBit.package, wiring_.board.title));
        put(placedBit.bit, spare.name, placedBit.where);
        spare_[spare.name] = spare;
    }

    void byName(const PortBit& bit, const Quoted& pinName) {
        const Pin* pin = wiring_.board.pin(pinName.text);
        if (!pin && pinName.text != BoardSpec::Oscillator::pinName)
            throw Error(pinName.where, translated("the %1 board has no pin '%2'", wiring_.board.title, pinName.text));
        placed.insert(bit.name);
        bind(bit, pin, pinName.where);
    }

    /// No pin stands for the clock's.
    void bind(const PortBit& bit, const Pin* pin, const Location& where) {
        const std::string name = pin ? pin->name : BoardSpec::Oscillator::pinName;
        const bool canBeClock =
            directionOf(bit) == PortDirection::Input && elaboration_.ports[bit.port].type->width == 1;
        if (pin ? pin->takes(directionOf(bit)) : canBeClock)
            put(bit, name, where);
        else
            warn(bit, where,
                 translated("'%1' has the wrong direction or width for the pin %2, and is left open", bit.name, name));
    }

    void put(const PortBit& bit, const std::string& pin, const Location& where) {
        if (wiring_.onPin.contains(pin) && wiring_.onPin[pin].name != bit.name)
            throw Error(where, translated("the pin %1 already has '%2', so '%3' needs another", pin,
                                          wiring_.onPin[pin].name, bit.name));
        // As in Vivado, a port that is placed again moves.
        std::erase_if(wiring_.onPin, [&](const auto& entry) { return entry.second.name == bit.name; });
        wiring_.onPin[pin] = bit;
    }

    Wiring& wiring_;
    const Elaboration& elaboration_;
    Problems& problems_;
    std::string speaker_; ///< The port bit that has one.
    std::map<std::string, SparePin> spare_;
    std::set<std::size_t> explained_; ///< Ports that have had their warning.
};

void listPorts(const Elaboration& elaboration, Findings& findings) {
    constexpr int widestPort = 1024;
    for (const Elaboration::Port& port : elaboration.ports) {
        if (!port.type || port.type->width == 0 || port.type->width > widestPort)
            throw Error(port.declared,
                        translated("the top's port '%1' must be a vector of at most 1024 bits", port.name));
        for (int bit = 0; bit < port.type->width; ++bit)
            findings.ports.push_back({bitName(port, bit), port.direction});
    }
}

[[noreturn]] void askForBinding(const std::vector<PlacedBit>& bits, Findings& findings) {
    findings.needsBinding = true;
    const std::string board = findings.board.empty() ? "sword" : findings.board;
    std::string cause = translated("the constraints do not fit the board '%1'", board);
    if (bits.empty())
        cause = translated("no constraint file places the ports of '%1'", findings.top);
    else if (findings.board.empty())
        cause = translated("the constraints fit none of the boards that are known (%1)", boardIds().join(", "));
    const Choices proposal{.board = board, .pins = proposeBinding(findings.ports, loadBoard(board.c_str()))};
    throw Error(bits.empty() ? Location() : Location{bits[0].where.file},
                translated("%1. Going by the names, design.toml could say:", cause) + "\n\nformat = 1\n" +
                    choicesText(proposal).toStdString());
}

BoardSpec boardFor(const Survey& survey, const std::vector<PlacedBit>& bits, Findings& findings) {
    const std::map<std::string, Quoted>& pins = survey.design.recipe.pins;
    const Quoted& named = survey.design.manifest.board;
    BoardChoice choice;
    if (!named.text.empty()) {
        choice.board = withLocation(named.where, [&] { return loadBoard(named.text.c_str()); });
        choice.pinsFit = !pins.empty() || pinsMayFit(choice.board, bits);
    } else if (!pins.empty()) {
        throw Error(pins.begin()->second.where, translated("pins need a board, as in: board = \"sword\""));
    } else {
        choice = chooseBoard(survey.project ? survey.project->part : "", bits, findings.problems);
    }
    findings.board = choice.board.id;
    if (!choice.pinsFit)
        askForBinding(bits, findings);
    return choice.board;
}

/// Course templates constrain the whole board, whatever the design uses.
std::set<std::string> rowsHeldLow(const Wiring& wiring, const std::vector<Placement>& placements) {
    const PartSpec* matrix = wiring.board.part(PartSpec::Kind::KeyMatrix);
    if (!matrix)
        return {};
    std::set<std::string> rows;
    for (const Pin& row : matrix->bus("rows")) {
        if (wiring.onPin.contains(row.name))
            return {};
        if (std::ranges::count(placements, row.package, &Placement::package) > 0)
            rows.insert(row.name);
    }
    return rows;
}

} // namespace

Wiring::Wiring(const Survey& survey, const Elaboration& elaboration, Findings& findings) {
    const Recipe& recipe = survey.design.recipe;
    listPorts(elaboration, findings);
    checkConstraints(survey.placements, elaboration, findings.problems);
    const std::vector<PlacedBit> bits = placedBits(survey.placements, elaboration);
    board = boardFor(survey, bits, findings);

    Binder binder(*this, elaboration, findings.problems);
    binder.bindAll(bits, recipe);
    heldLow = rowsHeldLow(*this, survey.placements);
    undrivenOutputsFloat = std::ranges::none_of(survey.placements, &Placement::isForIse);

    clockHz = recipe.clockPort ? survey.design.manifest.clock.hz() : board.clock.hz;
    if (recipe.clockPort) {
        const std::optional<PortBit> bit = portBitOf(elaboration, recipe.clockPort->text, {});
        if (!bit || elaboration.ports[bit->port].direction != PortDirection::Input)
            throw Error(recipe.clockPort->where,
                        translated("the top has no one-bit input '%1'", recipe.clockPort->text));
        std::erase_if(onPin, [&](const auto& entry) { return entry.second.name == bit->name; });
        onPin[BoardSpec::Oscillator::pinName] = *bit;
        binder.placed.insert(bit->name);
    }
    if (onPin.contains(BoardSpec::Oscillator::pinName))
        clockPort = onPin[BoardSpec::Oscillator::pinName].port;
    checkUnplacedPorts(binder.placed, survey.placements, elaboration, findings.problems);

    record = {.sparePins = binder.sparePins(), .statesBaud = recipe.statesBaud};
    for (const std::string& pin : heldLow)
        record.ports[pin] = heldLowPort;
    for (const auto& [pin, bit] : onPin) {
        record.ports[pin] = bit.name;
        std::ranges::find(findings.ports, bit.name, &Findings::PortBit::name)->pin = pin;
    }
    connectPorts(board, record.ports, record.sparePins);
    const auto leftOut =
        std::ranges::find_if(record.sparePins, [&](const SparePin& it) { return !board.pin(it.name); });
    if (leftOut != record.sparePins.end())
        findings.problems.push_back({Problem::Severity::Warning, elaboration.ports[onPin[leftOut->name].port].declared,
                                     translated("'%1' and the spare pins after it are left open, because a board can "
                                                "have only 64 inputs and 64 outputs",
                                                onPin[leftOut->name].name)});
}

} // namespace swordsim
