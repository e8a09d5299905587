#include "core/design/Inspectors.h"

#include "core/base/Translated.h"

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
                throw Error(translated("'%1' is a wire; only registers and memories can be read here",
                                       catalog[place.signal].path));
        return expression;
    });
}

Inspectors::Inspectors(const std::vector<Manifest::Value>& values, const std::vector<Manifest::Table>& tables,
                       const Catalog& catalog, Expression::Names pins)
    : names_(std::move(pins)) {
    const auto parse = [&](const Quoted& source, const Expression::Names& names) {
        return withLocation(source.where, [&] {
            Expression expression = Expression::parse(source.text, catalog, names);
            for (const Place& place : expression.places())
                if (catalog[place.signal].kind == Signal::Kind::Clock)
                    throw Error(
                        translated("'%1' is the clock, which only the analyzer can show", catalog[place.signal].path));
            return expression;
        });
    };
    const auto addCell = [&](Source& source, const Manifest::Value& value, Expression::Names& names) {
        Expression expression = parse(value.read, names);
        if (value.format == Manifest::Format::Bcd)
            expression = Expression(Expression::Operator::FromBcd, {expression});
        source.cells.push_back({expression, value.format == Manifest::Format::Hex ? Radix::Hex : Radix::Natural});
        names.insert_or_assign(value.name, expression);
    };
    const auto addOutline = [&](Source& source, const std::optional<Manifest::Outline>& outline,
                                const Expression::Names& names) {
        if (outline)
            source.outline = {parse(outline->x, names), parse(outline->y, names), parse(outline->width, names),
                              parse(outline->height, names)};
    };

    for (const Manifest::Value& value : values)
        addCell(values_.emplace_back(), value, names_);
    for (std::size_t i = 0; i < values_.size(); ++i)
        addOutline(values_[i], values[i].outline, names_);

    for (const Manifest::Table& table : tables) {
        std::vector<Source>& rows = tables_.emplace_back();
        for (int slot = table.first; slot < table.first + table.slotCount; ++slot) {
            Expression::Names names = names_;
            names.insert_or_assign("slot", Expression(slot));
            Source& row = rows.emplace_back();
            for (const Manifest::Value& column : table.columns)
                addCell(row, column, names);
            if (table.active)
                row.active = parse(*table.active, names);
            addOutline(row, table.outline, names);
        }
    }
}

void Inspectors::nameNumbers(std::size_t value, const std::map<std::int64_t, std::string>& names) {
    Expression& expression = values_[value].cells.front().expression;
    std::optional<Place> place = expression.place();
    if (!place)
        return;
    Type named = *place->type;
    named.enumNames.insert(names.begin(), names.end());
    place->type = std::make_shared<Type>(std::move(named));
    expression = Expression(*place);
}

Row Inspectors::Source::readOutline(const StateView& state) const {
    Row row{.active = active.evaluate(state) != 0};
    if (outline && row.active) {
        const auto side = [&](std::size_t i) { return static_cast<double>((*outline)[i].evaluate(state)); };
        row.outline = Area{side(0), side(1), side(2), side(3)};
    }
    return row;
}

Row Inspectors::Source::read(const StateView& state) const {
    Row row = readOutline(state);
    for (const auto& [expression, radix] : cells)
        row.cells.push_back(Reading::of(expression, state, radix));
    return row;
}

std::vector<Row> Inspectors::readRows(const std::vector<Source>& sources, const StateView& state,
                                      Row (Source::*readRow)(const StateView&) const) {
    std::vector<Row> rows(sources.size());
    std::ranges::transform(sources, rows.begin(), [&](const Source& source) { return (source.*readRow)(state); });
    return rows;
}

Inspection Inspectors::read(const StateView& state) const {
    Inspection inspection{readRows(values_, state, &Source::read)};
    for (const std::vector<Source>& table : tables_)
        inspection.tables.push_back(readRows(table, state, &Source::read));
    return inspection;
}

Inspection Inspectors::readOutlines(const StateView& state) const {
    Inspection inspection{readRows(values_, state, &Source::readOutline)};
    for (const std::vector<Source>& table : tables_)
        inspection.tables.push_back(table.front().outline ? readRows(table, state, &Source::readOutline)
                                                          : std::vector<Row>());
    return inspection;
}

} // namespace swordsim
