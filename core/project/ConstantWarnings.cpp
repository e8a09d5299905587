#include "core/project/ConstantWarnings.h"

#include "core/verilog/Constants.h"

#include <bit>
#include <cmath>

namespace swordsim {
namespace {

/// A place where a name meets what may be a constant.
struct Meeting {
    std::size_t name = 0;
    bool hasIndex = false;
    std::string_view comparison; ///< Empty for an assignment.
    verilog::Range value;
};

/// A double is exact up to here.
constexpr double largestChecked = 0x1p53;

std::string wholeNumber(double value) {
    return std::to_string(static_cast<std::uint64_t>(value));
}

std::string numberOfBits(int count) {
    return std::to_string(count) + (count == 1 ? " bit" : " bits");
}

std::string bitsNeededBy(double value) {
    return numberOfBits(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value))));
}

bool overflows(double value, int width) {
    return value >= std::exp2(width) && value < largestChecked;
}

/// People write 'hFFFF for all ones, whatever the width.
bool isAllOnes(const verilog::Token& token) {
    const std::optional<verilog::WrittenNumber> number = verilog::WrittenNumber::of(token.text);
    const bool isDecimal = token.text.find("'d") != token.text.npos;
    return number && number->hasBase && !isDecimal &&
           std::has_single_bit(static_cast<std::uint64_t>(number->value) + 1);
}

Problem constantWarning(const verilog::Token& token, const std::string& text) {
    return {Problem::Severity::Warning, token.where(), text, "CONSTANT"};
}

void checkSizeOfNumber(const verilog::Token& token, Problems& warnings) {
    const std::optional<verilog::WrittenNumber> number = verilog::WrittenNumber::of(token.text);
    if (!number || number->size <= 0 || !overflows(number->value, number->size) || isAllOnes(token))
        return;
    const std::string cut = wholeNumber(std::fmod(number->value, std::exp2(number->size)));
    warnings.push_back(constantWarning(token, std::string(token.text) + " does not fit in its " +
                                                  numberOfBits(number->size) + ", and counts as " + cut + ". Give it " +
                                                  bitsNeededBy(number->value)));
}

/// Adds what the name at `index` is given or is compared with. Of `c ? a : b`, each side counts by itself.
void addMeetings(const verilog::Code& code, std::size_t index, std::vector<Meeting>& meetings) {
    using verilog::isAmong;
    const bool hasIndex = code.is(index + 1, "[");
    const std::size_t at = hasIndex ? code.after(index + 1) : index + 1;
    const std::string_view sign = code[at].text;
    const std::string_view before = code[index - 1].text;
    const bool startsStatement = isAmong(before, {";", "begin", "end", "endcase", "else", ")", ":"});
    const bool startsOperand = isAmong(before, {"(", "=", "<=", "&", "|", "?"});

    if ((sign == "=" && before != ".") || (sign == "<=" && startsStatement)) {
        for (std::size_t begin = at + 1, end = at; end == at || isAmong(code[end].text, {"?", ":"}); begin = end + 1) {
            end = code.find(begin, {";", ",", ")", "?", ":"});
            if (!code.is(end, "?"))
                meetings.push_back({index, hasIndex, {}, {begin, end}});
        }
    } else if (startsOperand && isAmong(sign, {"==", "!=", "<", "<=", ">", ">="})) {
        const std::size_t end = code.find(at + 1, {";", ",", ")", "]", "}", "?", ":", "&", "|", "^"});
        meetings.push_back({index, hasIndex, sign, {at + 1, end}});
    }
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

/// Zero if the name is no parameter, or if the instance has another value for it.
int widthOfParameter(const circuit::Instance& instance, std::string_view name, double value) {
    const auto found = std::ranges::find(instance.parameters, name, &circuit::Parameter::name);
    if (found == instance.parameters.end() || !found->value)
        return 0;
    const int width = found->value->width;
    return valueOfParameter(instance, name) == std::fmod(value, std::exp2(width)) ? width : 0;
}

/// Empty if all is well.
std::string whyItDoesNotFit(const Meeting& meeting, const std::string& name, int width, double value) {
    if (!overflows(value, width))
        return {};
    const std::string cure = ". Give '" + name + "' " + bitsNeededBy(value);
    if (meeting.comparison.empty())
        return wholeNumber(value) + " does not fit in the " + numberOfBits(width) + " of '" + name + "', which gets " +
               wholeNumber(std::fmod(value, std::exp2(width))) + cure;
    // A test such as `x < 256` only says that all values are allowed.
    if (meeting.comparison == "<" && value == std::exp2(width))
        return {};
    return "'" + name + "' has " + numberOfBits(width) + " and never reaches " + wholeNumber(value) +
           ", so this comparison always gives the same" + cure;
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
    std::vector<Meeting> meetings;
    for (std::size_t index = used.module.extent.begin; index < used.module.extent.end; ++index)
        if (code[index].kind == verilog::Token::Kind::Number)
            checkSizeOfNumber(code[index], warnings);
        else if (code[index].isName())
            addMeetings(code, index, meetings);

    for (const Meeting& meeting : meetings) {
        const verilog::Token& name = code[meeting.name];
        if (meeting.value.end == meeting.value.begin + 1 && isAllOnes(code[meeting.value.begin]))
            continue;
        for (const int index : used.instances) {
            const circuit::Instance& instance = used.circuit.instances[index];
            const std::optional<double> value = verilog::constantValue(
                code, meeting.value, [&](std::string_view parameter) { return valueOfParameter(instance, parameter); });
            if (!value)
                break;
            int width = meeting.comparison.empty() ? widthOfParameter(instance, name.name(), *value) : 0;
            const auto signal = signals_.find({index, name.name()});
            if (signal != signals_.end() && signal->second && signal->second->isArray() == meeting.hasIndex)
                width = signal->second->width;
            const std::string why = width == 0 ? "" : whyItDoesNotFit(meeting, std::string(name.name()), width, *value);
            if (!why.empty()) {
                warnings.push_back(constantWarning(name, why));
                break;
            }
        }
    }
}

} // namespace swordsim
