#include "app/Commands.h"
#include "app/DesignArgument.h"
#include "core/files/Paths.h"
#include "core/project/BuiltIn.h"
#include "core/teaching/Lesson.h"
#include "ui/window/RunWindow.h"

#include <QGuiApplication>

#include <iostream>

using namespace swordsim;

namespace {

constexpr const char* help = R"(swordsim: a virtual SWORD FPGA board for Verilog designs

  swordsim [DESIGN]               Open the window on a built-in design, a folder, a project file, a zip or a .v file
  swordsim list                   The built-in designs and boards
  swordsim run DESIGN --time T    Simulate without a window, as fast as possible
  swordsim check DESIGN           Build your own design, and report what was found
  swordsim test DESIGN            Run a test bench
  swordsim draw DESIGN -o FILE    A schematic or a state diagram, as SVG or PNG
  swordsim why DESIGN SIGNAL      Why a signal has its value at a moment
  swordsim mark SCRIPT FOLDER     Run a script on every hand-in, and write a report
  swordsim lesson FILE            Check what a lesson claims; swordsim FILE shows it
  swordsim bench [DESIGN...]      Measure speed beside the plain Verilator loop
  swordsim coe INPUT -o OUTPUT    A picture to a .coe or .mem, and back
  swordsim --version

Each command tells its options with --help.)";

/// The window also opens lessons and waveforms, which are no designs.
bool opensBuiltIn(const QString& argument) {
    return !argument.isEmpty() && !isLessonFile(argument) && !hasSuffix(argument, {"vcd"}) && namesBuiltIn(argument);
}

/// While a project is built, the first built-in design runs.
DesignPtr designToOpen(const QStringList& arguments) {
    if (arguments.size() > 1 || arguments.value(0).startsWith('-'))
        throw UsageError(
            QString("there is no command or option '%1'; see swordsim --help").arg(arguments.join(' ')).toStdString());
    return loadBuiltIn(opensBuiltIn(arguments.value(0)) ? arguments[0] : builtInDesigns().front().name);
}

int dispatch(int& argc, char** argv) {
    QCoreApplication::setApplicationVersion(SWORDSIM_VERSION);
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << decodePath(argument);
    // Only the window needs a display, so the others make do with a smaller application object.
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const auto connectToDisplay = [&] {
        application.reset();
        application = makeWindowApplication(argc, argv);
    };
    const QString first = arguments.value(1);
    const std::map<QString, int (*)(const QStringList&)> commands{
        {"list", listCommand},   {"run", runCommand},  {"check", checkCommand}, {"lesson", lessonCommand},
        {"bench", benchCommand}, {"coe", coeCommand},  {"why", whyCommand},     {"draw", drawCommand},
        {"test", testCommand},   {"mark", markCommand}};
    if (const auto command = commands.find(first); command != commands.end()) {
        if (first == "bench" && arguments.contains("--window"))
            connectToDisplay();
        if (first == "draw") {
            // Lettering needs Qt's fonts, which need no display.
            qputenv("QT_QPA_PLATFORM", "offscreen");
            application.reset();
            application = std::make_unique<QGuiApplication>(argc, argv);
        }
        arguments.removeAt(1);
        return command->second(arguments);
    }
    if (first == "--help" || first == "-h" || first == "--version") {
        printLine(first == "--version" ? "swordsim " SWORDSIM_VERSION : help);
        return Done;
    }
    const DesignPtr design = designToOpen(arguments.mid(1));
    connectToDisplay();
    return runWindow(design, opensBuiltIn(first) ? QString() : first);
}

} // namespace

int main(int argc, char** argv) {
    try {
        return dispatch(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "swordsim: " << error.what() << '\n';
        return dynamic_cast<const UsageError*>(&error) ? WrongUsage : Failed;
    }
}
