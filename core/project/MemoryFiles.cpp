#include "core/project/MemoryFiles.h"

#include "core/base/Translated.h"
#include "core/base/VerilogNumber.h"
#include "core/files/Paths.h"
#include "core/memory/MemoryFile.h"
#include "core/project/SourceFile.h"

#include <set>

namespace swordsim {
namespace {

/// Reads the file of one $readmem, and notes what tells that its author meant something else.
class MemoryLoad {
public:
    MemoryLoad(const circuit::Statement& load, const circuit::Variable& memory)
        : load_(load), memory_(memory), lowestAddress_(memory.type ? memory.type->low() : 0) {
        const bool hasStart = !load.arguments.empty() && load.arguments[0]->isConstant();
        address_ = hasStart ? static_cast<std::int64_t>(load.arguments[0]->value) : lowestAddress_;
    }

    /// Gives one word or address a line. Before 5.024, Verilator loses a last word that has no line end.
    QByteArray read(const QByteArray& contents, const QString& path) {
        QByteArray lines;
        scanReadmem(contents, path.toStdString(), [&](const ReadmemItem& item) {
            if (item.isAddress)
                takeAddress(item);
            else
                takeWord(item);
            lines.append(item.isAddress ? "@" : "").append(item.digits.data(), std::ssize(item.digits)).append('\n');
        });
        return lines;
    }

    void warn(const QString& path, Problems& problems) const {
        const QString file = QFileInfo(path).fileName();
        const std::string name = memory_.path.substr(memory_.path.rfind('.') + 1);
        const auto add = [&](const std::string& message) {
            problems.push_back({Problem::Severity::Warning, load_.where, message, "READMEM"});
        };
        if (!hasWords_)
            add(translated("%1 has no words in it, so '%2' holds only zeros. Fill the file, or name another", file,
                           name));
        if (firstWideLine_ > 0 && load_.isHex && looksBinary_)
            add(translated("%1 has only the digits 0 and 1, and as hexadecimal numbers its words are too wide for "
                           "'%2'. Read it with $readmemb",
                           file, name));
        else if (firstWideLine_ > 0)
            add(translated("the word on line %1 of %2 does not fit in the %3-bit words of '%4', and loses its high "
                           "bits. Make the memory wider",
                           firstWideLine_, file, memory_.width, name));
        // With two addresses, the file may also be read downwards.
        if (load_.arguments.size() < 2 && passesEnd_)
            add(translated("%1 has words past the end of '%2', whose depth is %3. They are lost. Make the memory "
                           "deeper",
                           file, name, memory_.count));
    }

private:
    void takeAddress(const ReadmemItem& item) {
        const std::optional<std::uint64_t> address = VerilogNumber::parse("'h" + item.digits)->value();
        if (!address || *address > UINT32_MAX)
            throw Error(translated("this address has more than 32 bits"));
        address_ = static_cast<std::int64_t>(*address);
    }

    void takeWord(const ReadmemItem& item) {
        const std::optional<VerilogNumber> word = VerilogNumber::parse((load_.isHex ? "'h" : "'b") + item.digits);
        if (!word)
            throw Error(translated("$readmemb reads this file, but these are not binary digits; read it with "
                                   "$readmemh"));
        hasWords_ = true;
        looksBinary_ &= item.digits.find_first_not_of("01") == std::string::npos;
        if (firstWideLine_ == 0 && std::cmp_greater(word->bitsNeeded(), memory_.width))
            firstWideLine_ = item.line;
        passesEnd_ |= address_ >= lowestAddress_ + memory_.count;
        ++address_;
    }

    const circuit::Statement& load_;
    const circuit::Variable& memory_;
    std::int64_t lowestAddress_;
    std::int64_t address_ = 0;
    bool hasWords_ = false;
    bool looksBinary_ = true;
    bool passesEnd_ = false;
    int firstWideLine_ = 0; ///< The first line with a word that does not fit.
};

QString fileOfLoad(const circuit::Statement& load, ProjectFiles& files, const SourceMap& sourceMap,
                   Problems& problems) {
    const QString name = decodePath(load.text);
    const QString source = QString::fromStdString(sourceMap.explain(load.where).file);
    const QString from = QFileInfo(source).path();
    if (const std::optional<QString> path = locateForSource(files, name, source))
        return *path;
    // Students rename data files so that Vivado lets them into the project.
    const std::optional<QString> renamed = files.locate(name + ".v", from);
    if (!renamed)
        throw Error(load.where, "$readmem: " + files.whyNotFound(name, from));
    problems.push_back(
        {Problem::Severity::Repair, load.where, translated("there is no '%1'; %2 is read", name, *renamed)});
    return *renamed;
}

} // namespace

void addMemoryFiles(std::map<std::string, QByteArray>& data, const schedule::Plan& plan, ProjectFiles& files,
                    const SourceMap& sourceMap, Problems& problems) {
    std::vector<circuit::Statement> loads;
    for (const schedule::Task& task : plan.tasks)
        circuit::forEachStatement(task.body, [&](const circuit::Statement& statement) {
            if (statement.kind == circuit::Statement::Kind::LoadMemory && !data.contains(statement.text))
                loads.push_back(statement);
        });

    // Many instances of one module read a file only once.
    std::set<std::pair<std::string, std::string>> done;
    for (const circuit::Statement& statement : loads) {
        if (!done.emplace(statement.text, statement.where.text()).second)
            continue;
        const QString path = fileOfLoad(statement, files, sourceMap, problems);
        MemoryLoad load(statement, plan.variable(statement.target.variable));
        const QByteArray words = load.read(files.read(path, ProjectFiles::largestData), path);
        if (data.emplace(statement.text, words).first->second != words)
            throw Error(statement.where, translated("another module reads a different file as '%1'; give the two files "
                                                    "different names",
                                                    decodePath(statement.text)));
        load.warn(path, problems);
    }
}

} // namespace swordsim
