#include "core/verilog/Processes.h"

#include <algorithm>
#include <set>

namespace swordsim::verilog {
namespace {

struct ProcessRepairer {
    const Code& code;
    const Module& module;
    Rewriter& rewriter;
    Problems& repairs;

    void say(std::size_t index, const std::string& text) const {
        repairs.push_back({Problem::Severity::Repair, code[index].where(), text});
    }

    std::vector<std::string_view> namesWrittenBy(const Assignment& assignment) const {
        std::vector<std::string_view> names;
        for (std::size_t index = assignment.target.begin; index < assignment.target.end;
             index = code.is(index, "[") ? code.after(index) : index + 1)
            if (code[index].isName() && !code.is(index - 1, "."))
                names.push_back(code[index].name());
        return names;
    }

    // The blocking writes would be lost. With each one repeated as a non-blocking write, the variable has the new value
    // at once and keeps the one written last, as the flip-flop that synthesis makes of it does.
    void mixedAssignments() const {
        std::set<std::string_view> delayed;
        for (const Assignment& assignment : module.assignments)
            for (const std::string_view name :
                 assignment.blocks ? std::vector<std::string_view>() : namesWrittenBy(assignment))
                delayed.insert(name);
        std::set<std::string_view> listed;
        for (const Assignment& assignment : module.assignments) {
            const std::vector<std::string_view> names = namesWrittenBy(assignment);
            const auto mixed =
                std::ranges::find_if(names, [&](std::string_view name) { return delayed.contains(name); });
            if (!assignment.blocks || mixed == names.end())
                continue;
            const std::string target = code.joined(assignment.target.begin, assignment.target.end);
            rewriter.insertBefore(assignment.target.begin, " begin");
            rewriter.insertAfter(assignment.end, (target + "<= ").append(target).append("; end "));
            if (listed.insert(*mixed).second)
                say(assignment.target.begin,
                    "'" + std::string(*mixed) + "' is written with both = and <=; the last write on a clock counts");
        }
    }

    bool readsSignal(Range range) const {
        for (std::size_t index = range.begin; index < range.end; ++index)
            if (const Declaration* signal = module.declarationOf(code, code[index].name());
                signal && !(signal->type && code.is(*signal->type, "integer")))
                return true;
        return false;
    }

    /// An array that the loop writes with <=, or nothing.
    std::string arrayWrittenIn(Range loop) const {
        for (const Assignment& assignment : module.assignments) {
            const Token& name = code[assignment.target.begin];
            const Declaration* declaration =
                assignment.blocks || assignment.end < loop.begin || assignment.end >= loop.end
                    ? nullptr
                    : module.declarationOf(code, name.name());
            if (declaration && std::ranges::any_of(declaration->items, [&](const Declaration::Item& it) {
                    return code[it.name].name() == name.name() && code.is(it.name + 1, "[");
                }))
                return std::string(name.text) + " ";
        }
        return {};
    }

    // Only the last turn's write would be kept, unless the loop can be unrolled, and for that it needs constant ends.
    void loopWithSignalAtOneEnd(Range loop) const {
        const std::size_t close = code.after(loop.begin) - 1;
        const std::size_t sign = code.find(loop.begin + 1, {"=", ";", ")"});
        const Range start{sign + 1, code.find(sign, {";", ")"})};
        const Range test{start.end + 1, code.find(start.end + 1, {";", ")"})};
        const std::string counter(code[sign - 1].text);
        const std::string array = test.end < close && code.is(test.begin, counter) ? arrayWrittenIn(loop) : "";
        const Range limit{test.begin + 2, test.end};
        if (array.empty() || code.find(limit.begin, {"&", "|", "?", ";"}) != limit.end)
            return;

        const std::string end = "$high(" + array + ") + 1";
        const bool stepsDownByOne = code.is(close - 1, "-") || (code.is(close - 2, "-") && code.is(close - 1, "1"));
        std::string condition;
        if (isAmong(code[test.begin + 1].text, {"<", "<="}) && readsSignal(limit) && !readsSignal(start)) {
            condition = code.joined(test.begin, test.end);
            rewriter.remove({test.begin + 1, test.end});
            rewriter.insertAfter(test.begin, "<= " + end);
        } else if (stepsDownByOne && readsSignal(start) && !readsSignal(limit)) {
            condition = counter + " <= int'(" + code.joined(start.begin, start.end) + ")";
            rewriter.remove(start);
            rewriter.insertAfter(sign, end);
        } else {
            return;
        }
        rewriter.insertAfter(close, "if (" + condition + ") begin ");
        rewriter.insertAfter(loop.end - 1, "end else; ");
        say(loop.begin, "this loop's length depends on a signal; it runs over all of '" +
                            array.substr(0, array.size() - 1) + "', with the condition inside");
    }
};

} // namespace

void repairProcesses(const Code& code, const Module& module, Rewriter& rewriter, Problems& repairs) {
    const ProcessRepairer repairer{code, module, rewriter, repairs};
    repairer.mixedAssignments();
    for (const Range& loop : module.loops)
        repairer.loopWithSignalAtOneEnd(loop);
}

} // namespace swordsim::verilog
