#include "core/design/Inspectors.h"

#include <algorithm>

namespace swordsim {

Reading Reading::of(const Expression& expression, const StateView& state, Radix radix) {
    const std::int64_t number = expression.evaluate(state);
    const Type& type = expression.type();
    return {number, formatValue(number, type, radix), radix == Radix::Natural && type.enumNames.contains(number)};
}

Expression stateExpression(const Quoted& source, const Catalog& catalog, const Expression::Names& names) {
    return withLocation(source.where, [&] {
        Expression expression = Expression::parse(source.text, catalog, names);
        for (const Place& place : expression.places())
            if (!catalog[place.signal].holdsState())
                throw Error("'" + catalog[place.signal].path +
                            "' is a wire; only registers and memories can be read here");
        return expression;
    });
}

Inspectors::Inspectors(const Manifest& manifest, const Catalog& catalog) {
    const auto addCell = [&](Source& source, const Manifest::Value& value, Expression::Names& names) {
        Expression expression = stateExpression(value.read, catalog, names);
        if (value.format == Manifest::Format::Bcd)
            expression = Expression(Expression::Operator::FromBcd, {expression});
        source.cells.push_back({expression, value.format == Manifest::Format::Hex ? Radix::Hex : Radix::Natural});
        names.insert_or_assign(value.name, expression);
    };
    const auto addOutline = [&](Source& source, const std::optional<Manifest::Outline>& outline,
                                const Expression::Names& names) {
        const auto parse = [&](const Quoted& text) { return stateExpression(text, catalog, names); };
        if (outline)
            source.outline = {parse(outline->x), parse(outline->y), parse(outline->width), parse(outline->height)};
    };

    for (const Manifest::Value& value : manifest.values)
        addCell(values_.emplace_back(), value, names_);
    for (std::size_t i = 0; i < values_.size(); ++i)
        addOutline(values_[i], manifest.values[i].outline, names_);

    for (const Manifest::Table& table : manifest.tables) {
        std::vector<Source>& rows = tables_.emplace_back();
        for (int slot = 0; slot < table.slotCount; ++slot) {
            Expression::Names names = names_;
            names.insert_or_assign("slot", Expression(slot));
            Source& row = rows.emplace_back();
            for (const Manifest::Value& column : table.columns)
                addCell(row, column, names);
            if (table.active)
                row.active = stateExpression(*table.active, catalog, names);
            addOutline(row, table.outline, names);
        }
    }
}

Row Inspectors::Source::read(const StateView& state) const {
    Row row{.active = active.evaluate(state) != 0};
    for (const auto& [expression, radix] : cells)
        row.cells.push_back(Reading::of(expression, state, radix));
    if (outline && row.active) {
        const auto side = [&](std::size_t i) { return static_cast<double>((*outline)[i].evaluate(state)); };
        row.outline = Area{side(0), side(1), side(2), side(3)};
    }
    return row;
}

Inspection Inspectors::read(const StateView& state) const {
    const auto readAll = [&](const std::vector<Source>& sources) {
        std::vector<Row> rows(sources.size());
        std::ranges::transform(sources, rows.begin(), [&](const Source& source) { return source.read(state); });
        return rows;
    };
    Inspection inspection{readAll(values_)};
    for (const std::vector<Source>& table : tables_)
        inspection.tables.push_back(readAll(table));
    return inspection;
}

} // namespace swordsim
