#include "core/xilinx/Memories.h"

#include "core/base/Translated.h"
#include "core/xilinx/MemoryContents.h"

namespace swordsim {
namespace {

bool hasOnlyPorts(const Usage& usage, const QStringList& known) {
    return std::ranges::all_of(usage.ports(), [&](const QString& port) { return known.contains(port); });
}

bool looksLikeBlockMemory(const Usage& usage) {
    return usage.ports().contains("addra") && usage.ports().contains("clka") &&
           hasOnlyPorts(usage, {"clka", "rsta", "ena", "wea", "addra", "dina", "douta", "clkb", "rstb", "enb", "web",
                                "addrb", "dinb", "doutb"});
}

ModelledCore fillMemory(CoreContext& context, const Usage& usage, MemoryCore memory, MemoryContents::Found found) {
    const MemoryShape& shape = memory.shape;
    Words& words = found.words;
    const auto warn = [&](const std::string& text) { context.report(Problem::Severity::Warning, usage.where(), text); };
    const QString file = found.file.isEmpty() ? "" : context.shown(found.file);
    if (words.bits() > shape.width)
        warn(translated("%1 has words of %2 bits, of which '%3' keeps the low %4", file, words.bits(), usage.module,
                        shape.width));
    if (words.size() > shape.depth)
        warn(translated("%1 has %2 words, of which '%3' keeps the first %4", file, words.size(), usage.module,
                        shape.depth));
    if (file.isEmpty() && shape.isRom)
        warn(translated("the ROM '%1' has been given no contents, so every word is the same", usage.module));

    const qint64 given = words.size();
    if (given < shape.depth)
        words.append(shape.fill.toStdString(), 16);
    words.resize(shape.depth);
    for (qint64 address = given + 1; address < shape.depth; ++address)
        words.copy(given, address);

    const QString name = QString("swordsim_core_%1.mem").arg(++context.memories);
    memory.wrapper.setText("File", name);
    if (!file.isEmpty())
        memory.wrapper.description = translated("%1, from %2", memory.wrapper.description, file);
    return {std::move(memory.wrapper), {{name.toStdString(), words.hexLines(shape.width, shape.parts)}}};
}

QString distributedMemoryType(const QStringList& ports) {
    if (!ports.contains("we") && !ports.contains("wea"))
        return "rom";
    if (!ports.contains("dpra"))
        return "single_port_ram";
    return ports.contains("spo") || ports.contains("qspo") ? "dual_port_ram" : "simple_dual_port_ram";
}

QString distributedOutputOptions(const QStringList& ports) {
    if (!ports.contains("qspo") && !ports.contains("qdpo"))
        return "non_registered";
    return ports.contains("spo") || ports.contains("dpo") ? "both" : "registered";
}

QString blockMemoryType(const QStringList& ports) {
    const bool writes = ports.contains("wea") || ports.contains("we");
    if (!ports.contains("addrb"))
        return writes ? "Single_Port_RAM" : "Single_Port_ROM";
    if (!writes)
        return "Dual_Port_ROM";
    return ports.contains("web") ? "True_Dual_Port_RAM" : "Simple_Dual_Port_RAM";
}

/// What the generator's defaults would be for a core with these ports.
Descriptor defaultsFor(const Usage& usage, const MemoryShape& shape, bool isIse) {
    const auto has = [&](const QString& port) { return usage.ports().contains(port); };
    const auto flag = [](bool on) { return on ? "true" : "false"; };
    Descriptor core;
    core.name = usage.module;
    core.file = QString::fromStdString(usage.where().file);
    core.set("Write_Width_A", QString::number(shape.width));
    core.set("data_width", QString::number(shape.width));
    core.set("Write_Depth_A", QString::number(shape.depth));
    core.set("depth", QString::number(shape.depth));
    if (!looksLikeBlockMemory(usage)) {
        const QString type = distributedMemoryType(usage.ports());
        core.set("memory_type", type);
        core.set("output_options", distributedOutputOptions(usage.ports()));
        core.set("input_options", type == "rom" && has("clk") && !has("qspo") ? "registered" : "non_registered");
        core.set("common_output_clk", flag(!has("qdpo_clk")));
        return core;
    }
    core.set("Memory_Type", blockMemoryType(usage.ports()));
    if (const int lanes = usage.widthOf("wea"); lanes > 1 && shape.width == lanes * 8) {
        core.set("Use_Byte_Write_Enable", "true");
        core.set("Byte_Size", "8");
    }
    for (const QString letter : {"a", "b"}) {
        core.set("Enable_" + letter, has("en" + letter) ? "Use_EN" + letter + "_Pin" : "Always_Enabled");
        core.set("Use_RST" + letter + "_Pin", flag(has("rst" + letter)));
        core.set("Register_Port" + letter + "_Output_of_Memory_Primitives", flag(!isIse));
    }
    return core;
}

} // namespace

bool looksLikeMemory(const Usage& usage) {
    const QStringList& ports = usage.ports();
    return looksLikeBlockMemory(usage) ||
           (ports.contains("a") && !ports.filter("po").isEmpty() &&
            hasOnlyPorts(usage, {"a", "d", "dpra", "clk", "we", "qdpo_clk", "spo", "dpo", "qspo", "qdpo"}));
}

std::optional<ModelledCore> describedMemory(CoreContext& context, const Usage& usage, const Descriptor& core) {
    MemoryCore memory = core.type == "blk_mem_gen" ? blockMemory(core) : distributedMemory(core);
    std::optional<MemoryContents::Found> found = MemoryContents(context, usage).named(core, memory.shape);
    if (!found)
        return {};
    return fillMemory(context, usage, std::move(memory), std::move(*found));
}

std::optional<ModelledCore> inferredMemory(CoreContext& context, const Usage& usage) {
    const auto widest = [&](const QStringList& ports) {
        int width = 0;
        for (const QString& port : ports)
            width = std::max(width, usage.widthOf(port));
        return width;
    };
    const auto isWritten = [&](const QString& port) {
        return usage.ports().contains(port) && !usage.isTied(port, false);
    };
    // An address wider than any memory's is a general-purpose variable, which says nothing.
    constexpr int widestAddress = 21;
    const int addressWidth = widest({"addra", "a"});
    MemoryShape shape{.width = widest({"douta", "doutb", "spo", "dpo", "qspo", "qdpo"}),
                      .depth = addressWidth > 0 && addressWidth <= widestAddress ? 1 << addressWidth : 0,
                      .isRom = !isWritten("wea") && !isWritten("web") && !isWritten("we")};
    std::optional<MemoryContents::Found> found = MemoryContents(context, usage).matched(shape);
    if (!found)
        return {};
    if (shape.width == 0)
        shape.width = found->file.isEmpty() ? widest({"dina", "d"}) : found->words.bits();
    if (shape.depth == 0)
        shape.depth = int(found->words.size());
    if (shape.width == 0 || shape.depth == 0)
        throw Error(usage.where(),
                    translated("'%1' is a memory core without its descriptor, and its connections do not show its "
                               "size. Put its .xci or .xco anywhere in the project's folder",
                               usage.module));

    const bool isIse =
        context.project ? !context.project->constraints.filter(".ucf", Qt::CaseInsensitive).isEmpty()
                        : context.files.withSuffix({"xdc"}).isEmpty() && !context.files.withSuffix({"ucf"}).isEmpty();
    const Descriptor core = defaultsFor(usage, shape, isIse);
    MemoryCore memory = looksLikeBlockMemory(usage) ? blockMemory(core) : distributedMemory(core);
    const bool isEmpty = found->file.isEmpty();
    ModelledCore filled = fillMemory(context, usage, std::move(memory), std::move(*found));
    std::string& description = filled.wrapper.description;
    context.report(Problem::Severity::Warning, usage.where(),
                   translated("'%1' has no descriptor (.xci or .xco). By its connections and %2's defaults it is a %3",
                              usage.module, isIse ? "ISE" : "Vivado",
                              isEmpty ? translated("%1, and it starts empty", description) : description));
    description = translated("%1 (inferred)", description);
    return filled;
}

} // namespace swordsim
