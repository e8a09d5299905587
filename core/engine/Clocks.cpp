#include "core/engine/Clocks.h"

#include <algorithm>
#include <optional>
#include <set>

namespace swordsim {
namespace {

/// One bit of a variable of the circuit.
struct Bit {
    int variable = 0;
    int lsb = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): It takes the 0 that the comparison is made with for a pointer.
    auto operator<=>(const Bit&) const = default;
};

std::optional<Bit> bitOf(const circuit::ExprPtr& expr) {
    if (expr->op == circuit::Op::Read)
        return Bit{expr->variable, 0};
    if (expr->op == circuit::Op::Slice && (*expr)[0]->op == circuit::Op::Read)
        return Bit{(*expr)[0]->variable, static_cast<int>(expr->value)};
    return std::nullopt;
}

/// True if the trigger is an asynchronous reset. The body of a block reads its resets, but not its clock.
bool isReset(const circuit::Block& block, const circuit::Trigger& trigger) {
    bool isTested = false;
    circuit::forEachExpr(block.body, [&](const circuit::ExprPtr& expr) {
        circuit::replaced(expr, [&](const circuit::ExprPtr& part) {
            isTested = isTested || same(part, trigger.signal);
            return nullptr;
        });
    });
    return block.triggers.size() > 1 && isTested;
}

class ClockFinder {
public:
    explicit ClockFinder(const Design& design) : design_(design), circuit_(design.circuit()) {
        using Kind = circuit::Block::Kind;
        for (const circuit::Block& block : circuit_.blocks)
            if ((block.kind == Kind::Continuous || block.kind == Kind::Connection) && block.body.size() == 1)
                noteCopy(block.body.front());
    }

    std::vector<DesignClock> find() {
        for (const circuit::Block& block : circuit_.blocks)
            for (const circuit::Trigger& trigger : block.triggers)
                if (const std::optional<Bit> bit = bitOf(trigger.signal); bit && !isReset(block, trigger))
                    add(*bit, trigger.edge != circuit::Trigger::Edge::Falling);

        std::vector<DesignClock> clocks;
        for (const auto& [source, found] : found_) {
            if (isTooFast(source))
                continue;
            if (const std::optional<std::string> name = bestName(found.copies))
                clocks.push_back({*name, found.rises ? *name : "!" + *name});
        }
        std::ranges::sort(clocks, {}, [](const DesignClock& it) { return std::pair(depthOf(it.name), it.name); });
        return clocks;
    }

private:
    struct Found {
        std::set<Bit> copies;
        bool rises = false;
    };
    struct Copy {
        int lsb;
        int width;
        Bit from;
    };

    static std::ptrdiff_t depthOf(const std::string& name) { return std::ranges::count(name, '.'); }

    void noteCopy(const circuit::Statement& statement) {
        const circuit::Target& to = statement.target;
        if (statement.kind != circuit::Statement::Kind::Assign || to.index || !to.lsb->isConstant())
            return;
        if (const std::optional<Bit> from = bitOf(statement.value))
            copies_.emplace(to.variable, Copy{static_cast<int>(to.lsb->value), to.width, *from});
    }

    std::optional<Bit> sourceOf(Bit bit) const {
        if (const int owner = circuit_.variables[bit.variable].aliasOf; owner >= 0)
            return Bit{owner, bit.lsb};
        const auto [first, last] = copies_.equal_range(bit.variable);
        for (auto it = first; it != last; ++it)
            if (const Copy& copy = it->second; bit.lsb >= copy.lsb && bit.lsb < copy.lsb + copy.width)
                return Bit{copy.from.variable, copy.from.lsb + bit.lsb - copy.lsb};
        return std::nullopt;
    }

    void add(Bit bit, bool rises) {
        std::set<Bit> chain{bit};
        for (std::optional<Bit> next = sourceOf(bit); next && chain.insert(*next).second; next = sourceOf(bit))
            bit = *next;
        found_[bit].copies.merge(chain);
        found_[bit].rises |= rises;
    }

    /// A step is never shorter than a cycle of the simulation's own clock.
    bool isTooFast(Bit source) const {
        return std::ranges::any_of(circuit_.oscillators, [&](const circuit::Oscillator& oscillator) {
            return oscillator.level == source.variable && oscillator.hz >= design_.clock().hz();
        });
    }

    std::optional<std::string> nameOf(Bit bit) const {
        const std::string& path = circuit_.variables[bit.variable].path;
        const std::optional<int> index = design_.catalog().find(path);
        if (!index || design_.catalog()[*index].kind == Signal::Kind::Clock)
            return std::nullopt;
        const Type& type = *design_.catalog()[*index].type;
        if (type.width == 1)
            return path;
        if (type.kind != Type::Kind::Bits)
            return std::nullopt;
        return path + "[" + std::to_string(type.declaredIndex(bit.lsb)) + "]";
    }

    std::optional<std::string> bestName(const std::set<Bit>& copies) const {
        std::vector<std::string> names;
        for (const Bit bit : copies)
            if (std::optional<std::string> name = nameOf(bit))
                names.push_back(std::move(*name));
        if (names.empty())
            return std::nullopt;
        return std::ranges::min(names, {},
                                [](const std::string& it) { return std::pair(depthOf(it), it.ends_with(']')); });
    }

    const Design& design_;
    const circuit::Circuit& circuit_;
    std::multimap<int, Copy> copies_; ///< The key is the variable that the copy writes.
    std::map<Bit, Found> found_;      ///< The key is the bit that all the others are copies of.
};

} // namespace

std::vector<DesignClock> clocksOf(const Design& design) {
    return ClockFinder(design).find();
}

} // namespace swordsim
