#include "core/teaching/Marking.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/teaching/HandInRun.h"
#include "core/teaching/HandIns.h"
#include "core/teaching/MarkingReport.h"
#include "core/toolchain/ChildProcess.h"

#include <QCoreApplication>
#include <QDir>
#include <QThread>

#include <atomic>
#include <mutex>
#include <thread>

namespace swordsim {
namespace {

/// A minute for the build, and room for a design that runs at a twentieth of real speed.
std::chrono::seconds usualLimitFor(const Script& script) {
    constexpr int slowestRun = 20;
    return std::chrono::minutes(1) + slowestRun * std::chrono::ceil<std::chrono::seconds>(script.end);
}

ProcessLimits limitsOfHandIn(std::chrono::seconds processorTime) {
    // Processor time decides, so that a busy computer changes no mark. The clock on the wall only ends a process that
    // waits for ever.
    constexpr int slowestComputer = 20;
    return {.processorTime = processorTime,
            .wallTime = slowestComputer * processorTime,
            .memory = std::uint64_t{4} << 30,
            .fileSize = std::uint64_t{1} << 30,
            .output = qint64{64} << 20};
}

QStringList argumentsForHandIn(const HandIn& handIn, const Choices& choices) {
    QStringList arguments{"mark", QString("--%1=%2").arg(Marking::handInOption, handIn.path)};
    if (!messageLanguage().empty())
        arguments.append(QString("--%1=%2").arg(Marking::languageOption, messageLanguage().c_str()));
    if (!choices.board.empty())
        arguments.append(QString::fromStdString("--board=" + choices.board));
    if (!choices.top.empty())
        arguments.append(QString::fromStdString("--top=" + choices.top));
    for (const auto& [name, value] : choices.parameters)
        arguments.append(QString("--param=%1=%2").arg(name.c_str(), value.verilog().c_str()));
    return arguments;
}

std::string whyUnfinished(const ChildProcess::Outcome& outcome, const ProcessLimits& limits) {
    using End = ChildProcess::Outcome::End;
    if (outcome.end == End::OutOfTime)
        return translated("it was not finished within the limit of %1 s", limits.processorTime.count());
    if (outcome.end == End::TooMuchOutput)
        return translated("it wrote more than the limit of %1 MB", limits.output >> 20);
    if (outcome.end == End::NotStarted)
        return translated("swordsim could not start a process for it");
    constexpr qsizetype longestMessage = 500;
    const QString lastWords = QString::fromLocal8Bit(outcome.errors.right(longestMessage)).trimmed();
    return lastWords.isEmpty() ? translated("its simulation crashed")
                               : translated("its simulation crashed: %1", lastWords);
}

} // namespace

Marking::Marking(MarkingRequest request)
    : request_(std::move(request)), script_(MarkingScript::read(request_.script, request_.choices.board)),
      handIns_(findHandIns(request_.folder, {request_.script, request_.report})) {
    makeEmptyFolder(request_.report);
}

Mark Marking::markOne(const HandIn& handIn, const std::stop_token& stop) const {
    Mark mark{.handIn = handIn, .problem = handIn.refusal};
    mark.verdicts.resize(script_.script.claims.size());
    if (!handIn.refusal.isEmpty())
        return mark;
    try {
        runInOwnProcess(mark, stop);
    } catch (const Error& error) {
        mark.problem = error.what();
    }
    return mark;
}

void Marking::runInOwnProcess(Mark& mark, const std::stop_token& stop) const {
    const ProcessLimits limits = limitsOfHandIn(request_.limit.value_or(usualLimitFor(script_.script)));
    ChildProcess process(limits);
    process.start(QCoreApplication::applicationDirPath() + "/swordsim",
                  argumentsForHandIn(mark.handIn, request_.choices));
    // The process never learns where the script's file is.
    process.write(script_.text.toUtf8());
    const ChildProcess::Outcome outcome = process.finish(stop);
    if (!readHandInRun(outcome.output, mark))
        mark.problem = QString::fromStdString(whyUnfinished(outcome, limits));
}

std::vector<Mark> Marking::run(const std::function<void(std::size_t index, const Mark& mark)>& onMarked,
                               const std::stop_token& stop) const {
    std::vector<Mark> marks(handIns_.size());
    std::atomic<std::size_t> next = 0;
    std::mutex telling;
    const auto work = [&] {
        for (std::size_t index = next++; index < marks.size() && !stop.stop_requested(); index = next++) {
            marks[index] = markOne(handIns_[index], stop);
            const std::lock_guard lock(telling);
            if (!stop.stop_requested())
                onMarked(index, marks[index]);
        }
    };
    std::vector<std::jthread> workers(QThread::idealThreadCount());
    std::ranges::generate(workers, [&] { return std::jthread(work); });
    for (std::jthread& worker : workers)
        worker.join();
    if (stop.stop_requested())
        return {};
    writeMarksTable(request_.report, script_, marks);
    writeMarksPage(request_.report, script_, marks);
    return marks;
}

} // namespace swordsim
