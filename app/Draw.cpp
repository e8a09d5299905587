#include "app/Commands.h"
#include "app/DesignArgument.h"
#include "core/files/BoardFile.h"
#include "ui/common/Theme.h"
#include "ui/panes/machines/DiagramPicture.h"
#include "ui/panes/schematic/SchematicPicture.h"

namespace swordsim {
namespace {

constexpr qsizetype mostListedNames = 12;

std::string listOf(QStringList names) {
    if (names.size() > mostListedNames)
        names = names.first(mostListedNames) << "...";
    return names.isEmpty() ? "it has none" : "it has " + names.join(", ").toStdString();
}

const StateMachine& machineNamed(const Design& design, const std::string& name) {
    QStringList names;
    for (const StateMachine& machine : design.stateMachines()) {
        if (machine.signal == name || machine.title == name)
            return machine;
        names << machine.signal.c_str();
    }
    throw UsageError(design.name() + " has no state machine '" + name + "'; " + listOf(names));
}

schematic::Sheet instanceNamed(const Design& design, const std::string& path) {
    if (const std::optional<schematic::Sheet> sheet = schematic::sheetOf(design.circuit(), path))
        return *sheet;
    QStringList paths;
    for (const ModuleInstance& instance : design.catalog().instances())
        paths << instance.path.c_str();
    throw UsageError(design.name() + " has no instance '" + path + "'; " + listOf(paths));
}

/// A drawing needs no pins, so a design without constraints gets those that its port names suggest.
DesignPtr designToDraw(const QCommandLineParser& parser) {
    const QStringList names = parser.positionalArguments();
    if (names.size() != 1 || namesBuiltIn(names.front()))
        return designOfArguments(parser);
    const Opened opened = openArgument(parser);
    if (opened.design)
        return opened.design;
    if (opened.findings.needsBinding) {
        Choices choices = choicesOfArguments(parser);
        choices.board = opened.findings.board.empty() ? "sword" : opened.findings.board;
        choices.pins = proposeBinding(opened.findings.ports, loadBoard(choices.board.c_str()));
        if (DesignPtr design = openDesign({.path = names.front(), .choices = choices}).design)
            return design;
    }
    return designOrErrors(opened);
}

} // namespace

int drawCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("draw: the schematic of the top or of an instance, or a state diagram.");
    parser.addPositionalArgument("draw DESIGN", "A built-in design, a folder, a design.toml, an .xpr or an .xise.");
    parser.addOptions({{{"o", "output"}, "The picture to write. It ends in .svg or .png.", "FILE"},
                       {"instance", "Draw this instance in the place of the top.", "PATH"},
                       {"machine", "Draw the state diagram of this register.", "SIGNAL"},
                       {"dark", "Draw on a dark background."}});
    addDesignOptions(parser);
    parseArguments(parser, arguments);
    const QString output = parser.value("output");
    if (!isDrawingFile(output))
        throw UsageError("name a picture that ends in .svg or .png, as in: swordsim draw logic-lab -o lab.svg");
    if (parser.isSet("instance") && parser.isSet("machine"))
        throw UsageError("give either --instance or --machine, not both");

    const DesignPtr design = designToDraw(parser);
    chooseTheme({.light = !parser.isSet("dark")});
    QJsonObject report{{"design", design->name().c_str()}, {"file", output}};
    const auto save = [&](const Drawing& drawing) {
        const QSize size = usage([&] { return saveDrawing(drawing, output); });
        report["width"] = size.width();
        report["height"] = size.height();
    };
    QString contents;
    if (parser.isSet("machine")) {
        const std::string name = parser.value("machine").toStdString();
        const StateMachine& machine = machineNamed(*design, name);
        save(DiagramPicture(machine).drawing());
        report["machine"] = machine.signal.c_str();
        report["states"] = static_cast<int>(machine.states.size());
        report["transitions"] = static_cast<int>(machine.transitions.size());
        contents = QString("%1 states").arg(machine.states.size());
    } else {
        const SchematicPicture picture(design, instanceNamed(*design, parser.value("instance").toStdString()));
        save(picture.drawing());
        const std::vector<schematic::Symbol>& symbols = picture.drawn().symbols;
        report["instance"] = parser.value("instance");
        report["symbols"] = static_cast<int>(symbols.size());
        report["folded"] =
            static_cast<int>(std::ranges::count(symbols, schematic::Symbol::Kind::Folded, &schematic::Symbol::kind));
        contents = QString("%1 symbols").arg(symbols.size());
    }
    if (parser.isSet("json"))
        printJson(report);
    else
        printLine(output + ": " + contents);
    return Done;
}

} // namespace swordsim
