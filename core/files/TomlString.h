#pragma once

#include <QByteArray>

#include <string>

namespace swordsim {

/// The text in quotes, as a TOML file in UTF-8 holds it.
QByteArray tomlString(const std::string& text);
/// The same with escapes for all but ASCII, so that it is right in a file of any encoding.
QByteArray asciiTomlString(const std::string& text);

} // namespace swordsim
