#include "core/xilinx/netlist/EdifList.h"

#include "core/base/Translated.h"

#include <QByteArrayView>

#include <algorithm>

namespace swordsim::netlist {
namespace {

class EdifListParser {
public:
    EdifListParser(std::string_view text, const std::string& file) : text_(text), file_(file) {}

    EdifList parse() {
        if (peek() != '(')
            refuse(translated("this is not EDIF, which starts with '(edif'"));
        EdifList root = item(0);
        if (!root.is("edif"))
            throw Error({file_, root.line}, translated("this is not EDIF, which starts with '(edif'"));
        if (peek() != endOfText)
            refuse(translated("there is more after the bracket that closes the netlist"));
        return root;
    }

private:
    static constexpr int endOfText = -1;
    static constexpr int deepest = 64;

    [[noreturn]] void refuse(const std::string& message) const { throw Error({file_, line_}, message); }

    std::string_view take(std::size_t size) {
        const std::string_view taken = text_.substr(0, size);
        line_ += static_cast<int>(std::ranges::count(taken, '\n'));
        text_.remove_prefix(taken.size());
        return taken;
    }

    /// The next character that is no blank.
    int peek() {
        take(text_.find_first_not_of(" \t\r\n\f\x1a"));
        return text_.empty() ? endOfText : static_cast<unsigned char>(text_.front());
    }

    std::string_view word() { return take(text_.find_first_of(" \t\r\n\f\x1a()\"")); }

    EdifList item(int depth) {
        if (peek() == '"') {
            const std::size_t close = text_.find('"', 1);
            if (close == std::string_view::npos)
                refuse(translated("the file ends inside this string"));
            const int line = line_;
            return {take(close + 1).substr(1, close - 1), line};
        }
        if (peek() != '(')
            return {word(), line_};
        if (depth == deepest)
            refuse(translated("the brackets are nested deeper than the limit of %1", deepest));
        take(1);
        peek();
        EdifList list{word(), line_, true};
        while (peek() != ')') {
            if (peek() == endOfText)
                refuse(translated("the file ends before the bracket of line %1 is closed", list.line));
            list.items.push_back(item(depth + 1));
        }
        take(1);
        return list;
    }

    std::string_view text_;
    const std::string& file_;
    int line_ = 1;
};

} // namespace

bool EdifList::is(std::string_view keyword) const {
    return isList && text.size() == keyword.size() && qstrnicmp(text.data(), keyword.data(), text.size()) == 0;
}

const EdifList* EdifList::find(std::string_view keyword) const {
    const auto found = std::ranges::find_if(items, [&](const EdifList& item) { return item.is(keyword); });
    return found == items.end() ? nullptr : &*found;
}

EdifList parseEdifList(std::string_view text, const std::string& file) {
    return EdifListParser(text, file).parse();
}

} // namespace swordsim::netlist
