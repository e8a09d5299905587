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

/// In the manifest's order.
struct Inspection {
    std::vector<Row> values;
    std::vector<std::vector<Row>> tables;
};

/// Parses an expression of design.toml, which may read no wires. Throws Error, with its line.
Expression stateExpression(const Quoted& source, const Catalog& catalog, const Expression::Names& names);

/// The manifest's values and tables, ready to be read.
class Inspectors {
public:
    Inspectors() = default;
    /// Throws Error, with the line of design.toml.
    Inspectors(const Manifest& manifest, const Catalog& catalog);

    Inspection read(const StateView& state) const;
    /// Each value under its name, with BCD decoded.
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
    };

    Expression::Names names_;
    std::vector<Source> values_;
    std::vector<std::vector<Source>> tables_;
};

} // namespace swordsim
