#include "core/files/TomlTable.h"

#include "core/base/Translated.h"
#include "core/files/Lookalikes.h"
#include "core/files/Text.h"

namespace swordsim {
namespace {

template <typename Words>
std::string listed(const Words& words) {
    std::string list;
    for (const std::string_view word : words)
        list.append(list.empty() ? "" : ", ").append(word);
    return list;
}

std::string whyNotToml(const QString& line, const toml::parse_error& error) {
    Problems lookalikes;
    withPlainCharacters(line.section('#', 0, 0).toStdString(), {}, lookalikes);
    if (!lookalikes.empty())
        return translated("this line has a full-width, typographic or invisible character. Switch the keyboard to "
                          "English, and type the line again");
    return std::string(error.description());
}

} // namespace

TomlTable TomlTable::parse(const QByteArray& text, const QString& path, int newestFormat) {
    const std::string file = path.toStdString();
    const QString characters = decodeText(text);
    try {
        TomlTable root(std::make_shared<toml::table>(toml::parse(characters.toStdString())), file);
        if (root.integer("format", 1, INT32_MAX) > newestFormat)
            throw Error(root.where(root.node("format")), translated("this format needs a newer swordsim"));
        return root;
    } catch (const toml::parse_error& error) {
        const int line = static_cast<int>(error.source().begin.line);
        throw Error({file, line}, whyNotToml(characters.section('\n', line - 1, line - 1), error));
    }
}

TomlTable TomlTable::overlaidBy(const TomlTable& other) const {
    TomlTable overlaid = *this;
    overlaid.overlay_ = other.table_;
    return overlaid;
}

std::set<int> TomlTable::linesOf(std::string_view key) const {
    std::set<int> lines;
    const auto add = [&](const toml::node& it) {
        for (auto line = it.source().begin.line; line <= it.source().end.line; ++line)
            lines.insert(static_cast<int>(line));
    };
    if (const toml::table* table = node(key).as_table(); table && !table->is_inline()) {
        lines.insert(where(*table).line);
        for (const auto& entry : *table)
            add(entry.second);
    } else {
        add(node(key));
    }
    return lines;
}

const TomlTable& TomlTable::allow(std::initializer_list<std::string_view> keys) const {
    for (const auto& [key, value] : *table_)
        if (std::ranges::count(keys, key.str()) == 0)
            throw Error(where(value), translated("unknown key '%1'; known here: %2", key.str(), listed(keys)));
    return *this;
}

std::vector<std::string> TomlTable::keys() const {
    std::vector<std::string> all;
    for (const auto& [key, value] : *table_)
        all.emplace_back(key.str());
    return all;
}

void TomlTable::mustBe(const toml::node& node, std::string_view key, const std::string& what) const {
    throw Error(where(node), translated("'%1' must be %2", key, what));
}

const toml::node& TomlTable::node(std::string_view key) const {
    if (!has(key))
        throw Error(where(), translated("'%1' is missing", key));
    return *(overlay_ && overlay_->contains(key) ? overlay_ : table_)->get(key);
}

std::vector<const toml::node*> TomlTable::items(std::string_view key) const {
    if (!has(key))
        return {};
    if (!node(key).is_array())
        mustBe(node(key), key, translated("a list"));
    std::vector<const toml::node*> all;
    for (const toml::node& item : *node(key).as_array())
        all.push_back(&item);
    return all;
}

Quoted TomlTable::quoted(const toml::node& node, std::string_view key) const {
    if (!node.is_string())
        mustBe(node, key, translated("text in quotes"));
    return {node.as_string()->get(), where(node)};
}

std::optional<Quoted> TomlTable::quotedIfThere(std::string_view key) const {
    return has(key) ? std::optional(quoted(key)) : std::nullopt;
}

std::size_t TomlTable::choice(std::string_view key, const std::vector<std::string_view>& choices) const {
    const auto found = std::ranges::find(choices, text(key));
    if (found == choices.end())
        mustBe(node(key), key, translated("one of %1", listed(choices)));
    return found - choices.begin();
}

std::int64_t TomlTable::integer(const toml::node& node, std::string_view key, std::int64_t least,
                                std::int64_t most) const {
    const std::optional<std::int64_t> value = node.value_exact<std::int64_t>();
    if (!value || *value < least || *value > most)
        mustBe(node, key, translated("a whole number from %1 to %2", least, most));
    return *value;
}

std::int64_t TomlTable::integer(std::string_view key, std::int64_t least, std::int64_t most) const {
    return integer(node(key), key, least, most);
}

double TomlTable::number(std::string_view key, double least, double most) const {
    const double value = node(key).value_or(std::nan(""));
    if (std::isnan(value) || value < least || value > most)
        mustBe(node(key), key, translated("a number from %1 to %2", QString::number(least), QString::number(most)));
    return value;
}

bool TomlTable::flag(std::string_view key) const {
    if (has(key) && !node(key).is_boolean())
        mustBe(node(key), key, translated("true or false"));
    return has(key) && node(key).as_boolean()->get();
}

std::vector<double> TomlTable::numbers(std::string_view key, std::size_t count) const {
    std::vector<double> values;
    for (const toml::node* item : items(key))
        values.push_back(item->value_or(std::nan("")));
    if (values.size() != count || !std::ranges::all_of(values, [](double value) { return std::abs(value) < 1e6; }))
        mustBe(node(key), key, translated("a list of %1 numbers", count));
    return values;
}

TomlTable TomlTable::table(const toml::node& node, std::string_view key) const {
    if (!node.is_table())
        mustBe(node, key, translated("a table"));
    return {{table_, node.as_table()}, file_};
}

std::vector<Quoted> TomlTable::texts(std::string_view key) const {
    std::vector<Quoted> all;
    for (const toml::node* item : items(key))
        all.push_back(quoted(*item, key));
    return all;
}

std::string TomlTable::bytes(std::string_view key) const {
    std::string all;
    for (const toml::node* item : items(key))
        all += static_cast<char>(integer(*item, key, 0, 255));
    return all;
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
    std::vector<TomlTable> all;
    for (const toml::node* item : items(key))
        all.push_back(table(*item, key));
    return all;
}

} // namespace swordsim
