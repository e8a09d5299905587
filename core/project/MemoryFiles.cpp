#include "core/project/MemoryFiles.h"

#include "core/files/Paths.h"
#include "core/verilog/Guard.h"

#include <QTextStream>

namespace swordsim {
namespace {

/// Without comments, and ending in a line end: before 5.024, Verilator loses a last word without one.
QByteArray checkedWords(const QByteArray& contents, const QString& path) {
    QByteArray text =
        QTextStream(contents).readAll().toUtf8().replace("\r\n", "\n").replace('\r', '\n').replace('\x1a', ' ');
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
    }
}

} // namespace swordsim
