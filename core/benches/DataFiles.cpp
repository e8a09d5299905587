#include "core/benches/DataFiles.h"

#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/Text.h"
#include "core/verilog/Rewriter.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// A copy with this date has not been written to.
QDateTime dateOfCopies() {
    return QDateTime::fromSecsSinceEpoch(1);
}

/// Icarus opens no file whose name has other characters.
bool isPlainFileName(const std::string& name) {
    return std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"'; });
}

/// A simulator takes a byte order mark for a wrong digit.
QByteArray withoutByteOrderMark(const QByteArray& contents) {
    const bool isMarked = contents.startsWith("\xEF\xBB\xBF") || contents.startsWith("\xFF\xFE");
    return isMarked ? decodeText(contents).toUtf8() : contents;
}

} // namespace

std::string DataFiles::addNamedIn(std::string_view text) {
    static const QRegularExpression fileName(R"(^[^\n]{1,500}\.\w{1,8}$)");
    const verilog::Code code(text);
    verilog::Rewriter rewriter(code);
    for (std::size_t index = 0; index < code.size(); ++index) {
        const verilog::Token& token = code[index];
        if (token.kind != verilog::Token::Kind::String || token.text.size() < 3)
            continue;
        const std::string literal(token.text.substr(1, token.text.size() - 2));
        const QString written = decodePath(literal).replace("\\\\", "/").replace('\\', '/');
        const bool isArgument =
            code.is(index - 1, "(") && (code[index - 2].text.starts_with("$readmem") || code.is(index - 2, "$fopen"));
        if (contents_.contains(literal) && !paths_.contains(literal))
            continue; // It belongs to one of our models.
        if (!isArgument && !written.contains(fileName))
            continue;
        const QString lastPart = written.section('/', -1);
        if (lastPart.contains('%')) {
            addMatches(lastPart);
            continue;
        }
        const QString from = QFileInfo(QString::fromStdString(sourceMap_.explain(token.where()).file)).path();
        std::optional<QString> path = files_.locate(written, from);
        // Students rename data files so that Vivado lets them into the project.
        if (!path && isArgument)
            path = files_.locate(written + ".v", from);
        const std::string name = path ? addFile(*path, lastPart.toStdString()) : lastPart.toStdString();
        // In a Windows path with single backslashes, the simulator would read \t or \n as one character.
        const bool isMisread = literal.find('\\') != std::string::npos && (path || isArgument);
        if ((isMisread || name != lastPart.toStdString()) && isPlainFileName(name))
            rewriter.replace(index, '"' + name + '"');
    }
    return rewriter.result();
}

std::string DataFiles::addFile(const QString& path, const std::string& wantedName) {
    const auto isFree = [&](const std::string& name) {
        return !contents_.contains(name) || (paths_.contains(name) && paths_[name] == path);
    };
    std::string name = wantedName;
    for (int number = 1; !isPlainFileName(name) || !isFree(name); ++number)
        name = "data" + std::to_string(number);
    if (!contents_.contains(name)) {
        contents_[name] = withoutByteOrderMark(files_.read(path, ProjectFiles::largestData));
        paths_[name] = path;
    }
    return name;
}

void DataFiles::addMatches(const QString& format) {
    static const QRegularExpression field(R"(%\d*[a-zA-Z])");
    QStringList parts = format.split(field);
    // A format such as "%s.%s" is no name of a file, and would match them all.
    if (parts.back().size() < 2 || parts.back().contains('%'))
        return;
    std::ranges::transform(parts, parts.begin(), qOverload<const QString&>(&QRegularExpression::escape));
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(parts.join(".*")));
    for (const QString& listed : files_.all()) {
        const QString name = QFileInfo(listed).fileName();
        if (!name.contains(pattern) || contents_.contains(name.toStdString()))
            continue;
        if (const std::optional<QString> path = files_.locate(name, QFileInfo(listed).path()))
            addFile(*path, name.toStdString());
    }
}

QStringList DataFiles::paths() const {
    QStringList paths;
    for (const auto& entry : paths_)
        paths.append(entry.second);
    return paths;
}

void DataFiles::writeTo(const QDir& scratch) const {
    for (const auto& [name, contents] : contents_) {
        QFile copy(scratch.filePath(QString::fromStdString(name)));
        writeFile(copy.fileName(), contents);
        if (copy.open(QIODevice::ReadOnly))
            copy.setFileTime(dateOfCopies(), QFileDevice::FileModificationTime);
    }
}

void DataFiles::removeFrom(const QDir& scratch) const {
    for (const auto& entry : contents_)
        if (const QFileInfo copy(scratch, QString::fromStdString(entry.first)); copy.lastModified() == dateOfCopies())
            QFile::remove(copy.filePath());
}

} // namespace swordsim
