#include "core/files/InspectorFile.h"

#include "core/files/DesignFile.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/files/TomlString.h"

#include <toml++/toml.h>

#include <QStringConverter>

namespace swordsim {
namespace {

QByteArray inlineTableOf(const QByteArrayList& settings) {
    return "{ " + settings.join(", ") + " }";
}

std::array<std::pair<const char*, QByteArray>, 4> sidesOf(const Manifest::Outline& outline) {
    return {{{"x", asciiTomlString(outline.x.text)},
             {"y", asciiTomlString(outline.y.text)},
             {"width", asciiTomlString(outline.width.text)},
             {"height", asciiTomlString(outline.height.text)}}};
}

QByteArray outlineSetting(const Manifest::Outline& outline) {
    QByteArrayList sides;
    for (const auto& [key, text] : sidesOf(outline))
        sides << key + (" = " + text);
    return "outline = " + inlineTableOf(sides);
}

QByteArrayList nameSettings(const std::string& name, const std::string& label) {
    QByteArrayList settings{"name = " + asciiTomlString(name)};
    if (label != name)
        settings << "label = " + asciiTomlString(label);
    return settings;
}

QByteArrayList settingsOf(const Manifest::Value& value) {
    QByteArrayList settings = nameSettings(value.name, value.label);
    settings << "read = " + asciiTomlString(value.read.text);
    if (value.format != Manifest::Format::Natural)
        settings << (value.format == Manifest::Format::Hex ? R"(format = "hex")" : R"(format = "bcd")");
    if (value.outline)
        settings << outlineSetting(*value.outline);
    return settings;
}

QByteArrayList settingsOf(const Manifest::Table& table) {
    QByteArrayList settings = nameSettings(table.name, table.label);
    settings << "slots = " + QByteArray::number(table.slotCount);
    if (table.first != 0)
        settings << "first = " + QByteArray::number(table.first);
    QByteArray columns = "columns = [\n";
    for (const Manifest::Value& column : table.columns)
        columns += "  " + inlineTableOf(settingsOf(column)) + ",\n";
    settings << columns + "]";
    if (table.active)
        settings << "active = " + asciiTomlString(table.active->text);
    if (table.outline)
        settings << outlineSetting(*table.outline);
    return settings;
}

/// Changes a TOML file's text in place, because toml++ would drop the user's comments and order.
class InspectorText {
public:
    InspectorText(QByteArray text, std::string path, std::string board)
        : text_(std::move(text)), path_(std::move(path)), board_(std::move(board)),
          lineEnd_(text_.contains("\r\n") ? "\r\n" : "\n") {
        parse();
    }

    const QByteArray& text() const { return text_; }

    template <typename Entry>
    void save(const char* key, const Entry& entry) {
        toml::array* list = listIn(root_, key);
        if (const std::optional<std::size_t> written = indexOf(key, entry.name)) {
            if (entry.outline)
                setOutline(*list->at(*written).as_table(), *entry.outline);
        } else if (list && (list->empty() || isInline(list->back()))) {
            appendInline(*list, settingsOf(entry));
        } else {
            const bool isOfBoard = root_["on"][board_][key].is_array();
            const QByteArray prefix = isOfBoard ? "on." + asciiTomlString(board_) + "." : QByteArray();
            const QByteArray gap = text_.endsWith('\n') ? "\n" : "\n\n";
            insert(text_.size(), gap + "[[" + prefix + key + "]]\n" + settingsOf(entry).join('\n') + '\n');
        }
        parse();
    }

private:
    /// With a stand-in for each byte past ASCII, toml++ takes any encoding, and its columns count bytes.
    static std::string masked(std::string text) {
        const bool isGbk = !QByteArrayView(text).isValidUtf8();
        if (text.starts_with("\xEF\xBB\xBF"))
            text.replace(0, 3, "   ");
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (static_cast<unsigned char>(text[at]) < 0x80)
                continue;
            text[at] = '?';
            // The second byte of a character in GBK may look like a backslash.
            if (isGbk && static_cast<unsigned char>(text[at + 1]) >= '@')
                text[++at] = '?';
        }
        return text;
    }

    static bool isInline(const toml::node& node) { return node.is_table() && node.as_table()->is_inline(); }

    toml::array* listIn(toml::table& root, const char* key) const {
        toml::array* ofBoard = root["on"][board_][key].as_array();
        return ofBoard ? ofBoard : root[key].as_array();
    }

    std::optional<std::size_t> indexOf(const char* key, const std::string& name) {
        toml::array* list = listIn(decoded_, key);
        for (std::size_t index = 0; list && index < list->size(); ++index)
            if (toml::node_view(list->at(index))["name"].value<std::string>() == name)
                return index;
        return std::nullopt;
    }

    void parse() {
        try {
            root_ = toml::parse(masked(text_.toStdString()));
            decoded_ = toml::parse(decodeText(text_).toStdString());
        } catch (const toml::parse_error& error) {
            throw Error({path_, static_cast<int>(error.source().begin.line)}, std::string(error.description()));
        }
    }

    qsizetype offsetOf(toml::source_position position) const {
        qsizetype lineStart = 0;
        for (toml::source_index line = 1; line < position.line; ++line)
            lineStart = text_.indexOf('\n', lineStart) + 1;
        return lineStart + position.column - 1;
    }

    void insert(qsizetype offset, QByteArray more) { text_.insert(offset, more.replace('\n', lineEnd_)); }

    void appendInline(const toml::array& list, const QByteArrayList& settings) {
        if (list.empty())
            insert(offsetOf(list.source().begin) + 1, inlineTableOf(settings));
        else
            insert(offsetOf(list.back().source().end), ",\n  " + inlineTableOf(settings));
    }

    void setOutline(toml::table& entry, const Manifest::Outline& outline) {
        if (!entry.contains("outline")) {
            const qsizetype afterName = offsetOf(entry["name"].node()->source().end);
            if (entry.is_inline())
                return insert(afterName, ", " + outlineSetting(outline));
            const qsizetype lineStart = text_.lastIndexOf('\n', afterName - 1) + 1;
            return insert(lineStart, outlineSetting(outline) + '\n');
        }
        // From the back, so that the places of the others stay right.
        std::map<qsizetype, std::pair<qsizetype, QByteArray>, std::greater<>> replacements;
        for (const auto& [key, text] : sidesOf(outline))
            if (const toml::node* side = entry["outline"][key].node())
                replacements[offsetOf(side->source().begin)] = {offsetOf(side->source().end), text};
        for (const auto& [begin, replacement] : replacements)
            text_.replace(begin, replacement.first - begin, replacement.second);
    }

    QByteArray text_;
    std::string path_;
    std::string board_;
    QByteArray lineEnd_;
    toml::table root_;    ///< Its places are those in the text, but its strings are masked.
    toml::table decoded_; ///< The same with the true strings.
};

} // namespace

void saveInspectors(const QString& folder, const std::string& board, const std::vector<Manifest::Value>& values,
                    const std::vector<Manifest::Table>& tables) {
    const QString path = designFileIn(folder);
    QByteArray bytes = QFile::exists(path) ? readFile(path) : "format = 1\n";

    // UTF-16 is edited as UTF-8. In every other encoding, ASCII is itself.
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    const bool isWide = encoding != QStringConverter::Utf8;
    if (isWide)
        bytes = QString(QStringDecoder(encoding).decode(bytes)).toUtf8();

    InspectorText file(bytes, path.toStdString(), board);
    for (const Manifest::Value& value : values)
        file.save("value", value);
    for (const Manifest::Table& table : tables)
        file.save("table", table);

    bytes = file.text();
    if (isWide)
        bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(QString::fromUtf8(bytes));
    writeFile(path, bytes);
}

} // namespace swordsim
