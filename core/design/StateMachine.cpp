#include "core/design/StateMachine.h"

#include "core/base/Translated.h"
#include "core/design/FindMachines.h"

#include <set>

namespace swordsim {
namespace {

constexpr std::size_t mostFoundMachines = 64;

int stateNamed(const StateMachine& machine, const std::string& name) {
    const auto found = std::ranges::find(machine.states, name, &StateMachine::State::name);
    return found == machine.states.end() ? -1 : static_cast<int>(found - machine.states.begin());
}

/// The value that design.toml, the signal's type or the circuit gives a state's name.
std::int64_t valueOfState(const Manifest::Machine::State& state, const Type& type, const StateMachine& found) {
    if (state.value)
        return *state.value;
    for (const auto& [value, name] : type.enumNames)
        if (name == state.name.text)
            return value;
    if (const int index = stateNamed(found, state.name.text); index >= 0)
        return found.states[index].value;
    if (!type.enumNames.empty())
        throw Error(state.name.where,
                    translated("'%1' is not a name of the enum of %2", state.name.text, found.signal));
    throw Error(state.name.where, translated("the Verilog names no state of %1 '%2'; give its number with value = ...",
                                             found.signal, state.name.text));
}

/// Takes over the transitions and the reset of `found`, and the states that they need.
void addFoundSteps(StateMachine& machine, const StateMachine& found) {
    const auto indexOf = [&](int state) {
        if (machine.stateOf(found.states[state].value) < 0)
            machine.states.push_back(found.states[state]);
        return machine.stateOf(found.states[state].value);
    };
    for (const StateMachine::Transition& step : found.transitions) {
        const int from = indexOf(step.from);
        machine.transitions.push_back({from, indexOf(step.to), step.when});
    }
    for (StateMachine::State& state : machine.states)
        if (const int index = found.stateOf(state.value); index >= 0)
            state.staysWhen = found.states[index].staysWhen;
    machine.resetState = found.resetState < 0 ? -1 : indexOf(found.resetState);
    machine.resetWhen = found.resetWhen;
}

void addFoundOutputs(StateMachine& machine, const StateMachine& found) {
    for (const StateMachine::Output& output : found.outputs) {
        StateMachine::Output& column = machine.outputs.emplace_back(StateMachine::Output{output.name});
        for (const StateMachine::State& state : machine.states) {
            const int index = found.stateOf(state.value);
            column.values.push_back(index < 0 ? "" : output.values[index]);
        }
    }
}

/// `variable` is -1 if the signal is no whole register.
StateMachine writtenMachine(const Manifest::Machine& written, const Type& type, int variable, MachineFinder& finder) {
    StateMachine machine{.title = written.title.empty() ? written.signal.text : written.title,
                         .signal = written.signal.text,
                         .isWritten = true};
    const auto describe = [&] {
        const std::optional<StateMachine> found =
            variable < 0 ? std::nullopt : finder.describe(variable, machine.states);
        return found.value_or(StateMachine());
    };
    StateMachine found = describe();
    found.signal = machine.signal;
    for (const Manifest::Machine::State& state : written.states) {
        machine.states.push_back({state.name.text, valueOfState(state, type, found)});
        if (state.isPlaced)
            machine.states.back().at = {state.column, state.row};
    }
    if (std::ranges::any_of(written.states, [](const auto& state) { return state.value.has_value(); }))
        found = describe();
    if (written.states.empty())
        machine.states = found.states;
    if (machine.states.empty())
        throw Error(
            written.signal.where,
            translated("the states of '%1' cannot be told from the Verilog; list them under states", machine.signal));
    for (const Manifest::Machine::Transition& transition : written.transitions) {
        for (const Quoted& end : {transition.from, transition.to})
            if (stateNamed(machine, end.text) < 0)
                throw Error(end.where, translated("'%1' is not among the machine's states", end.text));
        machine.transitions.push_back(
            {stateNamed(machine, transition.from.text), stateNamed(machine, transition.to.text), transition.label});
    }
    if (written.transitions.empty())
        addFoundSteps(machine, found);
    addFoundOutputs(machine, found);
    return machine;
}

} // namespace

int StateMachine::stateOf(std::int64_t value) const {
    const auto found = std::ranges::find(states, value, &State::value);
    return found == states.end() ? -1 : static_cast<int>(found - states.begin());
}

std::string StateMachine::nameOf(std::int64_t value) const {
    const int index = stateOf(value);
    return index < 0 ? std::to_string(value) : states[index].name;
}

std::vector<StateMachine> stateMachinesOf(const Manifest& manifest, const std::vector<Expression>& registers,
                                          const Catalog& catalog, const circuit::Circuit& circuit) {
    std::map<int, int> variableOf;
    for (int index = 0; index < std::ssize(circuit.variables); ++index) {
        const circuit::Variable& variable = circuit.variables[index];
        const std::optional<int> signal = catalog.find(variable.path);
        if (signal && catalog[*signal].kind == Signal::Kind::Register && catalog[*signal].aliasOf.empty())
            variableOf.emplace(*signal, index);
    }

    MachineFinder finder(circuit);
    std::vector<StateMachine> machines;
    std::set<int> taken;
    for (std::size_t index = 0; index < manifest.machines.size(); ++index) {
        const std::optional<Place> place = registers[index].place();
        const bool isWhole =
            place && variableOf.contains(place->signal) && place->type->width == catalog[place->signal].type->width;
        const int variable = isWhole ? variableOf[place->signal] : -1;
        machines.push_back(writtenMachine(manifest.machines[index], registers[index].type(), variable, finder));
        taken.insert(variable);
    }

    std::vector<StateMachine> found;
    for (const auto& [signal, variable] : variableOf) {
        const bool isInVendorModel = catalog[signal].declared.isInVendorModel();
        if (taken.contains(variable) || isInVendorModel || found.size() == mostFoundMachines)
            continue;
        const bool isEnum = !catalog[signal].type->enumNames.empty();
        if (std::optional<StateMachine> machine = finder.find(variable, isEnum))
            found.push_back(std::move(*machine));
    }
    // The machine that runs the design is most likely one that names its states, has a name such as "state", and is
    // near the top.
    std::ranges::stable_sort(found, {}, [](const StateMachine& machine) {
        const StateMachine::State& last = machine.states.back();
        const bool isUnnamed = last.name == std::to_string(last.value);
        return std::tuple(isUnnamed, !isCalledState(machine.signal), std::ranges::count(machine.signal, '.'));
    });
    std::ranges::move(found, std::back_inserter(machines));
    return machines;
}

} // namespace swordsim
