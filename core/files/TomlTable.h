#pragma once

#include "core/design/Manifest.h"

#include <toml++/toml.h>

#include <QString>

#include <set>

namespace swordsim {

/// A table of a TOML file. Every function throws Error, with file and line, for a value that is missing or of the wrong
/// type.
class TomlTable {
public:
    /// Also checks that `format` is one that this program knows.
    static TomlTable parse(const QByteArray& text, const QString& path, int newestFormat);

    /// The same table, but with the keys of `other` in the place of its own.
    TomlTable overlaidBy(const TomlTable& other) const;
    /// The numbers of the lines that give a key of the top table its value.
    std::set<int> linesOf(std::string_view key) const;

    /// Refuses any other key.
    const TomlTable& allow(std::initializer_list<std::string_view> keys) const;
    bool has(std::string_view key) const { return table_->contains(key) || (overlay_ && overlay_->contains(key)); }
    std::vector<std::string> keys() const;
    bool isText(std::string_view key) const { return node(key).is_string(); }
    Location where() const { return where(*table_); }

    Quoted quoted(std::string_view key) const { return quoted(node(key), key); }
    std::optional<Quoted> quotedIfThere(std::string_view key) const;
    std::string text(std::string_view key) const { return quoted(key).text; }
    std::string text(std::string_view key, const std::string& otherwise) const {
        return has(key) ? text(key) : otherwise;
    }
    /// The index of the value among `choices`.
    std::size_t choice(std::string_view key, const std::vector<std::string_view>& choices) const;
    std::int64_t integer(std::string_view key, std::int64_t least, std::int64_t most) const;
    double number(std::string_view key, double least, double most) const;
    bool flag(std::string_view key) const;
    std::vector<double> numbers(std::string_view key, std::size_t count) const;
    TomlTable table(std::string_view key) const { return table(node(key), key); }

    /// These three are empty if the key is missing.
    std::vector<Quoted> texts(std::string_view key) const;
    std::string bytes(std::string_view key) const;
    std::vector<TomlTable> tables(std::string_view key) const;

private:
    TomlTable(std::shared_ptr<const toml::table> table, std::string file)
        : table_(std::move(table)), file_(std::move(file)) {}

    Location where(const toml::node& node) const { return {file_, static_cast<int>(node.source().begin.line)}; }
    [[noreturn]] void mustBe(const toml::node& node, std::string_view key, const std::string& what) const;
    const toml::node& node(std::string_view key) const;
    std::vector<const toml::node*> items(std::string_view key) const;
    Quoted quoted(const toml::node& node, std::string_view key) const;
    std::int64_t integer(const toml::node& node, std::string_view key, std::int64_t least, std::int64_t most) const;
    TomlTable table(const toml::node& node, std::string_view key) const;

    std::shared_ptr<const toml::table> table_;
    std::shared_ptr<const toml::table> overlay_;
    std::string file_;
};

} // namespace swordsim
