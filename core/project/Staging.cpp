#include "core/project/Staging.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/Text.h"
#include "core/project/Definitions.h"
#include "core/toolchain/Messages.h"
#include "core/verilog/Guard.h"
#include "core/verilog/Repairs.h"
#include "core/verilog/Rewriter.h"

namespace swordsim {
namespace {

/// Verilator would only say that the file ends unexpectedly.
void refuseOtherAlphabets(std::string_view text) {
    const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    for (const verilog::Token& token : verilog::tokenize(text)) {
        if (isAscii(token.text[0]))
            continue;
        const std::string_view rest = text.substr(token.text.data() - text.data());
        const QByteArray bytes(rest.data(), std::ranges::find_if(rest, isAscii) - rest.begin());
        throw Error(token.where(),
                    translated("'%1' can stand only in a comment or a string; put // before it, or use English letters",
                               decodeText(bytes).left(20)));
    }
}

} // namespace

std::string Staging::aliasOf(const QString& path) {
    const std::string alias = "swordsim_" + std::to_string(aliases_.size()) + "_.sv";
    if (aliases_.emplace(path, alias).second)
        sourceMap_.files[alias] = path.toStdString();
    return aliases_[path];
}

std::string Staging::aliasOfMissing(const QString& written, const QString& includer) {
    std::string alias = "swordsim_missing_" + std::to_string(missingIncludes_.size()) + "_.sv";
    sourceMap_.files[alias] = written.toStdString();
    missingIncludes_[alias] = survey_.files.whyNotFound(written, QFileInfo(includer).path());
    return alias;
}

std::string Staging::copy(const QString& path, const QDir& work) {
    if (aliases_.contains(path))
        return aliases_[path];
    std::string alias = aliasOf(path);
    const SourceFile& file = survey_.sources[path];
    problems_.insert(problems_.end(), file.repairs.begin(), file.repairs.end());

    std::string text;
    const char* copied = file.text.data();
    const auto replace = [&](std::string_view part, const std::string& with) {
        text.append(copied, part.data()).append(with);
        copied = part.data() + part.size();
    };
    for (const verilog::Token& token : verilog::tokenize(file.text)) {
        if (token.kind != verilog::Token::Kind::Directive)
            continue;
        if (token.text.starts_with("`line"))
            replace(token.text, "");
        if (const std::string_view name = includedName(token.text); !name.empty()) {
            const QString& included = file.includes.at(std::string(name));
            replace(name, included.isEmpty() ? aliasOfMissing(decodePath(name), path) : copy(included, work));
        }
    }
    writeFile(work.filePath(alias.c_str()),
              QByteArray::fromStdString(text.append(copied, file.text.data() + file.text.size())));
    return alias;
}

std::string Staging::preprocess(const Toolchain& toolchain, const QDir& work) {
    const bool isForBoard = survey_.purpose == Purpose::Board;
    QStringList defined;
    if (survey_.project)
        defined = isForBoard ? survey_.project->macros : survey_.project->simulation.macros;
    // A board gets what synthesis makes, and synthesis defines this.
    if (isForBoard)
        defined.prepend("SYNTHESIS=1");
    QByteArray macros;
    for (const QString& macro : defined)
        macros += "`define " + (macro.section('=', 0, 0) + ' ' + macro.section('=', 1)).simplified().toUtf8() + '\n';
    QStringList arguments{aliasOf("the project's macros").c_str()};
    writeFile(work.filePath(arguments[0]), macros);
    for (const QString& path : survey_.needed)
        arguments.append(copy(path, work).c_str());
    arguments.removeDuplicates();

    Problems said;
    try {
        const QByteArray text = toolchain.preprocess(work.path(), arguments, said);
        problems_.insert(problems_.end(), said.begin(), said.end());
        return text.toStdString();
    } catch (const OverLimit& error) {
        throw Error({survey_.needed.value(survey_.needed.size() - 1).toStdString()},
                    translated("%1. Look for macros or includes that use each other again and again", error.message()));
    } catch (const Error& error) {
        for (const auto& [alias, why] : missingIncludes_)
            if (error.message().find(alias) != std::string::npos)
                throw Error(error.where(), "`include: " + why);
        problems_.insert(problems_.end(), said.begin(), said.end());
        throw;
    }
}

std::string Staging::stage(const Toolchain& toolchain, const QDir& work) {
    std::string text = verilog::withoutComments(preprocess(toolchain, work), survey_.purpose);
    text = keepNeededModules(text, survey_.design.recipe.top.text, sourceMap_, survey_.sources.searched, problems_);
    refuseOtherAlphabets(text);
    while (supplyMissing(text)) {
    }
    if (const auto error = std::ranges::find_if(problems_, isError); error != problems_.end())
        throw Error(error->where, error->text);
    text = verilog::repairModules(text, problems_, survey_.purpose);
    if (survey_.purpose == Purpose::Board)
        verilog::refuseWhatLeavesTheChip(text);
    else
        verilog::refuseForeignCode(text);
    return text;
}

bool Staging::supplyMissing(std::string& text) {
    const verilog::Code code(text);
    const std::vector<verilog::Module> modules = verilog::scanModules(code);
    std::map<std::string, CoreSupplier::Wanted> missing;
    for (const verilog::Module& parent : modules)
        for (const verilog::Instance& instance : parent.instances) {
            const std::string name(code[instance.module].name());
            const auto defined = std::ranges::find(modules, name, &verilog::Module::name);
            const verilog::Module* shell = defined == modules.end() ? nullptr : &*defined;
            const bool isEmpty = !shell || (shell->isShell && shell->kind == verilog::Module::Kind::Module);
            if (!asked_.contains(name) && (isEmpty || survey_.cores->describes(name)))
                missing.emplace(name, CoreSupplier::Wanted{name, code, {}, shell})
                    .first->second.uses.emplace_back(&parent, &instance);
        }

    verilog::Rewriter rewriter(code);
    std::string supplied;
    for (const auto& [name, wanted] : missing) {
        asked_.insert(name);
        const auto errors = std::ranges::count_if(problems_, isError);
        auto supply = survey_.cores->supply(wanted);
        if (supply) {
            rewriter.remove(wanted.shell ? wanted.shell->extent : verilog::Range());
            supplied += "\n`line 1 \"" + aliasOf((Location::modelPrefix + name).c_str()) +
                        "\" 0\n`default_nettype wire\n" + verilog::withoutComments(supply->verilog.toStdString()) +
                        '\n';
            data.merge(supply->data);
        } else if (std::ranges::count_if(problems_, isError) == errors) {
            const Location where = code[wanted.uses.front().second->module].where();
            if (wanted.shell)
                problems_.push_back(
                    {Problem::Severity::Warning, where,
                     translated(
                         "the module '%1' is empty, so its outputs stay 0. Write its body, or add the file that has it",
                         name),
                     "EMPTY"});
            else
                problems_.push_back(
                    {Problem::Severity::Error, where, translated("the module '%1' is in no Verilog file", name)});
        }
    }
    const bool changed = !supplied.empty();
    text = rewriter.result() + supplied;
    return changed;
}

} // namespace swordsim
