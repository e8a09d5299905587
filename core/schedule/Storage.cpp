#include "core/schedule/Storage.h"

namespace swordsim::schedule {
namespace {

/// A task that can write no more elements of an array than this has them all compared.
constexpr std::int64_t mostCompared = 16;

bool writesMany(const Plan& plan, const Task& task, int variable) {
    const BitRanges elements = elementsOf(task.accesses.writes.at(variable), plan.variable(variable).width);
    std::int64_t count = 0;
    for (const auto& [from, to] : elements.ranges())
        count += to - from;
    return count > mostCompared;
}

} // namespace

std::size_t bytesOf(int width) {
    return Type::bits(width)->bytes();
}

bool writesDirectly(const Task& task) {
    return task.kind == Task::Kind::Start || task.kind == Task::Kind::View;
}

BitRanges elementsOf(const BitRanges& bits, int width) {
    BitRanges elements;
    for (const auto& [from, to] : bits.ranges())
        elements.add(from / width, (to + width - 1) / width);
    return elements;
}

Storage::Storage(const Plan& plan, const std::vector<int>& shown) : plan_(plan) {
    const auto addReads = [&](const ExprPtr& expr) {
        forEachNode(expr, [&](const Expr& node) { add(node.variable, Copy::Present); });
    };
    // The hot variables come first, and so lie close together.
    for (const bool isHot : {true, false})
        for (const Task& task : plan.tasks) {
            if (task.isHot != isHot)
                continue;
            forEachExpr(task.body, addReads);
            if (task.enable)
                addReads(task.enable);
            forEachStatement(task.body, [&](const Statement& it) { add(it.target.variable, Copy::Present); });
            for (const auto& [variable, bits] : writesDirectly(task) ? Bits() : task.accesses.writes) {
                add(variable, Copy::Next);
                if (writesMany(plan, task, variable))
                    writeLists_.emplace(variable, writeListsSize());
            }
        }
    for (const Domain& domain : plan.domains)
        addReads(plan.clockOf(domain));
    for (const Oscillator& oscillator : plan.circuit.oscillators)
        add(oscillator.level, Copy::Present);
    for (const std::vector<int>& variables : {shown, plan.variablesOfBoard(), {plan.circuit.inputPins}})
        for (const int variable : variables)
            add(plan.ownerOf(variable), Copy::Present);
    add(plan.circuit.inputPins, Copy::Next);
    for (int variable = 0; variable < std::ssize(plan.circuit.variables); ++variable)
        add(plan.of(variable).copyOf, Copy::Present);
}

void Storage::add(int index, Copy copy) {
    if (index < 0 || has(index, copy))
        return;
    const Variable& variable = plan_.variable(index);
    const bool isPresent = copy == Copy::Present;
    if (variable.isArray()) {
        const bool hasOneDimension = variable.type && variable.type->element->kind != Type::Kind::UnpackedArray;
        const std::int64_t first = hasOneDimension ? std::max(variable.type->low(), 0) : 0;
        arrays_.push_back({(isPresent ? "a" : "b") + std::to_string(index), variable.width, variable.count, first});
        slots_[{index, copy}] = {&arrays_.back(), 0};
    } else if (const VariablePlan& place = plan_.of(index); place.array >= 0 && isPresent) {
        add(place.array, copy);
        slots_[{index, copy}] = {slots_[{place.array, copy}].array, place.index};
    } else if (variable.kind != Variable::Kind::Temporary && variable.width > 64 && isPresent) {
        // Verilator copies a wide element of an array whenever one of its bits is picked.
        arrays_.push_back({"w" + std::to_string(index), variable.width});
        slots_[{index, copy}] = {&arrays_.back(), 0};
    } else if (variable.kind != Variable::Kind::Temporary) {
        Array*& shared = byWidth_[{variable.width, copy}];
        if (!shared)
            shared =
                &arrays_.emplace_back(Array{(isPresent ? "v" : "n") + std::to_string(variable.width), variable.width});
        slots_[{index, copy}] = {shared, shared->count++};
    }
}

std::optional<int> Storage::writeListOf(const Task& task, int variable) const {
    if (writesDirectly(task) || !writeLists_.contains(variable) || !task.accesses.writes.contains(variable))
        return std::nullopt;
    return writesMany(plan_, task, variable) ? std::optional(writeLists_.at(variable)) : std::nullopt;
}

std::string Storage::member(int variable, Copy copy, std::int64_t element) const {
    const Slot slot = slotOf(variable, copy);
    return "m." + slot.array->name + (slot.array->count == 0 ? "" : "[" + std::to_string(slot.index + element) + "]");
}

std::string Storage::place(int variable, Copy copy) const {
    if (variable < 0 || !has(plan_.ownerOf(variable), copy))
        return "{}";
    const Variable& declared = plan_.variable(variable);
    return "{" + offset(variable, copy) + ", " +
           std::to_string(bytesOf(declared.width) * std::max<std::int64_t>(declared.count, 1)) + "}";
}

std::string Storage::offset(int variable, Copy copy) const {
    const Slot slot = slotOf(variable, copy);
    return "offsetof(Logic, " + slot.array->name + ") + " + std::to_string(slot.index * bytesOf(slot.array->width));
}

} // namespace swordsim::schedule
