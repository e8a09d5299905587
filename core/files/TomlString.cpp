#include "core/files/TomlString.h"

#include <toml++/toml.h>

#include <sstream>

namespace swordsim {
namespace {

QByteArray formattedAsToml(const std::string& text, toml::format_flags flags) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(text), flags);
    return QByteArray::fromStdString(out.str());
}

} // namespace

QByteArray tomlString(const std::string& text) {
    return formattedAsToml(text, toml::format_flags::allow_unicode_strings);
}

QByteArray asciiTomlString(const std::string& text) {
    return formattedAsToml(text, toml::format_flags::none);
}

} // namespace swordsim
