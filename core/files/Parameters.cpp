#include "core/files/Parameters.h"

#include "core/base/Error.h"
#include "core/base/PlainName.h"
#include "core/base/Translated.h"
#include "core/base/VerilogNumber.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// True for a number such as 8'hFF that has no X and no Z.
bool isBasedLiteral(const QString& text) {
    const std::optional<VerilogNumber> number = VerilogNumber::parse(text.toStdString());
    return number && text.contains('\'') && number->bits.find_first_of("xz") == std::string::npos;
}

} // namespace

ParameterValue::ParameterValue(std::int64_t number) {
    // A number without a size has 32 bits.
    if (number >= INT32_MIN && number <= INT32_MAX)
        verilog_ = std::to_string(number);
    else
        verilog_ = "64'sh" + QString::number(static_cast<quint64>(number), 16).toStdString();
}

ParameterValue ParameterValue::parse(const std::string& text) {
    static const QRegularExpression real(R"(\A-?\d+(\.\d+|(\.\d+)?[eE][-+]?\d{1,2})\z)");
    static const QRegularExpression quoted(R"(\A"[^"\\`\x00-\x1f]*"\z)");
    const QString written = QString::fromStdString(text).trimmed();
    const QString digits = QString(written).remove('_');

    bool isWhole = false;
    ParameterValue value(digits.toLongLong(&isWhole));
    if (written.contains(quoted))
        value.verilog_ = written.toStdString();
    else if (isBasedLiteral(digits) || digits.contains(real))
        value.verilog_ = digits.toStdString();
    else if (!isWhole)
        throw Error(translated("'%1' is no value for a parameter; write a number, as in 1000, -3, 1.5 or 8'hFF, or a "
                               "text in double quotes",
                               text));
    return value;
}

void setParameter(Parameters& parameters, const std::string& name, const std::string& value) {
    if (!isPlainName(QString::fromStdString(name)))
        throw Error(translated("'%1' is no name of a parameter", name));
    parameters[name] = ParameterValue::parse(value);
}

} // namespace swordsim
