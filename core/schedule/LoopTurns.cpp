#include "core/schedule/LoopTurns.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

using namespace circuit;

/// Roughly how many steps a statement takes, without those of its branches.
std::int64_t workOf(const Statement& statement) {
    constexpr std::int64_t workOfPrint = 4000;
    const auto wordsOf = [](int width) { return std::int64_t{(width + 63) / 64}; };
    std::int64_t work = statement.kind == Statement::Kind::Print ? workOfPrint : wordsOf(statement.target.width);
    const auto addNode = [&](const Expr& node) {
        const std::int64_t words = node.variable >= 0 ? 1 : wordsOf(node.width);
        const bool multipliesOrDivides = node.op >= Op::Multiply && node.op <= Op::Power;
        // The time of Verilator's multiplication grows with the cube of the width.
        const std::int64_t halfWords = (node.width + 31) / 32;
        work += multipliesOrDivides ? 4 * halfWords * halfWords * halfWords : words;
    };
    forEachOwnExpr(statement, [&](const ExprPtr& expr) { forEachNode(expr, addNode); });
    return work;
}

} // namespace

std::int64_t turnsOf(const Statements& body) {
    constexpr std::int64_t workOfTurn = 32;
    std::int64_t work = 0;
    for (const Statement& statement : body)
        work += workOf(statement);
    return std::min<std::int64_t>(work / workOfTurn, mostLoopTurns / 1000);
}

} // namespace swordsim::schedule
