#include "core/xilinx/PackagedCores.h"

#include "core/base/Translated.h"
#include "core/xilinx/Wrapper.h"
#include "core/xilinx/XmlFile.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// A package may be named otherwise than its module. Its component.xml then says so.
QString moduleOfPackage(const Descriptor& core, ProjectFiles& files) {
    const QByteArray mention = '>' + core.component.toUtf8() + '<';
    for (const QString& path : files.withSuffix({"xml"})) {
        if (!path.endsWith("/component.xml", Qt::CaseInsensitive))
            continue;
        const QByteArray text = files.read(path);
        if (!text.contains(mention))
            continue;
        XmlFile xml(text, path.toStdString(), u"component", translated("this is not a packaged core"));
        std::optional<QString> name;
        while (xml.next())
            if (xml.is(u"name") && !name)
                name = xml.text();
            else if (xml.is(u"modelName") && name == core.component)
                return xml.text();
    }
    return core.component;
}

QString literalOfGeneric(const Descriptor& core, const QString& name) {
    static const QRegularExpression number(R"(^(-?\d+(\.\d+)?|\d*'[bodh][0-9a-f_]+)\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hex(R"(^0x[0-9a-f]+\z)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bits(R"(^"[01]+"\z)");
    static const QRegularExpression text(R"(^[\w .,:/+-]*\z)");
    QString value = core.generics[name];
    if (value.contains(number))
        return value;
    if (value.contains(hex))
        return QString("%1'h%2").arg(4 * (value.size() - 2)).arg(value.mid(2));
    if (value.contains(bits))
        return QString("%1'b%2").arg(value.size() - 2).arg(value.mid(1).chopped(1));
    if (value == "true" || value == "false")
        return value == "true" ? "1'b1" : "1'b0";
    if (!value.remove('"').replace('\\', '/').contains(text))
        throw Error(core.where(name), translated("the value of %1 is neither a number nor plain text", name));
    return '"' + value + '"';
}

} // namespace

CoreSupplier::PackagedCore packagedCore(const Descriptor& core, ProjectFiles& files) {
    QStringList settings;
    for (const QString& name : core.generics.keys())
        settings.append("." + checkedName(name, core.where(name)) + "(" + literalOfGeneric(core, name) + ")");
    const QString module = checkedName(moduleOfPackage(core, files), {core.file.toStdString(), 1});
    return {module.toStdString(), settings.isEmpty() ? "" : " #(" + settings.join(", ").toStdString() + ")"};
}

} // namespace swordsim
