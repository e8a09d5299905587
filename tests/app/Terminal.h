#pragma once

#include "core/files/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace swordsim {

/// Runs programs without a display, in a folder of its own.
class Terminal {
public:
    struct Result {
        int status;
        QByteArray output;
        QString messages;

        QJsonDocument json() const { return QJsonDocument::fromJson(output); }
    };

    static QString program() { return QCoreApplication::applicationDirPath() + "/swordsim"; }

    QString file(const QString& name) const { return folder_.filePath(name); }

    void write(const QString& name, const QByteArray& contents) const {
        QDir().mkpath(QFileInfo(file(name)).path());
        writeFile(file(name), contents);
    }

    Result run(const QString& program, const QStringList& arguments) const {
        QProcess process;
        QProcessEnvironment withoutDisplay = QProcessEnvironment::systemEnvironment();
        withoutDisplay.remove("DISPLAY");
        process.setProcessEnvironment(withoutDisplay);
        process.setWorkingDirectory(folder_.path());
        process.start(program, arguments);
        const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Result swordsim(const QString& arguments) const { return run(program(), arguments.split(' ')); }

private:
    QTemporaryDir folder_;
};

} // namespace swordsim
