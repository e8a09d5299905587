#include "app/PlainLoopProcess.h"

#include "core/project/BuiltDesign.h"

#include <QDir>

namespace swordsim {

PlainLoopProcess::PlainLoopProcess(const QString& folder, Clock clock) : clock_(clock) {
    process_.setWorkingDirectory(folder);
    process_.start(QDir(folder).filePath(built::plainLoop), {});
    if (!process_.waitForStarted())
        throw Error({process_.program().toStdString()}, process_.errorString().toStdString());
}

PlainLoopProcess::~PlainLoopProcess() {
    process_.closeWriteChannel();
    process_.waitForFinished();
}

double PlainLoopProcess::follow(const Trace& inputs) {
    QByteArray lines;
    for (std::size_t i = inputs.countUpTo(clock_.timeOfCycle(cycle_)) - 1; i < inputs.size(); ++i) {
        const std::int64_t end = clock_.cyclesBefore(i + 1 < inputs.size() ? inputs[i + 1].time : inputs.to());
        if (end > cycle_)
            lines += QByteArray::number(static_cast<qint64>(end - cycle_)) + ' ' +
                     QByteArray::number(static_cast<quint64>(inputs[i].value)) + '\n';
        cycle_ = end;
    }
    process_.write(lines + "0 0\n");
    while (!process_.canReadLine())
        if (!process_.waitForReadyRead(-1))
            throw Error("the plain loop failed: " + process_.readAllStandardError().toStdString());
    return process_.readLine().trimmed().toDouble() / 1e9;
}

} // namespace swordsim
