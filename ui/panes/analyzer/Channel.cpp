#include "ui/panes/analyzer/Channel.h"

#include "ui/state/Wording.h"

#include <QCoreApplication>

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

Channel Channel::of(const RecordingPtr& recording, const std::string& path) {
    const Recording::Variable* variable = recording->find(path);
    if (!variable)
        throw Error(
            QCoreApplication::translate("swordsim::Channel", "There is no signal %1.").arg(qt(path)).toStdString());
    const RecordedWave& wave = recording->waves[variable->wave];
    const bool isInteger = variable->kind == Recording::Variable::Kind::Integer;
    Channel channel{path, qt(path), {.width = wave.width(), .isSigned = isInteger}};
    channel.recorded = {recording, &wave};
    channel.radix = wave.width() > 8 && !isInteger ? Radix::Hex : Radix::Natural;
    // Nearly every path starts with the name of the bench, which only takes room.
    const std::vector<const Recording::Variable*> outermost = recording->outermost();
    if (!outermost.empty()) {
        std::string prefix = recording->pathOf(*outermost.front());
        prefix.resize(prefix.size() - outermost.front()->name.size());
        channel.label = qt(path.starts_with(prefix) ? path.substr(prefix.size()) : path);
    }
    return channel;
}

RecordedWave::Level Channel::levelOf(std::int64_t value) const {
    return recorded ? recorded->levelOf(value) : RecordedWave::Level::Known;
}

QString Channel::text(std::int64_t value) const {
    const Radix used = recorded ? recorded->radixFor(value, radix) : radix;
    QString digits = qt(recorded ? recorded->text(value, radix, type.isSigned) : formatValue(value, type, radix));
    if (used != Radix::Hex && used != Radix::Binary)
        return digits;
    // A calculation has 64 bits whatever it is made of.
    while (type.width >= 64 && digits.size() > 1 && digits.front() == '0')
        digits.remove(0, 1);
    return (used == Radix::Hex ? "0x" : "0b") + digits;
}

qsizetype Channel::widestText() const {
    // A real number or a string has no width.
    constexpr qsizetype usualText = 12;
    if (type.width == 0)
        return usualText;
    const int bits = std::min(type.width, 32);
    qsizetype widest = text((std::int64_t{1} << bits) - 1).size();
    for (const auto& entry : type.enumNames)
        widest = std::max(widest, text(entry.first).size());
    return widest;
}

std::vector<Channel> firstChannelsOf(const Design& design) {
    std::vector<Channel> channels;
    const BoardSpec& board = design.board();
    if (board.uses(PartSpec::Kind::Vga)) {
        for (const std::string& source :
             {pinSource(board, PartSpec::Kind::Vga, "hs"), pinSource(board, PartSpec::Kind::Vga, "vs"),
              pinSource(board, PartSpec::Kind::Buzzer, "drive")})
            if (!source.empty())
                channels.push_back(Channel::of(design, source));
        return channels;
    }
    const circuit::Circuit& circuit = design.circuit();
    const auto top = std::ranges::find(circuit.instances, 0, &circuit::Instance::parent);
    if (top == circuit.instances.end())
        return channels;
    for (const circuit::Instance::Port& port : top->ports) {
        const circuit::Variable& variable = circuit.variables[port.variable];
        if (variable.isArray() || variable.width > 64)
            continue;
        try {
            channels.push_back(Channel::of(design, variable.path));
        } catch (const Error&) {
            continue; // No expression can name a port with an escaped name.
        }
        if (variable.width > 8)
            channels.back().radix = Radix::Hex;
    }
    return channels;
}

std::string pinSource(const BoardSpec& board, PartSpec::Kind kind, std::string_view role) {
    const PartSpec* part = board.part(kind);
    return part ? sourceOf(part->pin(role)) : std::string();
}

} // namespace swordsim
