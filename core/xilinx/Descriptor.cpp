#include "core/xilinx/Descriptor.h"

#include "core/base/PlainName.h"
#include "core/base/Translated.h"
#include "core/memory/Words.h"
#include "core/xilinx/Wrapper.h"

#include <cmath>

namespace swordsim {

void Descriptor::setReference(const QString& reference) {
    library = reference.section(':', 0, 1);
    component = reference.section(':', 2, 2);
    type = component.toLower();
}

void Descriptor::set(const QString& key, const QString& value, int line) {
    if (!value.isEmpty())
        settings_[key.toLower()] = {value, line};
}

Location Descriptor::where(const QString& key) const {
    return {file.toStdString(), settings_.value(key.toLower()).line};
}

void Descriptor::refuse(const QString& key, const std::string& rule) const {
    if (!has(key))
        throw Error(where(key), translated("%1 is missing; %2", key, rule));
    throw Error(where(key), translated("%1 is '%2'; %3", key, text(key).left(40), rule));
}

QString Descriptor::text(const QString& key, const QString& otherwise) const {
    return settings_.value(key.toLower(), {otherwise}).value;
}

bool Descriptor::is(const QString& key, const QString& value) const {
    return text(key).compare(value, Qt::CaseInsensitive) == 0;
}

bool Descriptor::flag(const QString& key, bool otherwise) const {
    return has(key) ? choice(key, {"false", "true", "0", "1"}) % 2 == 1 : otherwise;
}

int Descriptor::number(const QString& key, int least, int most, std::optional<int> otherwise) const {
    if (!has(key) && otherwise)
        return *otherwise;
    bool isNumber = false;
    const int value = text(key).toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        refuse(key, translated("it must be a number from %1 to %2", least, most));
    return value;
}

std::int64_t Descriptor::hertzFromMegahertz(const QString& key) const {
    const double megahertz = text(key).toDouble();
    if (!(megahertz >= 0.001 && megahertz <= 2000))
        refuse(key, translated("it must be a frequency from 0.001 to 2000 MHz"));
    return std::llround(megahertz * 1e6);
}

int Descriptor::choice(const QString& key, const QStringList& values) const {
    for (int i = 0; i < values.size(); ++i)
        if (!has(key) || is(key, values[i]))
            return i;
    refuse(key, translated("it must be one of %1", values.join(", ")));
}

QString Descriptor::identifier(const QString& key, const QString& otherwise) const {
    QString value = text(key, otherwise);
    if (!isPlainName(value) || value.size() > longestCoreName)
        refuse(key, translated("it must be a Verilog name"));
    return value;
}

QString Descriptor::hexDigits(const QString& key, int width, const QString& otherwise, int radix) const {
    Words word;
    try {
        word.append(text(key, otherwise).toStdString(), radix);
    } catch (const Error&) {
        refuse(key, translated("it must be a number in radix %1", radix));
    }
    return word.hexLines(width).trimmed();
}

} // namespace swordsim
