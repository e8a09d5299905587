#include "core/verilog/TruthTables.h"

#include "core/base/Translated.h"
#include "core/verilog/Rewriter.h"

#include <algorithm>
#include <array>
#include <set>

namespace swordsim::verilog {
namespace {

/// Whether a symbol of a table stands for this level, among others.
bool coversLevel(char symbol, char level) {
    return symbol == level || symbol == '?' || symbol == 'b';
}

/// An edge is two symbols: the level before it, and the level after it.
std::vector<std::string> entriesOfRow(std::string_view row) {
    static const std::map<char, std::string> edges{{'r', "01"}, {'p', "01"}, {'f', "10"}, {'n', "10"}, {'*', "??"}};
    std::vector<std::string> entries;
    bool isInBrackets = false;
    for (const char written : row) {
        const auto symbol = static_cast<char>(std::tolower(static_cast<unsigned char>(written)));
        if (symbol == '(')
            entries.emplace_back();
        if (symbol == '(' || symbol == ')')
            isInBrackets = symbol == '(';
        else if (symbol != ' ' && isInBrackets)
            entries.back() += symbol;
        else if (symbol != ' ' && symbol != ':')
            entries.push_back(edges.contains(symbol) ? edges.at(symbol) : std::string(1, symbol));
    }
    return entries;
}

class TableTranslator {
public:
    TableTranslator(const Code& code, const Module& primitive, Range table) : code_(code) {
        for (const std::string_view port : primitive.ports)
            ports_.push_back("\\" + std::string(port) + " ");
        for (std::size_t begin = table.begin; begin < table.end;) {
            const std::size_t end = std::min(code.find(begin, {";"}), table.end);
            addRow({begin, end});
            begin = end + 1;
        }
    }

    std::string text() const {
        if (!isStored_)
            return "assign " + ports_[0] + " = " + byLevel_[1] + ";";
        const std::string wires =
            "wire swordsim_clears = " + byLevel_[0] + "; wire swordsim_sets = " + byLevel_[1] + "; ";
        if (edge_.empty())
            return wires + "always_latch if (swordsim_clears || swordsim_sets) " + ports_[0] + " = swordsim_sets;";
        const auto assigns = [&](const std::string& condition, const char* level) {
            return "if (" + condition + ") " + ports_[0] + " <= " + level + "; ";
        };
        std::string events = edge_;
        std::string body;
        if (byLevel_[0] != never) {
            events += " or posedge swordsim_clears";
            body += assigns("swordsim_clears", "1'b0") + "else ";
        }
        if (byLevel_[1] != never) {
            events += " or posedge swordsim_sets";
            body += assigns("swordsim_sets", "1'b1") + "else ";
        }
        return wires + "always @(" + events + ") " + body + assigns(byEdge_[0], "1'b0") + "else " +
               assigns(byEdge_[1], "1'b1");
    }

private:
    static constexpr const char* never = "1'b0";

    [[noreturn]] void refuse(Range row, const std::string& message) const {
        throw Error(code_[row.begin].where(), message);
    }

    void addRow(Range row) {
        const std::string text = code_.joined(row.begin, row.end);
        const std::vector<std::string> entries = entriesOfRow(text);
        isStored_ = std::ranges::count(text, ':') == 2;
        const auto isSymbol = [](const std::string& entry) {
            return !entry.empty() && entry.size() <= 2 && entry.find_first_not_of("01x?b-") == std::string::npos;
        };
        if (ports_.size() < 2 || entries.size() != ports_.size() + (isStored_ ? 1 : 0) ||
            !std::ranges::all_of(entries, isSymbol))
            refuse(row, translated("this row must have one entry for each input, and then the output after a colon"));
        const std::string& output = entries.back();
        if (!isAmong(output, {"0", "1"}) || (isStored_ && entries[entries.size() - 2] == output))
            return;

        std::string condition = "1'b1";
        std::vector<std::string> edges;
        bool hasEdge = false;
        for (std::size_t index = 0; index + 1 < entries.size(); ++index) {
            const std::string& entry = entries[index];
            // After the inputs comes the present state.
            const std::string& signal = ports_[(index + 1) % ports_.size()];
            hasEdge = hasEdge || entry.size() == 2;
            if (entry.size() == 2 && coversLevel(entry[0], '0') && coversLevel(entry[1], '1'))
                edges.push_back("posedge " + signal);
            if (entry.size() == 2 && coversLevel(entry[0], '1') && coversLevel(entry[1], '0'))
                edges.push_back("negedge " + signal);
            if (entry == "x")
                return;
            if (entry == "0" || entry == "1")
                condition.append(entry == "0" ? " && !" : " && ").append(signal);
        }
        for (const std::string& edge : edges) {
            if (!edge_.empty() && edge != edge_)
                refuse(row, translated(
                                "a flip-flop changes at one edge of one input, but this table has a second such edge"));
            edge_ = edge;
        }
        if (!hasEdge || !edges.empty())
            (hasEdge ? byEdge_ : byLevel_)[output == "1" ? 1 : 0] += " || " + condition;
    }

    const Code& code_;
    std::vector<std::string> ports_; ///< The output comes first.
    bool isStored_ = false;
    std::string edge_;
    /// When the output becomes 0, and when 1.
    std::array<std::string, 2> byLevel_{never, never};
    std::array<std::string, 2> byEdge_{never, never};
};

} // namespace

std::string withoutTruthTables(std::string_view text) {
    const Code code(text);
    const std::vector<Module> modules = scanModules(code);
    Rewriter rewriter(code);
    std::set<std::string_view> primitives;
    for (const Module& module : modules) {
        if (!code.is(module.extent.begin, "primitive"))
            continue;
        const std::size_t table = code.find(module.extent.begin, {"table", "endprimitive"});
        const std::size_t end = code.find(table, {"endtable", "endprimitive"});
        if (!code.is(end, "endtable") || !code.is(end + 1, "endprimitive") || end == table + 1)
            throw Error(code[module.extent.begin].where(),
                        translated("a primitive must end with a table that has rows"));
        primitives.insert(module.name);
        rewriter.remove({table, end + 1});
        rewriter.replace(module.extent.begin, "module");
        rewriter.replace(table, TableTranslator(code, module, {table + 1, end}).text());
        rewriter.replace(end + 1, "endmodule");
    }

    // The instance of a primitive needs no name, and what follows its `#` is a delay.
    int unnamed = 0;
    for (const Module& module : modules)
        for (const Instance& instance : module.instances) {
            if (!primitives.contains(code[instance.module].name()))
                continue;
            if (code.is(instance.module + 1, "#"))
                rewriter.remove({instance.module + 1, code.after(instance.module + 2)});
            if (!instance.name)
                rewriter.insertBefore(instance.open, " primitive_" + std::to_string(++unnamed));
        }
    return rewriter.result();
}

} // namespace swordsim::verilog
