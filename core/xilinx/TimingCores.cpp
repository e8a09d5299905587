#include "core/base/Translated.h"
#include "core/xilinx/Cores.h"

namespace swordsim {
namespace {

QString megahertzText(std::int64_t hertz) {
    return QString::number(double(hertz) / 1e6, 'g', 7) + " MHz";
}

/// Returns what to say of it.
QString addWizardOutput(Wrapper& wrapper, const Descriptor& core, int number) {
    const auto key = [&](const QString& form) { return form.arg(number); };
    const QString achieved = key("C_CLKOUT%1_OUT_FREQ");
    const std::int64_t hertz =
        core.hertzFromMegahertz(core.has(achieved) ? achieved : key("CLKOUT%1_REQUESTED_OUT_FREQ"));
    const QString port = core.identifier(key("CLK_OUT%1_PORT"), key("clk_out%1"));
    wrapper.ports.push_back({.name = port, .isOutput = true, .value = key("swordsim_made%1")});
    const auto setting = [&](const QString& name, double usual) {
        const QString achieved = key("C_CLKOUT%1_") + name;
        const QString given = core.has(achieved) ? achieved : key("CLKOUT%1_REQUESTED_") + name;
        return core.has(given) ? core.text(given).toDouble() : usual;
    };
    const std::int64_t inputHertz = core.has("PRIM_IN_FREQ") ? core.hertzFromMegahertz("PRIM_IN_FREQ") : 0;
    wrapper.body +=
        QString("  wire swordsim_made%1;\n"
                "  swordsim_clock #(%2.0, %3.0, %4, %5) u_out%1 (swordsim_input, swordsim_running, swordsim_made%1);\n")
            .arg(number)
            .arg(hertz)
            .arg(inputHertz)
            .arg(setting("PHASE", 0), 0, 'f', 4)
            .arg(setting("DUTY_CYCLE", 50) / 100, 0, 'f', 6);
    return port + " " + megahertzText(hertz);
}

} // namespace

Wrapper binaryCounter(const Descriptor& core, Problems& problems) {
    const int width = core.number("Output_Width", 1, 256);
    const int mode = core.choice("Count_Mode", {"UP", "DOWN", "UPDOWN"});
    const bool loads = core.flag("Load");
    const bool loadsLow = loads && core.is("Load_Sense", "Active_Low");
    for (const auto& [key, usual] : {std::pair{"Latency", 1}, {"Fb_Latency", 0}})
        if (core.number(key, 0, 1000, usual) != usual)
            problems.push_back(
                {Problem::Severity::Warning, core.where(key),
                 translated("our counter has a latency of 1 and no feedback latency, unlike this core")});

    Wrapper wrapper("xilinx_binary_counter");
    wrapper.set("Width", width);
    wrapper.setBits("Step", width, core.hexDigits("Increment_Value", width, "1"));
    wrapper.set("Restricted", core.flag("Restrict_Count"));
    for (const auto& [parameter, key] : {std::pair{"FinalValue", "Final_Count_Value"},
                                         {"Threshold", "Threshold_Value"},
                                         {"PowerOnValue", "AINIT_Value"},
                                         {"InitValue", "SINIT_Value"}})
        wrapper.setBits(parameter, width, core.hexDigits(key, width));
    wrapper.set("LoadLevel", !loadsLow);
    wrapper.set("SetWins", core.is("SyncCtrlPriority", "Set_Overrides_Reset"));
    wrapper.set("ControlsNeedEnable", core.is("Sync_CE_Priority", "CE_Overrides_Sync"));

    wrapper.input("CLK", "clk_i");
    wrapper.inputIf(core.flag("CE"), "CE", "enable_i", 1, "1'b1");
    wrapper.inputIf(core.flag("SCLR"), "SCLR", "clear_i");
    wrapper.inputIf(core.flag("SSET"), "SSET", "set_i");
    wrapper.inputIf(core.flag("SINIT"), "SINIT", "init_i");
    wrapper.inputIf(mode == 2, "UP", "up_i", 1, mode == 0 ? "1'b1" : "1'b0");
    wrapper.inputIf(loads, "LOAD", "load_i");
    wrapper.inputIf(loads, "L", "value_i", width);
    wrapper.outputIf(core.flag("Sync_Threshold_Output"), "THRESH0", "threshold_o");
    wrapper.output("Q", "count_o", width);
    wrapper.description = translated("binary counter of %1 bits", width);
    return wrapper;
}

Wrapper clockWizard(const Descriptor& core) {
    for (const char* key : {"USE_DYN_RECONFIG", "USE_DYN_PHASE_SHIFT", "USE_INCLK_SWITCHOVER"})
        if (core.flag(key))
            throw Error(core.where(key), translated("the simulator's clocks have fixed rates, so it lacks %1", key));

    Wrapper wrapper;
    wrapper.body = "  wire swordsim_input, swordsim_running, swordsim_locked;\n";
    QStringList outputs;
    for (int number = 1; number <= 7; ++number)
        if (number == 1 || core.flag(QString("CLKOUT%1_USED").arg(number)))
            outputs.append(addWizardOutput(wrapper, core, number));

    QString stops = "1'b0";
    const auto addStop = [&](const QString& name, bool isActiveLow) {
        wrapper.input(name, {});
        stops += (isActiveLow ? " || !" : " || ") + escapedName(name);
    };
    if (const bool isLow = core.is("RESET_TYPE", "ACTIVE_LOW"); core.flag("USE_RESET"))
        addStop(core.identifier("RESET_PORT", isLow ? "resetn" : "reset"), isLow);
    if (core.flag("USE_POWER_DOWN"))
        addStop(core.identifier("POWER_DOWN_PORT", "power_down"), false);
    if (core.flag("USE_LOCKED"))
        wrapper.ports.push_back(
            {.name = core.identifier("LOCKED_PORT", "locked"), .isOutput = true, .value = "swordsim_locked"});

    const QString input = core.identifier("PRIMARY_PORT", "clk_in1");
    const bool isDifferential = core.text("PRIM_SOURCE").startsWith("Differential", Qt::CaseInsensitive);
    wrapper.input(isDifferential ? input + "_p" : input, {});
    wrapper.inputIf(isDifferential, input + "_n", {});
    wrapper.body += "  assign swordsim_input = " + escapedName(isDifferential ? input + "_p" : input) + ";\n" +
                    "  swordsim_lock u_lock (swordsim_input, " + stops + ", swordsim_running, swordsim_locked);\n";
    wrapper.description = translated("clocking wizard: %1", outputs.join(", "));
    if (core.has("PRIM_IN_FREQ"))
        wrapper.description = translated("clocking wizard: %1, from %2", outputs.join(", "),
                                         megahertzText(core.hertzFromMegahertz("PRIM_IN_FREQ")));
    return wrapper;
}

} // namespace swordsim
