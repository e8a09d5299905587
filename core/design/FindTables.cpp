#include "core/design/FindTables.h"

#include "core/design/FindPositions.h"
#include "core/design/SignalNames.h"

#include <charconv>
#include <set>

namespace swordsim {
namespace {

/// A longer array is a memory, which nobody reads as a whole.
constexpr int mostFoundSlots = 256;
/// An array of positions is shown even if it is longer than that, since a snake may fill a field of 40 by 30 cells.
constexpr int mostFoundPositions = 2048;
constexpr int mostColumnsOfElement = 16;
constexpr std::size_t mostFoundColumns = 24;

void addColumnsOf(const Type& type, const std::string& label, const std::string& read, Manifest::Table& table) {
    if (type.kind == Type::Kind::Struct) {
        for (const Type::Field& field : type.fields)
            addColumnsOf(*field.type, label + "." + field.name, read + "." + field.name, table);
    } else if (type.isArray()) {
        for (int index = 0; index < type.count() && type.count() <= mostColumnsOfElement; ++index) {
            const std::string element = "[" + std::to_string(type.low() + index) + "]";
            if (table.columns.size() < mostFoundColumns)
                addColumnsOf(*type.element, label + element, read + element, table);
        }
    } else if (type.width <= 64) {
        const bool isWord = type.width >= 32 && !type.isSigned && type.enumNames.empty();
        table.columns.push_back({.name = identifierFor(label),
                                 .label = label,
                                 .read = {read},
                                 .format = isWord ? Manifest::Format::Hex : Manifest::Format::Natural});
    }
}

/// The text up to the first "_", "." or "[".
std::string stemOfLabel(const std::string& label) {
    return label.substr(0, label.find_first_of("_.["));
}

/// Names the table by the first word that most of its columns and the `related` names share, and removes that word from
/// the columns' headings.
void nameTable(Manifest::Table& table, const std::string& scope, std::vector<std::string> related) {
    for (const Manifest::Value& column : table.columns)
        related.push_back(column.label);
    std::map<std::string, int> uses;
    std::string stem;
    int mostUses = 1;
    for (const std::string& name : related) {
        if (++uses[stemOfLabel(name)] > mostUses) {
            stem = stemOfLabel(name);
            mostUses = uses[stem];
        }
    }
    const bool sharesStem = !stem.empty();
    if (sharesStem)
        table.label = stem;
    else if (table.columns.size() > 1 && !scope.empty())
        table.label = lastNameOf(scope);
    else
        table.label = table.columns.front().label;
    table.name = identifierFor(table.label);
    for (Manifest::Value& column : table.columns) {
        if (!sharesStem || stemOfLabel(column.label) != stem || column.label == stem)
            continue;
        const std::string rest = column.label.substr(stem.size() + (column.label[stem.size()] == '[' ? 0 : 1));
        if (std::ranges::count(table.columns, rest, &Manifest::Value::label) == 0)
            column.label = rest;
    }
}

/// Takes the column that says whether a slot is in use, if the name of one suggests that.
void chooseActiveColumn(Manifest::Table& table) {
    for (const Manifest::Value& column : table.columns)
        if (!table.active && nameHasWord(column.name, {"active", "alive", "live", "life", "valid", "exist", "exists",
                                                       "used", "visible", "en", "enable", "enabled", "on"}))
            table.active = Quoted{column.name};
}

/// A path into a generate loop. The parts of "a[2].x" are "a", 2 and ".x".
struct PathInLoop {
    std::string loop;
    int index = 0;
    std::string rest;
};

std::optional<PathInLoop> splitAtLoop(const std::string& path) {
    const std::size_t close = path.rfind("].");
    const std::size_t open = path.rfind('[', close);
    int index = 0;
    if (close == std::string::npos || open == std::string::npos ||
        std::from_chars(&path[open + 1], &path[close], index).ptr != &path[close])
        return std::nullopt;
    return PathInLoop{path.substr(0, open), index, path.substr(close + 1)};
}

class TableFinder {
public:
    TableFinder(const Catalog& catalog, const Assignments& assignments) : catalog_(catalog), assignments_(assignments) {
        for (const Signal& signal : catalog.all())
            if (const std::optional<int> variable = assignments.variableAt(signal.path);
                variable && signal.holdsState() && assignments.isClocked(*variable))
                registers_.emplace_back(&signal, *variable);
        for (const circuit::Block& block : assignments.circuit().blocks) {
            circuit::forEachExpr(block.body, [this](const circuit::ExprPtr& expr) {
                circuit::forEachNode(expr, [this](const circuit::Expr& node) { noteBitRead(node); });
            });
        }
    }

    void addArrays(std::vector<Manifest::Table>& tables) const {
        using Shape = std::tuple<std::string, int, int>;
        const auto shapeOf = [](const Signal& signal) {
            return Shape(scopeOfPath(signal.path), signal.type->low(), signal.type->count());
        };
        std::map<Shape, Manifest::Table> byShape;
        for (const auto& [signal, variable] : registers_)
            if (isListed(*signal, variable))
                byShape[shapeOf(*signal)] = {.slotCount = signal->type->count(), .first = signal->type->low()};
        for (const auto& [signal, variable] : registers_) {
            const auto table = byShape.find(shapeOf(*signal));
            if (table == byShape.end() || !(isListed(*signal, variable) || isRowOfFlags(*signal, variable)))
                continue;
            const TypePtr element = signal->type->isArray() ? signal->type->element : Type::bits(1);
            addColumnsOf(*element, withoutRegisterSuffix(lastNameOf(signal->path)), signal->path + "[slot]",
                         table->second);
        }
        for (auto& [shape, table] : byShape) {
            const bool isMemory = table.slotCount > mostFoundSlots && findPositions(table.columns).empty();
            if (table.columns.empty() || isMemory)
                continue;
            // The ports that carry the arrays out often have the better name.
            std::vector<std::string> wires;
            for (const Signal& signal : catalog_.all())
                if (!signal.holdsState() && signal.type->isArray() && table.columns.size() > 1 &&
                    shapeOf(signal) == shape)
                    wires.push_back(lastNameOf(signal.path));
            nameTable(table, std::get<std::string>(shape), wires);
            tables.push_back(std::move(table));
        }
    }

    void addLoops(std::vector<Manifest::Table>& tables) const {
        // The indexes that exist, for each loop and each path inside its body.
        std::map<std::pair<std::string, std::string>, std::set<int>> rounds;
        for (const auto& entry : registers_)
            if (const std::optional<PathInLoop> path = splitAtLoop(entry.first->path))
                rounds[{path->loop, path->rest}].insert(path->index);
        std::map<std::tuple<std::string, int, int>, Manifest::Table> byLoop;
        for (const auto& entry : registers_) {
            const std::optional<PathInLoop> path = splitAtLoop(entry.first->path);
            if (!path)
                continue;
            const std::set<int>& indexes = rounds.at({path->loop, path->rest});
            const int count = static_cast<int>(indexes.size());
            const bool hasGaps = *indexes.rbegin() - *indexes.begin() >= count;
            if (path->index != *indexes.begin() || hasGaps || count < 2 || count > mostFoundSlots)
                continue;
            Manifest::Table& table = byLoop[{path->loop, path->index, count}];
            table.name = identifierFor(lastNameOf(path->loop));
            table.label = lastNameOf(path->loop);
            table.slotCount = count;
            table.first = path->index;
            addColumnsOf(*entry.first->type, withoutRegisterSuffix(lastNameOf(path->rest)),
                         path->loop + "[slot]" + path->rest, table);
        }
        for (auto& entry : byLoop)
            if (!entry.second.columns.empty())
                tables.push_back(std::move(entry.second));
    }

private:
    void noteBitRead(const circuit::Expr& node) {
        using circuit::Op;
        if (node.width != 1 || (node.op != Op::Slice && node.op != Op::Select) || node[0]->op != Op::Read)
            return;
        const int variable = assignments_.partOf(node[0]).value_or(-1);
        if (node.op == Op::Select)
            readByIndex_.insert(variable);
        else
            bitsRead_[variable].insert(node.value);
    }

    bool isListed(const Signal& signal, int variable) const {
        const Type& type = *signal.type;
        if (!type.isArray() || type.count() < 2 || type.count() > mostFoundPositions)
            return false;
        std::set<int> followed;
        return !onlyCopies(variable, variable, followed);
    }

    /// True for a vector that is read bit by bit, like `active[i]`. It is then one flag for each slot, and not a number
    /// that happens to have that many bits.
    bool isRowOfFlags(const Signal& signal, int variable) const {
        if (signal.type->kind != Type::Kind::Bits)
            return false;
        const auto bits = bitsRead_.find(variable);
        return readByIndex_.contains(variable) ||
               (bits != bitsRead_.end() && 2 * std::ssize(bits->second) > signal.type->width);
    }

    /// True if `variable` gets nothing but constants and the elements of another register that is as long as `array`,
    /// as the buffer between a game and its picture does.
    bool onlyCopies(int variable, int array, std::set<int>& followed) const {
        const std::vector<circuit::Variable>& variables = assignments_.circuit().variables;
        bool copies = false;
        for (const Assignments::Assignment& assignment : assignments_.to(variable)) {
            if (circuit::isLiteral(assignment.statement->value))
                continue;
            const std::optional<int> source = assignments_.partOf(assignment.statement->value);
            if (!source || *source == array)
                return false;
            if (assignments_.isClocked(*source)) {
                const TypePtr& type = variables[*source].type;
                if (!type || !type->isArray() || type->count() != variables[array].type->count())
                    return false;
            } else if (followed.insert(*source).second && !onlyCopies(*source, array, followed)) {
                return false;
            }
            copies = true;
        }
        return copies;
    }

    const Catalog& catalog_;
    const Assignments& assignments_;
    std::vector<std::pair<const Signal*, int>> registers_;
    std::set<int> readByIndex_;
    std::map<int, std::set<std::uint64_t>> bitsRead_;
};

} // namespace

std::vector<Manifest::Table> findTables(const Catalog& catalog, const Assignments& assignments) {
    const TableFinder finder(catalog, assignments);
    std::vector<Manifest::Table> tables;
    finder.addArrays(tables);
    finder.addLoops(tables);
    std::multiset<std::string> labels;
    for (const Manifest::Table& table : tables)
        labels.insert(table.label);
    for (Manifest::Table& table : tables) {
        const std::string& firstRead = table.columns.front().read.text;
        if (labels.count(table.label) > 1)
            table.label = firstRead.substr(0, firstRead.find("[slot]"));
        table.columns.resize(std::min(table.columns.size(), mostFoundColumns));
        std::set<std::string> names{"slot"};
        for (Manifest::Value& column : table.columns)
            while (!names.insert(column.name).second)
                column.name += '_';
        chooseActiveColumn(table);
    }
    std::ranges::stable_sort(tables, std::greater(), [](const Manifest::Table& table) { return table.columns.size(); });
    return tables;
}

Manifest::Table tableOfArray(const std::string& source, const Type& type) {
    Manifest::Table table{.slotCount = type.count(), .first = type.low()};
    addColumnsOf(*type.element, withoutRegisterSuffix(lastNameOf(source)), source + "[slot]", table);
    if (!table.columns.empty())
        nameTable(table, scopeOfPath(source), {});
    chooseActiveColumn(table);
    return table;
}

} // namespace swordsim
