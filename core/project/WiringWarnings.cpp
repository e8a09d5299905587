#include "core/project/WiringWarnings.h"

#include "core/base/Translated.h"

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
        if (count_ == 2)
            problems.back().text = translated("%1. The same goes for one more line", first_.text);
        if (count_ > 2)
            problems.back().text = translated("%1. The same goes for %2 more lines", first_.text, count_ - 1);
    }

private:
    Problem first_;
    int count_ = 0;
};

/// `open` are the bits of the port that have no pin.
std::string whatIsUnplaced(const Elaboration::Port& port, const std::vector<std::string>& open) {
    if (std::ssize(open) == port.type->width)
        return translated("the port '%1' is on no pin", port.name);
    if (open.size() == 1)
        return translated("'%1' is on no pin", open[0]);
    if (open.size() == 2)
        return translated("'%1' and '%2' are on no pin", open[0], open[1]);
    return translated("'%1' and %2 more bits of '%3' are on no pin", open[0], open.size() - 1, port.name);
}

/// The vendor's tools remove an input that nothing reads, and then it needs no pin.
std::string withConsequence(const std::string& fault, PortDirection direction, bool isForIse) {
    if (direction == PortDirection::Input)
        return isForIse ? translated("%1. If the design reads it, ISE picks any pin for it", fault)
                        : translated("%1. If the design reads it, Vivado makes no bitstream", fault);
    return isForIse ? translated("%1, so ISE picks any pin for it", fault)
                    : translated("%1, so Vivado makes no bitstream", fault);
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
std::string withCure(const std::string& fault, const Elaboration::Port& port, const std::vector<Placement>& placements,
                     const Elaboration& elaboration) {
    for (const Placement& placement : placements)
        if (placement.kind == Placement::Kind::Pin && areAlike(placement.port, port.name) &&
            !portBitOf(elaboration, placement.port, placement.index)) {
            const std::string index = placement.index ? "[" + std::to_string(*placement.index) + "]" : "";
            const QString file = QFileInfo(QString::fromStdString(placement.where.file)).fileName();
            return translated("%1. Line %2 of %3 names '%4', which is no bit of a port", fault, placement.where.line,
                              file, placement.port + index);
        }
    return translated("%1. Add it to the constraint file", fault);
}

/// A file that places no port of the top is meant for another. Where no file places anything, a fault may be the cause.
std::set<std::string> filesInUse(const std::vector<Placement>& placements, const Elaboration& elaboration) {
    const bool placesNothing = std::ranges::count(placements, Placement::Kind::Pin, &Placement::kind) == 0;
    std::set<std::string> files;
    for (const Placement& placement : placements) {
        const auto isNamed = [&](const Elaboration::Port& port) { return placement.matches(bitName(port, 0)); };
        const bool isSetting = placement.kind == Placement::Kind::Standard || placement.kind == Placement::Kind::PullUp;
        if (placesNothing || portBitOf(elaboration, placement.port, placement.index) ||
            (isSetting && placement.text != "*" && std::ranges::any_of(elaboration.ports, isNamed)))
            files.insert(placement.where.file);
    }
    return files;
}

} // namespace

void checkConstraints(const std::vector<Placement>& placements, const Elaboration& elaboration, Problems& problems) {
    using Kind = Placement::Kind;
    std::map<std::string, RepeatedFault> faults;
    std::vector<const Placement*> standards;
    const std::set<std::string> used = filesInUse(placements, elaboration);
    for (const Placement& placement : placements) {
        if (placement.kind == Kind::Unreadable && used.contains(placement.where.file))
            throw Error(placement.where, placement.text);
        if (placement.kind == Kind::Warning && used.contains(placement.where.file))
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
            faults["case"].add(
                placement.where,
                translated("the port is named '%1', not '%2'. Vivado minds the letter case: it drops this line, and "
                           "then makes no bitstream. Write the name as it is in the design",
                           declared, placement.port));
        const bool isNegativePin = hasPairs && std::tolower(declared.back()) == 'n';
        if (!isNegativePin &&
            std::ranges::none_of(standards, [&](const Placement* it) { return it->matches(bit->name); }))
            faults["standard"].add(
                placement.where,
                translated("'%1' has no IOSTANDARD, so Vivado makes no bitstream. Add one with the voltage of its pin, "
                           "as in: set_property IOSTANDARD LVCMOS33 [get_ports {%1}]",
                           bit->name));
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
        std::string text = whatIsUnplaced(port, open);
        if (!placements.empty()) {
            text = withConsequence(text, port.direction, placements.front().isForIse());
            text = withCure(text, port, placements, elaboration);
        }
        problems.push_back({Problem::Severity::Warning, port.declared, text});
    }
}

} // namespace swordsim
