#include "core/xilinx/Repository.h"

#include "core/files/Paths.h"

#include <QRegularExpression>

#include <deque>

namespace swordsim {

bool isToolOutput(const QString& path) {
    static const QRegularExpression output(R"(\.(cache|runs|sim)/|_(sim_netlist|stub|rfs|vlog_beh)\.s?v$)");
    return path.contains(output);
}

QStringList filesOfRepository(const QString& written, const QString& from, ProjectFiles& files) {
    struct Folder {
        QString path; ///< From the project's folder.
        bool isInPackage = false;
    };
    constexpr int mostEntries = 20'000;
    const QString root = QDir::cleanPath(QString(written).replace('\\', '/'));
    if (!root.startsWith(".."))
        return {};

    QStringList found;
    int entries = 0;
    for (std::deque<Folder> waiting{{root}}; !waiting.empty() && entries < mostEntries; waiting.pop_front()) {
        const Folder& folder = waiting.front();
        const QStringList names = namesIn(from + '/' + folder.path);
        const bool isInPackage = folder.isInPackage || names.contains("component.xml");
        for (const QString& name : names) {
            const QString path = folder.path + '/' + name;
            const QString place = QDir::cleanPath(from + '/' + path);
            if (++entries > mostEntries || isToolOutput(path) || place == files.folder().path())
                continue;
            if (isFolder(place))
                waiting.push_back({path, isInPackage});
            else if (isInPackage && isDesignFile(path) && files.locateListed(path, from) == place)
                found.append(place);
        }
    }
    return found;
}

} // namespace swordsim
