#include "core/project/MemoryFiles.h"

#include "core/files/Paths.h"
#include "core/files/Text.h"
#include "core/verilog/Guard.h"

#include <bit>
#include <charconv>

namespace swordsim {
namespace {

/// Without comments, and ending in a line end: before 5.024, Verilator loses a last word without one.
QByteArray checkedWords(const QByteArray& contents, const QString& path) {
    QByteArray text = decodeText(contents).toUtf8().replace("\r\n", "\n").replace('\r', '\n').replace('\x1a', ' ');
    if (text.contains('/'))
        text = QByteArray::fromStdString(verilog::withoutComments(text.toStdString()));
    int line = 1;
    for (const char c : std::as_const(text)) {
        const bool isBlank = c == ' ' || c == '\t' || c == '\n' || c == '\f';
        line += c == '\n' ? 1 : 0;
        const bool isDigit = std::isxdigit(static_cast<unsigned char>(c)) != 0;
        if (!isDigit && !isBlank && std::string_view("@_xX").find(c) == std::string_view::npos)
            throw Error({path.toStdString(), line},
                        "a file for $readmem may have only digits, blanks, comments and @addresses");
    }
    // Our flip-flops have no unknown value, and Verilator would pick one at random.
    return text.replace('x', '0').replace('X', '0') + '\n';
}

/// What a file has in it, as far as it tells whether its author meant something else.
struct WordCensus {
    /// `text` is as checkedWords() gives it.
    WordCensus(std::string_view text, bool isHex, int width, std::int64_t firstAddress) {
        constexpr std::string_view blanks = " \t\n\f";
        std::int64_t address = firstAddress;
        for (int line = 1; !text.empty();) {
            const std::size_t length = std::max<std::size_t>(text.find_first_of(blanks), 1);
            const std::string_view word = text.substr(0, length);
            text.remove_prefix(length);
            line += word == "\n" ? 1 : 0;
            if (word[0] == '@')
                std::from_chars(word.data() + 1, word.data() + word.size(), address, 16);
            if (word[0] == '@' || blanks.find(word[0]) != blanks.npos)
                continue;
            ++words;
            highestAddress = std::max(highestAddress, address);
            address += address < INT64_MAX ? 1 : 0;
            if (firstHexLine == 0 && word.find_first_not_of("01_") != word.npos)
                firstHexLine = line;
            if (firstWideLine == 0 && bitsOfWord(word, isHex) > width)
                firstWideLine = line;
        }
    }

    static std::int64_t bitsOfWord(std::string_view word, bool isHex) {
        word.remove_prefix(std::min(word.find_first_not_of("0_"), word.size()));
        if (word.empty())
            return 0;
        unsigned first = 0;
        std::from_chars(word.data(), word.data() + 1, first, 16);
        const std::int64_t moreDigits = std::ssize(word) - 1 - std::ranges::count(word, '_');
        return static_cast<int>(std::bit_width(first)) + moreDigits * (isHex ? 4 : 1);
    }

    std::int64_t words = 0;
    std::int64_t highestAddress = 0;
    int firstHexLine = 0;  ///< Of a word with another digit than 0 and 1.
    int firstWideLine = 0; ///< Of a word that does not fit.
};

void warnOfMisreading(const QByteArray& text, const QString& path, const circuit::Statement& load,
                      const circuit::Variable& memory, Problems& problems) {
    const bool hasStart = !load.arguments.empty() && load.arguments[0]->isConstant();
    const std::int64_t lowest = memory.type ? memory.type->low() : 0;
    const std::int64_t first = hasStart ? static_cast<std::int64_t>(load.arguments[0]->value) : lowest;
    const WordCensus census({text.data(), static_cast<std::size_t>(text.size())}, load.isHex, memory.width, first);

    const std::string file = QFileInfo(path).fileName().toStdString();
    const std::string name = "'" + memory.path.substr(memory.path.rfind('.') + 1) + "'";
    const auto warn = [&](const std::string& message) {
        problems.push_back({Problem::Severity::Warning, load.where, message, "READMEM"});
    };
    if (!load.isHex && census.firstHexLine > 0)
        throw Error({path.toStdString(), census.firstHexLine},
                    "$readmemb reads this file, but these are not binary digits; read it with $readmemh");
    if (census.words == 0)
        warn(file + " has no words in it, so " + name + " holds only zeros. Fill the file, or name another");
    if (census.firstWideLine > 0 && load.isHex && census.firstHexLine == 0)
        warn(file + " has only 0 and 1, and as hexadecimal its words are too wide for " + name +
             ". Read it with $readmemb");
    else if (census.firstWideLine > 0)
        warn("the word on line " + std::to_string(census.firstWideLine) + " of " + file + " does not fit in the " +
             std::to_string(memory.width) + " bits of " + name + ", and loses its high bits. Make the memory wider");
    // With two addresses, the file may also be read downwards.
    if (load.arguments.size() < 2 && census.words > 0 && census.highestAddress >= lowest + memory.count)
        warn(file + " has words past the end of " + name + ", which has " + std::to_string(memory.count) +
             ". They are lost. Make the memory longer");
}

} // namespace

void addMemoryFiles(std::map<std::string, QByteArray>& data, const schedule::Plan& plan, ProjectFiles& files,
                    const SourceMap& sourceMap, Problems& problems) {
    std::vector<circuit::Statement> loads;
    for (const schedule::Task& task : plan.tasks)
        circuit::forEachStatement(task.body, [&](const circuit::Statement& statement) {
            if (statement.kind == circuit::Statement::Kind::LoadMemory)
                loads.push_back(statement);
        });
    for (const circuit::Statement& wanted : loads) {
        if (data.contains(wanted.text))
            continue;
        const QString name = decodePath(wanted.text);
        const QString from = QFileInfo(QString::fromStdString(sourceMap.explain(wanted.where).file)).path();
        std::optional<QString> path = files.locate(name, from);
        // Students rename data files so that Vivado lets them into the project.
        if (!path && (path = files.locate(name + ".v", from)))
            problems.push_back({Problem::Severity::Repair, wanted.where,
                                "there is no '" + name.toStdString() + "'; " + path->toStdString() + " is read"});
        if (!path)
            throw Error(wanted.where, "$readmem: " + files.whyNotFound(name, from));
        data[wanted.text] = checkedWords(files.read(*path, ProjectFiles::largestData), *path);
        warnOfMisreading(data[wanted.text], *path, wanted, plan.variable(wanted.target.variable), problems);
    }
}

} // namespace swordsim
