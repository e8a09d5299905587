#include "core/project/WiringWarnings.h"

namespace swordsim {
namespace {

/// Faults of one kind, of which only the first is told in full.
class RepeatedFault {
public:
    void add(const Location& where, const std::string& text) {
        if (count_++ == 0)
            first_ = {Problem::Severity::Warning, where, text};
    }

    void tell(Problems& problems) const {
        if (count_ == 0)
            return;
        problems.push_back(first_);
        if (count_ > 1)
            problems.back().text += count_ == 2 ? ". The same goes for one more line"
                                                : ". The same goes for " + std::to_string(count_ - 1) + " more lines";
    }

private:
    Problem first_;
    int count_ = 0;
};

/// Such as "'led[1]'", or "'led[1]' and 6 more bits of 'led'".
std::string bitsText(const std::vector<std::string>& bits, const std::string& port) {
    if (bits.size() == 1)
        return "'" + bits[0] + "' is";
    if (bits.size() == 2)
        return "'" + bits[0] + "' and '" + bits[1] + "' are";
    return "'" + bits[0] + "' and " + std::to_string(bits.size() - 1) + " more bits of '" + port + "' are";
}

/// True if the names differ only by underscores, by a plural s, or by one other letter.
bool areAlike(const std::string& one, const std::string& other) {
    QString shorter = QString::fromStdString(one).toLower().remove('_');
    QString longer = QString::fromStdString(other).toLower().remove('_');
    if (shorter.size() > longer.size())
        shorter.swap(longer);
    const qsizetype same = std::ranges::mismatch(shorter, longer).in1 - shorter.begin();
    const qsizetype skipped = shorter.size() == longer.size() ? 1 : 0;
    return shorter.size() >= 2 && shorter.mid(same + skipped) == longer.mid(same + 1);
}

/// Course templates constrain the whole board, so a line for a port that does not exist is a fault only if it looks as
/// if it was meant for a port that has no pin.
std::string droppedLineFor(const Elaboration::Port& port, const std::vector<Placement>& placements,
                           const Elaboration& elaboration) {
    for (const Placement& placement : placements)
        if (placement.kind == Placement::Kind::Pin && areAlike(placement.port, port.name) &&
            !portBitOf(elaboration, placement.port, placement.index)) {
            const std::string index = placement.index ? "[" + std::to_string(*placement.index) + "]" : "";
            return ". Line " + std::to_string(placement.where.line) + " of " +
                   QFileInfo(QString::fromStdString(placement.where.file)).fileName().toStdString() + " names '" +
                   placement.port + index + "', which is no bit of a port";
        }
    return {};
}

} // namespace

void checkConstraints(const std::vector<Placement>& placements, const Elaboration& elaboration, Problems& problems) {
    using Kind = Placement::Kind;
    std::map<std::string, RepeatedFault> faults;
    std::vector<const Placement*> standards;
    for (const Placement& placement : placements) {
        if (placement.kind == Kind::Unreadable)
            throw Error(placement.where, placement.text);
        if (placement.kind == Kind::Warning)
            faults[placement.text].add(placement.where, placement.text);
        if (placement.kind == Kind::Standard || placement.kind == Kind::DifferentialStandard)
            standards.push_back(&placement);
    }
    // The negative pin of a pair takes its standard from the positive one.
    const bool hasPairs = std::ranges::count(standards, Kind::DifferentialStandard, &Placement::kind) > 0;
    for (const Placement& placement : placements) {
        const std::optional<PortBit> bit = portBitOf(elaboration, placement.port, placement.index);
        if (!bit || placement.isForIse())
            continue;
        const std::string& declared = elaboration.ports[bit->port].name;
        if (declared != placement.port)
            faults["case"].add(placement.where,
                               "the port is named '" + declared + "', not '" + placement.port +
                                   "'. Vivado minds the letter case: it drops this line, and then makes no bitstream");
        const bool isNegativePin = hasPairs && std::tolower(declared.back()) == 'n';
        if (!isNegativePin &&
            std::ranges::none_of(standards, [&](const Placement* it) { return it->matches(bit->name); }))
            faults["standard"].add(placement.where,
                                   "'" + bit->name +
                                       "' has no IOSTANDARD, so Vivado makes no bitstream. Add one with "
                                       "the voltage of its pin, as in: set_property IOSTANDARD LVCMOS33 [get_ports {" +
                                       bit->name + "}]");
    }
    for (const auto& entry : faults)
        entry.second.tell(problems);
}

void checkUnplacedPorts(const std::set<std::string>& placed, const std::vector<Placement>& placements,
                        const Elaboration& elaboration, Problems& problems) {
    for (const Elaboration::Port& port : elaboration.ports) {
        std::vector<std::string> open;
        for (int bit = 0; bit < port.type->width; ++bit)
            if (!placed.contains(bitName(port, bit)))
                open.push_back(bitName(port, bit));
        const bool isWhole = std::ssize(open) == port.type->width;
        // Pins that the user has chosen by name may leave out some bits on purpose.
        if (open.empty() || (!isWhole && placements.empty()))
            continue;
        std::string text = (isWhole ? "the port '" + port.name + "' is" : bitsText(open, port.name)) + " on no pin";
        if (!placements.empty()) {
            text += port.direction == PortDirection::Input ? ". If the design reads it, " : ", so ";
            text += placements.front().isForIse() ? "ISE picks any pin for it" : "Vivado makes no bitstream";
            const std::string dropped = droppedLineFor(port, placements, elaboration);
            text += dropped.empty() ? ". Add it to the constraint file" : dropped;
        }
        problems.push_back({Problem::Severity::Warning, port.declared, text});
    }
}

} // namespace swordsim
