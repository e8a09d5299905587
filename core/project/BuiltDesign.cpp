#include "core/project/BuiltDesign.h"

#include "core/project/BoardFile.h"
#include "core/project/DesignFile.h"
#include "core/project/Files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace swordsim {
namespace {

QJsonObject toJson(const Type& type) {
    QJsonObject json{{"kind", static_cast<int>(type.kind)},
                     {"width", type.width},
                     {"signed", type.isSigned},
                     {"left", type.left},
                     {"right", type.right}};
    QJsonObject names;
    for (const auto& [value, name] : type.enumNames)
        names[QString::number(value)] = name.c_str();
    QJsonArray fields;
    for (const Type::Field& field : type.fields)
        fields.append(QJsonObject{{"name", field.name.c_str()}, {"lsb", field.lsb}, {"type", toJson(*field.type)}});
    json["names"] = names;
    json["fields"] = fields;
    if (type.element)
        json["element"] = toJson(*type.element);
    return json;
}

std::string text(const QJsonValue& json) {
    return json.toString().toStdString();
}

TypePtr typeFrom(const QJsonValue& json) {
    Type type{static_cast<Type::Kind>(json["kind"].toInt()), json["width"].toInt(), json["signed"].toBool(),
              json["left"].toInt(), json["right"].toInt()};
    const QJsonObject names = json["names"].toObject();
    for (const QString& value : names.keys())
        type.enumNames.emplace(value.toLongLong(), text(names[value]));
    for (const QJsonValue field : json["fields"].toArray())
        type.fields.push_back({text(field["name"]), field["lsb"].toInt(), typeFrom(field["type"])});
    if (json["element"].isObject())
        type.element = typeFrom(json["element"]);
    return std::make_shared<Type>(std::move(type));
}

BuildRecord readBuildRecord(const QString& path) {
    const QJsonDocument json = QJsonDocument::fromJson(readFile(path));
    if (!json.isObject())
        throw Error({path.toStdString()}, "is damaged; build the design again");
    BuildRecord record;
    for (const QJsonValue signal : json["signals"].toArray())
        record.all.push_back({text(signal["path"]),
                              static_cast<Signal::Kind>(signal["kind"].toInt()),
                              typeFrom(signal["type"]),
                              {text(signal["file"]), signal["line"].toInt()},
                              text(signal["alias"])});
    const QJsonObject bindings = json["bindings"].toObject();
    for (const QString& pin : bindings.keys())
        record.bindings.emplace(pin.toStdString(), text(bindings[pin]));
    return record;
}

} // namespace

void writeBuildRecord(const QString& folder, const BuildRecord& record) {
    QJsonArray all;
    for (const Signal& signal : record.all)
        all.append(QJsonObject{{"path", signal.path.c_str()},
                               {"kind", static_cast<int>(signal.kind)},
                               {"type", toJson(*signal.type)},
                               {"file", signal.declared.file.c_str()},
                               {"line", signal.declared.line},
                               {"alias", signal.aliasOf.c_str()}});
    QJsonObject bindings;
    for (const auto& [pin, port] : record.bindings)
        bindings[pin.c_str()] = port.c_str();
    writeFile(QDir(folder).filePath(built::record),
              QJsonDocument(QJsonObject{{"signals", all}, {"bindings", bindings}}).toJson(QJsonDocument::Compact));
}

DesignPtr loadDesign(const QString& folder, const QString& library) {
    const QDir files(folder);
    BuildRecord record = readBuildRecord(files.filePath(built::record));
    Design::Parts parts{.name = files.dirName().toStdString(),
                        .manifest = DesignFile::read(folder).manifest,
                        .catalog = Catalog(record.all)};
    parts.board = loadBoard(QString::fromStdString(parts.manifest.board.text));
    for (PartSpec& part : parts.board.parts)
        for (auto& [role, bus] : part.buses)
            for (Pin& pin : bus)
                pin.port = record.bindings[pin.name];

    const auto load = [&](const QString& name, ModelLibrary::Shows shows) {
        return std::make_shared<ModelLibrary>(QFile::encodeName(files.filePath(name)).toStdString(), parts.catalog,
                                              shows);
    };
    parts.model = load(library, ModelLibrary::Shows::State);
    if (files.exists(built::probe))
        parts.probe = load(built::probe, ModelLibrary::Shows::Everything);
    return std::make_shared<Design>(std::move(parts));
}

} // namespace swordsim
