#include "core/capture/decoders/Decoder.h"

#include "core/base/Translated.h"
#include "core/capture/decoders/Protocols.h"

namespace swordsim {
namespace {

using namespace std::chrono_literals;
using PinTraces = std::vector<const Trace*>;

Decoder onPins(const PartSpec& part, const std::vector<const char*>& roles, Decoder decoder) {
    for (const char* role : roles) {
        decoder.sources.push_back(sourceOf(part.pin(role)));
        decoder.isBound |= !part.pin(role).port.empty();
    }
    return decoder;
}

Decoder vga(const PartSpec& part) {
    Decoder decoder = onPins(part, {"hs", "vs"}, {"VGA", "VGA", {translated("VGA line"), translated("VGA frame")}});
    decoder.span = 42us;
    decoder.mode = Trigger::Mode::Auto;
    decoder.decode = [](const PinTraces& pins, const DecodeScope& scope) {
        return decodeVga(*pins[0], *pins[1], scope);
    };
    return decoder;
}

Decoder ps2(const PartSpec& part) {
    Decoder decoder =
        onPins(part, {"clock", "data"}, {"PS/2", "PS/2", {translated("PS/2 bits"), translated("PS/2 keys")}});
    decoder.span = 5500us; // Room for the three bytes of an arrow key's release.
    decoder.decode = [](const PinTraces& pins, const DecodeScope& scope) {
        return decodePs2(*pins[0], *pins[1], scope);
    };
    return decoder;
}

Decoder uart(const PartSpec& part, const char* role, const std::string& label, int baud) {
    Decoder decoder =
        onPins(part, {role}, {std::string("UART ") + role, label, {translated("UART bits"), translated("UART bytes")}});
    decoder.span = 36 * Clock(baud).period();
    decoder.decode = [baud](const PinTraces& pins, const DecodeScope& scope) {
        return decodeUart(*pins[0], baud, scope);
    };
    return decoder;
}

Decoder chain(const PartSpec& part) {
    const ChainFormat format{part.count, part.kind == PartSpec::Kind::SerialDigits, part.pin("data").activeLow};
    const Decoder digits{
        "Serial digits", translated("Serial digits"), {translated("Digit bits"), translated("Digits")}};
    const Decoder leds{"Serial LEDs", translated("Serial LEDs"), {translated("LED bits"), translated("LEDs")}};
    Decoder decoder = onPins(part, {"clock", "data"}, format.isDigits ? digits : leds);
    decoder.span = 2ms;
    decoder.periods = part.count * (format.isDigits ? 8 : 1) * 5 / 4;
    decoder.edge = Trigger::Kind::Rising;
    decoder.decode = [format](const PinTraces& pins, const DecodeScope& scope) {
        return decodeChain(*pins[0], *pins[1], format, scope);
    };
    return decoder;
}

Decoder notes(const PartSpec& part) {
    Decoder decoder = onPins(part, {"drive"}, {"Buzzer notes", translated("Buzzer notes"), {translated("Notes")}});
    decoder.span = 3s;
    decoder.edge = Trigger::Kind::Rising;
    decoder.mode = Trigger::Mode::Auto;
    decoder.decode = [](const PinTraces& pins, const DecodeScope& scope) { return decodeNotes(*pins[0], scope); };
    return decoder;
}

} // namespace

std::vector<Decoder> decodersOf(const BoardSpec& board, int baud) {
    using Kind = PartSpec::Kind;
    std::vector<Decoder> decoders;
    if (const PartSpec* part = board.part(Kind::Vga))
        decoders.push_back(vga(*part));
    if (const PartSpec* part = board.part(Kind::Ps2))
        decoders.push_back(ps2(*part));
    if (const PartSpec* part = board.part(Kind::Uart)) {
        decoders.push_back(uart(*part, "receive", translated("UART receive"), baud));
        decoders.push_back(uart(*part, "transmit", translated("UART transmit"), baud));
    }
    for (const Kind kind : {Kind::SerialDigits, Kind::SerialLeds}) {
        if (const PartSpec* part = board.part(kind))
            decoders.push_back(chain(*part));
    }
    if (const PartSpec* part = board.part(Kind::Buzzer))
        decoders.push_back(notes(*part));
    return decoders;
}

} // namespace swordsim
