#pragma once

#include "core/files/Files.h"
#include "core/project/Open.h"

#include <QTemporaryDir>

namespace swordsim {

/// A temporary folder that stands for a user's own.
class UsersFolder {
public:
    QString path(const QString& name = {}) const { return QDir::cleanPath(folder_.filePath(name)); }

    void write(const QString& name, const QByteArray& contents) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), contents);
    }

private:
    QTemporaryDir folder_;
};

/// One line for each problem of that severity, with paths from the design's folder.
inline QString problemsOf(const Opened& opened, Problem::Severity severity) {
    QString text;
    for (const Problem& problem : opened.findings.problems)
        if (problem.severity == severity)
            text += QString(Error(problem.where, problem.text).what()).remove(opened.findings.folder + '/') + '\n';
    return text;
}

inline QString errorsOf(const Opened& opened) {
    return problemsOf(opened, Problem::Severity::Error);
}

/// Finds out all that there is to say of a design, and stops before the slow compiler.
inline Opened openWithoutCompiling(const QString& path, const Choices& choices = {}, Reach reach = Reach::NamedFiles) {
    std::stop_source source;
    const auto stopAtCompiler = [&](const QString& step, double) {
        if (step == "Compiling")
            source.request_stop();
    };
    Opened opened = openDesign({path, choices, source.get_token(), stopAtCompiler, reach});
    std::erase_if(opened.findings.problems, [](const Problem& it) { return it.text == "the build was cancelled"; });
    return opened;
}

} // namespace swordsim
