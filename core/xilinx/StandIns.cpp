#include "core/xilinx/StandIns.h"

#include "core/base/Translated.h"

namespace swordsim {
namespace {

Wrapper serializerStandIn(const Usage& usage) {
    // The ports have had two sets of names.
    const auto either = [&](const QString& usual, const QString& other) {
        return usage.ports().contains(other) ? other : usual;
    };
    const QString data = either("P_Data", "PData");
    const int width = usage.wanted.shell ? usage.widthOf(data) : 0;
    const int usualWidth = usage.module == "P2S" ? 64 : 16;
    // Only LEDP2S was made with DIR = 0. The course's GPIO modules reverse their word for LED_P2S.
    Wrapper wrapper("course_serializer");
    wrapper.parameters = QString("parameter DATA_BITS = %1, DATA_COUNT_BITS = 6, DIR = %2")
                             .arg(width > 1 && width <= 1024 ? width : usualWidth)
                             .arg(usage.module == "LEDP2S" ? 0 : 1);
    wrapper.setExpression("TopFirst", "DIR == 0");
    wrapper.setExpression("Width", "DATA_BITS");
    wrapper.ports = {{"clk", "clk_i"},
                     {"rst", "reset_i"},
                     {either("Serial", "Start"), "start_i"},
                     {data, "data_i", "DATA_BITS"},
                     {either("s_clk", "sclk"), "clk_o", "1", true},
                     {either("s_clrn", "sclrn"), "clear_no", "1", true},
                     {"sout", "data_o", "1", true},
                     {"EN", "enable_o", "1", true}};
    wrapper.description = translated("the course's parallel-to-serial converter");
    return wrapper;
}

void addDisplayInputs(Wrapper& wrapper) {
    wrapper.input("SW0", "text_i");
    wrapper.input("flash", "flash_i");
    wrapper.input("Hexs", "word_i", 32);
    wrapper.input("point", "points_i", 8);
    wrapper.input("LES", "blinks_i", 8);
}

Wrapper serialDigitsStandIn() {
    Wrapper wrapper("course_serial_digits");
    wrapper.ports = {{"clk", "clk_i"}, {"rst", "reset_i"}, {"Start", "start_i"}};
    addDisplayInputs(wrapper);
    wrapper.output("seg_clk", "clk_o");
    wrapper.output("seg_sout", "data_o");
    wrapper.output("SEG_PEN", "enable_o");
    wrapper.output("seg_clrn", "clear_no");
    wrapper.description = translated("the course's driver of the eight serial digits");
    return wrapper;
}

Wrapper scannedDigitsStandIn() {
    Wrapper wrapper("course_scanned_digits");
    wrapper.input("Scan", "scan_i", 3);
    addDisplayInputs(wrapper);
    wrapper.output("SEGMENT", "segments_no", 8);
    wrapper.output("AN", "anodes_no", 4);
    wrapper.description = translated("the course's driver of the four scanned digits");
    return wrapper;
}

Wrapper debouncerStandIn() {
    Wrapper wrapper("course_debouncer");
    wrapper.ports = {{"clk", "clk_i"},
                     {"RSTN", "reset_ni"},
                     {"readn", "key_read_ni"},
                     {"Key_y", "columns_ni", "4"},
                     {"Key_x", "rows_o", "5", true},
                     {"SW", "switches_i", "16"},
                     {"Key_out", "key_o", "5", true},
                     {"Key_ready", "key_ready_o", "1", true},
                     {"pulse_out", "pulses_o", "4", true},
                     {"BTN_OK", "buttons_o", "4", true},
                     {"SW_OK", "switches_o", "16", true},
                     {"CR", "short_reset_o", "1", true},
                     {"rst", "long_reset_o", "1", true}};
    wrapper.description = translated("the course's debouncer of switches, buttons and keys");
    return wrapper;
}

} // namespace

std::optional<Wrapper> courseStandIn(const Usage& usage) {
    const QString& name = usage.module;
    std::optional<Wrapper> wrapper;
    if (name == "P2S" || name == "LEDP2S" || name == "LED_P2S")
        wrapper = serializerStandIn(usage);
    else if (name == "SSeg7_Dev")
        wrapper = serialDigitsStandIn();
    else if (name == "Seg7_Dev")
        wrapper = scannedDigitsStandIn();
    else if (name == "SAnti_jitter")
        wrapper = debouncerStandIn();
    if (!wrapper)
        return {};
    wrapper->isStandIn = true;
    const auto isKnown = [&](const QString& port) {
        return std::ranges::count(wrapper->ports, port, &Wrapper::Port::name) > 0;
    };
    const bool hasKnownPorts = !usage.ports().isEmpty() && std::ranges::all_of(usage.ports(), isKnown);
    return hasKnownPorts ? wrapper : std::nullopt;
}

Wrapper silentStandIn(const Usage& usage) {
    Wrapper wrapper;
    QStringList ports = usage.ports();
    for (const auto& [parent, instance] : usage.wanted.uses)
        while (ports.size() < std::ssize(instance->connections))
            ports.append(QString("swordsim_port%1").arg(ports.size()));
    for (const QString& port : ports)
        wrapper.input(port, {}, std::max(1, usage.widthOf(port)));
    wrapper.description =
        translated("logic analyzer; it does nothing here, where the window's analyzer sees every signal");
    wrapper.isStandIn = true;
    return wrapper;
}

} // namespace swordsim
