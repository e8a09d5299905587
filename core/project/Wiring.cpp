#include "core/project/Wiring.h"

#include "core/files/BoardFile.h"

namespace swordsim {
namespace {

std::string bitName(const Elaboration::Port& port, int bit) {
    const Type& type = *port.type;
    const int index = type.isArray() || !type.fields.empty() ? bit
                      : type.left >= type.right              ? type.right + bit
                                                             : type.right - bit;
    return type.width == 1 ? port.name : port.name + "[" + std::to_string(index) + "]";
}

std::optional<Wiring::PortBit> portBitOf(const Elaboration& elaboration, const std::string& name,
                                         std::optional<int> index) {
    auto port = std::ranges::find(elaboration.ports, name, &Elaboration::Port::name);
    // ISE does not mind the letter case.
    if (port == elaboration.ports.end())
        port = std::ranges::find(elaboration.ports, QString::fromStdString(name).toLower(),
                                 [](const Elaboration::Port& it) { return QString::fromStdString(it.name).toLower(); });
    if (port == elaboration.ports.end())
        return {};
    const bool isOnlyBit = port->type->width == 1 && index.value_or(port->type->right) == port->type->right;
    for (int bit = 0; bit < port->type->width; ++bit)
        if (isOnlyBit || (index && bitName(*port, bit) == port->name + "[" + std::to_string(*index) + "]"))
            return Wiring::PortBit{static_cast<std::size_t>(port - elaboration.ports.begin()), bit,
                                   bitName(*port, bit)};
    return {};
}

const Pin* pinAt(const BoardSpec& board, const std::string& package) {
    const std::vector<const Pin*> pins = board.pins();
    const auto found = std::ranges::find(pins, package, &Pin::package);
    return found == pins.end() ? nullptr : *found;
}

bool fitsPin(PortDirection direction, const Pin& pin) {
    return direction == PortDirection::Inout || pin.otherBit ||
           (direction == PortDirection::Input) == (pin.direction == Pin::Direction::Input);
}

/// The share of the placed bits that make sense on this board. The clock counts for ten.
double fitOf(const BoardSpec& board, const std::vector<Placement>& placements, const Elaboration& elaboration) {
    double fitting = 0;
    double all = 0;
    for (const Placement& placement : placements) {
        const std::optional<Wiring::PortBit> bit = portBitOf(elaboration, placement.port, placement.index);
        if (!bit)
            continue;
        const PortDirection direction = elaboration.ports[bit->port].direction;
        const bool isClock = direction == PortDirection::Input && (placement.package == board.clock.package ||
                                                                   placement.package == board.clock.negativePackage);
        const Pin* pin = pinAt(board, placement.package);
        const bool wrongKindOfClock = isClock && placement.isDifferential && board.clock.negativePackage.empty();
        fitting += wrongKindOfClock ? 0 : isClock ? 10 : pin && fitsPin(direction, *pin) ? 1 : 0;
        all += isClock ? 10 : 1;
    }
    return all == 0 ? 0 : fitting / all;
}

std::optional<BoardSpec> detectBoard(const Survey& survey, const Elaboration& elaboration) {
    constexpr double leastFit = 0.5;
    const QString part = QString::fromStdString(survey.project ? survey.project->part : "").toLower();
    std::optional<BoardSpec> best;
    double bestFit = leastFit;
    for (const QString& id : boardIds()) {
        BoardSpec board = loadBoard(id);
        const bool hasPart =
            std::ranges::any_of(board.devices, [&](const std::string& it) { return part.startsWith(it.c_str()); });
        if (const double fit = fitOf(board, survey.placements, elaboration) + (hasPart ? 0.2 : 0); fit > bestFit) {
            best = std::move(board);
            bestFit = fit;
        }
    }
    return best;
}

class Binder {
public:
    Binder(Wiring& wiring, const Elaboration& elaboration, Problems& problems)
        : wiring_(wiring), elaboration_(elaboration), problems_(problems) {}

    void byPackage(const Placement& placement) {
        const BoardSpec& board = wiring_.board;
        const std::optional<Wiring::PortBit> bit = portBitOf(elaboration_, placement.port, placement.index);
        const Pin* pin = pinAt(board, placement.package);
        const PartSpec* matrix = board.part(PartSpec::Kind::KeyMatrix);
        // Course templates constrain the whole board, whatever the design uses.
        if (!bit && pin && matrix && std::ranges::count(matrix->bus("rows"), pin->name, &Pin::name) != 0)
            wiring_.heldLow.insert(pin->name);
        if (!bit || placement.package == board.clock.negativePackage)
            return;
        if (pin || placement.package == board.clock.package)
            bind(*bit, pin, placement.where);
        else
            warn(*bit, placement.where,
                 "is on pin " + placement.package + ", where the " + board.title +
                     " board has nothing that is simulated");
    }

    void byName(const std::string& port, const Quoted& pinName) {
        const std::size_t bracket = port.find('[');
        const auto bit = portBitOf(elaboration_, port.substr(0, bracket),
                                   bracket == port.npos ? std::nullopt : std::optional(std::atoi(&port[bracket + 1])));
        const Pin* pin = wiring_.board.pin(pinName.text);
        if (!bit)
            throw Error(pinName.where, "the top has no one-bit port '" + port + "'");
        if (!pin && pinName.text != BoardSpec::Oscillator::pinName)
            throw Error(pinName.where, "the " + wiring_.board.title + " board has no pin '" + pinName.text + "'");
        bind(*bit, pin, pinName.where);
    }

    std::set<std::size_t> explained; ///< Ports that have had their warning.

private:
    /// No pin stands for the clock's.
    void bind(const Wiring::PortBit& bit, const Pin* pin, const Location& where) {
        const std::string name = pin ? pin->name : BoardSpec::Oscillator::pinName;
        const PortDirection direction = elaboration_.ports[bit.port].direction;
        if (pin ? !fitsPin(direction, *pin)
                : direction != PortDirection::Input || elaboration_.ports[bit.port].type->width != 1)
            return warn(bit, where, "has the wrong direction or width for the pin " + name + ", and is left open");
        if (wiring_.onPin.contains(name) && wiring_.onPin[name].name != bit.name)
            throw Error(where, "the pin " + name + " already has '" + wiring_.onPin[name].name + "'");
        // As in Vivado, a port that is placed again moves.
        std::erase_if(wiring_.onPin, [&](const auto& entry) { return entry.second.name == bit.name; });
        wiring_.onPin[name] = bit;
    }

    void warn(const Wiring::PortBit& bit, const Location& where, const std::string& text) {
        if (explained.insert(bit.port).second)
            problems_.push_back({Problem::Severity::Warning, where, "'" + bit.name + "' " + text});
    }

    Wiring& wiring_;
    const Elaboration& elaboration_;
    Problems& problems_;
};

void listPorts(const Elaboration& elaboration, Findings& findings) {
    constexpr int widestPort = 1024;
    for (const Elaboration::Port& port : elaboration.ports) {
        if (!port.type || port.type->width == 0 || port.type->width > widestPort)
            throw Error(port.declared, "the top's port '" + port.name + "' must be a vector of at most 1024 bits");
        for (int bit = 0; bit < port.type->width; ++bit)
            findings.ports.push_back({bitName(port, bit), port.direction});
    }
}

[[noreturn]] void askForBinding(const Survey& survey, Findings& findings) {
    findings.needsBinding = true;
    const std::string board = findings.board.empty() ? "sword" : findings.board;
    const std::string cause = survey.placements.empty()
                                  ? "no constraint file places the ports of '" + findings.top + "'"
                              : findings.board.empty() ? "the constraints fit none of the boards"
                                                       : "the constraints do not fit the board '" + board + "'";
    const Choices proposal{.board = board, .pins = proposeBinding(findings.ports, loadBoard(board.c_str()))};
    throw Error(survey.placements.empty() ? Location() : Location{survey.placements[0].where.file},
                cause + ". Going by the names, design.toml could say:\n\nformat = 1\n" +
                    choicesText(proposal).toStdString());
}

} // namespace

Wiring::Wiring(const Survey& survey, const Elaboration& elaboration, Findings& findings) {
    const Recipe& recipe = survey.design.recipe;
    const Quoted& named = survey.design.manifest.board;
    listPorts(elaboration, findings);
    if (!named.text.empty())
        board = withLocation(named.where, [&] { return loadBoard(named.text.c_str()); });
    else if (!recipe.pins.empty())
        throw Error(recipe.pins.begin()->second.where, "pins need a board, as in: board = \"sword\"");
    else
        board = detectBoard(survey, elaboration).value_or(BoardSpec());
    findings.board = board.id;
    if (recipe.pins.empty() && fitOf(board, survey.placements, elaboration) < 0.3)
        askForBinding(survey, findings);

    Binder binder(*this, elaboration, findings.problems);
    for (const Placement& placement : survey.placements)
        binder.byPackage(placement);
    for (const auto& [port, pin] : recipe.pins)
        binder.byName(port, pin);
    if (const PartSpec* matrix = board.part(PartSpec::Kind::KeyMatrix))
        if (std::ranges::any_of(matrix->bus("rows"), [&](const Pin& row) { return onPin.contains(row.name); }))
            heldLow.clear();

    clockHz = recipe.clockPort ? survey.design.manifest.clock.hz() : board.clock.hz;
    if (recipe.clockPort) {
        const std::optional<PortBit> bit = portBitOf(elaboration, recipe.clockPort->text, {});
        if (!bit || elaboration.ports[bit->port].direction != PortDirection::Input)
            throw Error(recipe.clockPort->where, "the top has no one-bit input '" + recipe.clockPort->text + "'");
        onPin[BoardSpec::Oscillator::pinName] = *bit;
    }
    if (onPin.contains(BoardSpec::Oscillator::pinName))
        clockPort = onPin[BoardSpec::Oscillator::pinName].port;

    for (const std::string& pin : heldLow)
        record.ports[pin] = "held low";
    for (const auto& [pin, bit] : onPin) {
        record.ports[pin] = bit.name;
        std::ranges::find(findings.ports, bit.name, &Findings::PortBit::name)->pin = pin;
        binder.explained.insert(bit.port);
    }
    for (std::size_t port = 0; port < elaboration.ports.size(); ++port)
        if (!binder.explained.contains(port))
            findings.problems.push_back({Problem::Severity::Warning, elaboration.ports[port].declared,
                                         "the port '" + elaboration.ports[port].name + "' is on no pin"});
}

} // namespace swordsim
