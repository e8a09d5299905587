#include "core/project/Wiring.h"

#include "core/files/BoardFile.h"

namespace swordsim {
namespace {

std::string bitName(const Netlist::Port& port, int bit) {
    const Type& type = *port.type;
    const int index = type.isArray() || !type.fields.empty() ? bit
                      : type.left >= type.right              ? type.right + bit
                                                             : type.right - bit;
    return type.width == 1 ? port.name : port.name + "[" + std::to_string(index) + "]";
}

std::optional<Wiring::PortBit> portBitOf(const Netlist& netlist, const std::string& name, std::optional<int> index) {
    auto port = std::ranges::find(netlist.ports, name, &Netlist::Port::name);
    // ISE does not mind the letter case.
    if (port == netlist.ports.end())
        port = std::ranges::find(netlist.ports, QString::fromStdString(name).toLower(),
                                 [](const Netlist::Port& it) { return QString::fromStdString(it.name).toLower(); });
    if (port == netlist.ports.end())
        return {};
    const bool isOnlyBit = port->type->width == 1 && index.value_or(port->type->right) == port->type->right;
    for (int bit = 0; bit < port->type->width; ++bit)
        if (isOnlyBit || (index && bitName(*port, bit) == port->name + "[" + std::to_string(*index) + "]"))
            return Wiring::PortBit{static_cast<std::size_t>(port - netlist.ports.begin()), bit, bitName(*port, bit)};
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
double fitOf(const BoardSpec& board, const std::vector<Placement>& placements, const Netlist& netlist) {
    double fitting = 0;
    double all = 0;
    for (const Placement& placement : placements) {
        const std::optional<Wiring::PortBit> bit = portBitOf(netlist, placement.port, placement.index);
        if (!bit)
            continue;
        const PortDirection direction = netlist.ports[bit->port].direction;
        const bool isClock = direction == PortDirection::Input && (placement.package == board.clock.package ||
                                                                   placement.package == board.clock.negativePackage);
        const Pin* pin = pinAt(board, placement.package);
        const bool wrongKindOfClock = isClock && placement.isDifferential && board.clock.negativePackage.empty();
        fitting += wrongKindOfClock ? 0 : isClock ? 10 : pin && fitsPin(direction, *pin) ? 1 : 0;
        all += isClock ? 10 : 1;
    }
    return all == 0 ? 0 : fitting / all;
}

std::optional<BoardSpec> detectBoard(const Survey& survey, const Netlist& netlist) {
    constexpr double leastFit = 0.5;
    const QString part = QString::fromStdString(survey.project ? survey.project->part : "").toLower();
    std::optional<BoardSpec> best;
    double bestFit = leastFit;
    for (const QString& id : boardIds()) {
        BoardSpec board = loadBoard(id);
        const bool hasPart =
            std::ranges::any_of(board.devices, [&](const std::string& it) { return part.startsWith(it.c_str()); });
        if (const double fit = fitOf(board, survey.placements, netlist) + (hasPart ? 0.2 : 0); fit > bestFit) {
            best = std::move(board);
            bestFit = fit;
        }
    }
    return best;
}

class Binder {
public:
    Binder(Wiring& wiring, const Netlist& netlist, Problems& problems)
        : wiring_(wiring), netlist_(netlist), problems_(problems) {}

    void byPackage(const Placement& placement) {
        const BoardSpec& board = wiring_.board;
        const std::optional<Wiring::PortBit> bit = portBitOf(netlist_, placement.port, placement.index);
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
        const auto bit = portBitOf(netlist_, port.substr(0, bracket),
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
        const PortDirection direction = netlist_.ports[bit.port].direction;
        if (pin ? !fitsPin(direction, *pin)
                : direction != PortDirection::Input || netlist_.ports[bit.port].type->width != 1)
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
    const Netlist& netlist_;
    Problems& problems_;
};

void listPorts(const Netlist& netlist, Findings& findings) {
    constexpr int widestPort = 1024;
    for (const Netlist::Port& port : netlist.ports) {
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

Wiring::Wiring(const Survey& survey, const Netlist& netlist, Findings& findings) {
    const Recipe& recipe = survey.design.recipe;
    const Quoted& named = survey.design.manifest.board;
    listPorts(netlist, findings);
    if (!named.text.empty())
        board = blame(named.where, [&] { return loadBoard(named.text.c_str()); });
    else if (!recipe.pins.empty())
        throw Error(recipe.pins.begin()->second.where, "pins need a board, as in: board = \"sword\"");
    else
        board = detectBoard(survey, netlist).value_or(BoardSpec());
    findings.board = board.id;
    if (recipe.pins.empty() && fitOf(board, survey.placements, netlist) < 0.3)
        askForBinding(survey, findings);

    Binder binder(*this, netlist, findings.problems);
    for (const Placement& placement : survey.placements)
        binder.byPackage(placement);
    for (const auto& [port, pin] : recipe.pins)
        binder.byName(port, pin);
    if (const PartSpec* matrix = board.part(PartSpec::Kind::KeyMatrix))
        if (std::ranges::any_of(matrix->bus("rows"), [&](const Pin& row) { return onPin.contains(row.name); }))
            heldLow.clear();

    clockHz = recipe.clockPort ? survey.design.manifest.clock.hz() : board.clock.hz;
    if (recipe.clockPort) {
        const std::optional<PortBit> bit = portBitOf(netlist, recipe.clockPort->text, {});
        if (!bit || netlist.ports[bit->port].direction != PortDirection::Input)
            throw Error(recipe.clockPort->where, "the top has no one-bit input '" + recipe.clockPort->text + "'");
        onPin[BoardSpec::Oscillator::pinName] = *bit;
    }
    if (onPin.contains(BoardSpec::Oscillator::pinName))
        clockPort = onPin[BoardSpec::Oscillator::pinName].port;

    for (const auto& [pin, bit] : onPin) {
        std::ranges::find(findings.ports, bit.name, &Findings::PortBit::name)->pin = pin;
        binder.explained.insert(bit.port);
    }
    for (std::size_t port = 0; port < netlist.ports.size(); ++port)
        if (!binder.explained.contains(port))
            findings.problems.push_back({Problem::Severity::Warning, netlist.ports[port].declared,
                                         "the port '" + netlist.ports[port].name + "' is on no pin"});
}

} // namespace swordsim
