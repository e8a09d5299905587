#include "ui/panes/analyzer/Channel.h"

#include "ui/state/Wording.h"

namespace swordsim {

Channel Channel::of(const Design& design, const std::string& source) {
    const Expression expression = design.expression(source);
    Channel channel{source, qt(source).remove('@'), expression.type()};
    channel.isClock = design.isClock(expression);
    channel.isBuzzer = source == pinSource(design.board(), PartSpec::Kind::Buzzer, "drive");
    for (const Manifest::Value& value : design.manifest().values) {
        if (value.name == source && value.format == Manifest::Format::Hex)
            channel.radix = Radix::Hex;
    }
    return channel;
}

QString Channel::text(std::int64_t value) const {
    QString digits = qt(formatValue(value, type, radix));
    if (radix != Radix::Hex && radix != Radix::Binary)
        return digits;
    // A calculation has 64 bits whatever it is made of.
    while (type.width >= 64 && digits.size() > 1 && digits.front() == '0')
        digits.remove(0, 1);
    return (radix == Radix::Hex ? "0x" : "0b") + digits;
}

std::string pinSource(const BoardSpec& board, PartSpec::Kind kind, std::string_view role) {
    const PartSpec* part = board.part(kind);
    return part ? sourceOf(part->pin(role)) : std::string();
}

} // namespace swordsim
