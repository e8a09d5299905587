#include "core/teaching/Lesson.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/TomlTable.h"
#include "core/project/DesignPath.h"
#include "core/teaching/LessonPictures.h"

#include <QDir>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostTableInputs = 5;
constexpr std::size_t mostMapInputs = 4;
constexpr std::size_t mostMapGroups = 8;
/// A step is reached by simulating from power-on.
constexpr SimTime latestMoment = 10min;

SimTime momentIn(const TomlTable& table, std::string_view key, SimTime otherwise) {
    if (!table.has(key))
        return otherwise;
    const Quoted text = table.quoted(key);
    const SimTime time = withLocation(text.where, [&] { return parseTime(text.text); });
    if (time > latestMoment)
        throw Error(text.where, translated("'%1' may be 600s at most", std::string(key)));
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
    for (const TomlTable& input : table.allow({"inputs", "outputs", "groups"}).tables("inputs"))
        truth.inputs.push_back({input.allow({"switch", "label"}).quoted("switch"), input.text("label")});
    for (const TomlTable& output : table.tables("outputs"))
        truth.outputs.push_back({output.allow({"read", "label"}).quoted("read"), output.text("label")});
    if (truth.inputs.size() > mostTableInputs || truth.inputs.empty() != truth.outputs.empty())
        throw Error(table.where(), translated("a truth table has 1 to 5 inputs, and at least one output"));
    truth.groups = table.texts("groups");
    if (truth.groups.size() > mostMapGroups)
        throw Error(truth.groups.back().where, translated("a Karnaugh map has 8 groups at most"));
    for (const Quoted& group : truth.groups)
        if (group.text.size() != truth.inputs.size() || group.text.find_first_not_of("01-") != std::string::npos)
            throw Error(group.where, translated("a group has 0, 1 or - for each input of the table"));
    return truth;
}

Lesson::Excerpt excerptOf(const TomlTable& table) {
    table.allow({"file", "from", "lines", "mark"});
    const std::int64_t lines = table.has("lines") ? table.integer("lines", 1, Lesson::mostCodeLines) : 1;
    return {table.quoted("file"), table.text("from"), static_cast<int>(lines), table.texts("mark")};
}

Lesson::Schematic schematicOf(const TomlTable& table) {
    table.allow({"instance", "mark"});
    return {table.quotedIfThere("instance").value_or(Quoted{"", table.where()}), table.texts("mark")};
}

Lesson::Bench benchOf(const TomlTable& table, const QString& path) {
    table.allow({"name", "folder", "signals", "from", "span", "at"});
    Lesson::Bench bench{.name = table.quoted("name"), .traces = table.texts("signals")};
    if (table.has("folder"))
        bench.folder = designNamedIn(path, table.quoted("folder"));
    const SimTime from = momentIn(table, "from", {});
    bench.window = {from, from + momentIn(table, "span", {})};
    bench.at = momentIn(table, "at", from);
    return bench;
}

Lesson::Claim claimOf(const TomlTable& table, const Lesson::Step& step) {
    using Kind = Lesson::Claim::Kind;
    constexpr std::array keys{"that", "lamps", "hz", "edges", "decoder", "column", "pixel", "monitor", "wave"};
    const auto* key = std::ranges::find_if(keys, [&](const char* it) { return table.has(it); });
    if (key == keys.end())
        throw Error(table.where(),
                    translated("a claim needs one of that, lamps, hz, edges, decoder, column, pixel, monitor, wave"));
    const auto kind = static_cast<Kind>(key - keys.begin());
    if (kind == Kind::Wave && !step.bench)
        throw Error(table.where(), translated("a claim about a wave needs a step with a 'bench'"));
    const SimTime at = kind == Kind::Wave ? step.bench->at : step.at;
    if (kind == Kind::That || kind == Kind::Monitor)
        return {kind, table.allow({*key, "at"}).quoted(*key), {}, momentIn(table, "at", at)};
    const bool isOfMoment = kind == Kind::Lamps || kind == Kind::Pixel || kind == Kind::Wave;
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
        throw Error(table.quoted("span").where, translated("'span' must be more than 0"));
}

bool isInRows(const Lesson::Rows& rows, const std::string& pane) {
    return std::ranges::any_of(rows, [&](const auto& row) { return std::ranges::count(row, pane) != 0; });
}

void addToRow(Lesson::Rows& rows, std::size_t row, const Quoted& pane) {
    if (!lessonPanes().contains(QString::fromStdString(pane.text)))
        throw Error(pane.where, translated("there is no pane '%1'; known: %2", pane.text, lessonPanes().join(", ")));
    if (!isInRows(rows, pane.text))
        rows.at(row).push_back(pane.text);
}

/// `show` names every pane. The older `panes` names those that go with the monitor.
void readRows(const TomlTable& table, Lesson::Rows& rows) {
    if (table.has("show") && table.has("panes"))
        throw Error(table.where(), translated("a step has either 'show' or 'panes'"));
    if (table.has("panes")) {
        rows = {{"monitor"}, {}};
        for (const Quoted& pane : table.texts("panes"))
            addToRow(rows, rows.back().empty() ? 1 : 0, pane);
    } else if (table.has("show")) {
        rows.clear();
        for (const Quoted& row : table.texts("show")) {
            rows.emplace_back();
            for (const QString& pane : QString::fromStdString(row.text).split(' ', Qt::SkipEmptyParts))
                addToRow(rows, rows.size() - 1, {pane.toStdString(), row.where});
        }
    }
}

/// Leaves out the panes that the step gives nothing to show, and finds a place for its code and its picture.
void fitRows(Lesson::Step& step) {
    const std::size_t inputs = step.table.inputs.size();
    const bool hasMap = inputs >= 2 && inputs <= mostMapInputs;
    for (std::vector<std::string>& row : step.rows)
        std::erase_if(row, [&](const std::string& pane) {
            return (pane == "code" && !step.code) || (pane == "picture" && !step.picture) ||
                   (pane == "bench" && !step.bench) || (pane == "map" && !hasMap);
        });
    if (step.picture && !isInRows(step.rows, "picture"))
        step.rows.insert(step.rows.begin(), std::vector<std::string>{"picture"});
    if (step.code && !isInRows(step.rows, "code"))
        step.rows.push_back({"code"});
    std::erase_if(step.rows, [](const auto& row) { return row.empty(); });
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
    readRows(table, setup.rows);
    if (table.has("raster"))
        setup.showsRaster = table.flag("raster");
    readAnalyzer(table, setup);
    if (table.has("table"))
        setup.table = truthTableOf(table.table("table"));
    if (table.has("schematic"))
        setup.schematic = schematicOf(table.table("schematic"));
    if (table.has("bench"))
        setup.bench = benchOf(table.table("bench"), path);
}

std::optional<Area> rectangleIn(const TomlTable& table, std::string_view key) {
    if (!table.has(key))
        return std::nullopt;
    const std::vector<double> box = table.numbers(key, 4);
    return Area{box[0], box[1], box[2], box[3]};
}

Lesson::Step stepOf(const TomlTable& table, const QString& path, const Lesson::Setup& setup) {
    Lesson::Step step{setup, QString::fromStdString(table.text("text")).remove('\r').trimmed().toStdString()};
    if (table.has("speed"))
        step.speed = table.number("speed", 1e-9, 100);
    const SimTime from = momentIn(table, "from", std::max(step.at - step.span, SimTime(0)));
    step.window = {from, from + step.span};
    step.highlights = table.texts("highlight");
    step.outline = rectangleIn(table, "outline");
    step.zoom = rectangleIn(table, "zoom");
    if (table.has("code"))
        step.code = excerptOf(table.table("code"));
    step.picture = table.quotedIfThere("picture");
    if (step.picture)
        withLocation(step.picture->where,
                     [&] { return lessonPicture(path, QString::fromStdString(step.picture->text)); });
    fitRows(step);
    for (const TomlTable& claim : table.tables("expect"))
        step.claims.push_back(claimOf(claim, step));
    return step;
}

} // namespace

Lesson Lesson::read(const QString& path) {
    return parse(readFile(path, largestFile), path);
}

Lesson Lesson::parse(const QByteArray& contents, const QString& path) {
    const TomlTable file = TomlTable::parse(contents, path, newestFormat);
    Lesson lesson{path, file.allow({"format", "title", "step"}).text("title")};
    Setup setup;
    for (const TomlTable& step : file.tables("step")) {
        step.allow({"text", "design",    "script", "at",     "speed",   "panes",     "channels", "trigger",
                    "edge", "span",      "from",   "raster", "table",   "highlight", "outline",  "expect",
                    "show", "schematic", "bench",  "code",   "picture", "zoom"});
        readSetup(step, path, setup);
        lesson.steps.push_back(stepOf(step, path, setup));
    }
    if (lesson.steps.empty())
        throw Error({path.toStdString()}, translated("a lesson needs at least one [[step]]"));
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

const QStringList& lessonPanes() {
    static const QStringList names{"monitor",  "board",  "schematic", "analyzer", "inspectors", "machines", "faults",
                                   "keyboard", "serial", "code",      "map",      "bench",      "picture"};
    return names;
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
