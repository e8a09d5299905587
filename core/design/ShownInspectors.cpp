#include "core/design/ShownInspectors.h"

#include "core/base/Translated.h"
#include "core/design/FindTables.h"
#include "core/design/FindValues.h"
#include "core/design/SignalNames.h"

#include <cctype>

namespace swordsim {
namespace {

constexpr std::size_t mostValuesAtFirst = 12;
/// A design with fewer informative values than this also shows its dividers and timers.
constexpr std::size_t fewValues = 4;
constexpr std::size_t mostTablesAtFirst = 4;

template <typename Entries>
auto entryNamed(Entries& entries, const std::string& name) {
    return std::ranges::find_if(entries, [&](const auto& entry) { return entry.name == name; });
}

bool sameOutline(const std::optional<Manifest::Outline>& one, const std::optional<Manifest::Outline>& other) {
    if (!one || !other)
        return !one && !other;
    return one->x.text == other->x.text && one->y.text == other->y.text && one->width.text == other->width.text &&
           one->height.text == other->height.text;
}

template <typename Entry>
std::vector<Entry> unsavedOf(std::vector<Entry> shown, const std::vector<Entry>& written) {
    // The written ones come first, in their order.
    for (std::size_t index = written.size(); index-- > 0;)
        if (sameOutline(shown[index].outline, written[index].outline))
            shown.erase(shown.begin() + index);
    return shown;
}

/// Replaces the names with which an operand can begin, and leaves fields and the rest of dotted paths alone.
std::string withNamesReplaced(const std::string& text, const std::map<std::string, std::string>& replacements) {
    const auto isOfName = [](unsigned char letter) { return std::isalnum(letter) || letter == '_' || letter == '$'; };
    std::string result;
    for (auto at = text.begin(); at != text.end();) {
        const auto end = isOfName(*at) ? std::find_if_not(at, text.end(), isOfName) : at + 1;
        const std::string word(at, end);
        const auto replacement = replacements.find(word);
        const bool isInPath = result.ends_with('.') || result.ends_with('@') || (end != text.end() && *end == '.');
        result += replacement == replacements.end() || isInPath ? word : replacement->second;
        at = end;
    }
    return result;
}

} // namespace

ShownInspectors::ShownInspectors(DesignPtr design, const std::vector<InspectorChange>& changes)
    : design_(std::move(design)), values_(design_->manifest().values), tables_(design_->manifest().tables) {
    showFound();
    compile();
    for (const InspectorChange& change : changes) {
        try {
            *this = with(change);
        } catch (const Error&) {
            // The signal has gone from the design.
        }
    }
}

void ShownInspectors::showFound() {
    const Catalog& catalog = design_->catalog();
    const Assignments assignments(design_->circuit());
    const bool hasWritten = !values_.empty() || !tables_.empty();
    // A name that Verilog escapes cannot be written in an expression.
    const auto canBeRead = [&](const std::vector<Manifest::Value>& values, const std::vector<Manifest::Table>& tables) {
        try {
            const Inspectors trial(values, tables, catalog, {});
            return true;
        } catch (const Error&) {
            return false;
        }
    };
    for (const FoundValue& value : findValues(catalog, assignments)) {
        if (!canBeRead({{.read = {value.path}}}, {}))
            continue;
        foundValues_.push_back(value.path);
        if (!hasWritten && values_.size() < (value.isTelling ? mostValuesAtFirst : fewValues))
            addValue(value.path);
    }
    for (const Manifest::Table& table : findTables(catalog, assignments)) {
        if (!canBeRead({}, {table}))
            continue;
        foundTables_.push_back(table);
        if (!hasWritten && tables_.size() < mostTablesAtFirst)
            addTable(table);
    }
}

std::vector<std::string> ShownInspectors::otherValues() const {
    std::vector<std::string> others = foundValues_;
    for (const Manifest::Value& value : values_)
        std::erase(others, value.read.text);
    return others;
}

std::vector<std::string> ShownInspectors::otherTables() const {
    std::vector<std::string> labels;
    for (const Manifest::Table& table : foundTables_)
        if (!showsAllColumnsOf(table))
            labels.push_back(table.label);
    return labels;
}

bool ShownInspectors::showsAllColumnsOf(const Manifest::Table& table) const {
    return std::ranges::all_of(table.columns, [this](const Manifest::Value& column) { return showsColumn(column); });
}

bool ShownInspectors::showsColumn(const Manifest::Value& column) const {
    for (const Manifest::Table& table : tables_)
        for (const Manifest::Value& shown : table.columns)
            if (shown.read.text == column.read.text)
                return true;
    return false;
}

ShownInspectors ShownInspectors::with(const InspectorChange& change) const {
    ShownInspectors changed = *this;
    std::visit([&](const auto& one) { changed.apply(one); }, change);
    changed.compile();
    changed.changes_.push_back(change);
    return changed;
}

void ShownInspectors::compile() {
    inspectors_ = Inspectors(values_, tables_, design_->catalog(), design_->pinNames());
    for (const StateMachine& machine : design_->stateMachines()) {
        std::map<std::int64_t, std::string> names;
        for (const StateMachine::State& state : machine.states)
            names.emplace(state.value, state.name);
        for (std::size_t value = 0; value < values_.size(); ++value)
            if (values_[value].read.text == machine.signal)
                inspectors_.nameNumbers(value, names);
    }
}

void ShownInspectors::apply(const inspector_change::Pin& pin) {
    const std::optional<Place> large = Expression::parseLarge(pin.source, design_->catalog());
    const Type type = large ? *large->type : design_->expression(pin.source).type();
    if (type.isArray())
        return addArray(pin.source, type);
    for (const Type::Field& field : type.fields)
        apply(inspector_change::Pin{pin.source + "." + field.name});
    if (type.fields.empty())
        addValue(pin.source);
}

void ShownInspectors::apply(const inspector_change::AddTable& add) {
    const auto table = std::ranges::find(foundTables_, add.label, &Manifest::Table::label);
    if (table == foundTables_.end())
        throw Error(translated("there is no table '%1'", add.label));
    if (showsAllColumnsOf(*table))
        return;
    // A table that has lost some of its columns gets them back.
    const auto shown = std::ranges::find(tables_, add.label, &Manifest::Table::label);
    if (shown != tables_.end() && !isWritten({true, shown->name}))
        tables_.erase(shown);
    addTable(*table);
}

void ShownInspectors::apply(const inspector_change::Remove& remove) {
    const std::string& name = remove.inspector.name;
    if (isWritten(remove.inspector))
        throw Error(translated("'%1' is in design.toml, and can only be removed there", name));
    if (!remove.inspector.isTable) {
        std::erase_if(values_, [&](const Manifest::Value& value) { return value.name == name; });
        return;
    }
    const auto table = entryNamed(tables_, name);
    if (table == tables_.end())
        return;
    std::erase_if(table->columns, [&](const Manifest::Value& column) { return column.name == remove.column; });
    const auto namesColumn = [&](const Quoted& text) {
        return withNamesReplaced(text.text, {{remove.column, ""}}) != text.text;
    };
    if (table->active && namesColumn(*table->active))
        table->active.reset();
    if (const std::optional<Manifest::Outline>& outline = table->outline;
        outline &&
        std::ranges::any_of(std::array{outline->x, outline->y, outline->width, outline->height}, namesColumn))
        table->outline.reset();
    if (remove.column.empty() || table->columns.empty())
        tables_.erase(table);
}

void ShownInspectors::apply(const inspector_change::SetOutline& set) {
    const auto setIn = [&](auto& entries) {
        const auto entry = entryNamed(entries, set.inspector.name);
        if (entry == entries.end())
            throw Error(translated("there is no inspector '%1'", set.inspector.name));
        entry->outline = set.outline;
    };
    if (set.inspector.isTable)
        setIn(tables_);
    else
        setIn(values_);
}

bool ShownInspectors::isNameTaken(const std::string& name, const std::string& source) const {
    // In an expression, a value's name hides the signal of that name.
    const bool hidesSignal = name != source && design_->catalog().find(name);
    const bool isTerm = std::ranges::any_of(design_->manifest().autoplay.terms,
                                            [&](const auto& term) { return term.name.text == name; });
    return hidesSignal || isTerm || name == "slot" || entryNamed(values_, name) != values_.end();
}

void ShownInspectors::addValue(const std::string& source) {
    for (const Manifest::Value& value : values_)
        if (value.read.text == source || value.name == source)
            return;
    const Expression expression = design_->expression(source);
    const bool isPath = expression.place().has_value();
    std::string label = isPath ? withoutRegisterSuffix(lastNameOf(source)) : source;
    if (isPath && std::ranges::count(values_, label, &Manifest::Value::label) > 0)
        label = lastNameOf(scopeOfPath(source)) + (scopeOfPath(source).empty() ? "" : ".") + lastNameOf(source);
    std::string name = identifierFor(label);
    if (isNameTaken(name, source))
        name = identifierFor(source);
    while (isNameTaken(name, source))
        name += '_';
    const bool isAddress = nameHasWord(label, {"pc", "addr", "address", "inst", "instr", "instruction"});
    values_.push_back({name, label, {source}, isAddress ? Manifest::Format::Hex : Manifest::Format::Natural});
}

void ShownInspectors::addTable(Manifest::Table table) {
    while (entryNamed(tables_, table.name) != tables_.end())
        table.name += '_';
    tables_.push_back(std::move(table));
}

void ShownInspectors::addArray(const std::string& source, const Type& type) {
    if (type.count() > Manifest::Table::mostSlots)
        throw Error(translated("'%1' has %2 elements, and a table has at most %3 rows", source, type.count(),
                               Manifest::Table::mostSlots));
    Manifest::Table array = tableOfArray(source, type);
    if (array.columns.empty())
        throw Error(translated("an element of '%1' is too large for the row of a table", source));
    std::erase_if(array.columns, [this](const Manifest::Value& column) { return showsColumn(column); });
    if (array.columns.empty())
        return;
    const auto alike = std::ranges::find_if(tables_, [&](const Manifest::Table& table) {
        return table.first == array.first && table.slotCount == array.slotCount && !isWritten({true, table.name});
    });
    if (alike == tables_.end()) {
        if (array.active && entryNamed(array.columns, array.active->text) == array.columns.end())
            array.active.reset();
        return addTable(std::move(array));
    }
    for (Manifest::Value& column : array.columns) {
        while (entryNamed(alike->columns, column.name) != alike->columns.end())
            column.name += '_';
        alike->columns.push_back(column);
    }
}

bool ShownInspectors::isWritten(const InspectorName& inspector) const {
    const Manifest& manifest = design_->manifest();
    if (inspector.isTable)
        return entryNamed(manifest.tables, inspector.name) != manifest.tables.end();
    return entryNamed(manifest.values, inspector.name) != manifest.values.end();
}

std::vector<Manifest::Value> ShownInspectors::unsavedValues() const {
    return unsavedOf(values_, design_->manifest().values);
}

std::vector<Manifest::Table> ShownInspectors::unsavedTables() const {
    return unsavedOf(tables_, design_->manifest().tables);
}

std::string ShownInspectors::sourceOfCell(std::size_t table, int row, std::size_t column) const {
    const std::vector<Manifest::Value>& columns = tables_[table].columns;
    std::map<std::string, std::string> replacements{{"slot", std::to_string(tables_[table].first + row)}};
    // A column may name those before it.
    for (std::size_t before = 0; before < column; ++before) {
        const std::string source = withNamesReplaced(columns[before].read.text, replacements);
        const bool isPath = inspectors_.cell(table, row, before).place().has_value();
        replacements[columns[before].name] = isPath ? source : "(" + source + ")";
    }
    return withNamesReplaced(columns[column].read.text, replacements);
}

} // namespace swordsim
