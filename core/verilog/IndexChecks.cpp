#include "core/verilog/IndexChecks.h"

namespace swordsim::verilog {
namespace {

/// True for one index, which changes nothing when it is worked out twice.
bool isPlainIndex(const Code& code, Range inside) {
    for (std::size_t index = inside.begin; index < inside.end; index = code.after(index)) {
        const bool isDoubled = isAmong(code[index].text, {"+", "-"}) && code.is(index + 1, code[index].text);
        if (isDoubled || isAmong(code[index].text, {":", "+:", "-:", "++", "--", "$"}))
            return false;
    }
    return true;
}

/// Empty if the target has no index.
std::string testOf(const Code& code, const Module& module, Range target) {
    const std::string name = std::string(code[target.begin].text) + " ";
    std::string test;
    std::size_t open = target.begin + 1;
    for (int dimension = 1; code.is(open, "[") && isPlainIndex(code, {open + 1, code.after(open) - 1}); ++dimension) {
        const std::string arguments = "(" + name + ", " + std::to_string(dimension) + ")";
        // The index keeps its own width, in which a sum may wrap round.
        const std::string index = "int'($unsigned(" + code.joined(open + 1, code.after(open) - 1) + "))";
        test.append(test.empty() ? "(" : " && (").append("$low" + arguments + " < 0 || ");
        test.append(index).append(" >= $low" + arguments + " && ");
        test.append(index).append(" <= $high" + arguments + ")");
        open = code.after(open);
    }
    // Before a dot may stand an array of instances, which has no $low.
    const bool mayBeInstance = code.is(open, ".") && !module.declarationOf(code, code[target.begin].name());
    return mayBeInstance ? "" : test;
}

} // namespace

void addIndexChecks(const Code& code, const Module& module, Rewriter& rewriter) {
    for (const Assignment& assignment : module.assignments)
        if (const std::string test = testOf(code, module, assignment.target); !test.empty()) {
            rewriter.insertBefore(assignment.target.begin, " begin if (" + test + ")");
            rewriter.insertAfter(assignment.end, "end ");
        }
}

} // namespace swordsim::verilog
