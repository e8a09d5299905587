#include "core/teaching/HandInRun.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/project/Open.h"
#include "core/teaching/Claims.h"
#include "core/teaching/MarkingScript.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace swordsim {
namespace {

// A hand-in decides how much is said about it, so the report keeps only the start.
constexpr qsizetype mostErrorsOfHandIn = 3;
constexpr qsizetype mostWarningsOfHandIn = 50;
constexpr qsizetype longestSentence = 1000;

using TellFinding = std::function<void(const QJsonObject&)>;

/// With paths from the hand-in's own folder.
QStringList sentencesOf(const Findings& findings, Problem::Severity severity, qsizetype most) {
    QStringList sentences;
    qsizetype count = 0;
    for (const Problem& problem : findings.problems) {
        if (problem.severity != severity || ++count > most)
            continue;
        QString sentence = Error(problem.where, problem.text).what();
        if (!findings.folder.isEmpty())
            sentence.remove(findings.folder + '/').replace(findings.folder, QDir(findings.folder).dirName());
        sentences.append(sentence.left(longestSentence));
    }
    if (count > most)
        sentences.append(translated("and %1 more", count - most).c_str());
    return sentences;
}

DesignPtr openHandIn(const QString& path, const Choices& choices, const TellFinding& tell) {
    const Opened opened = openDesign({.path = path, .choices = choices, .reach = Reach::FolderOnly});
    const QStringList warnings = sentencesOf(opened.findings, Problem::Severity::Warning, mostWarningsOfHandIn);
    tell({{"board", opened.findings.board.c_str()}, {"warnings", QJsonArray::fromStringList(warnings)}});
    if (!opened.design)
        throw Error(
            sentencesOf(opened.findings, Problem::Severity::Error, mostErrorsOfHandIn).join('\n').toStdString());
    return opened.design;
}

Script scriptForHandIn(const QString& text, const BoardSpec& board) {
    try {
        return parseScriptForBoard(text, "script", board);
    } catch (const Error& error) {
        throw Error(translated("line %1 of the script does not fit: %2", error.where().line, error.message()));
    }
}

QJsonArray lampsInUse(const BoardSpec& board, const BoardView& view) {
    QJsonArray rows;
    for (const PartSpec& part : board.parts) {
        if (!part.isBound() || (!showsDigits(part) && !showsLeds(part)))
            continue;
        QJsonArray glow;
        for (const float lamp : view.glow.at(part.name))
            glow.append(lamp);
        rows.append(QJsonObject{{"name", part.name.c_str()}, {"are_digits", showsDigits(part)}, {"glow", glow}});
    }
    return rows;
}

Mark::Lamps lampsFromJson(const QJsonValue& row) {
    Mark::Lamps lamps{row["name"].toString(), row["are_digits"].toBool()};
    for (const auto& lamp : row["glow"].toArray())
        lamps.glow.push_back(static_cast<float>(lamp.toDouble()));
    return lamps;
}

QString pictureAsText(const Frame* frame) {
    QBuffer png;
    if (frame)
        asImage(*frame).save(&png, "PNG");
    return png.data().toBase64();
}

QJsonArray warningsOfRun(const Simulation& simulation) {
    QJsonArray warnings = QJsonArray::fromStringList(warningsOfBoard(simulation));
    const Design& design = simulation.design();
    const std::int64_t hz = design.clock().hz();
    const std::int64_t boardHz = design.board().clock.hz;
    if (hz != boardHz)
        warnings.append(translated("its clock runs at %1 Hz, but the board's runs at %2 Hz", hz, boardHz).c_str());
    return warnings;
}

void runScriptOnHandIn(const DesignPtr& design, const Script& script, const TellFinding& tell) {
    Simulation simulation(design, script.events);
    for (std::size_t index = 0; index < script.claims.size(); ++index) {
        simulation.runUntil(script.claims[index].when);
        const Claim::Verdict verdict = judge(script.claims[index], simulation);
        tell({{"claim", static_cast<qint64>(index)}, {"holds", verdict.holds}, {"found", verdict.found.c_str()}});
    }
    simulation.runUntil(script.end);
    const Observation seen = observe(simulation);
    tell({{"lamps", lampsInUse(design->board(), seen.board)},
          {"picture", pictureAsText(seen.frame.get())},
          {"warnings", warningsOfRun(simulation)}});
}

} // namespace

void runHandIn(const QString& path, const Choices& choices, const QString& script,
               const std::function<void(const QByteArray& line)>& tell) {
    const auto tellFinding = [&](const QJsonObject& finding) {
        tell(QJsonDocument(finding).toJson(QJsonDocument::Compact));
    };
    QString problem;
    try {
        const DesignPtr design = openHandIn(path, choices, tellFinding);
        runScriptOnHandIn(design, scriptForHandIn(script, design->board()), tellFinding);
    } catch (const std::bad_alloc&) {
        problem = translated("it needs more memory than the limit").c_str();
    } catch (const std::exception& error) {
        problem = QString(error.what()).left(mostErrorsOfHandIn * longestSentence);
    }
    tellFinding({{"problem", problem}});
}

bool readHandInRun(const QByteArray& lines, Mark& mark) {
    bool isComplete = false;
    for (const QByteArray& line : lines.split('\n')) {
        const QJsonObject finding = QJsonDocument::fromJson(line).object();
        mark.board = finding["board"].toString(mark.board);
        mark.warnings += finding["warnings"].toVariant().toStringList();
        if (const qint64 index = finding["claim"].toInteger(-1); index >= 0 && index < std::ssize(mark.verdicts))
            mark.verdicts[index] = {finding["holds"].toBool(), finding["found"].toString().toStdString()};
        for (const auto& row : finding["lamps"].toArray())
            mark.lamps.push_back(lampsFromJson(row));
        if (finding.contains("picture"))
            mark.picture = QByteArray::fromBase64(finding["picture"].toString().toLatin1());
        mark.problem = finding["problem"].toString(mark.problem);
        isComplete = isComplete || finding.contains("problem");
    }
    return isComplete;
}

} // namespace swordsim
