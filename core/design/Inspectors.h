#pragma once

#include "core/board/BoardSpec.h"
#include "core/design/Manifest.h"
#include "core/model/Expression.h"

#include <array>

namespace swordsim {

struct Reading {
    std::int64_t number = 0; ///< BCD is already decoded.
    std::string text;
    bool isName = false; ///< The text is an enum's name.

    static Reading of(const Expression& expression, const StateView& state, Radix radix = Radix::Natural);
    bool operator==(const Reading&) const = default;
};

/// A table's row, or a value as a row of one cell.
struct Row {
    std::vector<Reading> cells;
    bool active = true;
    std::optional<Area> outline; ///< On the monitor, in pixels.
};

/// What all values and tables read at one moment, in the order in which they were given to Inspectors.
struct Inspection {
    std::vector<Row> values;
    std::vector<std::vector<Row>> tables;
};

/// Parses an expression of design.toml, which may read no wires. Throws Error, with its line.
Expression stateExpression(const Quoted& source, const Catalog& catalog, const Expression::Names& names);

/// Values and tables, ready to be read.
class Inspectors {
public:
    Inspectors() = default;
    /// Throws Error, with the line of design.toml.
    Inspectors(const std::vector<Manifest::Value>& values, const std::vector<Manifest::Table>& tables,
               const Catalog& catalog, Expression::Names pins);

    /// Makes a value show these names instead of their numbers. It does nothing if the value is not a plain signal.
    void nameNumbers(std::size_t value, const std::map<std::int64_t, std::string>& names);

    /// The state must have its wires up to date.
    Inspection read(const StateView& state) const;
    /// The same without the cells, and with no rows for a table that has no outline.
    Inspection readOutlines(const StateView& state) const;
    /// The pins, and each value under its name, with BCD decoded.
    const Expression::Names& names() const { return names_; }
    const Expression& cell(std::size_t table, std::size_t slot, std::size_t column) const {
        return tables_[table][slot].cells[column].expression;
    }

private:
    struct Cell {
        Expression expression;
        Radix radix;
    };
    struct Source {
        std::vector<Cell> cells;
        Expression active{1};
        std::optional<std::array<Expression, 4>> outline;

        Row read(const StateView& state) const;
        Row readOutline(const StateView& state) const;
    };

    static std::vector<Row> readRows(const std::vector<Source>& sources, const StateView& state,
                                     Row (Source::*readRow)(const StateView&) const);

    Expression::Names names_;
    std::vector<Source> values_;
    std::vector<std::vector<Source>> tables_;
};

} // namespace swordsim
