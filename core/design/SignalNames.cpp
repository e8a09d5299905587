#include "core/design/SignalNames.h"

#include <algorithm>
#include <cctype>

namespace swordsim {

std::string scopeOfPath(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    return dot == std::string::npos ? std::string() : path.substr(0, dot);
}

std::string lastNameOf(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    return dot == std::string::npos ? path : path.substr(dot + 1);
}

std::string withoutRegisterSuffix(const std::string& name) {
    for (const std::string_view suffix : {"_q", "_reg"})
        if (name.size() > suffix.size() && name.ends_with(suffix))
            return name.substr(0, name.size() - suffix.size());
    return name;
}

std::string inLowerCase(std::string name) {
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return name;
}

std::vector<std::string> wordsOfName(std::string_view name) {
    std::vector<std::string> words;
    unsigned char before = ' ';
    for (const unsigned char letter : name) {
        if (std::isalpha(letter)) {
            if (!std::isalpha(before) || (std::isupper(letter) && std::islower(before)))
                words.emplace_back();
            words.back() += static_cast<char>(std::tolower(letter));
        }
        before = letter;
    }
    return words;
}

bool nameHasWord(std::string_view name, std::initializer_list<std::string_view> words) {
    const std::vector<std::string> own = wordsOfName(name);
    return std::ranges::find_first_of(own, words) != own.end();
}

std::string identifierFor(std::string_view text) {
    std::string name;
    for (const unsigned char letter : text) {
        if (std::isalnum(letter))
            name += static_cast<char>(letter);
        else if (!name.empty() && name.back() != '_')
            name += '_';
    }
    if (name.ends_with('_'))
        name.pop_back();
    const bool beginsWithLetter = !name.empty() && std::isalpha(static_cast<unsigned char>(name.front()));
    return beginsWithLetter ? name : "v" + name;
}

} // namespace swordsim
