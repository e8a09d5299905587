#include "core/design/AutoplayRules.h"

#include "core/base/Translated.h"

#include <algorithm>
#include <set>

namespace swordsim {

AutoplayRules::AutoplayRules(const Manifest& manifest, const Catalog& catalog, const Inspectors& inspectors,
                             Expression::Names names) {
    std::size_t variables = 0;
    const auto define = [&](const std::string& name, const Location& where) {
        if (!names.emplace(name, Expression::variable(variables++)).second)
            throw Error(where, translated("there is a value or term named '%1' already", name));
    };
    for (const Manifest::Autoplay::Term& term : manifest.autoplay.terms) {
        std::vector<Candidate>& candidates = terms_.emplace_back().candidates;
        if (!term.table) {
            candidates.push_back({.results = {stateExpression(term.read, catalog, names)}});
            define(term.name.text, term.name.where);
            continue;
        }
        const auto table = std::ranges::find(manifest.tables, term.table->text, &Manifest::Table::name);
        if (table == manifest.tables.end())
            throw Error(term.table->where, translated("there is no table '%1'", term.table->text));
        for (int slot = 0; slot < table->slotCount; ++slot) {
            Expression::Names row = names;
            row.insert_or_assign("slot", Expression(table->first + slot));
            std::vector<Expression> results{Expression(1)};
            for (std::size_t column = 0; column < table->columns.size(); ++column) {
                results.push_back(inspectors.cell(table - manifest.tables.begin(), slot, column));
                row.insert_or_assign(table->columns[column].name, results.back());
            }
            candidates.push_back({stateExpression(term.read, catalog, row),
                                  term.least ? stateExpression(*term.least, catalog, row) : Expression(), results});
        }
        define(term.name.text, term.name.where);
        for (const Manifest::Value& column : table->columns)
            define(term.name.text + "_" + column.name, term.name.where);
    }
    for (const Manifest::Autoplay::Rule& rule : manifest.autoplay.rules)
        conditions_.push_back(stateExpression(rule.condition, catalog, names));
}

std::vector<bool> AutoplayRules::read(const StateView& state) const {
    std::vector<std::int64_t> variables;
    for (const Term& term : terms_) {
        const Candidate* best = nullptr;
        const auto orderOf = [&](const Candidate& candidate) { return candidate.order.evaluate(state, variables); };
        for (const Candidate& candidate : term.candidates) {
            const bool applies = candidate.applies.evaluate(state, variables) != 0;
            if (applies && (!best || orderOf(candidate) < orderOf(*best)))
                best = &candidate;
        }
        // If no candidate applies, all of the term's results are 0.
        for (const Expression& result : (best ? *best : term.candidates.front()).results)
            variables.push_back(best ? result.evaluate(state, variables) : 0);
    }
    std::vector<bool> holds(conditions_.size());
    for (std::size_t i = 0; i < holds.size(); ++i)
        holds[i] = conditions_[i].evaluate(state, variables) != 0;
    return holds;
}

std::vector<int> AutoplayRules::signalsRead() const {
    std::vector<Expression> all = conditions_;
    for (const Term& term : terms_)
        for (const Candidate& candidate : term.candidates) {
            all.insert(all.end(), {candidate.applies, candidate.order});
            all.insert(all.end(), candidate.results.begin(), candidate.results.end());
        }
    std::set<int> read;
    for (const Expression& expression : all)
        for (const Place& place : expression.places())
            read.insert(place.signal);
    return {read.begin(), read.end()};
}

} // namespace swordsim
