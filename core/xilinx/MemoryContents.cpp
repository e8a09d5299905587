#include "core/xilinx/MemoryContents.h"

#include "core/base/Translated.h"
#include "core/memory/MemoryFile.h"
#include "core/xilinx/ForeignSources.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// A name without what says nothing of the contents: "pic_Title_ROM" and "title_320x240" both give "title".
QString essenceOfName(QString name) {
    static const QRegularExpression size(R"([_ -]\d+[x_*]\d+$)");
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    static const QStringList common{"rom",   "ram", "mem", "bram", "pic",  "picture", "img",
                                    "image", "ip",  "coe", "core", "data", "init",    "ipcore"};
    QStringList words = name.remove(size).split(gap, Qt::SkipEmptyParts);
    QString all = words.join("").toLower();
    words.removeIf([](const QString& word) { return common.contains(word, Qt::CaseInsensitive); });
    return words.isEmpty() ? all : words.join("").toLower();
}

/// 2 for the module's very name, 1 for one like it, else 0.
int nameLikeness(const QString& path, const QString& module) {
    if (isNamedAfter(path, module))
        return 2;
    return essenceOfName(QFileInfo(path).baseName()) == essenceOfName(module) ? 1 : 0;
}

} // namespace

MemoryContents::Found MemoryContents::read(const QString& path) {
    return {path, parseMemoryFile(context_.files.read(path, ProjectFiles::largestData), path)};
}

std::optional<MemoryContents::Found> MemoryContents::chosen() {
    const auto choice = context_.choices.memories.find(usage_.wanted.name);
    if (choice == context_.choices.memories.end())
        return {};
    if (choice->second.empty())
        return Found{};
    const auto path =
        context_.files.locateListed(QString::fromStdString(choice->second), context_.files.folder().path());
    if (!path)
        throw Error(usage_.where(),
                    context_.files.whyNotFound(QString::fromStdString(choice->second), context_.files.folder().path()));
    return read(*path);
}

std::optional<MemoryContents::Found> MemoryContents::named(const Descriptor& core, const MemoryShape& shape) {
    if (std::optional<Found> found = chosen())
        return found;
    if (shape.fileKey.isEmpty())
        return Found{};
    const QString written = core.text(shape.fileKey).replace('\\', '/');
    const QString mif = core.name + ".mif";
    const auto contents = [&](const QString& name, const std::optional<QString>& path) -> std::optional<Found> {
        if (const QString bare = name.section('/', -1).toLower(); core.packed.contains(bare))
            return Found{core.file, parseMemoryFile(core.packed[bare], core.file + "/" + bare)};
        return path && isMemoryFile(*path) ? std::optional(read(*path)) : std::nullopt;
    };
    const std::optional<QString> generated = context_.generatedFile(core, mif);
    try {
        if (auto found = contents(written, context_.files.locateListed(written, QFileInfo(core.file).path())))
            return found;
    } catch (const Error& error) {
        // The vendor's tools have turned the file into the .mif, so that is what the board got.
        if (!generated)
            throw;
        context_.report(Problem::Severity::Warning, error.where(),
                        translated("%1. '%2' is filled from %3 instead", error.message(), core.name, mif));
    }
    if (auto found = contents(mif, generated))
        return found;
    const QString bareName = written.section('/', -1);
    try {
        std::optional<Found> found = matched(shape, false);
        context_.report(Problem::Severity::Warning, core.where(shape.fileKey),
                        translated("%1, the contents of '%2', is missing", bareName, core.name));
        return found;
    } catch (const Error&) {
        throw Error(
            core.where(shape.fileKey),
            translated(
                "%1, the contents of '%2', is missing, and so is %2.mif. Put either anywhere in the project's folder",
                bareName, core.name));
    }
}

/// Leaves out what belongs to another core, and a .mif that has a .coe of its name.
QStringList MemoryContents::unclaimedFiles() const {
    QStringList others;
    QStringList claimed;
    for (const verilog::Module& module : verilog::scanModules(usage_.wanted.code))
        for (const verilog::Instance& instance : module.instances)
            if (std::ranges::any_of(instance.connections, [](const auto& it) {
                    return verilog::isAmong(it.port, {"addra", "spo", "qspo"});
                }))
                others.append(fromVerilog(usage_.wanted.code[instance.module].name()));
    for (const auto& [name, core] : context_.descriptors)
        if (name != usage_.module) {
            claimed.append(core.text("Coe_File", core.text("coefficient_file")).replace('\\', '/').section('/', -1));
            claimed.append(name + ".mif");
        }

    const QStringList coes = context_.files.withSuffix({"coe"});
    QStringList files = coes + context_.files.withSuffix({"mif"});
    files.removeIf([&](const QString& path) {
        const QFileInfo file(path);
        const int likeness = nameLikeness(path, usage_.module);
        const auto isTwin = [&](const QString& coe) { return isNamedAfter(coe, file.completeBaseName()); };
        return (!coes.contains(path) && std::ranges::any_of(coes, isTwin)) ||
               (likeness == 0 && claimed.contains(file.fileName(), Qt::CaseInsensitive)) ||
               std::ranges::any_of(others, [&](const QString& other) { return nameLikeness(path, other) > likeness; });
    });
    return files;
}

void MemoryContents::ask(const Findings::OpenMemory& question) {
    if (std::ranges::count(context_.findings.openMemories, question.module, &Findings::OpenMemory::module) > 0)
        return;
    context_.findings.openMemories.push_back(question);
    const QString lines = choicesText({.memories = {{question.module, question.candidates[0].toStdString()}}});
    context_.report(Problem::Severity::Error, usage_.where(),
                    translated("the contents of the memory '%1' could be in any of these files: %2. Name the right one "
                               "in design.toml, below the lines 'format = 1' and '[memories]', as in: %3",
                               question.module, question.candidates.join(", "), lines.trimmed().section('\n', -1)));
}

std::pair<int, qint64> MemoryContents::sizeOf(const QString& path) {
    const auto [size, isNew] = context_.memorySizes.try_emplace(path);
    if (!isNew)
        return size->second;
    try {
        const Words words = read(path).words;
        size->second = {words.bits(), words.size()};
    } catch (const Error& error) {
        context_.report(Problem::Severity::Warning, error.where(), error.message());
    }
    return size->second;
}

std::optional<MemoryContents::Found> MemoryContents::matched(const MemoryShape& shape, bool trustsSize) {
    if (std::optional<Found> found = chosen())
        return found;

    // A name counts most, then words that use the whole address, and for a RAM most of the width too.
    QStringList files = unclaimedFiles();
    const auto likeness = [&](const QString& path) { return nameLikeness(path, usage_.module); };
    std::ranges::stable_sort(files, std::greater(), likeness);
    const int bestLikeness = files.isEmpty() ? 0 : likeness(files[0]);
    QStringList fitting;
    QStringList filling;
    QList<QByteArray> seen;
    for (const QString& path : files) {
        if (likeness(path) < bestLikeness)
            break;
        const auto [bits, count] = sizeOf(path);
        const bool fits = count > 0 && (shape.width == 0 || bits <= shape.width) &&
                          (shape.depth == 0 || count <= shape.depth) &&
                          (shape.isRom || !trustsSize || bits > shape.width - 4);
        if (const QByteArray print = context_.files.fingerprints().value(path);
            (fits || bestLikeness > 0) && !seen.contains(print)) {
            seen.append(print);
            (count > shape.depth / 2 ? filling : fitting).append(path);
        }
    }

    const QStringList candidates = filling + fitting;
    if (candidates.isEmpty() && !shape.isRom && trustsSize)
        return Found{};
    if (candidates.isEmpty())
        throw Error(usage_.where(),
                    translated("'%1' is a ROM, but the project has neither its descriptor (.xci or .xco) nor a .coe "
                               "that fits it. Put either anywhere in the project's folder",
                               usage_.module));
    if (bestLikeness > 0 && candidates.size() == 1)
        return read(candidates[0]);

    Findings::OpenMemory question{usage_.wanted.name, shape.width};
    for (const QString& path : candidates)
        question.candidates.append(context_.shown(path));
    if (trustsSize && bestLikeness == 0 && (filling.size() == 1 || (!shape.isRom && candidates.size() == 1))) {
        const auto [taker, isFirst] = context_.takenBySize.try_emplace(candidates[0], question);
        if (isFirst || taker->second.module == question.module)
            return read(candidates[0]);
        ask(taker->second);
    }
    ask(question);
    return {};
}

} // namespace swordsim
