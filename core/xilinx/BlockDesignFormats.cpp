#include "core/base/Translated.h"
#include "core/xilinx/BlockDesign.h"
#include "core/xilinx/JsonFile.h"
#include "core/xilinx/Wrapper.h"
#include "core/xilinx/XmlFile.h"

#include <QJsonArray>
#include <QJsonObject>

namespace swordsim {
namespace {

QString directionOfPort(const QString& word, const Location& where) {
    static const QMap<QString, QString> directions{{"I", "input"},  {"O", "output"},   {"IO", "inout"},
                                                   {"in", "input"}, {"out", "output"}, {"inout", "inout"}};
    if (!directions.contains(word))
        throw Error(where, translated("this port has no direction"));
    return directions[word];
}

int boundOfPort(const QString& text, const Location& where) {
    bool isNumber = false;
    const int bound = text.toInt(&isNumber);
    if (!isNumber || bound < 0 || bound > 65535)
        throw Error(where, translated("the bounds of a port must be numbers from 0 to 65535"));
    return bound;
}

class JsonDesignReader {
public:
    JsonDesignReader(const QByteArray& text, BlockDesign& design) : text_(text), design_(design) {}

    void read() {
        const QJsonObject top = parseJson(text_, design_.file)["design"].toObject();
        if (!top.contains("design_info"))
            throw Error({design_.file.toStdString(), 1}, translated("this is not a block design"));
        // Before the ports stands a tree that names all cells once more.
        lines_ = linesOfJsonKeys(text_, std::max<qsizetype>(0, text_.indexOf("\"ports\"")));
        addSheet(top);
    }

private:
    Location where(const QString& key) const { return {design_.file.toStdString(), lines_.value(key, 1)}; }

    QStringList keysInOrder(const QJsonObject& object) const {
        QStringList keys = object.keys();
        std::ranges::stable_sort(keys, {}, [&](const QString& key) { return lines_.value(key); });
        return keys;
    }

    BlockDesign::Cell cellOf(const QString& name, const QJsonObject& object) {
        BlockDesign::Cell cell{checkedName(name, where(name)), where(name).line};
        if (!object.contains("vlnv")) {
            cell.sheet = addSheet(object);
            return cell;
        }
        cell.core.file = design_.file;
        cell.core.name = object["xci_name"].toString();
        cell.core.setReference(object["vlnv"].toString());
        const QJsonObject settings = object["parameters"].toObject();
        for (const QString& key : settings.keys()) {
            cell.core.generics[key] = settings[key]["value"].toString();
            cell.core.set(key, cell.core.generics[key], cell.line);
        }
        return cell;
    }

    BlockDesign::Net netOf(const QString& name, const QJsonValue& object) const {
        BlockDesign::Net net{where(name).line};
        for (const QJsonValue end : object["ports"].toArray()) {
            const QString path = end.toString();
            const QString cell = path.contains('/') ? path.section('/', 0, -2) : "";
            net.ends.emplace_back(cell, checkedName(path.section('/', -1), where(name)));
        }
        return net;
    }

    int addSheet(const QJsonObject& object) {
        const auto index = static_cast<int>(design_.sheets.size());
        design_.sheets.emplace_back();
        BlockDesign::Sheet sheet;
        const QJsonObject ports = object["ports"].toObject();
        for (const QString& name : keysInOrder(ports))
            sheet.ports.push_back({checkedName(name, where(name)),
                                   directionOfPort(ports[name]["direction"].toString(), where(name)),
                                   boundOfPort(ports[name]["left"].toString("0"), where(name)),
                                   boundOfPort(ports[name]["right"].toString("0"), where(name))});
        const QJsonObject cells = object["components"].toObject();
        for (const QString& name : keysInOrder(cells))
            sheet.cells.push_back(cellOf(name, cells[name].toObject()));
        const QJsonObject nets = object["nets"].toObject();
        for (const QString& name : keysInOrder(nets))
            sheet.nets.push_back(netOf(name, nets[name]));
        if (!object["interface_nets"].toObject().isEmpty())
            design_.lineOfBus = where("interface_nets").line;
        design_.sheets[index] = std::move(sheet);
        return index;
    }

    const QByteArray& text_;
    BlockDesign& design_;
    QHash<QString, int> lines_;
};

/// Each sheet is a `component` with its ports, and then a `design` with its cells and nets.
class XmlDesignReader {
public:
    XmlDesignReader(const QByteArray& text, BlockDesign& design)
        : xml_(text, design.file.toStdString(), u"repository", translated("this is not a block design")),
          design_(design) {}

    void read() {
        while (xml_.next()) {
            if (xml_.is(u"component")) {
                design_.sheets.emplace_back();
                sheetNames_.append(QString());
                isInDesign_ = false;
            } else if (xml_.is(u"design")) {
                isInDesign_ = true;
            } else if (!design_.sheets.empty() && isInDesign_) {
                readContents(design_.sheets.back());
            } else if (!design_.sheets.empty()) {
                readBoundary(design_.sheets.back());
            }
        }
        if (design_.sheets.empty())
            throw Error(xml_.where(), translated("this block design has no component"));
        for (BlockDesign::Sheet& sheet : design_.sheets)
            findSheetsOfCells(sheet);
    }

private:
    void findSheetsOfCells(BlockDesign::Sheet& sheet) const {
        for (BlockDesign::Cell& cell : sheet.cells) {
            const QString library = cell.core.library.section(':', 1);
            if (library.startsWith("BlockDiagram"))
                cell.sheet = static_cast<int>(sheetNames_.indexOf(library + ':' + cell.core.component));
            if (cell.name.isEmpty() || cell.core.type.isEmpty())
                throw Error({design_.file.toStdString(), cell.line},
                            translated("this cell has no name, or names no core"));
        }
    }

    void readBoundary(BlockDesign::Sheet& sheet) {
        QString& sheetName = sheetNames_.last();
        const Location where = xml_.where();
        if (xml_.is(u"library") && sheetName.isEmpty()) {
            sheetName = xml_.text() + ':';
        } else if (xml_.is(u"name") && sheetName.endsWith(':')) {
            sheetName += xml_.text();
        } else if (xml_.is(u"port")) {
            xml_.next();
            sheet.ports.push_back({checkedName(xml_.is(u"name") ? xml_.text() : "", where), "inout"});
        } else if (xml_.is(u"direction") && !sheet.ports.empty()) {
            sheet.ports.back().direction = directionOfPort(xml_.text(), where);
        } else if ((xml_.is(u"left") || xml_.is(u"right")) && !sheet.ports.empty()) {
            int& bound = xml_.is(u"left") ? sheet.ports.back().left : sheet.ports.back().right;
            bound = boundOfPort(xml_.text(), where);
        }
    }

    void readCell(BlockDesign::Cell& cell) {
        if (xml_.is(u"instanceName")) {
            const QString name = xml_.text();
            cell.name = checkedName(name, xml_.where());
        } else if (xml_.is(u"componentRef")) {
            cell.core.setReference(xml_.attribute(u"vendor") + ':' + xml_.attribute(u"library") + ':' +
                                   xml_.attribute(u"name"));
        } else if (xml_.is(u"configurableElementValue")) {
            const QString key = xml_.attribute(u"referenceId");
            const QString value = xml_.text();
            if (key == "bd:xciName")
                cell.core.name = value;
            if (key.startsWith("bd:"))
                return;
            cell.core.generics[key] = value;
            cell.core.set(key, value, xml_.where().line);
        }
    }

    void readContents(BlockDesign::Sheet& sheet) {
        const Location where = xml_.where();
        if (xml_.is(u"componentInstance")) {
            sheet.cells.push_back({.line = where.line});
            sheet.cells.back().core.file = design_.file;
        } else if (xml_.is(u"adHocConnection")) {
            sheet.nets.push_back({where.line});
        } else if ((xml_.is(u"internalPortReference") || xml_.is(u"externalPortReference")) && !sheet.nets.empty()) {
            sheet.nets.back().ends.emplace_back(xml_.attribute(u"componentRef"),
                                                checkedName(xml_.attribute(u"portRef"), where));
        } else if (xml_.is(u"interconnection") || xml_.is(u"hierConnection")) {
            design_.lineOfBus = where.line;
        } else if (!sheet.cells.empty()) {
            readCell(sheet.cells.back());
        }
    }

    XmlFile xml_;
    BlockDesign& design_;
    QStringList sheetNames_;
    bool isInDesign_ = false;
};

} // namespace

BlockDesign BlockDesign::parse(const QByteArray& text, const QString& file) {
    BlockDesign design{file};
    if (text.left(16).contains('{'))
        JsonDesignReader(text, design).read();
    else
        XmlDesignReader(text, design).read();
    return design;
}

} // namespace swordsim
