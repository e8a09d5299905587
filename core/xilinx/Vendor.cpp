#include "core/xilinx/Vendor.h"

#include "core/base/Translated.h"
#include "core/files/Paths.h"
#include "core/xilinx/BlockDesign.h"
#include "core/xilinx/Cores.h"
#include "core/xilinx/ForeignSources.h"
#include "core/xilinx/Memories.h"
#include "core/xilinx/Primitives.h"
#include "core/xilinx/Repository.h"
#include "core/xilinx/StandIns.h"
#include "core/xilinx/netlist/Edif.h"
#include "core/xilinx/netlist/Lift.h"
#include "core/xilinx/netlist/ModuleText.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// The order differs between releases of one core, so it is read from the Verilog that the vendor generated.
QStringList generatedPorts(CoreContext& context, const Descriptor& core) {
    for (const QString& file : {core.name + "_stub.v", core.name + ".v"}) {
        const auto path = context.generatedFile(core, file);
        std::string text;
        if (core.packed.contains(file.toLower()))
            text = core.packed[file.toLower()].toStdString();
        else if (path)
            text = context.files.read(*path).toStdString();
        const verilog::Code code(text);
        for (const verilog::Module& module : verilog::scanModules(code))
            if (fromVerilog(module.name) == core.name) {
                QStringList ports;
                for (const std::string_view port : module.ports)
                    ports.append(fromVerilog(port));
                return ports;
            }
    }
    return {};
}

void orderPorts(CoreContext& context, const Usage& usage, const Descriptor& core, Wrapper& wrapper) {
    if (!usage.isByPosition() || usage.wanted.shell) {
        wrapper.follow(usage.ports());
        return;
    }
    if (wrapper.follow(generatedPorts(context, core)) || wrapper.follow(core.ports) || core.type != "clk_wiz")
        return;
    // Until 2016 the wizard put its input first.
    if (usage.startsWithInput()) {
        const QString input = core.text("PRIMARY_PORT", "clk_in1");
        std::stable_partition(wrapper.ports.begin(), wrapper.ports.end(),
                              [&](const auto& port) { return port.name.startsWith(input); });
    }
    QStringList names;
    for (const Wrapper::Port& port : wrapper.ports)
        names.append(port.name);
    context.report(
        Problem::Severity::Warning, usage.where(),
        translated("'%1' is connected by position, but its generated Verilog is missing; the order is taken to be %2",
                   core.name, names.join(", ")));
}

std::optional<ModelledCore> describedCore(CoreContext& context, const Usage& usage, const Descriptor& core) {
    std::optional<ModelledCore> model;
    if (core.type == "blk_mem_gen" || core.type == "dist_mem_gen")
        model = describedMemory(context, usage, core);
    else if (core.type == "c_counter_binary")
        model = {binaryCounter(core, context.findings.problems)};
    else if (core.type == "clk_wiz")
        model = {clockWizard(core)};
    else if (core.type == "fifo_generator")
        model = {fifo(core, context.findings.problems)};
    else if (core.type == "mult_gen")
        model = {multiplier(core)};
    else if (core.type == "div_gen")
        model = {divider(core)};
    else if (const std::optional<Wrapper> helper = blockDesignHelper(core))
        model = {*helper};
    else if (core.type == "ila")
        return ModelledCore{silentStandIn(usage)};
    else
        throw Error(usage.where(), translated("'%1' is Xilinx's core %2 (%3), of which there is no model. Remove that "
                                              "file, and write the module in Verilog",
                                              core.name, core.type, context.shown(core.file)));
    if (model)
        orderPorts(context, usage, core, model->wrapper);
    return model;
}

std::optional<QString> netlistFile(const CoreContext& context, const QString& module) {
    for (const QString& path : context.reachableFiles())
        if (isNamedAfter(path, module) && isEdifFile(path))
            return path;
    return {};
}

/// Nothing if the module has no netlist, or only an encrypted one.
std::optional<CoreSupplier::Supply> netlistModule(CoreContext& context, const Usage& usage) {
    const std::optional<QString> path = netlistFile(context, usage.module);
    if (!path)
        return {};
    const QByteArray text = context.files.read(*path, largestNetlist);
    if (netlist::isEncrypted(text))
        return {};
    const netlist::Netlist cells = netlist::parseEdif(text, path->toStdString());
    netlist::Module lifted = netlist::lift(cells);
    for (const netlist::Module::Instance& instance : lifted.instances) {
        if (!hasPrimitive(QString::fromStdString(instance.type)))
            refuseUnknownPrimitive(instance.type, instance.where);
        refuseWhatIsNotModelled(instance.type, instance.properties, instance.where);
    }
    const std::string filePrefix = "swordsim_netlist_" + std::to_string(++context.memories) + "_";
    CoreSupplier::Supply supply = netlist::writeModule(std::move(lifted), usage, filePrefix);
    context.findings.cores.push_back(
        {usage.wanted.name, translated("netlist of %1 cells, from %2", cells.cells.size(), context.shown(*path))});
    return supply;
}

void explainMissing(CoreContext& context, const Usage& usage) {
    static const QRegularExpression wizardPort("^clk_(in|out)[1-7]$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression coreInterior(R"(^(\w+?)_v\d+_\d+(_\w+)?$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    const std::string& name = usage.wanted.name;
    if (usage.module.startsWith("clk_wiz") || !usage.ports().filter(wizardPort).isEmpty())
        throw Error(usage.where(),
                    translated("'%1' is a clocking wizard without its descriptor, so the rates of its clocks are "
                               "unknown. Put its .xci or .xco anywhere in the project's folder",
                               name));
    if (const auto why = whyForeign(usage.module, context.files.all(), context.files))
        throw Error(usage.where(), *why);
    for (const auto& [user, core] : context.packagedCores)
        if (core.module == name || user == name)
            throw Error(usage.where(),
                        translated("'%1' is the packaged core '%2', whose Verilog is not in the project's folder. Copy "
                                   "the core's folder there, or run \"Generate Output Products\" on it in Vivado",
                                   user, core.module));
    if (!usage.wanted.shell)
        refuseUnknownPrimitive(name, usage.where());
    if (!usage.wanted.shell && usage.module.contains(coreInterior) && usage.setsParameter("C_XDEVICEFAMILY"))
        throw Error(usage.where(), translated("'%1' is the inside of a Xilinx core whose descriptor is missing. Put "
                                              "the core's .xci or .xco anywhere in the project's folder",
                                              name));
}

void reportPrimitive(CoreContext& context, const Usage& usage, const QByteArray& text) {
    if (usage.module.startsWith("xilinx_") || usage.module.startsWith("course_") ||
        usage.module.startsWith("swordsim_"))
        return;
    const bool makesClocks = text.contains("swordsim_clock") || text.contains("swordsim_synthesizer");
    context.findings.cores.push_back(
        {usage.wanted.name, makesClocks ? translated("Xilinx clock manager") : translated("Xilinx primitive")});
    if (makesClocks && !usage.setsParameter("CLKIN1_PERIOD") && !usage.setsParameter("CLKIN_PERIOD"))
        context.report(
            Problem::Severity::Warning, usage.where(),
            translated("this %1 does not give the period of its input, which is taken to be 10 ns", usage.module));
}

} // namespace

bool isModelled(const Descriptor& core) {
    static const QStringList types{"blk_mem_gen",    "dist_mem_gen", "c_counter_binary", "clk_wiz",
                                   "fifo_generator", "mult_gen",     "div_gen",          "ila"};
    return types.contains(core.type) || blockDesignHelper(core);
}

CoreSupplier::CoreSupplier(ProjectFiles& files, const VendorProject* project, const Choices& choices,
                           Findings& findings)
    : context_(std::make_shared<CoreContext>(CoreContext{files, project, choices, findings})) {}

void CoreSupplier::useTimedClocks() {
    context_->hasTimedClocks = true;
}

bool CoreSupplier::describes(const std::string& module) {
    context_->readDescriptors();
    return context_->described.contains(QString::fromStdString(module));
}

QStringList CoreSupplier::blockDesigns() const {
    QStringList paths = context_->project ? context_->project->others : context_->files.all();
    paths.removeIf([](const QString& path) { return !path.endsWith(".bd", Qt::CaseInsensitive); });
    return paths;
}

std::string CoreSupplier::verilogOfBlockDesign(const QString& path, bool needsWrapper) {
    context_->readDescriptors();
    const BlockDesign design = BlockDesign::parse(context_->files.read(path), path);
    return design.verilog(*context_, needsWrapper).toStdString();
}

QStringList CoreSupplier::spareSources(const std::string& module, const QString& user) {
    const QString name = QString::fromStdString(module);
    if (context_->hasDescriptor(name))
        return {};
    const bool isPrimitive = hasPrimitive(name);
    QStringList paths = context_->reachableFiles();
    paths.removeIf([&](const QString& path) {
        return !hasSuffix(path, {"v", "sv", "vh", "svh"}) || isToolOutput(context_->shown(path)) ||
               (isPrimitive && !isNamedAfter(path, name));
    });
    std::ranges::stable_sort(paths, std::greater(), [&](const QString& path) {
        const qsizetype shared = std::ranges::mismatch(path, user).in1 - path.begin();
        return std::pair(isNamedAfter(path, name), QStringView(path).first(shared).count('/'));
    });
    return paths;
}

bool CoreSupplier::hasNetlist(const std::string& module) const {
    return netlistFile(*context_, QString::fromStdString(module)).has_value();
}

std::optional<QString> CoreSupplier::unlistedSource(const std::string& module) const {
    const QString path = context_->files.folder().filePath(QString::fromStdString(module) + ".v");
    if (!context_->project || !context_->project->isIse || !context_->files.all().contains(path))
        return {};
    return path;
}

const std::map<std::string, CoreSupplier::PackagedCore>& CoreSupplier::packagedCores() {
    context_->readDescriptors();
    return context_->packagedCores;
}

std::optional<CoreSupplier::Supply> CoreSupplier::supply(const Wanted& wanted) {
    CoreContext& context = *context_;
    const Usage usage(wanted);
    if (context.hasTimedClocks && wanted.name == "swordsim_clock")
        return Supply{timedClockModule()};
    try {
        std::optional<ModelledCore> model;
        if (context.hasDescriptor(usage.module)) {
            if (context.brokenDescriptors.contains(usage.module))
                throw Error(context.brokenDescriptors.at(usage.module));
            model = describedCore(context, usage, context.descriptors.at(usage.module));
        } else if (const QByteArray text = primitiveModule(usage); !text.isEmpty()) {
            reportPrimitive(context, usage, text);
            return Supply{text};
        } else if (std::optional<Supply> fromNetlist = netlistModule(context, usage)) {
            return fromNetlist;
        } else if (const std::optional<Wrapper> standIn = courseStandIn(usage)) {
            model = {*standIn};
            model->wrapper.follow(usage.ports());
        } else if (looksLikeMemory(usage)) {
            if ((model = inferredMemory(context, usage)))
                model->wrapper.follow(usage.ports());
        } else {
            explainMissing(context, usage);
        }
        if (!model)
            return {};
        context.findings.cores.push_back({wanted.name, model->wrapper.description, model->wrapper.isStandIn});
        return Supply{model->wrapper.text(usage.module), std::move(model->data)};
    } catch (const Error& error) {
        context.findings.problems.push_back({Problem::Severity::Error, error.where(), error.message()});
        return {};
    }
}

} // namespace swordsim
