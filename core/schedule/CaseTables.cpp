#include "core/schedule/CaseTables.h"

#include <algorithm>
#include <map>

namespace swordsim::schedule {
namespace {

using namespace circuit;

constexpr std::size_t fewestRows = 8;
constexpr std::uint64_t mostRowsPerLabel = 256;
constexpr std::uint64_t mostRows = 1 << 20;

/// The constants that a branch gives, as one word. Null unless it writes just what `model` does.
ExprPtr rowOf(const Statements& body, const Statements& model) {
    Exprs values;
    for (std::size_t i = 0; i < body.size() && body.size() == model.size(); ++i) {
        const Target& target = body[i].target;
        const Target& wanted = model[i].target;
        const bool isFixed = body[i].value && isLiteral(body[i].value) && !target.index && target.lsb->isConstant();
        if (!isFixed || target.variable != wanted.variable || !same(target.lsb, wanted.lsb) ||
            target.width != wanted.width)
            return nullptr;
        values.push_back(body[i].value);
    }
    return values.empty() ? nullptr : concat(std::move(values));
}

struct Table {
    ExprPtr selector;
    std::map<std::uint64_t, ExprPtr> rows;
};

/// Empty unless every branch with a condition is a row.
Table tableOf(const std::vector<Branch>& branches) {
    Table table;
    for (const Branch& branch : branches) {
        if (branch.condition->is(1))
            break;
        const ExprPtr row = rowOf(branch.body, branches[0].body);
        for (const ExprPtr& test : termsOf(branch.condition, Op::Or)) {
            if (!row || test->op != Op::Equal || !(*test)[1]->isConstant())
                return {};
            if (table.selector && !same(table.selector, (*test)[0]))
                return {};
            table.selector = (*test)[0];
            table.rows.emplace((*test)[1]->value, row);
        }
    }
    return table;
}

} // namespace

void appendAsTableOrChoice(Statements& to, const Location& where, std::vector<Branch> branches, Circuit& circuit) {
    const Table table = branches.size() < fewestRows ? Table() : tableOf(branches);
    const std::uint64_t last = table.rows.empty() ? mostRows : table.rows.rbegin()->first;
    const bool seesOwnWrites =
        table.selector && anyNode(table.selector, [](const Expr& it) { return it.seesOwnWrites; });
    if (last >= mostRows || last >= mostRowsPerLabel * table.rows.size() ||
        (seesOwnWrites && branches[0].body.size() > 1))
        return appendChoice(to, where, std::move(branches));

    // Each row has one more bit, which says that the row is there.
    const int width = table.rows.begin()->second->width;
    Variable rom{.kind = Variable::Kind::Constant,
                 .width = width + 1,
                 .count = static_cast<std::int64_t>(last + 1),
                 .declared = where};
    for (const auto& [label, row] : table.rows)
        rom.setContents(static_cast<std::int64_t>(label), 0, concat({constant(1, 1), row}));
    const ExprPtr row = element(circuit.add(std::move(rom)), width + 1, table.selector);

    Statements found = branches[0].body;
    int top = width;
    for (Statement& statement : found) {
        top -= statement.target.width;
        statement.value = slice(row, top, statement.target.width);
    }
    const Statements otherwise = branches.back().condition->is(1) ? branches.back().body : Statements();
    appendChoice(to, where, {{slice(row, width, 1), std::move(found)}, {nullptr, otherwise}});
}

} // namespace swordsim::schedule
