#include "core/project/SourceFile.h"

#include "core/base/Translated.h"
#include "core/files/Lookalikes.h"
#include "core/files/Paths.h"
#include "core/files/Text.h"
#include "core/verilog/Guard.h"
#include "core/verilog/Modules.h"
#include "core/verilog/Repairs.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// Without a byte order mark, the bytes stay as they are: only comments and strings can tell GBK from UTF-8.
std::string plainText(const QByteArray& bytes) {
    return asByteText(bytes).replace("\r\n", "\n").replace('\r', '\n').replace('\x1a', ' ').toStdString() + '\n';
}

void describeModules(SourceFile& file) {
    const verilog::Code code(file.text);
    for (const verilog::Module& module : verilog::scanModules(code)) {
        if (module.kind != verilog::Module::Kind::Module) {
            file.defines.emplace(module.name);
            continue;
        }
        file.modules.push_back({std::string(module.name),
                                {module.ports.begin(), module.ports.end()},
                                {},
                                module.isShell,
                                code[module.extent.begin].line});
        for (const verilog::Instance& instance : module.instances)
            file.modules.back().instantiates.emplace(code[instance.module].name());
    }
}

} // namespace

std::optional<QString> locateForSource(ProjectFiles& files, const QString& written, const QString& source) {
    const QString from = QFileInfo(source).path();
    const bool isOfLibrary = files.readOutside().contains(source) && !written.contains("..");
    return isOfLibrary ? files.locateListed(written, from) : files.locate(written, from);
}

std::string_view includedName(std::string_view directive) {
    static const QRegularExpression included(R"re(^`include\s*"([^"]*)"$|^`define\s+\w+\s+"([^"]*\.s?vh?)"\s*$)re");
    const auto match = included.match(QString::fromLatin1(directive.data(), static_cast<qsizetype>(directive.size())));
    const int group = match.lastCapturedIndex();
    return match.hasMatch() ? directive.substr(match.capturedStart(group), match.capturedLength(group)) : "";
}

const SourceFile& SourceFiles::operator[](const QString& path) {
    if (const auto known = read_.find(path); known != read_.end())
        return known->second;
    return add(path, plainText(files_.read(path)));
}

const SourceFile& SourceFiles::add(const QString& path, const std::string& text) {
    const auto before = read_.find(path);
    if (before == read_.end() && read_.size() == most)
        throw Error({files_.folder().path().toStdString()},
                    translated("has more than the limit of %1 Verilog files", most));

    SourceFile file{path};
    if (before != read_.end())
        file.repairs = before->second.repairs;
    file.text = withPlainCharacters(verilog::withoutComments(text, purpose_), path.toStdString(), file.repairs);
    if (path.endsWith(".v", Qt::CaseInsensitive))
        file.text = verilog::repairKeywords(file.text, path.toStdString(), file.repairs);
    describeModules(file);
    for (const verilog::Token& token : verilog::tokenize(file.text)) {
        if (token.isName() || token.kind == verilog::Token::Kind::Macro)
            file.mentions.emplace(token.text);
        if (token.kind != verilog::Token::Kind::Directive)
            continue;
        if (const auto words = verilog::tokenize(token.text.substr(1)); words.size() > 1 && words[0].text == "define")
            file.defines.insert("`" + std::string(words[1].text));
        if (const std::string name(includedName(token.text)); !name.empty())
            file.includes[name] = locateForSource(files_, decodePath(name), path).value_or("");
    }
    return read_[path] = std::move(file);
}

} // namespace swordsim
