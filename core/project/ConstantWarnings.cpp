#include "core/project/ConstantWarnings.h"

#include "core/base/Translated.h"
#include "core/base/VerilogNumber.h"
#include "core/verilog/Constants.h"

#include <bit>
#include <cmath>
#include <set>
#include <utility>

namespace swordsim {
namespace {

/// A place where a signal or a parameter is used together with what may be a constant.
struct ConstantUse {
    enum class Kind { Assignment, Comparison, UpperBound, CaseLabel };

    Kind kind = Kind::Assignment;
    verilog::Range target; ///< The name, and its index if it has one.
    verilog::Range value;
};

verilog::Range nameWithIndex(const verilog::Code& code, std::size_t name) {
    return {name, code.is(name + 1, "[") ? code.after(name + 1) : name + 1};
}

/// Adds what the name at `index` is given or is compared with. Of `c ? a : b`, each side counts by itself.
void addUsesOfName(const verilog::Code& code, std::size_t index, std::vector<ConstantUse>& uses) {
    using verilog::isAmong;
    using enum ConstantUse::Kind;
    const verilog::Range target = nameWithIndex(code, index);
    const std::string_view sign = code[target.end].text;
    const std::string_view before = code[index - 1].text;
    const bool startsStatement = isAmong(before, {";", "begin", "end", "endcase", "else", ")", ":"});
    const bool startsOperand = isAmong(before, {"(", "=", "<=", "&", "|", "?"});

    if ((sign == "=" && before != ".") || (sign == "<=" && startsStatement)) {
        std::size_t end = target.end;
        do {
            const std::size_t begin = end + 1;
            end = code.find(begin, {";", ",", ")", "?", ":"});
            if (!code.is(end, "?"))
                uses.push_back({Assignment, target, {begin, end}});
        } while (isAmong(code[end].text, {"?", ":"}));
    } else if (startsOperand && isAmong(sign, {"==", "!=", "<", "<=", ">", ">="})) {
        const std::size_t end = code.find(target.end + 1, {";", ",", ")", "]", "}", "?", ":", "&", "|", "^"});
        uses.push_back({sign == "<" ? UpperBound : Comparison, target, {target.end + 1, end}});
    }
}

/// Adds the labels that begin at `index`, if each is one number or name.
void addCaseLabels(const verilog::Code& code, std::size_t index, verilog::Range target,
                   std::vector<ConstantUse>& uses) {
    if (!verilog::isAmong(code[index - 1].text, {")", ";", "end", "endcase"}))
        return;
    std::size_t last = index;
    while (code.is(last + 1, ","))
        last += 2;
    for (; code.is(last + 1, ":") && index <= last; index += 2)
        uses.push_back({ConstantUse::Kind::CaseLabel, target, {index, index + 1}});
}

std::vector<ConstantUse> constantUsesIn(const verilog::Code& code, verilog::Range extent) {
    std::vector<ConstantUse> uses;
    std::vector<verilog::Range> cases; // What each open `case` chooses by. It is empty unless that is one signal.
    for (std::size_t index = extent.begin; index < extent.end; ++index) {
        if (verilog::isAmong(code[index].text, {"case", "casez", "casex"})) {
            const verilog::Range target = nameWithIndex(code, index + 2);
            cases.push_back(code.is(target.end, ")") ? target : verilog::Range());
        } else if (code.is(index, "endcase") && !cases.empty()) {
            cases.pop_back();
        } else if (!cases.empty() && !cases.back().empty()) {
            addCaseLabels(code, index, cases.back(), uses);
        }
        if (code[index].isName())
            addUsesOfName(code, index, uses);
    }
    return uses;
}

std::optional<double> valueOfParameter(const circuit::Instance& instance, std::string_view name) {
    const auto found = std::ranges::find(instance.parameters, name, &circuit::Parameter::name);
    if (found == instance.parameters.end() || !found->value || !found->value->isConstant())
        return {};
    // The circuit does not keep the sign, so this may be a negative integer.
    if (found->value->width >= 32 && found->value->value >> (found->value->width - 1) != 0)
        return {};
    return static_cast<double>(found->value->value);
}

std::optional<double> valueInInstance(const verilog::Code& code, verilog::Range range,
                                      const circuit::Instance& instance) {
    return verilog::constantValue(code, range, [&](std::string_view name) { return valueOfParameter(instance, name); });
}

/// Zero if the name is no parameter, or if the instance has another value for it.
int widthOfParameter(const circuit::Instance& instance, std::string_view name, double value) {
    const auto found = std::ranges::find(instance.parameters, name, &circuit::Parameter::name);
    if (found == instance.parameters.end() || !found->value)
        return 0;
    const int width = found->value->width;
    return valueOfParameter(instance, name) == std::fmod(value, std::exp2(width)) ? width : 0;
}

/// The number of bits that a name, with its index, stands for. Zero if that is not known.
int widthOfTarget(const verilog::Code& code, verilog::Range target, const circuit::Variable& signal,
                  const circuit::Instance& instance) {
    const bool hasIndex = target.end > target.begin + 1;
    if (hasIndex == signal.isArray())
        return signal.width;
    const bool isPlainVector = signal.type && signal.type->kind == Type::Kind::Bits;
    if (!isPlainVector)
        return 0;
    const std::size_t colon = code.find(target.begin + 2, {":", "]"});
    if (!code.is(colon, ":"))
        return 1;
    const std::optional<double> left = valueInInstance(code, {target.begin + 2, colon}, instance);
    const std::optional<double> right = valueInInstance(code, {colon + 1, target.end - 1}, instance);
    if (!left || !right || std::abs(*left - *right) >= signal.width)
        return 0;
    return static_cast<int>(std::abs(*left - *right)) + 1;
}

bool isTooLarge(const ConstantUse& use, int width, double value) {
    // A double is exact up to here.
    constexpr double largestChecked = 0x1p53;
    // A test such as `x < 256` only says that all values are allowed.
    if (use.kind == ConstantUse::Kind::UpperBound && value == std::exp2(width))
        return false;
    return width > 0 && value >= std::exp2(width) && value < largestChecked;
}

std::string tooLargeMessage(const verilog::Code& code, const ConstantUse& use, int width, std::uint64_t value) {
    std::string name = code.joined(use.target.begin, use.target.end);
    std::erase(name, ' ');
    std::string cure = translated("Give '%1' %2 bits", name, std::bit_width(value));
    const std::string_view digits = code[use.value.begin].text;
    const bool looksBinary = use.value.end == use.value.begin + 1 && digits.find_first_not_of("01") == digits.npos;
    if (looksBinary && std::cmp_less_equal(digits.size(), width))
        cure = translated("A number without a base is decimal; for binary, write %1'b%2", width, digits);

    if (use.kind == ConstantUse::Kind::Assignment)
        return translated("%1 does not fit in the %2-bit '%3', which gets %4. %5", value, width, name,
                          value & circuit::maskOf(width), cure);
    if (use.kind == ConstantUse::Kind::CaseLabel)
        return translated("the %1-bit '%2' never reaches %3, so this case is never taken. %4", width, name, value,
                          cure);
    return translated("the %1-bit '%2' never reaches %3, so this comparison always gives the same result. %4", width,
                      name, value, cure);
}

bool isWrittenAsAllOnes(const verilog::Code& code, verilog::Range value) {
    const std::optional<VerilogNumber> number = VerilogNumber::parse(code[value.begin].text);
    return value.end == value.begin + 1 && number && number->meansAllOnes();
}

} // namespace

ConstantChecker::ConstantChecker(const circuit::Circuit& circuit) {
    for (const circuit::Variable& variable : circuit.variables) {
        const std::size_t start = variable.path.rfind('.') + 1;
        const std::string_view name = std::string_view(variable.path).substr(start);
        const bool isOfModule = start == circuit.instances[variable.instance].path.size() + 1;
        const auto [entry, isNew] = signals_.emplace(std::pair(variable.instance, name), &variable);
        if (!isNew || !isOfModule || variable.kind != circuit::Variable::Kind::Signal)
            entry->second = nullptr;
    }
}

void ConstantChecker::check(const UsedModule& used, Problems& warnings) const {
    const verilog::Code& code = used.code;
    // One signal that is too narrow is one mistake, however many constants show it.
    std::set<std::string_view> reported;
    for (const ConstantUse& use : constantUsesIn(code, used.module.extent)) {
        const std::string_view name = code[use.target.begin].name();
        const bool isAssignment = use.kind == ConstantUse::Kind::Assignment;
        if (isAssignment && isWrittenAsAllOnes(code, use.value))
            continue;
        for (const int index : used.instances) {
            const circuit::Instance& instance = used.circuit.instances[index];
            const std::optional<double> value = valueInInstance(code, use.value, instance);
            if (!value || reported.contains(name))
                break;
            int width = isAssignment ? widthOfParameter(instance, name, *value) : 0;
            if (const auto signal = signals_.find({index, name}); signal != signals_.end() && signal->second)
                width = widthOfTarget(code, use.target, *signal->second, instance);
            if (!isTooLarge(use, width, *value))
                continue;
            reported.insert(name);
            warnings.push_back({Problem::Severity::Warning, code[use.value.begin].where(),
                                tooLargeMessage(code, use, width, static_cast<std::uint64_t>(*value)), "CONSTANT"});
        }
    }
}

} // namespace swordsim
