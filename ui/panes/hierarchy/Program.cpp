#include "ui/panes/hierarchy/Program.h"

#include "core/design/Assignments.h"
#include "core/design/SignalNames.h"
#include "ui/state/Wording.h"

namespace swordsim {

bool Program::fits(const Type& type) {
    return type.isArray() && (type.element->width == 32 || (type.element->width == 8 && type.count() >= 4));
}

std::vector<std::uint32_t> Program::words(const StateView& state, int first, int count) const {
    const auto element = [&](int index) {
        return static_cast<std::uint32_t>(state.read(memory.element(memory.type->low() + index)));
    };
    std::vector<std::uint32_t> words;
    for (int index = first; index < std::min(first + count, wordCount()); ++index) {
        std::uint32_t word = isOfBytes() ? 0 : element(index);
        for (int byte = 0; isOfBytes() && byte < 4; ++byte)
            word |= (element(4 * index + byte) & 0xFF) << 8 * (hasHighestByteFirst ? 3 - byte : byte);
        words.push_back(word);
    }
    return words;
}

QStringList programCounters(const Catalog& catalog) {
    std::vector<const Signal*> found;
    for (const Signal& signal : catalog.all()) {
        const bool isAddress = signal.type->width >= 4 && signal.type->width <= 64;
        const bool isNamed = nameHasWord(lastNameOf(signal.path), {"pc"});
        const bool isInNamedModule = signal.holdsState() && nameHasWord(lastNameOf(scopeOfPath(signal.path)), {"pc"});
        if (isAddress && signal.aliasOf.empty() && (isNamed || isInNamedModule))
            found.push_back(&signal);
    }
    std::ranges::stable_sort(found, {}, [](const Signal* signal) {
        return std::pair(!signal->holdsState(), lastNameOf(signal->path).size());
    });
    QStringList paths;
    for (const Signal* signal : found)
        paths << qt(signal->path);
    return paths;
}

bool stepsByOne(const Design& design, const std::string& path) {
    const Assignments assignments(design.circuit());
    const std::optional<int> counter = assignments.variableAt(path);
    if (!counter)
        return false;
    const auto isOne = [](const circuit::ExprPtr& operand) { return withoutResizing(operand)->is(1); };
    for (const Assignments::Assignment& assignment : assignments.to(*counter))
        for (const circuit::ExprPtr& value : assignments.alternativesOf(assignment.statement->value))
            if (value->op == circuit::Op::Add && std::ranges::any_of(value->operands, isOne))
                return true;
    return false;
}

} // namespace swordsim
