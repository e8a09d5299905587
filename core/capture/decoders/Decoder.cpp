#include "core/capture/decoders/Decoder.h"

#include "core/capture/decoders/Protocols.h"

namespace swordsim {
namespace {

using namespace std::chrono_literals;
using PinTraces = std::vector<const Trace*>;

Decoder on(const PartSpec& part, std::string title, std::vector<std::string> rows,
           const std::vector<const char*>& roles) {
    Decoder decoder{std::move(title), std::move(rows)};
    for (const char* role : roles) {
        decoder.sources.push_back(sourceOf(part.pin(role)));
        decoder.isBound |= !part.pin(role).port.empty();
    }
    return decoder;
}

Decoder vga(const PartSpec& part) {
    Decoder decoder = on(part, "VGA", {"VGA line", "VGA frame"}, {"hs", "vs"});
    decoder.span = 42us;
    decoder.mode = Trigger::Mode::Auto;
    decoder.decode = [](const PinTraces& pins, const DecodeScope& scope) {
        return decodeVga(*pins[0], *pins[1], scope);
    };
    return decoder;
}

Decoder ps2(const PartSpec& part) {
    Decoder decoder = on(part, "PS/2", {"PS/2 bits", "PS/2 keys"}, {"clock", "data"});
    decoder.span = 5500us; // Room for the three bytes of an arrow key's release.
    decoder.decode = [](const PinTraces& pins, const DecodeScope& scope) {
        return decodePs2(*pins[0], *pins[1], scope);
    };
    return decoder;
}

Decoder uart(const PartSpec& part, const char* role, int baud) {
    Decoder decoder = on(part, std::string("UART ") + role, {"UART bits", "UART bytes"}, {role});
    decoder.span = 36 * Clock(baud).period();
    decoder.decode = [baud](const PinTraces& pins, const DecodeScope& scope) {
        return decodeUart(*pins[0], baud, scope);
    };
    return decoder;
}

Decoder chain(const PartSpec& part) {
    const ChainFormat format{part.count, part.kind == PartSpec::Kind::SerialDigits, part.pin("data").activeLow};
    Decoder decoder = format.isDigits ? on(part, "Serial digits", {"Digit bits", "Digits"}, {"clock", "data"})
                                      : on(part, "Serial LEDs", {"LED bits", "LEDs"}, {"clock", "data"});
    decoder.span = 2ms;
    decoder.periods = part.count * (format.isDigits ? 8 : 1) * 5 / 4;
    decoder.edge = Trigger::Kind::Rising;
    decoder.decode = [format](const PinTraces& pins, const DecodeScope& scope) {
        return decodeChain(*pins[0], *pins[1], format, scope);
    };
    return decoder;
}

Decoder notes(const PartSpec& part) {
    Decoder decoder = on(part, "Buzzer notes", {"Notes"}, {"drive"});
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
        decoders.push_back(uart(*part, "receive", baud));
        decoders.push_back(uart(*part, "transmit", baud));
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
