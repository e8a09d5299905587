#include "core/files/DesignFile.h"

#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/TomlTable.h"

#include <QDir>

namespace swordsim {
namespace {

template <typename Read>
auto readEach(const TomlTable& parent, std::string_view key, const Read& read) {
    std::vector<decltype(read(parent))> all;
    for (const TomlTable& table : parent.tables(key))
        all.push_back(read(table));
    return all;
}

std::optional<Manifest::Outline> readOutline(const TomlTable& owner) {
    if (!owner.has("outline"))
        return std::nullopt;
    const TomlTable table = owner.table("outline").allow({"x", "y", "width", "height"});
    return Manifest::Outline{table.quoted("x"), table.quoted("y"), table.quoted("width"), table.quoted("height")};
}

Manifest::Value readValue(const TomlTable& table) {
    table.allow({"name", "label", "read", "format", "outline"});
    const auto format =
        static_cast<Manifest::Format>(table.has("format") ? table.choice("format", {"decimal", "hex", "bcd"}) : 0);
    return {table.text("name"), table.text("label", table.text("name")), table.quoted("read"), format,
            readOutline(table)};
}

Manifest::Table readTable(const TomlTable& table) {
    table.allow({"name", "label", "slots", "columns", "active", "outline", "first"});
    constexpr int farthest = 1'000'000'000;
    return {table.text("name"),
            table.text("label", table.text("name")),
            static_cast<int>(table.integer("slots", 1, 4096)),
            readEach(table, "columns", readValue),
            table.quotedIfThere("active"),
            readOutline(table),
            table.has("first") ? static_cast<int>(table.integer("first", -farthest, farthest)) : 0};
}

Manifest::Machine::State readState(const TomlTable& table) {
    table.allow({"name", "at", "value"});
    Manifest::Machine::State state{.name = table.quoted("name"), .isPlaced = table.has("at")};
    if (state.isPlaced) {
        const std::vector<double> at = table.numbers("at", 2);
        state.column = at[0];
        state.row = at[1];
    }
    if (table.has("value"))
        state.value = table.integer("value", INT64_MIN, INT64_MAX);
    return state;
}

Manifest::Machine readMachine(const TomlTable& table) {
    table.allow({"title", "signal", "states", "transitions"});
    const auto readTransition = [](const TomlTable& transition) {
        transition.allow({"from", "to", "label"});
        return Manifest::Machine::Transition{transition.quoted("from"), transition.quoted("to"),
                                             transition.text("label", "")};
    };
    return {table.text("title", ""), table.quoted("signal"), readEach(table, "states", readState),
            readEach(table, "transitions", readTransition)};
}

Manifest::Control readControl(const TomlTable& table) {
    table.allow({"name", "role"});
    return {table.quoted("name"), table.text("role")};
}

Manifest::Fault readFault(const TomlTable& table) {
    table.allow({"switch", "role", "effect", "cause", "cure"});
    return {
        {table.quoted("switch"), table.text("role")}, table.text("effect"), table.text("cause"), table.text("cure")};
}

Manifest::Key readKey(const TomlTable& table) {
    table.allow({"key", "set", "press"});
    Manifest::Key key{table.quoted("key"), {}, table.quotedIfThere("press")};
    if (table.has("set"))
        for (const std::string& name : table.table("set").keys())
            key.set.emplace_back(name, table.table("set").quoted(name));
    return key;
}

Manifest::PadButton readPadButton(const TomlTable& table) {
    table.allow({"direction", "key", "press", "release"}).choice("direction", {"up", "down", "left", "right"});
    return {table.text("direction"), table.quotedIfThere("key"), table.bytes("press"), table.bytes("release")};
}

Manifest::Autoplay::Term readAutoplayTerm(const TomlTable& table) {
    if (!table.has("table"))
        return {table.allow({"name", "read"}).quoted("name"), table.quoted("read")};
    table.allow({"name", "table", "where", "least"});
    return {table.quoted("name"), table.quoted("where"), table.quoted("table"), table.quotedIfThere("least")};
}

Manifest::Autoplay::Rule readAutoplayRule(const TomlTable& table) {
    const bool holds = table.has("hold");
    const char* verb = holds ? "hold" : "tap";
    const char* condition = holds ? "while" : "when";
    const Quoted after = table.allow({verb, condition, "after"}).quotedIfThere("after").value_or(Quoted{"0s"});
    return {table.quoted(verb), table.quoted(condition), holds,
            withLocation(after.where, [&] { return parseTime(after.text); })};
}

Manifest readManifest(const TomlTable& root) {
    Manifest manifest{.title = root.text("title", ""),
                      .summary = root.text("summary", ""),
                      .howToPlay = root.text("how_to_play", ""),
                      .rank = root.has("rank") ? static_cast<int>(root.integer("rank", 0, 1000)) : 1000,
                      .board = root.quotedIfThere("board").value_or(Quoted()),
                      .clock = Clock(),
                      .controls = readEach(root, "control", readControl),
                      .faults = readEach(root, "fault", readFault),
                      .keys = readEach(root, "key", readKey),
                      .pad = readEach(root, "pad", readPadButton),
                      .values = readEach(root, "value", readValue),
                      .tables = readEach(root, "table", readTable),
                      .machines = readEach(root, "machine", readMachine)};
    if (root.has("on"))
        manifest.otherBoards = root.table("on").keys();
    if (root.has("clock"))
        manifest.clock = Clock(root.table("clock").allow({"port", "hz"}).integer("hz", 1, 1'000'000'000));
    if (root.has("uart"))
        manifest.baud = static_cast<int>(root.table("uart").allow({"baud"}).integer("baud", 50, 12'000'000));
    if (root.has("autoplay")) {
        const TomlTable autoplay = root.table("autoplay").allow({"terms", "rules"});
        manifest.autoplay = {readEach(autoplay, "terms", readAutoplayTerm),
                             readEach(autoplay, "rules", readAutoplayRule)};
    }
    if (root.has("demo")) {
        const TomlTable demo = root.table("demo").allow({"script", "mid_game"});
        const Quoted midGame = demo.quoted("mid_game");
        manifest.demo = {demo.quoted("script"), withLocation(midGame.where, [&] { return parseTime(midGame.text); })};
    }
    return manifest;
}

Recipe::Rom readRom(const TomlTable& table) {
    table.allow({"picture", "file", "format", "palette"});
    const auto format = static_cast<Recipe::Rom::Format>(table.choice("format", {"rgb444", "argb1444", "palette"}));
    return {table.quoted("picture"), table.quoted("file"), format, table.texts("palette")};
}

Parameters readParameters(const TomlTable& table) {
    Parameters parameters;
    for (const std::string& name : table.keys()) {
        const Quoted value = table.isText(name)
                                 ? table.quoted(name)
                                 : Quoted{std::to_string(table.integer(name, INT64_MIN, INT64_MAX)), table.where()};
        withLocation(value.where, [&] { setParameter(parameters, name, value.text); });
    }
    return parameters;
}

Recipe readRecipe(const TomlTable& root) {
    Recipe recipe{.top = root.quotedIfThere("top").value_or(Quoted()),
                  .sources = root.texts("sources"),
                  .constraints = root.quotedIfThere("constraints"),
                  .speaker = root.quotedIfThere("speaker"),
                  .statesBaud = root.has("uart"),
                  .roms = readEach(root, "rom", readRom)};
    std::ranges::copy(root.texts("more_sources"), std::back_inserter(recipe.sources));
    if (root.has("clock"))
        recipe.clockPort = root.table("clock").quoted("port");
    for (const std::string& port : root.has("pins") ? root.table("pins").keys() : std::vector<std::string>())
        recipe.pins[port] = root.table("pins").quoted(port);
    for (const std::string& module : root.has("memories") ? root.table("memories").keys() : std::vector<std::string>())
        recipe.memories[module] = root.table("memories").text(module);
    if (root.has("parameters"))
        recipe.parameters = readParameters(root.table("parameters"));
    if (root.has("fpga")) {
        recipe.fpgaTop = root.table("fpga").allow({"top", "sources"}).text("top");
        recipe.fpgaSources = root.table("fpga").texts("sources");
    }
    return recipe;
}

constexpr qint64 largestDesignFile = 1 << 20;

const TomlTable& allowDesignKeys(const TomlTable& table) {
    return table.allow({"format",       "title",       "summary", "rank",     "board",       "top",        "sources",
                        "more_sources", "constraints", "pins",    "memories", "how_to_play", "clock",      "fpga",
                        "demo",         "rom",         "control", "fault",    "key",         "uart",       "pad",
                        "value",        "table",       "machine", "autoplay", "on",          "parameters", "speaker"});
}

DesignFile parseDesignFile(const QString& folder, const QByteArray& text, const std::string& board) {
    TomlTable root = allowDesignKeys(TomlTable::parse(text, designFileIn(folder), 1));
    if (root.has("on") && root.table("on").has(board))
        root = root.overlaidBy(allowDesignKeys(root.table("on").table(board)));
    return {folder, text, readManifest(root), readRecipe(root)};
}

} // namespace

DesignFile DesignFile::read(const QString& folder, const std::string& board) {
    return parseDesignFile(folder, readFile(designFileIn(folder), largestDesignFile), board);
}

DesignFile DesignFile::readIn(ProjectFiles& files, const Choices& choices) {
    const QString folder = files.folder().path();
    const QString path = designFileIn(folder);
    const QByteArray text = isFile(path) ? files.read(path, largestDesignFile) : "format = 1\n";
    DesignFile design = parseDesignFile(
        folder, text, choices.board.empty() ? parseDesignFile(folder, text, {}).manifest.board.text : choices.board);
    if (!choices.board.empty())
        design.manifest.board = {choices.board};
    if (!choices.top.empty())
        design.recipe.top = {choices.top};
    if (!choices.pins.empty())
        design.recipe.pins.clear();
    for (const auto& [port, pin] : choices.pins)
        design.recipe.pins[port] = {pin};
    return design;
}

QString DesignFile::locate(const Quoted& path, ProjectFiles& files) const {
    const QString written = QString::fromStdString(path.text);
    const std::optional<QString> found = files.locateListed(written, folder);
    if (!found)
        throw Error(path.where, files.whyNotFound(written, folder));
    return *found;
}

QString designFileIn(const QString& folder) {
    const QString usual = "design.toml";
    QString name = usual;
    if (!isFile(folder + '/' + usual))
        for (const QString& other : namesIn(folder))
            if (other.toLower() == usual)
                name = other;
    return QDir(folder).filePath(name);
}

} // namespace swordsim
