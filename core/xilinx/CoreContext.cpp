#include "core/xilinx/CoreContext.h"

namespace swordsim {

std::optional<QString> CoreContext::generatedFile(const Descriptor& core, const QString& name) const {
    const QDir coreFolder = QFileInfo(core.file).dir();
    const QString ownProject = core.file.left(core.file.lastIndexOf(".srcs/") + 1);
    const auto nearness = [&](const QString& path) {
        const QDir folder = QFileInfo(path).dir();
        return std::tuple(folder == coreFolder, path.startsWith(ownProject), folder.dirName() == coreFolder.dirName());
    };
    QStringList found = files.all();
    found.removeIf([&](const QString& path) { return !path.endsWith('/' + name, Qt::CaseInsensitive); });
    return found.isEmpty() ? std::nullopt : std::optional(*std::ranges::max_element(found, {}, nearness));
}

} // namespace swordsim
