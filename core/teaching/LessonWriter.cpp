#include "core/teaching/LessonWriter.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/TomlString.h"
#include "core/teaching/Stage.h"

#include <QDir>
#include <QRegularExpression>

namespace swordsim {
namespace {

/// The entries of a TOML table, in the order in which they were added.
class TomlEntries {
public:
    TomlEntries& add(const char* key, const QString& value) {
        entries_ << QString(key) + " = " + value;
        return *this;
    }
    TomlEntries& addText(const char* key, const std::string& text) { return add(key, tomlString(text)); }
    TomlEntries& addTime(const char* key, SimTime time) { return addText(key, exactTime(time)); }
    /// An empty list is left out.
    TomlEntries& addList(const char* key, const QStringList& values) {
        return values.isEmpty() ? *this : add(key, '[' + values.join(", ") + ']');
    }
    TomlEntries& addTexts(const char* key, const std::vector<Quoted>& texts) {
        QStringList values;
        for (const Quoted& text : texts)
            values << tomlString(text.text);
        return addList(key, values);
    }
    TomlEntries& addArea(const char* key, const Area& area) {
        QStringList values;
        for (const double value : {area.x, area.y, area.width, area.height})
            values << QString::number(value);
        return addList(key, values);
    }
    TomlEntries& addLines(const char* key, const std::string& text) {
        QString block = "\"\"\"\n";
        for (const QString& line : QString::fromStdString(text).trimmed().split('\n'))
            block += tomlString(line.toStdString()).mid(1).chopped(1) + '\n';
        return add(key, block + R"(""")");
    }

    QString inOneLine() const { return "{ " + entries_.join(", ") + " }"; }
    QString inLines() const { return entries_.join('\n') + '\n'; }

private:
    QStringList entries_;
};

/// It begins with a dot, which tells it from the name of a built-in design.
std::string pathFromLesson(const QString& lesson, const QString& path) {
    const QString relative = QDir(realPath(QFileInfo(lesson).path())).relativeFilePath(path);
    return (relative.startsWith('.') ? relative : "./" + relative).toStdString();
}

QString channelEntry(const Lesson::Probe& channel) {
    TomlEntries entries;
    entries.addText(channel.isDecoder ? "decoder" : "read", channel.read.text);
    if (!channel.label.empty())
        entries.addText("label", channel.label);
    if (channel.radix == Radix::Hex || channel.radix == Radix::Binary)
        entries.addText("radix", channel.radix == Radix::Hex ? "hex" : "binary");
    if (channel.isAnalog)
        entries.add("analog", "true");
    return entries.inOneLine();
}

void addAnalyzerEntries(TomlEntries& entries, const Lesson::Step& step) {
    QString channels = "[\n";
    for (const Lesson::Probe& channel : step.channels)
        channels += "  " + channelEntry(channel) + ",\n";
    entries.add("channels", channels + ']');
    if (step.trigger) {
        constexpr std::array edges{"rising", "falling", "change"};
        entries.addText("trigger", step.trigger->text).addText("edge", edges.at(static_cast<std::size_t>(step.edge)));
    }
    entries.addTime("from", step.window.from).addTime("span", step.window.span());
}

void addTableEntries(TomlEntries& entries, const Lesson::Table& table) {
    const auto columns = [](const char* key, const std::vector<Lesson::Probe>& probes) {
        QStringList values;
        for (const Lesson::Probe& probe : probes)
            values << TomlEntries().addText(key, probe.read.text).addText("label", probe.label).inOneLine();
        return values;
    };
    entries.addList("table.inputs", columns("switch", table.inputs));
    entries.addList("table.outputs", columns("read", table.outputs));
    entries.addTexts("table.groups", table.groups);
}

QString codeEntry(const Lesson::Excerpt& code) {
    TomlEntries entries;
    entries.addText("file", code.file.text).addText("from", code.from);
    return entries.add("lines", QString::number(code.lines)).addTexts("mark", code.marks).inOneLine();
}

QString benchEntry(const Lesson::Bench& bench, const QString& lesson) {
    TomlEntries entries;
    entries.addText("name", bench.name.text);
    if (!bench.folder.isEmpty())
        entries.addText("folder", pathFromLesson(lesson, bench.folder));
    entries.addTexts("signals", bench.traces).addTime("at", bench.at);
    return entries.addTime("from", bench.window.from).addTime("span", bench.window.span()).inOneLine();
}

QString rowsEntry(const Lesson::Rows& rows) {
    QStringList values;
    for (const std::vector<std::string>& row : rows) {
        QStringList panes;
        std::ranges::transform(row, std::back_inserter(panes), QString::fromStdString);
        values << '"' + panes.join(' ') + '"';
    }
    return '[' + values.join(", ") + ']';
}

/// It names its design, so it takes nothing over from the step before.
QString textOfStep(const Lesson::Step& step, const QString& lesson) {
    TomlEntries entries;
    entries.addLines("text", step.text);
    entries.addText("design", step.folder.isEmpty() ? step.design.text : pathFromLesson(lesson, step.folder));
    if (!step.script.text.empty())
        entries.addLines("script", step.script.text);
    entries.addTime("at", step.at);
    if (step.speed)
        entries.add("speed", QString::number(*step.speed));
    entries.add("show", rowsEntry(step.rows));
    if (step.showsRaster)
        entries.add("raster", "true");
    if (!step.channels.empty())
        addAnalyzerEntries(entries, step);
    addTableEntries(entries, step.table);
    if (const Lesson::Schematic& figure = step.schematic; !figure.instance.text.empty() || !figure.marks.empty())
        entries.add("schematic",
                    TomlEntries().addText("instance", figure.instance.text).addTexts("mark", figure.marks).inOneLine());
    if (step.code)
        entries.add("code", codeEntry(*step.code));
    if (step.bench)
        entries.add("bench", benchEntry(*step.bench, lesson));
    if (step.picture)
        entries.addText("picture", step.picture->text);
    if (step.outline)
        entries.addArea("outline", *step.outline);
    if (step.zoom)
        entries.addArea("zoom", *step.zoom);
    entries.addTexts("highlight", step.highlights);
    return "\n[[step]]\n" + entries.inLines();
}

/// Every key of an older format means the same in the newest, so only the number has to change.
QString lessonSoFar(const QString& path) {
    const QString format = QString::number(Lesson::newestFormat);
    if (!QFileInfo::exists(path))
        return TomlEntries()
            .add("format", format)
            .addText("title", QFileInfo(path).completeBaseName().toStdString())
            .inLines();
    Lesson::read(path);
    QString text = readText(path, Lesson::largestFile);
    const QRegularExpression formatLine(R"(^\s*format\s*=\s*(\d+))", QRegularExpression::MultilineOption);
    if (const QRegularExpressionMatch match = formatLine.match(text); match.hasMatch())
        text.replace(match.capturedStart(1), match.capturedLength(1), format);
    return text.endsWith('\n') ? text : text + '\n';
}

} // namespace

void appendStep(const QString& path, const Lesson::Step& step, const DesignPtr& design) {
    if (!isLessonFile(path))
        throw Error(translated("the name of a lesson ends in .toml, and is not design.toml"));
    const QByteArray contents = (lessonSoFar(path) + textOfStep(step, path)).toUtf8();
    if (contents.size() > Lesson::largestFile)
        throw Error(translated("the lesson would be larger than 1 MB; restart the design, and give it fewer inputs"));
    const Stage fitted(Lesson::parse(contents, path).steps.back(), design);
    writeFile(path, contents);
}

} // namespace swordsim
