#include "core/base/Translated.h"
#include "core/xilinx/Descriptor.h"
#include "core/xilinx/JsonFile.h"
#include "core/xilinx/XmlFile.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTextStream>

#include <archive.h>
#include <archive_entry.h>

namespace swordsim {
namespace {

void readXmlXci(Descriptor& core, const QByteArray& text) {
    XmlFile xml(text, core.file.toStdString(), u"design", translated("this is not a core's descriptor"));
    while (xml.next()) {
        if (xml.is(u"componentRef") && core.type.isEmpty()) {
            core.setReference(xml.attribute(u"vendor") + ':' + xml.attribute(u"library") + ':' +
                              xml.attribute(u"name"));
        } else if (xml.is(u"instanceName") && core.name.isEmpty()) {
            core.name = xml.text();
        } else if (xml.is(u"configurableElementValue")) {
            const QString key = xml.attribute(u"referenceId");
            const int line = xml.where().line;
            const QString value = xml.text();
            if (key.startsWith("PARAM_VALUE.") || key.startsWith("MODELPARAM_VALUE."))
                core.set(key.section('.', 1), value, line);
            if (key.startsWith("MODELPARAM_VALUE.") && !value.isEmpty())
                core.generics[key.section('.', 1)] = value;
        }
    }
}

void readJsonXci(Descriptor& core, const QByteArray& text) {
    const QJsonDocument document = parseJson(text, core.file);
    const QJsonValue instance = document["ip_inst"];
    core.setReference(instance["component_reference"].toString());
    core.name = instance["xci_name"].toString();

    const QHash<QString, int> lines = linesOfJsonKeys(text, 0);
    for (const char* group : {"model_parameters", "component_parameters"}) {
        const QJsonObject settings = instance["parameters"][group].toObject();
        for (auto setting = settings.begin(); setting != settings.end(); ++setting)
            core.set(setting.key(), QJsonValue(*setting)[0]["value"].toVariant().toString(),
                     lines.value(setting.key()));
    }
    const QJsonObject generics = instance["parameters"]["model_parameters"].toObject();
    for (auto generic = generics.begin(); generic != generics.end(); ++generic)
        core.generics[generic.key()] = QJsonValue(*generic)[0]["value"].toVariant().toString();
    const QHash<QString, int> portLines = linesOfJsonKeys(text, std::max<qsizetype>(0, text.indexOf("\"ports\"")));
    core.ports = instance["boundary"]["ports"].toObject().keys();
    std::ranges::stable_sort(core.ports, {}, [&](const QString& port) { return portLines.value(port); });
    // Ports that share a line have no order to go by.
    if (core.ports.size() > 1 && portLines.value(core.ports.front()) == portLines.value(core.ports.back()))
        core.ports.clear();
}

void readXco(Descriptor& core, const QByteArray& text) {
    QTextStream stream(text);
    int number = 0;
    bool isWhole = false;
    for (QString line; stream.readLineInto(&line);) {
        ++number;
        line = line.trimmed();
        const QStringList words = line.simplified().split(' ');
        const QString command = words[0].toUpper();
        if (command == "SELECT" && words.size() >= 3 && words[2].contains(':')) {
            core.setReference(words[2]);
        } else if (command == "SELECT" && words.size() >= 2) {
            // Before ISE 13, a core went by its title.
            static const QMap<QString, QString> types{
                {"block_memory_generator", "blk_mem_gen"}, {"distributed_memory_generator", "dist_mem_gen"},
                {"binary_counter", "c_counter_binary"},    {"multiplier", "mult_gen"},
                {"divider_generator", "div_gen"},          {"clocking_wizard", "clk_wiz"}};
            core.library = "xilinx.com:ip";
            core.type = types.value(words[1].toLower(), words[1].toLower());
        } else if (command == "CSET") {
            core.set(line.mid(4).section('=', 0, 0).trimmed(), line.section('=', 1).trimmed(), number);
        }
        isWhole |= command == "GENERATE";
    }
    if (!isWhole)
        throw Error({core.file.toStdString(), std::max(number, 1)},
                    translated("the file ends before its GENERATE line"));
}

/// Unpacks into memory, and only what a model needs.
QMap<QString, QByteArray> unpackXcix(const QByteArray& zip, const QString& file) {
    constexpr qint64 mostUnpacked = 64 << 20;
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    const auto check = [&](qint64 status) {
        const char* why = archive_error_string(reader.get());
        if (status < 0 && status != ARCHIVE_WARN)
            throw Error({file.toStdString()}, translated("this is not a whole zip file: %1", why ? why : "?"));
        return status;
    };
    archive_read_support_format_zip_seekable(reader.get());
    check(archive_read_open_memory(reader.get(), zip.constData(), zip.size()));

    QMap<QString, QByteArray> files;
    qint64 unpacked = 0;
    for (archive_entry* entry = nullptr; check(archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        const QString name = QString(archive_entry_pathname(entry)).section('/', -1).toLower();
        if (files.contains(name) ||
            !(name.endsWith("_stub.v") || name.endsWith(".xci") || name.endsWith(".coe") || name.endsWith(".mif")))
            continue;
        QByteArray& contents = files[name];
        std::array<char, 1 << 14> piece{};
        for (qint64 size = 0; (size = check(archive_read_data(reader.get(), piece.data(), piece.size()))) != 0;) {
            if (size < 0)
                throw Error({file.toStdString()}, translated("%1 in it is damaged", name));
            if ((unpacked += size) > mostUnpacked)
                throw Error({file.toStdString()}, translated("unpacks to more than the limit of 64 MB"));
            contents.append(piece.data(), size);
        }
    }
    return files;
}

} // namespace

Descriptor Descriptor::parse(const QByteArray& contents, const QString& file) {
    Descriptor core;
    core.file = file;
    QByteArray text = contents;
    if (file.endsWith(".xcix", Qt::CaseInsensitive)) {
        core.packed = unpackXcix(contents, file);
        const QStringList inside = core.packed.keys().filter(QRegularExpression(R"(\.xci$)"));
        if (inside.isEmpty())
            throw Error({file.toStdString()}, translated("holds no .xci"));
        const QString own = file.section('/', -1).chopped(1).toLower();
        text = core.packed.take(inside.contains(own) ? own : inside[0]);
    }
    if (file.endsWith(".xco", Qt::CaseInsensitive))
        readXco(core, text);
    else if (text.left(16).contains('{'))
        readJsonXci(core, text);
    else
        readXmlXci(core, text);

    core.name = core.text("Component_Name", core.name);
    if (core.type.isEmpty() || core.name.isEmpty())
        throw Error({file.toStdString(), 1}, translated("this names no core, or not the core's module"));
    return core;
}

} // namespace swordsim
