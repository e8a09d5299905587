#include "core/base/Translated.h"

namespace swordsim {
namespace {

struct InstalledLanguage {
    std::string name;
    Translator translator = [](const char* english) { return std::string(english); };
};

InstalledLanguage& installedLanguage() {
    static InstalledLanguage language;
    return language;
}

} // namespace

void setTranslator(std::string language, Translator translator) {
    installedLanguage() = {std::move(language), std::move(translator)};
}

const std::string& messageLanguage() {
    return installedLanguage().name;
}

std::string fillTranslated(const char* english, std::span<const std::string> values) {
    const std::string pattern = installedLanguage().translator(english);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto index = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && index < values.size()) {
            text += values[index];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace swordsim
