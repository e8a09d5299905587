#include "core/design/SignalLines.h"

namespace swordsim {
namespace {

/// For each variable, whether it is the one at `path` or is joined to that through ports.
std::vector<bool> netOf(const circuit::Circuit& circuit, const std::string& path) {
    std::multimap<int, int> joined;
    const auto join = [&](int one, int other) {
        joined.emplace(one, other);
        joined.emplace(other, one);
    };
    std::vector<int> open;
    for (int variable = 0; variable < std::ssize(circuit.variables); ++variable) {
        if (circuit.variables[variable].aliasOf >= 0)
            join(variable, circuit.variables[variable].aliasOf);
        if (circuit.variables[variable].path == path)
            open.push_back(variable);
    }
    for (const circuit::Block& block : circuit.blocks)
        for (const circuit::Statement& statement : block.body)
            if (block.kind == circuit::Block::Kind::Connection && statement.writes() &&
                circuit.isWhole(statement.target) && statement.value->op == circuit::Op::Read)
                join(statement.target.variable, statement.value->variable);

    std::vector<bool> isInNet(circuit.variables.size());
    while (!open.empty()) {
        const int variable = open.back();
        open.pop_back();
        if (isInNet[variable])
            continue;
        isInNet[variable] = true;
        for (auto [link, end] = joined.equal_range(variable); link != end; ++link)
            open.push_back(link->second);
    }
    return isInNet;
}

void sortLines(std::vector<Location>& lines) {
    std::erase_if(lines, [](const Location& where) { return where.file.empty() || where.line == 0; });
    std::ranges::sort(lines, {}, [](const Location& where) { return std::tie(where.file, where.line); });
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
}

} // namespace

SignalLines SignalLines::of(const circuit::Circuit& circuit, const std::string& path) {
    const std::vector<bool> isInNet = netOf(circuit, path);
    const auto readsNet = [&](const circuit::ExprPtr& expr) {
        return circuit::anyNode(expr,
                                [&](const circuit::Expr& it) { return it.variable >= 0 && isInNet[it.variable]; });
    };
    SignalLines lines;
    for (const circuit::Block& block : circuit.blocks) {
        // The harness, which is the first instance, is in no file of the user's.
        if (block.instance == 0)
            continue;
        if (std::ranges::any_of(block.triggers, readsNet, &circuit::Trigger::signal))
            lines.uses.push_back(block.where);
        circuit::forEachStatement(block.body, [&](const circuit::Statement& statement) {
            const bool writes = statement.writes() && isInNet[statement.target.variable];
            bool reads = false;
            circuit::forEachOwnExpr(statement, [&](const circuit::ExprPtr& expr) { reads |= readsNet(expr); });
            const bool onlyJoins = writes && reads && block.kind == circuit::Block::Kind::Connection;
            if (writes && !onlyJoins)
                lines.drivers.push_back(statement.where);
            if (reads && !onlyJoins)
                lines.uses.push_back(statement.where);
        });
    }
    sortLines(lines.drivers);
    sortLines(lines.uses);
    return lines;
}

} // namespace swordsim
