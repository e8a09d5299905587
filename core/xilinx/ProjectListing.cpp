#include "core/xilinx/ProjectListing.h"

#include "core/base/Translated.h"
#include "core/xilinx/ForeignSources.h"
#include "core/xilinx/XmlFile.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace swordsim {
namespace {

void addListedMacro(QStringList& macros, const QString& macro, const Location& where) {
    static const QRegularExpression form(R"(^[A-Za-z_]\w*(=[^\n\r]*)?\z)");
    if (!form.match(macro).hasMatch())
        throw Error(where, translated("'%1' is not a macro of the form NAME or NAME=TEXT", macro));
    macros.append(macro);
}

/// ISE parts them with spaces or bars, and may put braces round them all.
void addIseGenerics(ProjectListing& listing, const QString& text, const Location& where) {
    static const QRegularExpression generic(R"((\w+)\s*=\s*("[^"]*"|[^\s|}]+))");
    for (const QRegularExpressionMatch& match : generic.globalMatch(text))
        listing.generics[match.captured(1).toStdString()] = {match.captured(2).toStdString(), where};
}

struct XprFile {
    ProjectListing::File file;
    QString set;
    QString setType;
    bool isDisabled = false;
    bool isUnused = false; ///< Vivado found that the top does not need it.
    QStringList uses;

    bool goesIntoChip(const QString& constraintSet) const {
        const bool setCounts =
            setType == "DesignSrcs" || setType == "BlockSrcs" || (setType == "Constrs" && set == constraintSet);
        return setCounts && !isDisabled && !isUnused && uses != QStringList{"simulation"};
    }

    bool goesIntoSimulation(const QString& simulationSet) const {
        const bool setCounts = setType == "DesignSrcs" || setType == "BlockSrcs" || set == simulationSet;
        return setCounts && !isDisabled;
    }
};

/// Vivado marks the unused files anew when it opens a project. If every file of the top's name has the mark, the
/// project was saved while the top was missing or broken.
void forgetStaleMarks(std::vector<XprFile>& files, const std::string& top) {
    bool isTopMarked = false;
    for (const XprFile& entry : files) {
        if (entry.setType != "DesignSrcs" || !isNamedAfter(entry.file.path, QString::fromStdString(top)))
            continue;
        if (!entry.isUnused)
            return;
        isTopMarked = true;
    }
    if (isTopMarked)
        for (XprFile& entry : files)
            entry.isUnused = false;
}

QString withoutXprVariables(QString path, const QString& project) {
    const QString name = QFileInfo(project).completeBaseName();
    return path.replace("$PPRDIR", ".").replace("$PSRCDIR", name + ".srcs").replace("$PGENDIR", name + ".gen");
}

} // namespace

ProjectListing parseXpr(const QByteArray& text, const QString& file) {
    XmlFile xml(text, file.toStdString(), u"Project", translated("this is not a Vivado project"));
    ProjectListing listing;
    std::vector<XprFile> files;
    QString set;
    QString setType;
    QString constraintSet;
    QString simulationSet;
    while (xml.next()) {
        const QString name = xml.attribute(u"Name");
        const QString value = xml.attribute(u"Val");
        if (xml.is(u"FileSet")) {
            set = name;
            setType = xml.attribute(u"Type");
            if (setType == "Constrs" && constraintSet.isEmpty())
                constraintSet = set;
            if (setType == "SimulationSrcs" && simulationSet.isEmpty())
                simulationSet = set;
        } else if (xml.is(u"File")) {
            files.push_back({{withoutXprVariables(xml.attribute(u"Path"), file), xml.where()}, set, setType});
        } else if (xml.is(u"Attr") && !files.empty()) {
            files.back().isDisabled |= name == "UserDisabled" && value != "0";
            files.back().isUnused |= name == "AutoDisabled" && value != "0";
            if (name == "UsedIn")
                files.back().uses.append(value);
        } else if (xml.is(u"Option") && name == "Part" && listing.part.empty()) {
            listing.part = value.toStdString();
        } else if (xml.is(u"Option") && name == "TopModule" && setType == "DesignSrcs") {
            listing.top = {value.toStdString(), xml.where()};
        } else if (xml.is(u"Option") && name == "TopModule" && set == simulationSet) {
            listing.simulationTop = {value.toStdString(), xml.where()};
        } else if (xml.is(u"Option") && name == "IPRepoPath") {
            listing.repositories.append(withoutXprVariables(value, file));
        } else if (xml.is(u"Option") && name == "ActiveSimSet") {
            simulationSet = value;
        } else if (xml.is(u"Option") && name.endsWith("simulate.runtime") && set == simulationSet) {
            listing.runTime = {value.toStdString(), xml.where()};
        } else if (xml.is(u"Generic") && setType == "DesignSrcs") {
            listing.generics[name.toStdString()] = {value.toStdString(), xml.where()};
        } else if (xml.is(u"Define") && (setType == "DesignSrcs" || set == simulationSet)) {
            QStringList& macros = setType == "DesignSrcs" ? listing.macros : listing.simulationMacros;
            addListedMacro(macros, value.isEmpty() ? name : name + "=" + value, xml.where());
        } else if (xml.is(u"Run")) {
            setType.clear();
            if (xml.attribute(u"State") == "current" && !xml.attribute(u"ConstrsSet").isEmpty())
                constraintSet = xml.attribute(u"ConstrsSet");
        }
    }
    forgetStaleMarks(files, listing.top.text);
    for (const XprFile& entry : files)
        if (entry.goesIntoChip(constraintSet))
            listing.files.push_back(entry.file);
    std::ranges::stable_sort(files, {}, &XprFile::isUnused);
    for (const XprFile& entry : files)
        if (entry.goesIntoSimulation(simulationSet))
            listing.simulationFiles.push_back(entry.file);
    return listing;
}

ProjectListing parseXise(const QByteArray& text, const QString& file) {
    XmlFile xml(text, file.toStdString(), u"project", translated("this is not an ISE project"));
    ProjectListing listing;
    std::vector<std::pair<ProjectListing::File, QStringList>> files;
    QString device;
    QString package;
    while (xml.next()) {
        const QString name = xml.attribute(u"name");
        const QString value = xml.attribute(u"value");
        if (xml.is(u"file"))
            files.push_back({{name, xml.where()}, {}});
        else if (xml.is(u"association") && !files.empty())
            files.back().second.append(name);
        else if (!xml.is(u"property"))
            continue;
        else if (name == "Implementation Top")
            listing.top = {value.section('|', 1, 1).toStdString(), xml.where()};
        else if (name == "Device" || name == "Package")
            (name == "Device" ? device : package) = value;
        else if (name == "PROP_BehavioralSimTop")
            listing.simulationTop = {value.section('|', 1, 1).toStdString(), xml.where()};
        else if (name == "Simulation Run Time ISim")
            listing.runTime = {QString(value).remove(' ').toStdString(), xml.where()};
        else if (name == "Generics, Parameters")
            addIseGenerics(listing, value, xml.where());
        else if (name == "Verilog Macros")
            for (const QString& macro : value.split('|', Qt::SkipEmptyParts))
                addListedMacro(listing.macros, macro.trimmed(), xml.where());
    }
    listing.part = (device + package).toStdString();
    for (const auto& [entry, uses] : files) {
        if (uses.isEmpty() || uses.contains("Implementation"))
            listing.files.push_back(entry);
        if (uses.isEmpty() || uses.contains("Implementation") || uses.contains("BehavioralSimulation"))
            listing.simulationFiles.push_back(entry);
    }
    return listing;
}

} // namespace swordsim
