#include "core/schedule/CaseTables.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace swordsim::schedule {
namespace {

using namespace circuit;

constexpr std::size_t fewestRows = 8;
/// Fewer comparisons with the beam are cheaper as they are, since their task sleeps between them.
constexpr std::size_t fewestTests = 64;
constexpr std::uint64_t mostRowsPerTest = 256;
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

/// The values of a selector, from `first` to `last`, for which a test holds.
struct Span {
    ExprPtr selector;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

/// Nothing unless the test compares a value with a constant.
std::optional<Span> spanOfComparison(const ExprPtr& test) {
    const bool isNegated = test->op == Op::Not;
    const Expr& comparison = isNegated ? *(*test)[0] : *test;
    const bool isEquality = comparison.op == Op::Equal && !isNegated;
    if ((!isEquality && comparison.op != Op::Less) || comparison[0]->width > 64)
        return std::nullopt;
    const ExprPtr& left = comparison[0];
    const ExprPtr& right = comparison[1];
    const std::uint64_t most = maskOf(left->width);
    if (isEquality)
        return right->isConstant() ? std::optional(Span{left, right->value, right->value}) : std::nullopt;
    if (right->isConstant() && right->value > 0)
        return isNegated ? Span{left, right->value, most} : Span{left, 0, right->value - 1};
    if (left->isConstant() && left->value < most)
        return isNegated ? Span{right, 0, left->value} : Span{right, left->value + 1, most};
    return std::nullopt;
}

/// The same for several comparisons of one value that must all hold.
std::optional<Span> spanOf(const ExprPtr& test) {
    std::optional<Span> all;
    for (const ExprPtr& term : termsOf(test, Op::And)) {
        const std::optional<Span> one = spanOfComparison(term);
        if (!one || (all && !same(all->selector, one->selector)))
            return std::nullopt;
        all = all ? Span{one->selector, std::max(all->first, one->first), std::min(all->last, one->last)} : one;
    }
    return all;
}

/// Constants that one selector chooses. Where spans overlap, the first counts.
class Table {
public:
    /// False, with nothing added, unless the condition only asks for spans of the selector.
    bool add(const ExprPtr& condition, const ExprPtr& row) {
        std::vector<Entry> added;
        ExprPtr selector = selector_;
        for (const ExprPtr& test : termsOf(condition, Op::Or)) {
            const std::optional<Span> span = spanOf(test);
            if (!span || span->last >= mostRows || (selector && !same(selector, span->selector)))
                return false;
            selector = span->selector;
            added.push_back({*span, row});
        }
        selector_ = selector;
        entries_.insert(entries_.end(), added.begin(), added.end());
        return true;
    }

    const ExprPtr& selector() const { return selector_; }
    std::size_t tests() const { return entries_.size(); }

    bool hasOnlyLabels() const {
        return std::ranges::all_of(entries_, [](const Entry& it) { return it.span.first == it.span.last; });
    }

    /// A table is not worth its memory if few tests reach far, nor its making if they overlap much.
    bool isCompact() const {
        std::uint64_t covered = 0;
        for (const Entry& entry : entries_)
            covered += entry.span.last >= entry.span.first ? entry.span.last - entry.span.first + 1 : 0;
        return lastRow() < mostRowsPerTest * tests() && covered <= mostRows;
    }

    /// The selector's row in a new ROM. It has one more bit on top, which says that the row is there.
    ExprPtr lookUp(const Location& where, Circuit& circuit) const {
        const int width = entries_.front().row->width + 1;
        Variable rom{.kind = Variable::Kind::Constant,
                     .width = width,
                     .count = static_cast<std::int64_t>(lastRow() + 1),
                     .declared = where};
        std::vector<bool> isFilled(lastRow() + 1);
        for (const Entry& entry : entries_) {
            const ExprPtr row = concat({constant(1, 1), entry.row});
            for (std::uint64_t label = entry.span.first; label <= entry.span.last; ++label) {
                if (!isFilled[label])
                    rom.setContents(static_cast<std::int64_t>(label), 0, row);
                isFilled[label] = true;
            }
        }
        return element(circuit.add(std::move(rom)), width, selector_);
    }

private:
    struct Entry {
        Span span;
        ExprPtr row;
    };

    std::uint64_t lastRow() const {
        std::uint64_t last = 0;
        for (const Entry& entry : entries_)
            last = std::max(last, entry.span.last);
        return last;
    }

    ExprPtr selector_;
    std::vector<Entry> entries_;
};

/// Empty unless every branch with a condition is a row.
Table tableOf(const std::vector<Branch>& branches) {
    Table table;
    for (const Branch& branch : branches) {
        if (branch.condition->is(1))
            break;
        const ExprPtr row = rowOf(branch.body, branches[0].body);
        if (!row || !table.add(branch.condition, row))
            return {};
    }
    return table;
}

/// Null unless the value starts with a long chain of ?: that only chooses constants.
ExprPtr chainAsTable(const ExprPtr& value, const Location& where, Circuit& circuit) {
    Table table;
    ExprPtr rest = value;
    while (rest->op == Op::Choose && isLiteral((*rest)[1]) && table.add((*rest)[0], (*rest)[1]))
        rest = (*rest)[2];
    if (table.tests() < fewestTests || !table.isCompact())
        return nullptr;
    const ExprPtr row = table.lookUp(where, circuit);
    return choose(slice(row, value->width, 1), slice(row, 0, value->width), withTables(rest, where, circuit));
}

/// Null unless the condition asks for many spans of one value.
ExprPtr conditionAsTable(const ExprPtr& condition, const Location& where, Circuit& circuit) {
    Table table;
    if (!table.add(condition, constant(1, 1)) || table.tests() < fewestTests || !table.isCompact())
        return nullptr;
    return slice(table.lookUp(where, circuit), 0, 1);
}

/// True for an `if` without an `else` that gives constants to what `model` writes, and does not test any of that.
bool isRowLike(const Statement& statement, const Statement& model) {
    const auto isPlainIf = [](const Statement& it) {
        return it.kind == Statement::Kind::Choice && it.branches.size() == 1 && it.branches[0].condition;
    };
    if (!isPlainIf(statement) || !isPlainIf(model))
        return false;
    const Branch& branch = statement.branches[0];
    const Statements& wanted = model.branches[0].body;
    if (!rowOf(branch.body, wanted) ||
        !std::ranges::equal(branch.body, wanted, {}, &Statement::isBlocking, &Statement::isBlocking))
        return false;
    return !anyNode(branch.condition, [&](const Expr& node) {
        return std::ranges::any_of(wanted, [&](const Statement& it) { return it.target.variable == node.variable; });
    });
}

} // namespace

Statements withRowsOfIfsJoined(Statements statements) {
    for (Statement& statement : statements)
        for (Branch& branch : statement.branches)
            branch.body = withRowsOfIfsJoined(std::move(branch.body));
    Statements result;
    for (auto first = statements.begin(); first != statements.end();) {
        const auto isOther = [&](const Statement& it) { return !isRowLike(it, *first); };
        const auto end = std::max(std::find_if(first, statements.end(), isOther), first + 1);
        if (std::cmp_less(end - first, fewestTests)) {
            std::move(first, end, std::back_inserter(result));
        } else {
            // The last `if` that holds counts, and in a choice the first branch does.
            Statement& choice = result.emplace_back(Statement{.kind = Statement::Kind::Choice, .where = first->where});
            for (auto row = end; row != first;)
                choice.branches.push_back(std::move((--row)->branches[0]));
        }
        first = end;
    }
    return result;
}

ExprPtr withTables(const ExprPtr& value, const Location& where, Circuit& circuit) {
    return replaced(value, [&](const ExprPtr& node) -> ExprPtr {
        if (std::cmp_less(node->size, fewestTests))
            return node;
        if (node->op == Op::Choose)
            return chainAsTable(node, where, circuit);
        return node->op == Op::Or && node->width == 1 ? conditionAsTable(node, where, circuit) : nullptr;
    });
}

void appendAsTableOrChoice(Statements& to, const Location& where, std::vector<Branch> branches, Circuit& circuit) {
    const Table table = tableOf(branches);
    const bool isLongCase = branches.size() >= fewestRows && table.tests() > 0 && table.hasOnlyLabels();
    const bool isWorthIt = (isLongCase || table.tests() >= fewestTests) && table.isCompact();
    const auto seesOwnWrites = [](const Expr& it) { return it.seesOwnWrites; };
    if (!isWorthIt || (branches[0].body.size() > 1 && anyNode(table.selector(), seesOwnWrites))) {
        for (Branch& branch : branches)
            branch.condition = withTables(branch.condition, where, circuit);
        return appendChoice(to, where, std::move(branches));
    }

    const ExprPtr row = table.lookUp(where, circuit);
    const int width = row->width - 1;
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
