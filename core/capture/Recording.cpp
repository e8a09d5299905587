#include "core/capture/Recording.h"

namespace swordsim {

std::string Recording::pathOf(const Variable& variable) const {
    std::string path = variable.name;
    for (int scope = variable.scope; scope >= 0; scope = scopes[scope].parent)
        path.insert(0, scopes[scope].name + ".");
    return path;
}

const Recording::Variable* Recording::find(std::string_view path) const {
    for (const Variable& variable : variables)
        if (path.ends_with(variable.name) && pathOf(variable) == path)
            return &variable;
    return nullptr;
}

std::vector<const Recording::Variable*> Recording::outermost() const {
    std::vector<int> depths;
    depths.reserve(scopes.size());
    for (const Scope& scope : scopes)
        depths.push_back(scope.parent < 0 ? 1 : depths[scope.parent] + 1);

    std::vector<const Variable*> found;
    int least = std::numeric_limits<int>::max();
    for (const Variable& variable : variables) {
        const int depth = variable.scope < 0 ? 0 : depths[variable.scope];
        if (variable.kind == Variable::Kind::Parameter || depth > least)
            continue;
        if (depth < least)
            found.clear();
        least = depth;
        found.push_back(&variable);
    }
    return found;
}

TimeWindow Recording::firstWindow() const {
    constexpr std::size_t changesOfFewPeriods = 40;
    // A register that still changes in the second half is taken for a clock, and any other for stimulus.
    const SimTime middle = begin + (end - begin) / 2;
    SimTime stimulusEnd = begin;
    std::optional<SimTime> fewPeriodsEnd;
    for (const Variable* variable : outermost()) {
        const Trace& trace = waves[variable->wave].trace();
        const SimTime last = trace[trace.size() - 1].time;
        if (variable->kind == Variable::Kind::Wire && last >= middle)
            continue;
        if (last < middle || trace.size() <= 10 * changesOfFewPeriods)
            stimulusEnd = std::max(stimulusEnd, last);
        else
            fewPeriodsEnd = std::min(fewPeriodsEnd.value_or(end), trace[changesOfFewPeriods].time);
    }
    const SimTime wanted = std::max(stimulusEnd + (stimulusEnd - begin) / 4, fewPeriodsEnd.value_or(begin));
    return {begin, wanted > begin && wanted < middle ? wanted : end};
}

} // namespace swordsim
