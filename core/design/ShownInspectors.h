#pragma once

#include "core/design/Design.h"

#include <variant>

namespace swordsim {

/// Identifies a value or a table. Unlike an index in the list, it stays valid after the design is built again.
struct InspectorName {
    bool isTable = false;
    std::string name;

    // NOLINTNEXTLINE(modernize-use-nullptr): It takes the 0 that the comparison is made with for a pointer.
    auto operator<=>(const InspectorName&) const = default;
};

/// What the user can do to the inspectors.
namespace inspector_change {

/// Adds a signal or an expression as a value, a struct as several, or an array as a table or as more columns of one.
struct Pin {
    std::string source;
};
/// Adds one of ShownInspectors::otherTables().
struct AddTable {
    std::string label;
};
/// Removes an inspector that is not in design.toml. If `column` is not empty, it removes only that column.
struct Remove {
    InspectorName inspector;
    std::string column;
};
struct SetOutline {
    InspectorName inspector;
    std::optional<Manifest::Outline> outline;
};

} // namespace inspector_change

using InspectorChange = std::variant<inspector_change::Pin, inspector_change::AddTable, inspector_change::Remove,
                                     inspector_change::SetOutline>;

/// The inspectors of the window: those of design.toml or, if it has none, those found in the circuit, and then the
/// user's changes.
class ShownInspectors {
public:
    /// The changes may have been made to an earlier build. Those that no longer fit the design are left out.
    explicit ShownInspectors(DesignPtr design, const std::vector<InspectorChange>& changes = {});

    const DesignPtr& design() const { return design_; }
    const std::vector<Manifest::Value>& values() const { return values_; }
    const std::vector<Manifest::Table>& tables() const { return tables_; }
    const Inspectors& inspectors() const { return inspectors_; }
    const std::vector<InspectorChange>& changes() const { return changes_; }
    /// What was found in the circuit and is not shown.
    std::vector<std::string> otherValues() const;
    std::vector<std::string> otherTables() const;

    /// The same inspectors with one more change. Throws Error if that cannot be made.
    ShownInspectors with(const InspectorChange& change) const;

    bool isWritten(const InspectorName& inspector) const;
    /// The values and tables that design.toml lacks, or has with another outline.
    std::vector<Manifest::Value> unsavedValues() const;
    std::vector<Manifest::Table> unsavedTables() const;

    /// A cell as an expression that Design::expression() takes. Rows count from 0.
    std::string sourceOfCell(std::size_t table, int row, std::size_t column) const;

private:
    void showFound();
    void apply(const inspector_change::Pin& pin);
    void apply(const inspector_change::AddTable& add);
    void apply(const inspector_change::Remove& remove);
    void apply(const inspector_change::SetOutline& set);
    void addValue(const std::string& source);
    void addTable(Manifest::Table table);
    void addArray(const std::string& source, const Type& type);
    bool showsAllColumnsOf(const Manifest::Table& table) const;
    bool showsColumn(const Manifest::Value& column) const;
    bool isNameTaken(const std::string& name, const std::string& source) const;
    void compile();

    DesignPtr design_;
    std::vector<std::string> foundValues_;
    std::vector<Manifest::Table> foundTables_;
    std::vector<Manifest::Value> values_;
    std::vector<Manifest::Table> tables_;
    std::vector<InspectorChange> changes_;
    Inspectors inspectors_;
};

} // namespace swordsim
