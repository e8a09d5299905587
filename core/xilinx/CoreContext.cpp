#include "core/xilinx/CoreContext.h"

#include "core/files/Paths.h"
#include "core/xilinx/ForeignSources.h"
#include "core/xilinx/PackagedCores.h"

namespace swordsim {
namespace {

bool isDescriptorFile(const QString& path) {
    return hasSuffix(path, {"xci", "xcix", "xco"});
}

void readDescriptor(CoreContext& context, const QString& path, bool isUsed) {
    QString name = QFileInfo(path).completeBaseName();
    if (context.descriptors.contains(name) || context.brokenDescriptors.contains(name))
        return;
    try {
        const Descriptor core = Descriptor::parse(context.files.read(path, 64 << 20), path);
        name = core.name;
        if (!core.isVendors() && !context.packagedCores.contains(name.toStdString()))
            context.packagedCores[name.toStdString()] = packagedCore(core, context.files);
        if (!core.isVendors() || !context.descriptors.emplace(name, core).second)
            return;
    } catch (const Error& error) {
        context.brokenDescriptors.emplace(name, error);
    }
    if (isUsed)
        context.described.insert(name);
}

} // namespace

void CoreContext::readDescriptors() {
    if (std::exchange(hasReadDescriptors, true))
        return;
    const QStringList listed = project ? project->others : QStringList();
    QStringList paths = listed + files.all();
    paths.removeDuplicates();
    for (const QString& path : paths)
        if (isDescriptorFile(path) && !shown(path).contains(".cache/"))
            readDescriptor(*this, path, !project || listed.contains(path));
}

bool CoreContext::hasDescriptor(const QString& module) {
    readDescriptors();
    for (const QString& path : project ? project->packaged : QStringList())
        if (isNamedAfter(path, module) && isDescriptorFile(path))
            readDescriptor(*this, path, false);
    return descriptors.contains(module) || brokenDescriptors.contains(module);
}

QStringList CoreContext::reachableFiles() const {
    return project ? project->others + files.all() + project->packaged : files.all();
}

std::optional<QString> CoreContext::generatedFile(const Descriptor& core, const QString& name) const {
    const QDir coreFolder = QFileInfo(core.file).dir();
    const QString ownProject = core.file.left(core.file.lastIndexOf(".srcs/") + 1);
    const auto nearness = [&](const QString& path) {
        const QDir folder = QFileInfo(path).dir();
        return std::tuple(folder == coreFolder, path.startsWith(ownProject), folder.dirName() == coreFolder.dirName());
    };
    QStringList found = reachableFiles();
    found.removeIf([&](const QString& path) { return !path.endsWith('/' + name, Qt::CaseInsensitive); });
    return found.isEmpty() ? std::nullopt : std::optional(*std::ranges::max_element(found, {}, nearness));
}

} // namespace swordsim
