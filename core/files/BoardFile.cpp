#include "core/files/BoardFile.h"

#include "core/base/Translated.h"
#include "core/board/Board.h"
#include "core/files/Files.h"
#include "core/files/TomlTable.h"

#include <QDir>

namespace swordsim {
namespace {

QStringList words(const TomlTable& table, std::string_view key) {
    return QString::fromStdString(table.text(key, "")).split(' ', Qt::SkipEmptyParts);
}

/// Gives out the bits of the input, output and colour words, in the order of the file. The second bits of two-way pins
/// count down from the top.
class PinReader {
public:
    Bus read(const TomlTable& table, Pin::Direction direction) {
        table.allow({"name", "names", "first", "at", "count", "active_low", "rests_high", "two_way", "open_drain"});
        const QStringList packages = words(table, "at");
        const QStringList names = namesOf(table, packages.size());
        if (names.empty() || (table.has("at") && names.size() != packages.size()))
            throw Error(table.where(), translated("'at' must have one package pin for each name"));
        Bus bus;
        for (qsizetype i = 0; i < names.size(); ++i) {
            if (!names_.insert(names[i]).second)
                throw Error(table.where(), translated("there are two pins named '%1'", names[i]));
            Pin& pin = bus.emplace_back(Pin{names[i].toStdString(), packages.value(i).toStdString(), direction,
                                            freeBits(table, direction).first++, table.flag("active_low"),
                                            table.flag("rests_high")});
            pin.openDrain = table.flag("open_drain");
            if (table.flag("two_way"))
                pin.otherBit = --freeBits(table, direction == input ? output : input).second;
        }
        return bus;
    }

private:
    static constexpr Pin::Direction input = Pin::Direction::Input;
    static constexpr Pin::Direction output = Pin::Direction::Output;

    static QStringList namesOf(const TomlTable& table, qsizetype packages) {
        if (table.has("names"))
            return words(table, "names");
        const QString name = QString::fromStdString(table.text("name"));
        const std::int64_t count = table.has("count") ? table.integer("count", 1, 64) : packages;
        if (count <= 1 && !table.has("first"))
            return {name};
        const std::int64_t first = table.has("first") ? table.integer("first", 0, 64) : 0;
        QStringList names;
        for (std::int64_t i = 0; i < count; ++i)
            names.append(name + QString::number(first + i));
        return names;
    }

    std::pair<int, int>& freeBits(const TomlTable& table, Pin::Direction direction) {
        std::pair<int, int>& range = free_[direction];
        if (range.first == range.second)
            throw Error(table.where(), translated("a board may have 64 inputs, 64 outputs and 16 colour pins"));
        return range;
    }

    std::map<Pin::Direction, std::pair<int, int>> free_{
        {input, {0, 64}}, {output, {0, 64}}, {Pin::Direction::Colour, {0, 16}}};
    std::set<QString> names_;
};

PartSpec readPart(const TomlTable& table, PinReader& pins) {
    table.allow({"kind", "name", "count", "at", "look", "plug_in", "inputs", "outputs", "colours"});
    PartSpec part;
    part.kind = static_cast<PartSpec::Kind>(
        table.choice("kind", {"switches", "buttons", "key-matrix", "leds", "serial-leds", "scanned-digits",
                              "serial-digits", "buzzer", "vga", "ps2", "uart", "decoration"}));
    part.name = table.text("name", "");
    part.isPlugIn = table.flag("plug_in");
    if (part.kind == PartSpec::Kind::SerialLeds || part.kind == PartSpec::Kind::SerialDigits)
        part.count = static_cast<int>(table.integer("count", 1, part.kind == PartSpec::Kind::SerialLeds ? 64 : 8));
    const std::vector<double> at = table.numbers("at", 4);
    part.area = {at[0], at[1], at[2], at[3]};
    if (table.has("look"))
        for (const std::string& key : table.table("look").keys())
            part.look[key] = table.table("look").text(key);

    using enum Pin::Direction;
    for (const auto& [key, direction] :
         {std::pair("inputs", Input), std::pair("outputs", Output), std::pair("colours", Colour)})
        if (table.has(key))
            for (const std::string& role : table.table(key).keys())
                part.buses[role] = pins.read(table.table(key).table(role), direction);
    return part;
}

std::map<std::string, std::string> readHeaderPins(const TomlTable& root) {
    // Pins 5, 6, 11 and 12 of a Pmod header are power.
    constexpr std::array numbers{1, 2, 3, 4, 7, 8, 9, 10};
    std::map<std::string, std::string> pins;
    for (const QString& package : words(root, "spare"))
        pins["PIN_" + package.toStdString()] = package.toStdString();
    for (const std::string& header : root.has("pmods") ? root.table("pmods").keys() : std::vector<std::string>()) {
        const QStringList packages = words(root.table("pmods"), header);
        if (packages.size() != std::ssize(numbers))
            throw Error(root.table("pmods").quoted(header).where, translated("a Pmod header has eight package pins"));
        for (std::size_t index = 0; index < numbers.size(); ++index)
            pins[header + std::to_string(numbers[index])] = packages[static_cast<qsizetype>(index)].toStdString();
    }
    return pins;
}

TomlTable parseBoardFile(const QString& path) {
    return TomlTable::parse(readFile(path), path, 1)
        .allow({"format", "like", "preferred", "title", "fpga", "devices", "clock", "size", "pmods", "spare", "part"});
}

/// A part of a variant takes the place of the one with the same name.
std::vector<TomlTable> partsOf(const TomlTable& base, const TomlTable& variant) {
    std::vector<TomlTable> parts = base.tables("part");
    for (const TomlTable& part : variant.tables("part")) {
        const auto same =
            std::ranges::find(parts, part.text("name"), [](const TomlTable& it) { return it.text("name", ""); });
        if (same == parts.end())
            parts.push_back(part);
        else
            *same = part;
    }
    return parts;
}

} // namespace

QStringList boardIds() {
    QStringList ids;
    for (const QFileInfo& file : QDir(":/boards").entryInfoList())
        ids.append(file.baseName());
    ids.sort();
    return ids;
}

BoardSpec loadBoard(const QString& id) {
    if (!boardIds().contains(id))
        throw Error(translated("there is no board '%1'; the boards are: %2", id, boardIds().join(", ")));
    return readBoardFile(":/boards/" + id + ".toml");
}

BoardSpec readBoardFile(const QString& path) {
    const TomlTable own = parseBoardFile(path);
    const bool isVariant = own.has("like");
    const TomlTable base =
        isVariant ? parseBoardFile(":/boards/" + QString::fromStdString(own.text("like")) + ".toml") : own;
    const TomlTable root = isVariant ? base.overlaidBy(own) : own;
    const std::vector<double> size = root.numbers("size", 2);
    BoardSpec board{
        QFileInfo(path).baseName().toStdString(), root.text("title"), root.text("fpga"), {0, 0, size[0], size[1]}};
    const TomlTable clock = root.table("clock").allow({"at", "negative", "hz"});
    board.clock = {clock.text("at", ""), clock.text("negative", ""), clock.integer("hz", 1, 1'000'000'000)};
    for (const Quoted& device : root.texts("devices"))
        board.devices.push_back(device.text);
    board.headerPins = readHeaderPins(root);
    board.isPreferred = own.flag("preferred");
    PinReader pins;
    for (const TomlTable& table : isVariant ? partsOf(base, own) : own.tables("part"))
        board.parts.push_back(readPart(table, pins));
    // Each part asks for the pins that it needs.
    withLocation({path.toStdString()}, [&] { return Board(board, 1); });
    return board;
}

} // namespace swordsim
