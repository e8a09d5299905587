#include "core/causes/FindAssignment.h"

namespace swordsim::causes {
namespace {

using circuit::Block;

constexpr int longestChain = 200;

class AssignmentFinder {
public:
    AssignmentFinder(Cause& cause, const Stretch& stretch, const Rounds& before, const Rounds& after)
        : cause_(cause), stretch_(stretch), circuit_(stretch.design.circuit()), before_(before), after_(after) {}

    void find(Part part) {
        cause_.moment.rounds = after_.count();
        for (int step = 0; step < longestChain; ++step) {
            if (part.variable == circuit_.inputPins)
                return describeInput(part);
            if (stretch_.names.hasName(part.variable)) {
                cause_.origin = stretch_.names.nameOf(part).name;
                cause_.where = circuit_.variables[part.variable].declared;
            }
            const std::optional<Found> found = writeOf(part);
            if (!found)
                return describeUnwritten(part);
            const std::optional<Part> source = passedOn(*found, part);
            if (!source)
                return describe(*found);
            part = *source;
        }
    }

private:
    struct Found {
        const Block* block;
        Write write;
        const Rounds* round; ///< The round whose values the block read.
    };

    bool hasChanged(const Part& part) const { return before_.read(part) != after_.read(part); }

    /// The lowest bit that changed. Different lines may write the others.
    Part tellingBit(const Part& part) const {
        const Value difference = before_.read(part) ^ after_.read(part);
        const int bit = difference == 0 ? 0 : static_cast<int>(mpz_scan1(difference.get_mpz_t(), 0));
        return {part.variable, part.element, part.lsb + bit, 1};
    }

    std::optional<Found> writeOf(const Part& part) const {
        const Part bit = tellingBit(part);
        std::optional<Found> found;
        for (const int index : stretch_.drivers.writersOf(part.variable)) {
            const Block& block = circuit_.blocks[index];
            const bool isClocked = block.kind == Block::Kind::Clocked;
            if (isClocked && (!hasChanged(part) || std::ranges::count(before_.fired(), index) == 0))
                continue;
            const Rounds& round = isClocked ? before_ : after_;
            for (Write& write : round.run(index, part))
                if (write.part.covers(bit))
                    found = Found{&block, std::move(write), &round};
        }
        return found;
    }

    /// If the write only copies a value, as a port or the harness does, gives the bits that it copies. The user wants
    /// to see the line that computed the value.
    std::optional<Part> passedOn(const Found& found, const Part& part) const {
        const Uses& uses = found.write.uses;
        if (found.block->instance == 0 && !uses.empty()) {
            const auto changed = std::ranges::find_if(uses, [&](const Use& use) { return hasChanged(use.part); });
            return changed == uses.end() ? uses.back().part : changed->part;
        }
        const circuit::ExprPtr& value = found.write.statement->value;
        const circuit::ExprPtr& whole = value->op == circuit::Op::Slice ? (*value)[0] : value;
        const bool isName = whole->op == circuit::Op::Read || whole->op == circuit::Op::Element;
        const bool isOurs = !stretch_.names.hasName(part.variable);
        if ((found.block->kind == Block::Kind::Connection || isOurs) && isName && uses.size() == 1)
            return uses[0].part;
        return std::nullopt;
    }

    void describeInput(const Part& part) {
        cause_.kind = Cause::Kind::Input;
        const int bit = tellingBit(part).lsb;
        for (const Pin* pin : stretch_.design.board().pins())
            if (pin->direction == Pin::Direction::Input ? pin->bit == bit : pin->otherBit == bit)
                cause_.origin = pin->name;
    }

    void describeUnwritten(const Part& part) {
        const bool isStartedHere = findStartingValue(part.variable);
        if (isStartedHere || !stretch_.drivers.writersOf(part.variable).empty())
            cause_.kind = hasChanged(part) ? Cause::Kind::Unknown : Cause::Kind::Start;
    }

    bool findStartingValue(int variable) {
        bool isFound = false;
        for (const Block& block : circuit_.blocks) {
            if (block.kind != Block::Kind::Initial)
                continue;
            circuit::forEachStatement(block.body, [&](const circuit::Statement& statement) {
                if (statement.target.variable != variable)
                    return;
                cause_.where = statement.where;
                isFound = true;
            });
        }
        return isFound;
    }

    void describe(const Found& found) {
        // This is an input that is on no pin, which the harness ties to a constant.
        if (found.block->instance == 0)
            return;
        cause_.kind = Cause::Kind::Assignment;
        cause_.where = found.write.statement->where;
        cause_.moment.rounds = found.round->count();
        Uses named;
        addNamedUses(named, found.write.uses, *found.round, 0);
        std::stable_partition(named.begin(), named.end(), [](const Use& use) { return use.decides; });
        for (const Use& use : named) {
            const NamedPart name = stretch_.names.nameOf(use.part);
            cause_.because.push_back({name.name, readingOf(found.round->read(use.part), *name.type), use.isCondition,
                                      use.decides, found.round == &after_ && hasChanged(use.part)});
        }
    }

    /// Adds the uses to `named`. A wire without a name is replaced by the signals that it is computed from.
    void addNamedUses(Uses& named, const Uses& uses, const Rounds& round, int depth) const {
        constexpr int deepest = 4;
        for (const Use& use : uses) {
            if (stretch_.names.hasName(use.part.variable)) {
                addUse(named, {stretch_.names.nameOf(use.part).part, use.isCondition, use.decides});
                continue;
            }
            for (const int block : stretch_.drivers.writersOf(use.part.variable)) {
                if (depth == deepest || circuit_.blocks[block].kind == Block::Kind::Clocked)
                    continue;
                for (const Write& write : round.run(block, use.part))
                    if (write.part.overlaps(use.part))
                        addNamedUses(named, write.uses, round, depth + 1);
            }
        }
    }

    Cause& cause_;
    const Stretch& stretch_;
    const circuit::Circuit& circuit_;
    const Rounds& before_;
    const Rounds& after_;
};

} // namespace

Reading readingOf(const Value& value, const Type& type) {
    constexpr int widest = 64;
    auto number = static_cast<std::int64_t>(circuit::bitsOf(value, 0, widest).get_ui());
    if (type.width > widest)
        return {number, value.get_str(-16)}; // A negative base asks GMP for capital letters.
    if (type.isSigned)
        number = number << (widest - type.width) >> (widest - type.width);
    return {number, formatValue(number, type), type.enumNames.contains(number)};
}

void findAssignment(Cause& cause, const Stretch& stretch, const Part& part, const Rounds& before, const Rounds& after) {
    AssignmentFinder(cause, stretch, before, after).find(part);
}

} // namespace swordsim::causes
