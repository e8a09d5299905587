#include "core/toolchain/SyntaxTree.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <nlohmann/json.hpp>

#include <map>

namespace swordsim {
namespace {

constexpr qint64 largestTree = qint64{1} << 30;

/// The order of a node's lists is the order of its operands.
using Json = nlohmann::ordered_json;
using FileNames = std::map<std::string, std::string>;

/// `place` is the file's letter, and the line and column at which the token starts and ends.
void locate(SyntaxNode& node, const std::string& place, FileNames& files) {
    const QByteArrayList parts = QByteArray::fromStdString(place).replace(':', ',').split(',');
    node.where = {files[parts[0].toStdString()], parts.value(1).toInt()};
    node.column = parts.value(2).toInt();
    node.endColumn = parts.value(4).toInt();
}

/// The attributes hold Latin-1, so that a string of the design keeps its bytes.
std::string bytesOf(QStringView text) {
    return text.toLatin1().toStdString();
}

SyntaxNode readElement(QXmlStreamReader& xml, FileNames& files) {
    SyntaxNode node{bytesOf(xml.name())};
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        if (attribute.name() == u"loc")
            locate(node, bytesOf(attribute.value()), files);
        else
            node.attributes.emplace_back(bytesOf(attribute.name()), bytesOf(attribute.value()));
    if (node.tag == "file")
        files[node["id"]] = node["filename"];
    while (xml.readNextStartElement())
        node.children.push_back(readElement(xml, files));
    return node;
}

/// The JSON has the names and strings of the design with the escapes of C.
std::string withoutEscapes(const std::string& text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\\' || at + 1 == text.size()) {
            bytes += text[at];
            continue;
        }
        const char escaped = text[++at];
        const std::size_t letter = std::string_view("ntr").find(escaped);
        if (escaped >= '0' && escaped <= '3') {
            bytes += static_cast<char>(std::stoi(text.substr(at, 3), nullptr, 8));
            at += 2;
        } else {
            bytes += letter == std::string_view::npos ? escaped : "\n\t\r"[letter];
        }
    }
    return bytes;
}

std::string inXmlTerms(const std::string& word) {
    static const std::map<std::string, std::string> terms{
        {"cell", "instance"}, {"pin", "port"},        {"genblock", "begin"},         {"assignw", "contassign"},
        {"addr", "id"},       {"dtypep", "dtype_id"}, {"refDTypep", "sub_dtype_id"}, {"modp", "module_id"},
        {"direction", "dir"}, {"isParam", "param"},   {"displayType", "displaytype"}};
    const auto found = terms.find(word);
    return found == terms.end() ? word : found->second;
}

void addAttribute(SyntaxNode& node, const std::string& key, const Json& value) {
    const std::string text = value.is_string() ? withoutEscapes(value.get<std::string>()) : value.dump();
    const std::size_t colon = text.find(':');
    if (key == "range" && colon != std::string::npos) {
        node.attributes.emplace_back("left", text.substr(0, colon));
        node.attributes.emplace_back("right", text.substr(colon + 1));
    } else if (key == "verilogName" && !node.name().empty()) {
        std::ranges::find(node.attributes, "name", [](const auto& it) { return it.first; })->second = text;
    } else {
        node.attributes.emplace_back(inXmlTerms(key),
                                     key == "direction" ? bytesOf(QString(text.c_str()).toLower()) : text);
    }
}

SyntaxNode readObject(const Json& object, FileNames& files) {
    SyntaxNode node{inXmlTerms(QByteArray::fromStdString(object.value("type", "")).toLower().toStdString())};
    locate(node, object.value("loc", ""), files);
    for (const auto& [key, value] : object.items()) {
        if (!value.is_array()) {
            if (value != false && key != "loc")
                addAttribute(node, key, value);
            continue;
        }
        const bool isBranch = node.tag == "if" && key != "condp";
        if (isBranch)
            node.children.resize(key == "thensp" ? 2 : 3, {"begin"});
        for (const Json& child : value)
            (isBranch ? node.children.back() : node).children.push_back(readObject(child, files));
    }
    return node;
}

Json readJson(const QString& path) try {
    return Json::parse(QString::fromLatin1(readFile(path, largestTree)).toStdString());
} catch (const Json::exception& error) {
    throw Error({path.toStdString()}, error.what());
}

} // namespace

const std::string& SyntaxNode::operator[](std::string_view attribute) const {
    static const std::string none;
    for (const auto& [name, value] : attributes)
        if (name == attribute)
            return value;
    return none;
}

bool SyntaxNode::isAmong(std::initializer_list<std::string_view> tags) const {
    return std::ranges::find(tags, tag) != tags.end();
}

const SyntaxNode& SyntaxNode::child(std::size_t index) const {
    if (index >= children.size())
        refuse();
    return children[index];
}

void SyntaxNode::refuse() const {
    throw Error(where, translated("swordsim cannot make hardware of this (Verilator calls it '%1')", tag));
}

SyntaxNode readXmlTree(const QString& path) {
    // Strings in a design may be in any encoding. Verilator writes their bytes as references that XML forbids.
    static const QRegularExpression highByte(R"(&#(-\d+|\d{4,});)");
    static const QRegularExpression control(R"(&#([0-8]|1[124-9]|2\d|3[01]);|[\x00-\x08\x0b-\x1f])");
    const QString written = QString::fromLatin1(readFile(path, largestTree));
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : highByte.globalMatch(written)) {
        text += written.sliced(copied, match.capturedStart() - copied);
        text += QChar(static_cast<int>(match.captured(1).toLongLong() & 0xFF));
        copied = match.capturedEnd();
    }
    text += written.sliced(copied);
    QXmlStreamReader xml(text.replace(control, " "));
    FileNames files;
    xml.readNextStartElement();
    SyntaxNode document = readElement(xml, files);
    if (xml.hasError() || document.children.empty())
        throw Error({path.toStdString(), static_cast<int>(xml.lineNumber())}, xml.errorString().toStdString());
    return std::move(document.children.back());
}

SyntaxNode readJsonTree(const QString& path, const QString& metaPath) {
    FileNames files;
    const Json listed = readJson(metaPath)["files"];
    for (const auto& [id, file] : listed.items())
        files[id] = file.value("filename", "");
    return readObject(readJson(path), files);
}

} // namespace swordsim
