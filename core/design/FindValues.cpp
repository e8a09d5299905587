#include "core/design/FindValues.h"

#include "core/design/SignalNames.h"

#include <set>

namespace swordsim {
namespace {

/// What the assignments to a register say about its job.
struct RegisterRole {
    bool countsUp = false;
    bool countsDown = false;
    bool waitsToCount = false; ///< On some clocks it neither counts nor starts again.
    bool computes = false;     ///< It takes some value that is neither a step, a constant nor a copy.
    std::set<int> copied;      ///< The other variables whose values it takes.
    std::set<std::uint64_t> constants;

    bool isCounter() const { return countsUp || countsDown; }
    bool isState() const { return !isCounter() && !computes && copied.empty() && constants.size() >= 2; }
    bool isCopy() const { return !isCounter() && !computes && copied.size() == 1 && constants.size() <= 1; }
};

class RoleFinder {
public:
    RoleFinder(const Assignments& assignments, int variable) : assignments_(assignments), variable_(variable) {}

    RegisterRole role() const {
        using circuit::Op;
        RegisterRole role;
        for (const Assignments::Assignment& assignment : assignments_.to(variable_)) {
            const circuit::Exprs values = assignments_.alternativesOf(assignment.statement->value);
            const bool isWhole = assignments_.circuit().isWhole(assignment.statement->target);
            for (const circuit::ExprPtr& value : values) {
                const bool isStep = (value->op == Op::Add || value->op == Op::Subtract) &&
                                    std::ranges::any_of(value->operands, [this](auto& it) { return isItself(it); });
                if (isStep) {
                    role.countsUp |= value->op == Op::Add;
                    role.countsDown |= value->op == Op::Subtract;
                    role.waitsToCount |= std::ranges::any_of(assignment.guards, [this](auto& it) { return waits(it); });
                    role.waitsToCount |= std::ranges::any_of(values, [this](auto& it) { return isItself(it); });
                } else if (isWhole && value->isConstant()) {
                    role.constants.insert(value->value);
                } else if (const std::optional<int> source = assignments_.partOf(value); !isWhole || !source) {
                    role.computes = true;
                } else if (*source != variable_) {
                    role.copied.insert(*source);
                }
            }
        }
        return role;
    }

private:
    bool isItself(const circuit::ExprPtr& value) const {
        const circuit::Exprs sources = assignments_.alternativesOf(value);
        return sources.size() == 1 && assignments_.partOf(sources.front()) == variable_;
    }

    bool writesItself(const circuit::Branch& branch) const {
        return std::ranges::count(branch.body, variable_,
                                  [](const circuit::Statement& it) { return it.target.variable; }) > 0;
    }

    /// True if some way through the choice leaves the register unchanged. That is not so for a reset or a wrap-around.
    bool waits(const Assignments::Guard& guard) const {
        const std::vector<circuit::Branch>& branches = guard.choice->branches;
        for (std::size_t other = 0; other < branches.size(); ++other)
            if (other != guard.branch && !writesItself(branches[other]))
                return true;
        return branches.back().condition != nullptr;
    }

    const Assignments& assignments_;
    int variable_;
};

/// A score for how much a register says about what the design does. Gives nothing for one that is not worth showing.
std::optional<int> rankOfRegister(const Signal& signal, const std::string& module, const RegisterRole& role) {
    const std::string name = lastNameOf(signal.path);
    const bool isState = !signal.type->enumNames.empty() || role.isState();
    const bool isHeadline = nameHasWord(name, {"score", "point", "points", "life", "lives", "heart", "hearts", "hp",
                                               "level", "length", "len", "pc", "mode", "gamemode", "state", "status"});
    const bool isPosition = nameHasWord(name, {"x", "y", "speed", "velocity", "direction"});
    if (role.isCopy() || (!role.isCounter() && !isState && !isHeadline && !isPosition))
        return std::nullopt;

    int rank = 0;
    if (isState || role.waitsToCount || (role.countsUp && role.countsDown))
        rank += 2;
    if (isHeadline)
        rank += 3;
    else if (isPosition)
        rank += 2;
    // A counter that needs this many bits measures time.
    if (role.isCounter() && signal.type->width > 16 && !isHeadline)
        rank -= 2;
    if (nameHasWord(module + "." + name,
                    {"vga",       "vgac",   "sync", "scan", "timing",   "div", "divider",  "clkdiv", "debounce",
                     "debouncer", "jitter", "ps",   "uart", "keyboard", "seg", "segment",  "beep",   "buzzer",
                     "music",     "prev",   "last", "next", "temp",     "tmp", "swordsim", "xilinx", "course"}))
        rank -= 5;
    return rank;
}

} // namespace

std::vector<FoundValue> findValues(const Catalog& catalog, const Assignments& assignments) {
    const circuit::Circuit& circuit = assignments.circuit();
    std::vector<std::pair<int, std::string>> ranked;
    for (const Signal& signal : catalog.all()) {
        const Type& type = *signal.type;
        const std::optional<int> variable = assignments.variableAt(signal.path);
        // The registers of a generate loop are shown as a table instead.
        const bool isInLoop = signal.path.find('[') != std::string::npos;
        if (!variable || !signal.holdsState() || type.kind != Type::Kind::Bits || type.width > 64 || isInLoop ||
            (type.width == 1 && type.enumNames.empty()))
            continue;
        const bool isScratch = circuit.variables[*variable].kind == circuit::Variable::Kind::Local;
        const bool isLoopIndex = type.width == 32 && type.isSigned && lastNameOf(signal.path).size() == 1;
        if (!assignments.isClocked(*variable) || isScratch || isLoopIndex)
            continue;
        const int instance = circuit.variables[*variable].instance;
        const std::string module = circuit.instances[instance].path.empty() ? "" : circuit.instances[instance].module;
        const RegisterRole role = RoleFinder(assignments, *variable).role();
        if (const std::optional<int> rank = rankOfRegister(signal, module, role))
            ranked.emplace_back(*rank, signal.path);
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, std::string>::first);
    std::vector<FoundValue> values;
    values.reserve(ranked.size());
    for (const auto& [rank, path] : ranked)
        values.push_back({path, rank > 0});
    return values;
}

} // namespace swordsim
