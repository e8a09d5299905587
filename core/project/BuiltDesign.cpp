#include "core/project/BuiltDesign.h"

#include "core/base/Translated.h"
#include "core/files/BoardFile.h"
#include "core/files/DesignFile.h"
#include "core/files/Files.h"
#include "core/project/CacheRecord.h"
#include "core/project/CircuitRecord.h"

#include <QDir>

namespace swordsim {

void writeBuildRecord(const QString& folder, const BuildRecord& record) {
    writeFile(QDir(folder).filePath(built::record), CacheRecord::write(record));
}

DesignPtr loadDesign(const QString& folder, const LoadOptions& options) {
    const QDir files(QDir(folder).absolutePath());
    BuildRecord record;
    if (!CacheRecord::read(readFile(files.filePath(built::record), qint64{1} << 30), record))
        throw Error({files.filePath(built::record).toStdString()}, translated("is damaged; build the design again"));
    for (Signal& signal : record.all)
        signal.declared = record.sourceMap.explain(signal.declared);
    for (ModuleInstance& instance : record.instances)
        instance.where = record.sourceMap.explain(instance.where);

    const auto circuit = readCircuitRecord(readFile(files.filePath(built::circuit), qint64{1} << 30));
    if (!circuit)
        throw Error({files.filePath(built::circuit).toStdString()}, translated("is damaged; build the design again"));

    Design::Parts parts{.name = record.name,
                        .sourceFolder = options.sourceFolder.toStdString(),
                        .manifest = DesignFile::read(folder, record.board).manifest,
                        .board = loadBoard(record.board.c_str()),
                        .catalog = Catalog(record.all, record.instances),
                        .circuit = circuit};
    parts.manifest.clock = Clock(record.clockHz);
    parts.manifest.board.text = record.board;
    if (parts.manifest.title.empty())
        parts.manifest.title = record.name;
    record.wiring.applyTo(parts);

    parts.model =
        std::make_shared<ModelLibrary>(QFile::encodeName(files.filePath(options.library)).toStdString(),
                                       QFile::encodeName(files.path()).toStdString(), parts.catalog, record.sourceMap);
    return std::make_shared<Design>(std::move(parts));
}

} // namespace swordsim
