#include "core/teaching/LessonBench.h"

#include "core/base/Translated.h"
#include "core/benches/BenchRun.h"
#include "core/files/Files.h"
#include "core/teaching/LessonCode.h"

namespace swordsim {

RecordingPtr recordLessonBench(const Lesson::Bench& bench, const Design& design, const std::stop_token& stop) {
    BenchRequest request{.path = bench.folder, .bench = bench.name.text, .stop = stop};
    if (request.path.isEmpty())
        request.path = QString::fromStdString(design.sourceFolder());
    // The simulator is another program, which cannot read the files of a built-in design where they are.
    std::optional<QTemporaryDir> copy;
    if (request.path.startsWith(':')) {
        copy.emplace();
        if (!copy->isValid())
            throw Error(copy->errorString().toStdString());
        for (const QString& path : verilogFilesIn(request.path))
            writeFile(copy->filePath(QFileInfo(path).fileName()), readFile(path));
        request.path = copy->path();
    }
    RecordingPtr recording = withLocation(bench.name.where, [&] { return recordBench(request); });
    for (const Quoted& path : bench.traces)
        if (!recording->find(path.text))
            throw Error(path.where, translated("the test bench has no signal '%1'", path.text));
    return recording;
}

} // namespace swordsim
