#include "core/toolchain/SyntaxTree.h"

#include "core/files/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace swordsim {
namespace {

constexpr qint64 largestTree = qint64{1} << 30;

using FileNames = QHash<QString, std::string>;

void locate(SyntaxNode& node, QString loc, const FileNames& files) {
    const QStringList parts = loc.replace(':', ',').split(',');
    node.where = {files.value(parts[0]), parts.value(1).toInt()};
    node.column = parts.value(2).toInt();
}

SyntaxNode readElement(QXmlStreamReader& xml, FileNames& files) {
    SyntaxNode node{xml.name().toString()};
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        node.attributes.insert(attribute.name().toString(), attribute.value().toString());
    if (node.tag == "file")
        files.insert(node["id"], node["filename"].toStdString());
    locate(node, node["loc"], files);
    while (xml.readNextStartElement())
        node.children.push_back(readElement(xml, files));
    return node;
}

SyntaxNode readObject(const QJsonObject& object, const FileNames& files) {
    static const QHash<QString, QString> xmlTags{{"cell", "instance"}, {"pin", "port"}, {"genblock", "begin"}};
    static const QHash<QString, QString> xmlAttributes{
        {"addr", "id"},       {"dtypep", "dtype_id"}, {"refDTypep", "sub_dtype_id"}, {"modp", "module_id"},
        {"direction", "dir"}, {"isParam", "param"},   {"verilogName", "name"}};
    const QString tag = object["type"].toString().toLower();
    SyntaxNode node{xmlTags.value(tag, tag)};
    locate(node, object["loc"].toString(), files);

    // Qt sorts the keys. What is selected from, and what is assigned, come first in the XML.
    QStringList keys = object.keys();
    std::stable_partition(keys.begin(), keys.end(), [](const QString& key) { return key == "fromp" || key == "rhsp"; });
    for (const QString& key : keys) {
        const QJsonValue value = object[key];
        if (!value.isArray() && value != false)
            node.attributes.insert(xmlAttributes.value(key, key), value.toVariant().toString());
        for (const auto& child : value.toArray())
            node.children.push_back(readObject(child.toObject(), files));
    }
    if (const QStringList range = node["range"].split(':'); range.size() == 2) {
        node.attributes.insert("left", range[0]);
        node.attributes.insert("right", range[1]);
    }
    return node;
}

/// Qt reads no deeper than this. Only the far end of a long chain of else-ifs is lost, and its start writes the same.
QByteArray withoutDeepLists(const QByteArray& json) {
    constexpr int deepestList = 500;
    QByteArray kept;
    int depth = 0;
    bool inString = false;
    bool isEscaped = false;
    for (const char c : json) {
        depth -= !inString && c == ']' ? 1 : 0;
        if (depth < deepestList)
            kept += c;
        depth += !inString && c == '[' ? 1 : 0;
        inString = inString != (c == '"' && !isEscaped);
        isEscaped = c == '\\' && !isEscaped;
    }
    return kept;
}

QJsonObject readJson(const QString& path) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(withoutDeepLists(readFile(path, largestTree)), &error);
    if (error.error != QJsonParseError::NoError)
        throw Error({path.toStdString()}, error.errorString().toStdString());
    return document.object();
}

} // namespace

SyntaxNode readXmlTree(const QString& path) {
    // Strings in a design may be in any encoding, and Verilator writes their bytes as references that XML forbids.
    static const QRegularExpression forbidden(R"(&#(-\d+|[12]?\d|3[01]|\d{4,});|[\x00-\x08\x0b-\x1f])");
    QXmlStreamReader xml(QString::fromLatin1(readFile(path, largestTree)).replace(forbidden, " "));
    FileNames files;
    xml.readNextStartElement();
    SyntaxNode document = readElement(xml, files);
    if (xml.hasError() || document.children.empty())
        throw Error({path.toStdString(), static_cast<int>(xml.lineNumber())}, xml.errorString().toStdString());
    return std::move(document.children.back());
}

SyntaxNode readJsonTree(const QString& path, const QString& metaPath) {
    FileNames files;
    const QJsonObject listed = readJson(metaPath)["files"].toObject();
    for (const QString& id : listed.keys())
        files.insert(id, listed[id]["filename"].toString().toStdString());
    return readObject(readJson(path), files);
}

} // namespace swordsim
