#include "core/schedule/Rooms.h"

#include "core/circuit/Conditions.h"
#include "core/circuit/ExprText.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

constexpr std::size_t mostTestedBranches = 48;
/// By how many nodes a task may grow so that each case of a choice gets a comparison of its own.
constexpr int mostRepeatedNodes = 2000;
/// The most room that a comparison with a square gives. The bound on the square's growth holds up to here.
constexpr std::uint64_t longestSleepOnSquare = 128;

bool isComparison(const Expr& expr) {
    return expr.op == Op::Equal || expr.op == Op::Less || expr.op == Op::SignedLess;
}

ExprPtr smallerOf(const ExprPtr& one, const ExprPtr& other) {
    return choose(binary(Op::Less, one, other), one, other);
}

/// The same order among unsigned values as the signed ones have.
ExprPtr withSignBitFlipped(const ExprPtr& expr) {
    return binary(Op::Xor, expr, constant(expr->width, std::uint64_t{1} << (expr->width - 1)));
}

class RoomFinder {
public:
    RoomFinder(Plan& plan, const std::function<bool(int)>& moves) : plan_(plan), motions_(moves), moves_(moves) {}

    WithRooms run(const Statements& body) {
        Statements lowered = statements(body);
        for (const auto& [variable, horizon] : horizons_) {
            result_.body.push_back(assignment({}, plan_.circuit.whole(horizon.room), allOnes(64)));
            result_.horizons.push_back(horizon);
        }
        append(result_.body, std::move(lowered));
        return std::move(result_);
    }

private:
    int addTemporary(int width) { return plan_.addVariable({}, Variable::Kind::Temporary, width); }

    ExprPtr readOf(int temporary) const {
        return make(
            {.op = Op::Read, .width = plan_.variable(temporary).width, .variable = temporary, .seesOwnWrites = true});
    }

    void set(int temporary, const ExprPtr& value, Statements& out) const {
        out.push_back(assignment({}, plan_.circuit.whole(temporary), value));
    }

    Horizon& horizonOf(int read) {
        const int variable = plan_.of(read).generator < 0 ? read : plan_.trackedFor(read);
        if (!horizons_.contains(variable))
            horizons_[variable] = {variable, addTemporary(64)};
        return horizons_[variable];
    }

    void limit(int variable, const ExprPtr& distance, Statements& out) {
        const int room = horizonOf(variable).room;
        // All ones must go on meaning that the variable was not read.
        const ExprPtr wide = resized(distance->width == 64 ? slice(distance, 1, 63) : distance, 64);
        set(room, wide->is(0) ? wide : smallerOf(wide, readOf(room)), out);
    }

    Motion motionOf(const ExprPtr& expr) {
        const Motion motion = motions_.of(expr);
        return motion.slope != 0 && plan_.of(motion.variable).role != Role::Level &&
                       plan_.of(motion.variable).generator < 0
                   ? motion
                   : Motion();
    }

    bool rises(const Motion& motion) const { return (motion.slope > 0) != plan_.of(motion.variable).countsDown; }

    /// A tracked variable's own wrap wakes all its readers.
    static bool wrapsOnlyWithVariable(const ExprPtr& expr) {
        const bool hasRoomAbove = expr->largest < maskOf(expr->width);
        return expr->op == Op::Read || expr->op == Op::Concat || expr->op == Op::Remainder ||
               (expr->op == Op::Add && hasRoomAbove);
    }

    void limitToWrap(const ExprPtr& expr, bool isSigned, Statements& out) {
        if (!isSigned && wrapsOnlyWithVariable(expr))
            return;
        const Motion motion = motionOf(expr);
        const ExprPtr fromBottom = isSigned ? withSignBitFlipped(expr) : expr;
        limit(motion.variable, rises(motion) ? inverse(fromBottom) : fromBottom, out);
    }

    /// Until `expr` passes a multiple of `step`.
    void limitToMultiple(const ExprPtr& expr, std::uint64_t step, Statements& out) {
        const Motion motion = motionOf(expr);
        const ExprPtr rest = binary(Op::Remainder, expr, constant(expr->width, step));
        limit(motion.variable, rises(motion) ? binary(Op::Subtract, constant(expr->width, step - 1), rest) : rest, out);
    }

    /// Limits the room to the stretch on which a moving expression has no jump, but for its own wrap.
    void keepStraight(const ExprPtr& expr, Statements& out) {
        if (expr->op == Op::Read)
            return;
        const ExprPtr& inner =
            *std::ranges::find_if(expr->operands, [&](const ExprPtr& it) { return motions_.readsMoving(it); });
        keepStraight(inner, out);
        if (expr->op == Op::Concat || expr->op == Op::SignExtend || expr->op == Op::Remainder)
            limitToWrap(inner, expr->op == Op::SignExtend, out);
        if (expr->op == Op::Remainder)
            limitToMultiple(inner, (*expr)[1]->value, out);
    }

    /// Null unless one side moves and the other does not read the same variable.
    ExprPtr comparison(const ExprPtr& expr, Statements& out) {
        const auto isBeam = [&](const Motion& it) { return it.slope != 0 && plan_.of(it.variable).role == Role::Ramp; };
        const std::size_t side = motionOf((*expr)[0]).slope == 0 || isBeam(motionOf((*expr)[1])) ? 1 : 0;
        const ExprPtr& moving = (*expr)[side];
        const Motion motion = motionOf(moving);
        if (motion.slope == 0 ||
            anyNode((*expr)[1 - side], [&](const Expr& it) { return it.variable == motion.variable; }))
            return nullptr;
        const ExprPtr other = lowered((*expr)[1 - side], out);
        keepStraight(moving, out);

        const ExprPtr gap = rises(motion) ? binary(Op::Subtract, other, moving) : binary(Op::Subtract, moving, other);
        const ExprPtr beforeMeeting = binary(Op::Subtract, gap, constant(gap->width, 1));
        if (expr->op == Op::Equal) {
            limit(motion.variable, choose(isNonzero(gap), beforeMeeting, gap), out);
        } else {
            // The result turns when the two meet if the moving side comes from where it holds, and else one step later.
            limit(motion.variable, rises(motion) == (side == 0) ? beforeMeeting : gap, out);
            limitToWrap(moving, expr->op == Op::SignedLess, out);
        }
        return withOperands(expr, side == 0 ? Exprs{moving, other} : Exprs{other, moving});
    }

    /// For `d * d` plus terms that stand still, where `d` moves: that `d`. Else null.
    ExprPtr rootOfSquareIn(const ExprPtr& sum) {
        Exprs moving = termsOf(sum, Op::Add);
        std::erase_if(moving, [&](const ExprPtr& term) { return !motions_.readsMoving(term); });
        if (sum->width > 32 || moving.size() != 1 || moving[0]->op != Op::Multiply)
            return nullptr;
        const Expr& product = *moving[0];
        return same(product[0], product[1]) && motionOf(product[0]).slope != 0 ? product[0] : nullptr;
    }

    /// A ball is drawn where `dx * dx + dy * dy` is below a bound. In k steps that sum changes by at most
    /// k * (2 * |dx| + k), which says for how long it must stay above the bound. False for any other comparison.
    bool limitToCircle(const ExprPtr& expr, Statements& out) {
        const std::size_t side = motions_.readsMoving((*expr)[0]) ? 0 : 1;
        const bool isSigned = expr->op == Op::SignedLess;
        const ExprPtr squares = isSigned ? (*expr)[side] : withoutLeadingZeros((*expr)[side]);
        const ExprPtr root = rootOfSquareIn(squares);
        if (!root || (*expr)[side]->width > 64 || motions_.readsMoving((*expr)[1 - side]))
            return false;
        keepStraight(root, out);
        const auto stored = [&](const ExprPtr& value) {
            const int temporary = addTemporary(value->width);
            set(temporary, value, out);
            return readOf(temporary);
        };
        const auto ordered = [&](const ExprPtr& value) {
            return stored(resized(isSigned ? withSignBitFlipped(value) : value, 64));
        };
        const ExprPtr sum = ordered(squares);
        const ExprPtr bound = ordered((*expr)[1 - side]);
        const ExprPtr aboveBound = binary(Op::Subtract, binary(Op::Subtract, sum, bound), constant(64, 1));
        const ExprPtr belowWrap = binary(Op::Subtract, constant(64, maskOf(squares->width)), sum);
        const ExprPtr margin =
            stored(choose(binary(Op::Less, bound, sum), smallerOf(aboveBound, belowWrap), constant(64, 0)));

        const ExprPtr dx = stored(root);
        const ExprPtr size = resized(smallerOf(dx, binary(Op::Subtract, constant(dx->width, 0), dx)), 64);
        const ExprPtr longest = constant(64, longestSleepOnSquare);
        const ExprPtr steepest = binary(Op::Add, binary(Op::Add, size, size), longest);
        const ExprPtr steps = stored(binary(Op::Divide, margin, steepest));
        limit(motionOf(root).variable, slice(smallerOf(steps, longest), 0, 32), out);
        return true;
    }

    bool movesInSomeCase(const ExprPtr& expr) {
        if (expr->op != Op::Choose)
            return motionOf(expr).slope != 0;
        return movesInSomeCase((*expr)[1]) || movesInSomeCase((*expr)[2]);
    }

    /// Many designs compare `visible ? x - 144 : 1023`. Such a value moves straight only within each of its cases, so
    /// this puts the choice outside the whole expression. Null if there is no such choice.
    ExprPtr withChoiceOutside(const ExprPtr& expr) {
        ExprPtr condition;
        replaced(expr, [&](const ExprPtr& node) -> ExprPtr {
            if (!condition && node->op == Op::Choose && movesInSomeCase(node))
                condition = (*node)[0];
            return condition ? node : nullptr;
        });
        if (!condition || repeatedNodes_ + expr->size > mostRepeatedNodes)
            return nullptr;
        repeatedNodes_ += expr->size;
        return choose(condition, circuit::assuming(expr, condition, true), circuit::assuming(expr, condition, false));
    }

    /// The terms that do not move come first, so that an object on another line limits nothing.
    ExprPtr shortCircuit(const ExprPtr& expr, Statements& out) {
        Exprs moving;
        ExprPtr still = constant(1, expr->op == Op::And ? 1 : 0);
        for (const ExprPtr& term : termsOf(expr, expr->op))
            if (motions_.readsMoving(term))
                moving.push_back(term);
            else
                still = binary(expr->op, still, term);
        // A clock is the last to be asked.
        std::stable_partition(moving.begin(), moving.end(), [&](const ExprPtr& term) {
            return !anyNode(
                term, [&](const Expr& it) { return it.variable >= 0 && plan_.of(it.variable).role == Role::Level; });
        });
        const int result = addTemporary(1);
        set(result, still, out);
        for (const ExprPtr& term : moving) {
            Statements test;
            const ExprPtr value = lowered(term, test);
            set(result, value, test);
            const ExprPtr isOpen = expr->op == Op::And ? readOf(result) : inverse(readOf(result));
            const bool isFirst = still->isConstant() && &term == &moving.front();
            appendChoice(out, {}, {{isFirst ? nullptr : isOpen, std::move(test)}});
        }
        return readOf(result);
    }

    /// The same value. What must be noted on the way to it goes to `out`.
    ExprPtr lowered(const ExprPtr& expr, Statements& out) {
        if (!motions_.readsMoving(expr))
            return expr;
        if (expr->op == Op::Read) {
            limit(expr->variable, constant(1, 0), out);
            return expr;
        }
        if (isComparison(*expr)) {
            if (ExprPtr result = comparison(expr, out))
                return result;
            if (limitToCircle(expr, out))
                return expr;
        }
        const bool divides = expr->op == Op::Divide && (*expr)[1]->isConstant();
        if (const ExprPtr choice = isComparison(*expr) || divides ? withChoiceOutside(expr) : nullptr)
            return lowered(choice, out);
        if (expr->width == 1 && (expr->op == Op::And || expr->op == Op::Or))
            return shortCircuit(expr, out);
        if (expr->op == Op::Choose && (motions_.readsMoving((*expr)[1]) || motions_.readsMoving((*expr)[2]))) {
            const int result = addTemporary(expr->width);
            assign(assignment({}, plan_.circuit.whole(result), expr), out);
            return readOf(result);
        }
        const bool isUpperBits = expr->op == Op::Slice && expr->value < 64;
        const std::uint64_t stepOfBits = isUpperBits ? std::uint64_t{1} << expr->value : 0;
        const std::uint64_t step = divides ? (*expr)[1]->value : stepOfBits;
        if (step >= shortestSleep && motionOf((*expr)[0]).slope != 0) {
            keepStraight((*expr)[0], out);
            limitToMultiple((*expr)[0], step, out);
            if (divides)
                limitToWrap((*expr)[0], false, out);
            return expr;
        }
        Exprs operands;
        for (const ExprPtr& operand : expr->operands)
            operands.push_back(lowered(operand, out));
        return withOperands(expr, std::move(operands));
    }

    void assign(Statement statement, Statements& out) {
        const ExprPtr value = statement.value;
        const int written = statement.target.variable;
        const Role role =
            moves_(written) && plan_.circuit.isWhole(statement.target) ? plan_.of(written).role : Role::Slow;
        if (value->op == Op::Choose && motions_.readsMoving(value)) {
            Statement choice{.kind = Statement::Kind::Choice, .where = statement.where};
            for (statement.value = value; statement.value->op == Op::Choose;) {
                const ExprPtr rest = statement.value;
                statement.value = (*rest)[1];
                choice.branches.push_back({(*rest)[0], {statement}});
                statement.value = (*rest)[2];
            }
            choice.branches.push_back({nullptr, {statement}});
            return branches(choice, 0, out);
        }
        const Motion motion = motionOf(value);
        const bool steps = role == Role::Counter && motion.slope == 1 && motion.variable == written;
        const bool copies = role == Role::Counter && motion.slope == 1 && motion.variable == plan_.of(written).source;
        const bool follows = role == Role::Ramp && motion.slope == 1 && plan_.of(motion.variable).role == Role::Ramp;
        if (role == Role::Counter) {
            result_.stepping = result_.stepping < 0 ? addTemporary(64) : result_.stepping;
            Stepping stepping = Stepping::No;
            if (steps)
                stepping = Stepping::ByItself;
            else if (copies)
                stepping = Stepping::WithItsSource;
            set(result_.stepping, constant(64, static_cast<int>(stepping)), out);
        }
        // A wider copy does not wrap with its source. With less room than a whole turn, the wrap is sure to wake it.
        if (copies && value->width > plan_.variable(motion.variable).width)
            limit(motion.variable, constant(64, maskOf(plan_.variable(motion.variable).width - 1)), out);
        if (steps || copies || follows) {
            horizonOf(motion.variable).follows |= follows;
            keepStraight(value, out);
        } else {
            forEachOwnExpr(statement, [&](ExprPtr& expr) { expr = lowered(expr, out); });
        }
        out.push_back(std::move(statement));
    }

    void branches(const Statement& choice, std::size_t first, Statements& out) {
        std::vector<Branch> result;
        for (std::size_t i = first; i < choice.branches.size(); ++i) {
            ExprPtr condition = choice.branches[i].condition;
            if (condition && choice.branches.size() > mostTestedBranches) {
                forEachNode(condition, [&](const Expr& it) {
                    if (it.op == Op::Read && moves_(it.variable) &&
                        (out.empty() || !usesAsData(out.back(), horizonOf(it.variable).room)))
                        limit(it.variable, constant(1, 0), out);
                });
            } else if (condition && motions_.readsMoving(condition) && i > first) {
                branches(choice, i, result.emplace_back().body);
                break;
            } else if (condition) {
                condition = lowered(condition, out);
            }
            result.push_back({condition, statements(choice.branches[i].body)});
        }
        appendChoice(out, choice.where, std::move(result));
    }

    Statements statements(const Statements& body) {
        Statements out;
        for (const Statement& statement : body) {
            if (statement.kind == Statement::Kind::Assign) {
                assign(statement, out);
            } else if (statement.kind == Statement::Kind::Choice) {
                branches(statement, 0, out);
            } else {
                Statement other = statement;
                forEachOwnExpr(other, [&](ExprPtr& expr) { expr = lowered(expr, out); });
                for (Branch& branch : other.branches)
                    branch.body = statements(branch.body);
                out.push_back(std::move(other));
            }
        }
        return out;
    }

    Plan& plan_;
    Motions motions_;
    const std::function<bool(int)>& moves_;
    std::map<int, Horizon> horizons_;
    WithRooms result_;
    int repeatedNodes_ = 0;
};

} // namespace

WithRooms withRooms(const Statements& body, Plan& plan, const std::function<bool(int)>& moves) {
    return RoomFinder(plan, moves).run(body);
}

bool usesAsData(const Statement& statement, int room) {
    return statement.target.variable == room && statement.value->is(0);
}

} // namespace swordsim::schedule
