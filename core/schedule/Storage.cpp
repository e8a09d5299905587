#include "core/schedule/Storage.h"

namespace swordsim::schedule {
namespace {

/// Up to this many elements of an array are compared one by one.
constexpr std::size_t mostCompared = 16;

} // namespace

std::size_t bytesOf(int width) {
    return Type::bits(width)->bytes();
}

bool writesDirectly(const Task& task) {
    return task.kind == Task::Kind::Start || task.kind == Task::Kind::View;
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
                if (plan.variable(variable).isArray())
                    addWritten(task, variable);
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

void Storage::addWritten(const Task& task, int array) {
    const auto writesArray = [&](const Statement& it) { return it.target.variable == array; };
    const auto writesInLoop = [&](const Statement& it) {
        return it.kind == Statement::Kind::Loop && anyStatement(it.branches[0].body, writesArray);
    };
    std::set<std::int64_t> fixed;
    std::vector<const Statement*> indexed;
    forEachStatement(task.body, [&](const Statement& it) {
        // $readmem has no index. It is refused outside an initial block.
        if (!writesArray(it) || !it.target.index)
            return;
        if (!it.target.index->isConstant())
            indexed.push_back(&it);
        else if (it.target.index->value < static_cast<std::uint64_t>(plan_.variable(array).count))
            fixed.insert(static_cast<std::int64_t>(it.target.index->value));
    });
    Written& written = written_[{&task, array}];
    if (fixed.size() + indexed.size() > mostCompared || anyStatement(task.body, writesInLoop)) {
        written.list = wordsOfWrites_;
        wordsOfWrites_ += listedWrites + 1;
        return;
    }
    written.fixed = std::move(fixed);
    for (const Statement* statement : indexed) {
        written.noted.push_back(wordsOfWrites_);
        notes_[statement] = wordsOfWrites_++;
    }
}

const Storage::Written* Storage::writtenBy(const Task& task, int variable) const {
    const auto found = written_.find({&task, variable});
    return found == written_.end() ? nullptr : &found->second;
}

std::optional<int> Storage::noteOf(const Statement& statement) const {
    const auto found = notes_.find(&statement);
    return found == notes_.end() ? std::nullopt : std::optional(found->second);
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
