#include "core/teaching/Lesson.h"

#include "core/files/Files.h"
#include "core/files/TomlTable.h"
#include "core/project/DesignPath.h"

#include <QDir>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

constexpr int lessonFormat = 1;
constexpr qint64 largestLesson = 1 << 20;
constexpr std::size_t mostTableInputs = 5;
/// A step is reached by simulating from power-on.
constexpr SimTime latestMoment = 10min;

SimTime momentIn(const TomlTable& table, std::string_view key, SimTime otherwise) {
    if (!table.has(key))
        return otherwise;
    const Quoted text = table.quoted(key);
    const SimTime time = withLocation(text.where, [&] { return parseTime(text.text); });
    if (time > latestMoment)
        throw Error(text.where, "'" + std::string(key) + "' may be 600s at most");
    return time;
}

Lesson::Probe channelOf(const TomlTable& table) {
    if (table.has("decoder"))
        return {.read = table.allow({"decoder"}).quoted("decoder"), .isDecoder = true};
    table.allow({"read", "label", "radix", "analog", "decoder"});
    constexpr std::array radixes{Radix::Natural, Radix::Hex, Radix::Binary};
    return {table.quoted("read"), table.text("label", ""),
            radixes.at(table.has("radix") ? table.choice("radix", {"decimal", "hex", "binary"}) : 0),
            table.flag("analog")};
}

Lesson::Table truthTableOf(const TomlTable& table) {
    Lesson::Table truth;
    for (const TomlTable& input : table.allow({"inputs", "outputs"}).tables("inputs"))
        truth.inputs.push_back({input.allow({"switch", "label"}).quoted("switch"), input.text("label")});
    for (const TomlTable& output : table.tables("outputs"))
        truth.outputs.push_back({output.allow({"read", "label"}).quoted("read"), output.text("label")});
    if (truth.inputs.size() > mostTableInputs || truth.inputs.empty() != truth.outputs.empty())
        throw Error(table.where(), "a truth table has 1 to 5 inputs, and at least one output");
    return truth;
}

Lesson::Claim claimOf(const TomlTable& table, SimTime at) {
    using Kind = Lesson::Claim::Kind;
    constexpr std::array keys{"that", "lamps", "hz", "edges", "decoder", "column", "pixel", "monitor"};
    const auto* key = std::ranges::find_if(keys, [&](const char* it) { return table.has(it); });
    if (key == keys.end())
        throw Error(table.where(), "a claim needs one of that, lamps, hz, edges, decoder, column, pixel, monitor");
    const auto kind = static_cast<Kind>(key - keys.begin());
    if (kind == Kind::That || kind == Kind::Monitor)
        return {kind, table.allow({*key, "at"}).quoted(*key), {}, momentIn(table, "at", at)};
    const bool isOfMoment = kind == Kind::Lamps || kind == Kind::Pixel;
    return {kind, (isOfMoment ? table.allow({*key, "is", "at"}) : table.allow({*key, "is"})).quoted(*key),
            table.text("is"), momentIn(table, "at", at)};
}

void readAnalyzer(const TomlTable& table, Lesson::Setup& setup) {
    if (table.has("channels")) {
        setup.channels.clear();
        setup.trigger.reset();
        std::ranges::transform(table.tables("channels"), std::back_inserter(setup.channels), channelOf);
    }
    if (table.has("trigger"))
        setup.trigger = table.quoted("trigger");
    if (table.has("edge"))
        setup.edge = static_cast<Trigger::Kind>(table.choice("edge", {"rising", "falling", "change"}));
    setup.span = momentIn(table, "span", setup.span);
    if (setup.span == SimTime(0))
        throw Error(table.quoted("span").where, "'span' must be more than 0");
}

void readSetup(const TomlTable& table, const QString& path, Lesson::Setup& setup) {
    if (table.has("design") || setup.design.text.empty()) {
        setup = {.design = table.quoted("design")};
        if (const QString name = QString::fromStdString(setup.design.text); name.contains('/') || name.startsWith('.'))
            setup.folder = designNamedIn(path, setup.design);
    }
    if (table.has("script")) {
        setup.script = table.quoted("script");
        // TOML drops the line break that follows three quotes.
        const std::set<int> lines = table.linesOf("script");
        const auto breaks = static_cast<int>(std::ranges::count(setup.script.text, '\n'));
        setup.script.where.line = std::max(*lines.begin(), *lines.rbegin() - breaks);
    }
    setup.at = momentIn(table, "at", setup.at);
    if (table.has("panes"))
        setup.panes.clear();
    for (const Quoted& pane : table.texts("panes")) {
        const QStringList known{"board", "analyzer", "inspectors", "machines", "faults", "keyboard", "serial"};
        if (!known.contains(QString::fromStdString(pane.text)))
            throw Error(pane.where, "there is no pane '" + pane.text + "'; known: " + known.join(", ").toStdString());
        setup.panes.push_back(pane.text);
    }
    if (table.has("raster"))
        setup.showsRaster = table.flag("raster");
    readAnalyzer(table, setup);
    if (table.has("table"))
        setup.table = truthTableOf(table.table("table"));
}

Lesson::Step stepOf(const TomlTable& table, const Lesson::Setup& setup) {
    Lesson::Step step{setup, QString::fromStdString(table.text("text")).remove('\r').trimmed().toStdString()};
    if (table.has("speed"))
        step.speed = table.number("speed", 1e-9, 100);
    const SimTime from = momentIn(table, "from", std::max(step.at - step.span, SimTime(0)));
    step.window = {from, from + step.span};
    step.highlights = table.texts("highlight");
    if (table.has("outline")) {
        const std::vector<double> box = table.numbers("outline", 4);
        step.outline = Area{box[0], box[1], box[2], box[3]};
    }
    for (const TomlTable& claim : table.tables("expect"))
        step.claims.push_back(claimOf(claim, step.at));
    return step;
}

} // namespace

Lesson Lesson::read(const QString& path) {
    const TomlTable file = TomlTable::parse(readFile(path, largestLesson), path, lessonFormat);
    Lesson lesson{path, file.allow({"format", "title", "step"}).text("title")};
    Setup setup;
    for (const TomlTable& step : file.tables("step")) {
        step.allow({"text", "design", "script", "at", "speed", "panes", "channels", "trigger", "edge", "span", "from",
                    "raster", "table", "highlight", "outline", "expect"});
        readSetup(step, path, setup);
        lesson.steps.push_back(stepOf(step, setup));
    }
    if (lesson.steps.empty())
        throw Error({path.toStdString()}, "a lesson needs at least one [[step]]");
    return lesson;
}

SimTime Lesson::reachOf(const Step& step) const {
    SimTime reach{};
    for (const Step& other : steps)
        if (other.design.text == step.design.text && other.script.text == step.script.text)
            reach = std::max({reach, other.at, other.window.to});
    // Where a history ends, the engine lets go of the buttons that a script holds.
    return reach + 1ms;
}

QStringList builtInLessons() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

bool isLessonFile(const QString& path) {
    const QString name = QFileInfo(path).fileName().toLower();
    return name.endsWith(".toml") && name != "design.toml";
}

} // namespace swordsim
