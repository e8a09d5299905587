#include "core/files/Lookalikes.h"

#include "core/base/Translated.h"
#include "core/files/Text.h"

#include <algorithm>
#include <map>
#include <optional>

namespace swordsim {
namespace {

bool isAsciiByte(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// Nothing if the character looks like none of ASCII.
std::optional<QString> plainFormOf(QChar character) {
    constexpr QStringView lookalikes = u"‘’“”–—−【】。、";
    constexpr QStringView plain = u"''\"\"---[].,";
    if (const qsizetype index = lookalikes.indexOf(character); index >= 0)
        return QString(plain[index]);
    if (character.isSpace() || character.category() == QChar::Other_Format)
        return character.isSpace() ? " " : "";
    const bool isFullWidth = character.decompositionTag() == QChar::Wide && character.decomposition()[0] < u'\x80';
    return isFullWidth ? std::optional(character.decomposition()) : std::nullopt;
}

std::string whatToDoAbout(QChar character) {
    const QString plain = *plainFormOf(character);
    const QString number = "U+" + QString::number(character.unicode(), 16).toUpper().rightJustified(4, '0');
    if (plain.isEmpty())
        return translated("an invisible character (%1) stands here, which Vivado refuses. Type the line again", number);
    if (character == QChar::Nbsp)
        return translated("a no-break space (%1) stands here. It looks like a plain one, but Vivado refuses it. Type "
                          "the space again",
                          number);
    if (plain == " ")
        return translated("a full-width or other unusual space (%1) stands here. It looks like a plain one, but Vivado "
                          "refuses it. Type the space again",
                          number);
    if (character.decompositionTag() == QChar::Wide)
        return translated("%1 is a full-width character (%2), which Vivado refuses. Switch the keyboard to English, "
                          "and type %3",
                          QString(character), number, plain);
    return translated("%1 is a typographic character (%2), which Vivado refuses. Switch the keyboard to English, and "
                      "type %3",
                      QString(character), number, plain);
}

/// The length of the string or the escaped name at the start of a text.
std::size_t lengthOfVerbatim(std::string_view text) {
    if (text[0] == '\\')
        return std::min(text.find_first_of(" \t\n"), text.size());
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"' && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

} // namespace

std::string withPlainCharacters(std::string_view text, const std::string& file, Problems& warnings) {
    std::string plain;
    std::map<char16_t, std::vector<int>> linesOf;
    int line = 1;
    while (!text.empty()) {
        std::size_t length = std::ranges::find_if(text, isAsciiByte) - text.begin();
        QString characters;
        if (length > 0)
            characters =
                length == 1 ? QString::fromLatin1(text.data(), 1) : decodeText({text.data(), qsizetype(length)});
        else
            length = text[0] == '"' || text[0] == '\\' ? lengthOfVerbatim(text) : 1;

        const auto looksPlain = [](QChar character) { return plainFormOf(character).has_value(); };
        if (!isAsciiByte(text[0]) && std::ranges::all_of(characters, looksPlain)) {
            // A byte order mark in the middle of a file decodes to nothing.
            for (const QChar character : characters.isEmpty() ? QString(QChar::ByteOrderMark) : characters) {
                plain += plainFormOf(character)->toStdString();
                if (std::vector<int>& lines = linesOf[character.unicode()]; lines.empty() || lines.back() != line)
                    lines.push_back(line);
            }
        } else {
            plain += text.substr(0, length);
            line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
        }
        text.remove_prefix(length);
    }
    for (const auto& [character, lines] : linesOf) {
        std::string message = whatToDoAbout(character);
        if (lines.size() > 1)
            message = translated("%1 (it is on %2 lines of this file)", message, lines.size());
        warnings.push_back({Problem::Severity::Warning, {file, lines[0]}, message, "CHARACTER"});
    }
    return plain;
}

} // namespace swordsim
