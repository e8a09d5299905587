#include "core/project/PlainLoopProcess.h"

#include "core/project/BuiltDesign.h"

#include <QDir>

namespace swordsim {

PlainLoopProcess::PlainLoopProcess(const QString& folder, Clock clock) : clock_(clock) {
    // A ChildProcess would run at a lower priority than the model that this is measured against.
    process_.setChildProcessModifier([this] { lifeline_.attachThisProcess(); });
    process_.setWorkingDirectory(folder);
    process_.start(QDir(folder).filePath(built::plainLoop), {});
    if (!process_.waitForStarted())
        throw Error({process_.program().toStdString()}, process_.errorString().toStdString());
}

PlainLoopProcess::~PlainLoopProcess() {
    process_.closeWriteChannel();
    process_.waitForFinished();
}

PlainLoopProcess::Report PlainLoopProcess::follow(const Trace& inputs, Mode mode, int words) {
    QByteArray lines;
    const auto addLine = [&](char command, qint64 count, quint64 pins) {
        lines += command + (' ' + QByteArray::number(count)) + ' ' + QByteArray::number(pins) + '\n';
    };
    for (std::size_t i = inputs.countUpTo(reached_) - 1; i < inputs.size(); ++i) {
        const SimTime end = i + 1 < inputs.size() ? inputs[i + 1].time : inputs.to();
        const std::int64_t halves = clock_.edgesBefore(end) - clock_.edgesBefore(reached_);
        addLine(mode == Mode::Timed ? 't' : 'h', halves, inputs[i].value);
        reached_ = end;
    }
    addLine('?', words, inputs[inputs.size() - 1].value);
    process_.write(lines);
    while (!process_.canReadLine())
        if (!process_.waitForReadyRead(-1))
            throw Error("the plain loop failed: " + process_.readAllStandardError().toStdString());

    const QByteArrayList answer = process_.readLine().trimmed().split(' ');
    Report report{answer[0].toDouble() / 1e9, answer.value(1).toULongLong()};
    for (const QByteArray& word : answer.mid(2))
        report.words.push_back(word.toULongLong());
    return report;
}

} // namespace swordsim
