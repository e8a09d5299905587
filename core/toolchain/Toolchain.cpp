#include "core/toolchain/Toolchain.h"

#include "core/base/Translated.h"
#include "core/toolchain/ChildProcess.h"
#include "core/toolchain/Messages.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace swordsim {
namespace {

constexpr ProcessLimits compilingLimits{
    .wallTime = std::chrono::minutes(15), .memory = std::uint64_t{8} << 30, .output = 64 << 20};

/// The public projects that we know need less than a tenth of this.
ProcessLimits readingLimits(const QString& folder) {
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"swordsim_*.sv"}, QDir::Files))
        bytes += file.size();
    const auto megabytes = static_cast<std::uint64_t>(bytes >> 20);
    ProcessLimits limits = compilingLimits;
    limits.processorTime = std::chrono::seconds(8 + bytes / 50'000);
    limits.memory = std::min((1 + megabytes) << 30, compilingLimits.memory);
    limits.fileSize = (1 + megabytes) << 27;
    return limits;
}

/// Verilator and g++ leave the work to other programs, and only tell how those ended.
bool tellsOfLimit(const QString& messages) {
    static const QRegularExpression ending(
        R"(^%Error: Verilator threw signal (9|24|25|152|153)\b|^  what\(\): +std::bad_alloc|)"
        R"(^\S+: .*(limit exceeded|Killed) signal terminated|^virtual memory exhausted|^\S+: out of memory)",
        QRegularExpression::MultilineOption);
    return messages.contains(ending);
}

std::string tooLargeFor(const QString& program, const ProcessLimits& limits) {
    const std::chrono::seconds time = limits.processorTime.count() > 0 ? limits.processorTime : limits.wallTime;
    return translated("the design is too large: %1 passed its limit of %2 s or %3 GB", QFileInfo(program).fileName(),
                      time.count(), limits.memory >> 30);
}

QString verilatorProgram() {
    return qEnvironmentVariable("SWORDSIM_VERILATOR", "verilator");
}

QString compilerProgram() {
    return qEnvironmentVariable("SWORDSIM_CXX", "g++");
}

/// Macros can put together an `include that no search of the sources finds. Verilator names each file that it enters,
/// and ours have no folder in their names. Nothing that it says of such a run may be shown, since it quotes the file.
void refuseIncludesFromElsewhere(const QByteArray& output, const QString& messages) {
    static const QRegularExpression entered(R"re(^`line (\d+) "([^"\n]*))re", QRegularExpression::MultilineOption);
    static const QRegularExpression saidOfPath(R"(^%\S+ [^:\n]*/)", QRegularExpression::MultilineOption);
    const std::string why =
        translated("`include gets a path from a macro here, and such a path could lead anywhere; write the "
                   "file's name in quotes after `include");
    Location includer;
    for (const QRegularExpressionMatch& line : entered.globalMatch(QString::fromLatin1(output))) {
        if (line.capturedView(2).contains('/'))
            throw Error(includer, why);
        includer = {line.captured(2).toStdString(), line.captured(1).toInt()};
    }
    if (messages.contains(saidOfPath))
        throw Error(why);
}

} // namespace

QByteArray Toolchain::stamp() {
    QByteArray stamp;
    for (const QString& program : {verilatorProgram(), compilerProgram()}) {
        const QFileInfo file(QStandardPaths::findExecutable(program));
        stamp += (file.filePath() + file.lastModified().toUTC().toString(Qt::ISODate)).toUtf8();
    }
    return stamp;
}

Toolchain::Toolchain(std::stop_token stop)
    : stop_(std::move(stop)), verilator_(verilatorProgram()), compiler_(compilerProgram()) {
    identity_ = run(verilator_, {"--version"}, {}, compilingLimits).output;
    verilatorVersion_ = QString(identity_).section(' ', 1, 1);
    if (verilatorVersion_.toDouble() < 5)
        throw Error(translated("building a design needs Verilator 5, but this is %1", identity_.trimmed()));
    include_ =
        QString::fromLocal8Bit(run(verilator_, {"--getenv", "VERILATOR_ROOT"}, {}, compilingLimits).output.trimmed()) +
        "/include";
    identity_ += run(compiler_, {"--version"}, {}, compilingLimits).output;
}

Toolchain::Outcome Toolchain::run(const QString& program, const QStringList& arguments, const QString& folder,
                                  const ProcessLimits& limits) const {
    if (stop_.stop_requested())
        throw Error(translated("the build was cancelled"));
    ChildProcess process(limits);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const ChildProcess::Outcome outcome = process.finish(stop_);
    using enum ChildProcess::Outcome::End;
    if (outcome.end == NotStarted)
        throw Error(translated("cannot start %1; building a design needs Verilator 5 and g++. On Debian or Ubuntu: "
                               "sudo apt install verilator g++",
                               program));
    if (outcome.end == Stopped)
        throw Error(translated("the build was cancelled"));
    const QString messages = QString::fromLocal8Bit(outcome.errors);
    if (outcome.end == OutOfTime || outcome.end == TooMuchOutput || (!outcome.succeeded() && tellsOfLimit(messages)))
        throw OverLimit(tooLargeFor(program, limits));
    return {outcome.succeeded(), outcome.output, messages};
}

QByteArray Toolchain::verilate(const QString& folder, const QStringList& arguments, Problems& problems) const {
    return outputOfVerilator(run(verilator_, arguments, folder, compilingLimits), problems);
}

QByteArray Toolchain::elaborate(const QString& folder, const QStringList& arguments, Problems& problems) const {
    return outputOfVerilator(run(verilator_, arguments, folder, readingLimits(folder)), problems);
}

QByteArray Toolchain::outputOfVerilator(const Outcome& outcome, Problems& problems) {
    const Problems said = parseVerilatorMessages(outcome.messages);
    problems.insert(problems.end(), said.begin(), said.end());
    if (outcome.succeeded)
        return outcome.output;
    if (const auto error = std::ranges::find(said, Problem::Severity::Error, &Problem::severity); error != said.end())
        throw Error(error->where, error->text);
    throw Error(translated("Verilator failed: %1", outcome.messages.right(2000).trimmed()));
}

QByteArray Toolchain::preprocess(const QString& folder, const QStringList& files, Problems& problems) const {
    const Outcome outcome = run(verilator_, QStringList{"-E", "-Wno-fatal"} + files, folder, readingLimits(folder));
    refuseIncludesFromElsewhere(outcome.output, outcome.messages);
    return outputOfVerilator(outcome, problems);
}

void Toolchain::compile(const QString& folder, const QStringList& arguments) const {
    const Outcome outcome =
        run(compiler_,
            QStringList{"-std=c++20", "-pthread", "-pipe", "-isystem", include_, "-isystem", include_ + "/vltstd"} +
                arguments,
            folder, compilingLimits);
    if (!outcome.succeeded && outcome.messages.contains("-Werror=stack-usage"))
        throw Error(translated("a function or an expression of the design needs more than the limit of 2 MB"));
    if (!outcome.succeeded)
        throw Error(translated("%1 failed:\n%2", compiler_, outcome.messages.left(4000).trimmed()));
}

} // namespace swordsim
