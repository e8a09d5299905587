#include "core/circuit/Tristate.h"

#include <algorithm>

namespace swordsim::circuit {
namespace {

bool isContinuous(const Block& block) {
    return block.kind == Block::Kind::Continuous || block.kind == Block::Kind::Connection;
}

class TristateResolver {
public:
    TristateResolver(Circuit& circuit, std::set<int> floating) : circuit_(circuit), floating_(std::move(floating)) {}

    void resolve(const Bits& pulledUp) {
        for (const auto& entry : pulledUp)
            floating_.insert(entry.first);
        while (findFloatingNets()) {
        }
        for (const int net : floating_)
            drivenBits_[net] = addLike(net, "$driven");
        for (Block& block : circuit_.blocks)
            block.body = replaced(withDrivenBits(std::move(block.body), isContinuous(block)), [](const ExprPtr& expr) {
                return expr->op == Op::Floating ? constant(expr->width, 0) : nullptr;
            });
        for (const int net : floating_)
            if (!registers_.contains(net))
                addResolution(net, pulledUp.contains(net) ? pulledUp.at(net) : BitRanges());
    }

private:
    struct Driver {
        Target target;
        int value;
        int driven;
    };

    int addLike(int net, const std::string& suffix, int width = 0) {
        const Variable& like = circuit_.variables[net];
        const bool isWhole = width == 0;
        return circuit_.addBeside(net, suffix, Variable::Kind::Local, isWhole ? like.width : width,
                                  isWhole ? like.count : 0);
    }

    /// Only wiring and multiplexers pass high impedance on.
    bool mayFloat(const ExprPtr& expr, bool throughNets) const {
        const auto floats = [&](const ExprPtr& operand) { return mayFloat(operand, throughNets); };
        switch (expr->op) {
        case Op::Floating:
            return true;
        case Op::Read:
        case Op::Element:
            return throughNets && floating_.contains(expr->variable);
        case Op::Slice:
        case Op::Concat:
            return std::ranges::any_of(expr->operands, floats);
        case Op::Choose:
            return floats((*expr)[1]) || floats((*expr)[2]);
        default:
            return false;
        }
    }

    /// The harness has settled the level of every pin before it packs them.
    bool isPinWord(int variable) const {
        return std::ranges::count(circuit_.instances[0].ports, variable, &Instance::Port::variable) > 0;
    }

    /// False once there are no more.
    bool findFloatingNets() {
        const std::size_t before = floating_.size();
        for (const Block& block : circuit_.blocks)
            forEachStatement(block.body, [&](const Statement& statement) {
                if (!statement.value || isPinWord(statement.target.variable))
                    return;
                const bool staysOutside = circuit_.variables[statement.target.variable].instance == block.instance;
                const bool isOutput = block.kind == Block::Kind::Connection && staysOutside;
                if (mayFloat(statement.value, isOutput || block.kind == Block::Kind::Continuous))
                    floating_.insert(statement.target.variable);
            });
        return floating_.size() > before;
    }

    ExprPtr drivenBitsOf(const ExprPtr& expr, bool throughNets) const {
        if (!mayFloat(expr, throughNets))
            return allOnes(expr->width);
        if (expr->op == Op::Floating)
            return constant(expr->width, 0);
        Expr driven = *expr;
        if (expr->variable >= 0)
            driven.variable = drivenBits_.at(expr->variable);
        else
            for (std::size_t i = expr->op == Op::Choose ? 1 : 0; i < driven.operands.size(); ++i)
                driven.operands[i] = drivenBitsOf(driven[i], throughNets);
        return make(std::move(driven));
    }

    /// A net gets a pair of variables for each of its drivers. A `reg` has but one driver, and keeps its own value.
    Statements withDrivenBits(Statements statements, bool drivesNets) {
        Statements result;
        for (Statement& statement : statements) {
            for (Branch& branch : statement.branches)
                branch.body = withDrivenBits(std::move(branch.body), drivesNets);
            const Target target = statement.target;
            if (statement.value && floating_.contains(target.variable)) {
                Statement driven = statement;
                driven.value = drivenBitsOf(statement.value, drivesNets);
                const bool isFixed = target.lsb->isConstant() && (!target.index || target.index->isConstant());
                if (drivesNets && isFixed) {
                    const Driver driver{target, addLike(target.variable, "$value", target.width),
                                        addLike(target.variable, "$drives", target.width)};
                    drivers_[target.variable].push_back(driver);
                    statement.target = circuit_.whole(driver.value);
                    driven.target = circuit_.whole(driver.driven);
                } else {
                    registers_.insert(target.variable);
                    driven.target.variable = drivenBits_[target.variable];
                }
                result.push_back(std::move(driven));
            }
            result.push_back(std::move(statement));
        }
        return result;
    }

    /// Each bit gets a block of its own, so that a bus whose bits go different ways makes no false loop.
    void addResolution(int net, const BitRanges& pulledUp) {
        const Variable variable = circuit_.variables[net];
        for (std::int64_t index = 0; index < std::max<std::int64_t>(variable.count, 1); ++index)
            for (int bit = 0; bit < variable.width; ++bit) {
                ExprPtr value = constant(1, 0);
                ExprPtr driven = value;
                for (const Driver& driver : drivers_[net]) {
                    const Target& target = driver.target;
                    const std::int64_t own = bit - static_cast<std::int64_t>(target.lsb->value);
                    if (own < 0 || own >= target.width || (target.index && !target.index->is(index)))
                        continue;
                    value = binary(Op::Or, value, slice(circuit_.read(driver.value), static_cast<int>(own), 1));
                    driven = binary(Op::Or, driven, slice(circuit_.read(driver.driven), static_cast<int>(own), 1));
                }
                const std::int64_t place = index * variable.width + bit;
                if (BitRanges(place, place + 1).overlaps(pulledUp))
                    value = binary(Op::Or, value, inverse(driven));
                const Target target{net, variable.isArray() ? constant(32, index) : nullptr, constant(32, bit), 1};
                Target drivenTarget = target;
                drivenTarget.variable = drivenBits_[net];
                circuit_.blocks.push_back({.body = {assignment(variable.declared, target, value),
                                                    assignment(variable.declared, drivenTarget, driven)},
                                           .where = variable.declared,
                                           .instance = variable.instance});
            }
    }

    Circuit& circuit_;
    std::set<int> floating_;
    std::set<int> registers_;
    std::map<int, int> drivenBits_; ///< For each floating net, the variable that says which of its bits are driven.
    std::map<int, std::vector<Driver>> drivers_;
};

} // namespace

void resolveTristates(Circuit& circuit, std::set<int> floating, const Bits& pulledUp) {
    TristateResolver(circuit, std::move(floating)).resolve(pulledUp);
}

} // namespace swordsim::circuit
