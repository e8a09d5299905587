// In a netlist, a comparison with the beam is a heap of gates, for which no room can be worked out. So all that depends
// on such a register alone comes from one row of a table. Its readers then wake only when their bits of the row change.

#include "core/schedule/Guesses.h"
#include "core/schedule/Steps.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

constexpr int widestRegister = 12;
constexpr int widestColumn = 8;
constexpr int widestRow = 64;
constexpr int smallestColumn = 12;
/// A table costs a task of its own, so it must spare several others.
constexpr std::size_t fewestReaders = 3;

class Tabulator {
public:
    Tabulator(Plan& plan, int source) : plan_(plan), source_(source) {}

    void run(const std::vector<int>& readers) {
        std::set<int> spared;
        for (const int index : readers)
            if (plan_.tasks[index].isHot)
                replaced(plan_.tasks[index].body, [&](const ExprPtr& node) {
                    const bool isColumn = addColumn(node);
                    if (isColumn)
                        spared.insert(index);
                    return isColumn ? node : nullptr;
                });
        if (spared.size() < fewestReaders)
            return;
        const ExprPtr row = addRow(plan_.tasks[*spared.begin()]);
        const Replacer fromRow = [&](const ExprPtr& node) {
            const int lsb = lsbOf(node);
            return lsb < 0 ? nullptr : slice(row, lsb, node->width);
        };
        for (const int index : spared)
            plan_.setBody(plan_.tasks[index], replaced(std::move(plan_.tasks[index].body), fromRow));
    }

private:
    /// Where the expression lies in a row, or -1.
    int lsbOf(const ExprPtr& expr) const {
        int lsb = 0;
        for (const ExprPtr& column : columns_) {
            if (same(column, expr))
                return lsb;
            lsb += column->width;
        }
        return -1;
    }

    /// True if the expression has a column now.
    bool addColumn(const ExprPtr& expr) {
        if (expr->width > widestColumn || expr->size < smallestColumn)
            return false;
        if (lsbOf(expr) >= 0)
            return true;
        const auto isOther = [&](const Expr& node) {
            const bool folds = node.op != Op::Time && node.op != Op::Power && !node.seesOwnWrites;
            return !folds || (node.variable >= 0 && node.variable != source_);
        };
        if (rowWidth_ + expr->width > widestRow || anyNode(expr, isOther))
            return false;
        std::vector<ExprPtr> values;
        const int width = plan_.variable(source_).width;
        for (std::uint64_t index = 0; index <= maskOf(width); ++index) {
            const ExprPtr given = constant(width, index);
            values.push_back(replaced(expr, [&](const ExprPtr& it) { return it->op == Op::Read ? given : nullptr; }));
            if (!values.back()->isConstant())
                return false;
        }
        rows_.resize(values.size());
        for (std::size_t index = 0; index < values.size(); ++index)
            rows_[index] |= values[index]->value << rowWidth_;
        columns_.push_back(expr);
        rowWidth_ += expr->width;
        return true;
    }

    /// Adds the table, and the wire that has its present row.
    ExprPtr addRow(const Task& like) {
        const Location where = like.where;
        const int table = plan_.circuit.add({.kind = Variable::Kind::Constant,
                                             .width = rowWidth_,
                                             .count = std::ssize(rows_),
                                             .declared = where,
                                             .contents = rows_});
        const int row = plan_.addVariable(where, Variable::Kind::Local, rowWidth_);
        plan_.of(row).role = Role::Busy;
        const ExprPtr value = element(table, rowWidth_, plan_.circuit.read(source_));
        plan_.addTask({.where = where, .block = like.block, .isHot = true},
                      {assignment(where, plan_.circuit.whole(row), value)});
        return plan_.circuit.read(row);
    }

    Plan& plan_;
    int source_;
    Exprs columns_;
    int rowWidth_ = 0;
    std::vector<std::uint64_t> rows_;
};

} // namespace

void tabulateGates(Plan& plan) {
    Guesses guesses(plan);
    std::vector<int> sources;
    for (int variable = 0; variable < std::ssize(plan.circuit.variables); ++variable)
        if (plan.of(variable).role == Role::Busy && plan.variable(variable).width <= widestRegister &&
            guesses.runsByItself(variable))
            sources.push_back(variable);
    for (const int source : sources)
        Tabulator(plan, source).run(guesses.readers(source));
}

} // namespace swordsim::schedule
