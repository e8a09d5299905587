#include "core/verilog/Costs.h"

#include "core/base/Translated.h"
#include "core/verilog/Constants.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace swordsim::verilog {
namespace {

/// Ordinary designs have things that repeat this often.
constexpr double harmlessCount = 50'000;

enum class CostKind { Vector, Replication, Loop, Recursion, Instances };

std::string wordsForCost(CostKind cause) {
    switch (cause) {
    case CostKind::Vector:
        return translated("this vector is very wide");
    case CostKind::Replication:
        return translated("this replication is very wide");
    case CostKind::Loop:
        return translated("this loop, with those inside it, has very many turns");
    case CostKind::Recursion:
        return translated("this module is built of copies of itself");
    case CostKind::Instances:
        return translated("with this instance, the design has very many instances");
    }
    return {};
}

class CostFinder {
public:
    explicit CostFinder(std::string_view text) : code_(text), modules_(scanModules(code_)) {
        for (const Module& module : modules_)
            byName_.emplace(module.name, &module);
    }

    Quoted find(std::string_view top) {
        if (byName_.contains(top))
            worst_.where = code_[byName_[top]->extent.begin].where();
        for (const Module& module : modules_)
            noteValuesOfParameters(module);
        for (const Module& module : modules_) {
            weighValues(module);
            weighLoops(module.extent, 1, {});
            instancesIn(module);
        }
        return worst_;
    }

private:
    void weigh(double count, std::size_t index, CostKind cause) {
        if (count <= worstCount_)
            return;
        worstCount_ = count;
        worst_ = {wordsForCost(cause), code_[index].where()};
    }

    std::optional<double> valueOf(Range range) const {
        return constantValue(code_, range, [this](std::string_view name) {
            return values_.contains(name) ? std::optional(values_.at(name)) : std::nullopt;
        });
    }

    /// Each name stands for the largest value that any module or instance gives it.
    void noteValuesOfParameters(const Module& module) {
        const auto note = [this](std::string_view name, Range range) {
            if (const std::optional<double> value = valueOf(range))
                values_[name] = std::max(values_[name], *value);
        };
        bool isParameter = false;
        for (std::size_t index = module.extent.begin; index < module.extent.end; ++index) {
            isParameter =
                isAmong(code_[index].text, {"parameter", "localparam"}) || (isParameter && !code_.is(index, ";"));
            if (isParameter && code_.is(index + 1, "="))
                note(code_[index].name(), {index + 2, code_.find(index, {",", ";", ")"})});
        }
        for (const Instance& instance : module.instances)
            for (const Instance::Connection& parameter : instance.parameters)
                note(parameter.port, parameter.value);
    }

    /// The number of indexes in the range whose bracket is at `open`.
    double lengthOfRange(std::size_t open) const {
        const std::size_t colon = code_.find(open + 1, {":", "]"});
        const std::optional<double> left = valueOf({open + 1, colon});
        const std::optional<double> right = valueOf({colon + 1, code_.after(open) - 1});
        return left && right ? std::abs(*left - *right) + 1 : 1;
    }

    void weighValues(const Module& module) {
        for (std::size_t index = module.extent.begin; index < module.extent.end; ++index) {
            // A range after a name is that of a memory, which costs nothing here.
            if (code_.is(index, "[") && !code_[index - 1].isName())
                weigh(lengthOfRange(index), index, CostKind::Vector);
            if (!code_.is(index, "{"))
                continue;
            const std::size_t inner = code_.find(index + 1, {"{", ",", "}"});
            if (code_.is(inner, "{"))
                weigh(valueOf({index + 1, inner}).value_or(0), index, CostKind::Replication);
        }
    }

    double turnsOfLoop(std::size_t open) const {
        constexpr double turnsIfUnknown = 300;
        const std::size_t test = code_.find(open + 1, {";", ")"});
        const std::optional<double> first = valueOf({code_.find(open + 1, {"=", ")"}) + 1, test});
        const std::optional<double> last = valueOf({test + 3, code_.find(test + 1, {";", ")"})});
        return first && last ? std::abs(*last - *first) + 1 : turnsIfUnknown;
    }

    void weighLoops(Range range, double turnsOutside, std::optional<std::size_t> outermost) {
        constexpr double enough = 1e30;
        for (std::size_t index = range.begin; index < range.end && turnsOutside < enough; ++index) {
            if (!isAmong(code_[index].text, {"for", "while", "repeat"}))
                continue;
            // Every loop counts for at least two turns, which bounds the depth of this search.
            const double turns = turnsOutside * std::max(turnsOfLoop(index + 1), 2.0);
            const Range body{code_.after(index + 1), code_.afterStatement(code_.after(index + 1))};
            weigh(turns, outermost.value_or(index), CostKind::Loop);
            weighLoops(body, turns, outermost.value_or(index));
            index = std::max(index, body.end - 1);
        }
    }

    /// The number of instances that a module makes, with itself and with all that are inside them.
    double instancesIn(const Module& module, int depth = 0) {
        constexpr int deepest = 1000;
        if (const auto [known, isNew] = instanceCounts_.emplace(&module, 1); !isNew || depth > deepest)
            return known->second;
        double count = 1;
        for (const Instance& instance : module.instances) {
            const auto child = byName_.find(code_[instance.module].name());
            if (child == byName_.end())
                continue;
            if (child->second == &module)
                weigh(harmlessCount * 100, instance.module, CostKind::Recursion);
            const bool isArray = instance.name && code_.is(*instance.name + 1, "[");
            count += instancesIn(*child->second, depth + 1) * (isArray ? lengthOfRange(*instance.name + 1) : 1);
            weigh(count, instance.module, CostKind::Instances);
        }
        return instanceCounts_[&module] = count;
    }

    Code code_;
    std::vector<Module> modules_;
    std::map<std::string_view, const Module*> byName_;
    std::map<std::string_view, double> values_;
    std::map<const Module*, double> instanceCounts_;
    double worstCount_ = harmlessCount;
    Quoted worst_;
};

} // namespace

Quoted costliestPlace(std::string_view text, std::string_view top) {
    return CostFinder(text).find(top);
}

} // namespace swordsim::verilog
