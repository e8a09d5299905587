#include "core/project/build/Toolchain.h"

#include "core/model/Error.h"

#include <QProcess>

namespace swordsim {
namespace {

QString run(const QString& program, const QStringList& arguments, const QString& folder = {}) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForStarted())
        throw Error(QString("cannot start %1; building a design needs Verilator 5 and g++").arg(program).toStdString());
    process.waitForFinished(-1);
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(program.toStdString() + " failed:\n" + process.readAllStandardError().trimmed().toStdString());
    return QString::fromLocal8Bit(process.readAllStandardOutput()).trimmed();
}

} // namespace

Toolchain::Toolchain()
    : verilator_(qEnvironmentVariable("SWORDSIM_VERILATOR", "verilator")),
      compiler_(qEnvironmentVariable("SWORDSIM_CXX", "g++")) {
    const QString version = run(verilator_, {"--version"});
    verilatorVersion_ = version.section(' ', 1, 1);
    include_ = run(verilator_, {"--getenv", "VERILATOR_ROOT"}) + "/include";
    identity_ = (version + run(compiler_, {"--version"})).toUtf8();
}

void Toolchain::verilate(const QString& folder, const QStringList& arguments) const {
    run(verilator_, arguments, folder);
}

void Toolchain::compile(const QString& folder, const QStringList& arguments) const {
    run(compiler_,
        QStringList{"-std=c++20", "-pthread", "-isystem", include_, "-isystem", include_ + "/vltstd"} + arguments,
        folder);
}

} // namespace swordsim
