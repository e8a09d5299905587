#include "tests/support/Rig.h"

#include "core/files/Script.h"
#include "core/project/BuiltDesign.h"
#include "core/project/BuiltIn.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace swordsim {
namespace {

/// Tests run side by side, so each program has a folder of its own.
QDir scratchFolder() {
    return {SWORDSIM_TEST_SCRATCH "/" + QCoreApplication::applicationName() +
            qEnvironmentVariable("SWORDSIM_TEST_VARIANT")};
}

DesignPtr variantOf(const QString& name, const Parameters& parameters) {
    static std::map<std::pair<QString, Parameters>, DesignPtr> built;
    DesignPtr& design = built[{name, parameters}];
    if (!design)
        design = parameters.empty() ? loadBuiltIn(name)
                                    : buildForTest("rtl/games/" + name, name + QString::number(built.size()),
                                                   {.parameters = parameters});
    return design;
}

} // namespace

QString folderOfTestBuild(const QString& variant) {
    return scratchFolder().filePath(variant);
}

DesignPtr buildForTest(const QString& folder, const QString& variant, BuildOptions options) {
    options.request.path = QDir(SWORDSIM_SOURCE).filePath(folder);
    options.output = folderOfTestBuild(variant);
    options.work = folderOfTestBuild(variant + "-work");
    options.cache = SWORDSIM_MODEL_CACHE;
    QDir(options.output).removeRecursively();
    Findings findings;
    buildDesign(options, findings);
    return loadDesign(options.output);
}

void useScratchCache() {
    QDir cache(scratchFolder().filePath("cache/swordsim"));
    cache.removeRecursively();
    cache.mkpath(".");
    QFile::link(SWORDSIM_MODEL_CACHE, cache.filePath("models"));
    qputenv("XDG_CACHE_HOME", QFile::encodeName(scratchFolder().filePath("cache")));
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0)
        return program + " failed: " + process.errorString() + process.readAllStandardError();
    return process.readAllStandardOutput();
}

Rig::Rig(const QString& design, const Parameters& parameters) : Rig(variantOf(design, parameters)) {}

Rig::Rig(const DesignPtr& design) : simulation_(design) {
    if (const std::optional<std::string> buzzer = buzzerSource(design->board()))
        simulation_.setChannels({*buzzer});
}

void Rig::act(const std::string& action) {
    simulation_.act(parseAction(QString::fromStdString(action), simulation_.design()));
}

void Rig::write(const std::string& target, std::int64_t value) {
    simulation_.act({Action::Kind::Edit, target, value});
}

void Rig::run(SimTime duration) {
    simulation_.runUntil(now() + duration);
}

bool Rig::runUntilChange(const std::string& expression, SimTime limit) {
    simulation_.setCondition("(" + expression + ") != " + std::to_string(read(expression)));
    const bool changed = !simulation_.runUntil(now() + limit);
    simulation_.setCondition("");
    return changed;
}

const Frame& Rig::runFrame() {
    const Monitor& screen = simulation_.monitor();
    const SimTime limit = now() + 200ms;
    for (const std::int64_t before = screen.frames(); screen.frames() == before || !screen.frame();) {
        if (now() > limit)
            throw Error("the monitor shows no picture");
        simulation_.runUntil(std::min<SimTime>(screen.nextFrameEnd(now()), now() + 1ms));
    }
    return *screen.frame();
}

const Expression& Rig::parsed(const std::string& expression) {
    if (!expressions_.contains(expression))
        expressions_.emplace(expression, simulation_.design().expression(expression));
    return expressions_.at(expression);
}

std::int64_t Rig::read(const std::string& expression) {
    const Expression& signal = parsed(expression);
    return signal.evaluate(simulation_.state());
}

std::string Rig::text(const std::string& expression) {
    return formatValue(read(expression), parsed(expression).type());
}

std::string Rig::digits(const std::string& display) const {
    return readDigits(simulation_.boardView().glow.at("digits." + display));
}

std::string Rig::leds(const std::string& row) const {
    return readLeds(simulation_.boardView().glow.at("leds." + row));
}

std::vector<SimTime> Rig::buzzer() const {
    const Trace& pin = simulation_.recorder().trace(*buzzerSource(simulation_.design().board()));
    std::vector<SimTime> edges;
    for (std::size_t i = 1; i < pin.size(); ++i)
        edges.push_back(pin[i].time);
    return edges;
}

} // namespace swordsim
