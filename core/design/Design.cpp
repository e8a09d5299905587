#include "core/design/Design.h"

#include "core/base/Translated.h"
#include "core/board/ScanCodes.h"

#include <algorithm>

namespace swordsim {
namespace {

Expression levelOf(const Pin& pin, const Catalog& catalog) {
    const int word = pin.direction == Pin::Direction::Input ? Catalog::InputPins : Catalog::OutputPins;
    return Expression(catalog.place(word).element(pin.bit));
}

Expression::Names pinNamesOf(const BoardSpec& board, const Catalog& catalog) {
    Expression::Names names{{"@inputs", Expression(catalog.place(Catalog::InputPins))}};
    for (const Pin* pin : board.pins())
        if (pin->direction != Pin::Direction::Colour)
            names.emplace(sourceOf(*pin), levelOf(*pin, catalog));
    return names;
}

void checkKey(const std::string& name) {
    if (!findKey(name))
        throw Error(translated("there is no key '%1'; keys have names such as A, 1, Up, Space and Enter", name));
}

std::optional<std::int64_t> enumValue(const Type& type, std::string_view name) {
    for (const auto& [value, itemName] : type.enumNames)
        if (itemName == name)
            return value;
    return std::nullopt;
}

} // namespace

Design::Design(Parts parts)
    : parts_(std::move(parts)), pinNames_(pinNamesOf(board(), catalog())),
      inspectors_(manifest().values, manifest().tables, catalog(), pinNames_) {
    checkControls();
    for (const Manifest::Machine& machine : manifest().machines)
        machines_.push_back(stateExpression(machine.signal, catalog(), inspectors_.names()));
    stateMachines_ = stateMachinesOf(manifest(), machines_, catalog(), circuit());
    autoplayRules_ = AutoplayRules(manifest(), catalog(), inspectors_, inspectors_.names());
}

void Design::checkControls() const {
    for (const Manifest::Control& control : manifest().controls)
        if (!board().partWithControl(control.name.text) &&
            std::ranges::count(board().parts, control.name.text, &PartSpec::name) == 0)
            throw Error(control.name.where, translated("the %1 board has no '%2'", board().title, control.name.text));
    for (const Manifest::Fault& fault : manifest().faults)
        withLocation(fault.control.name.where, [&] { checkControl(fault.control.name.text, true); });
    for (const Manifest::Key& key : manifest().keys) {
        withLocation(key.key.where, [&] { checkKey(key.key.text); });
        if (key.press)
            withLocation(key.press->where, [&] { checkControl(key.press->text, false); });
        for (const auto& setting : key.set) {
            withLocation(setting.second.where, [&] { checkControl(setting.first, true); });
            switchRule(setting.second);
        }
    }
    for (const Manifest::PadButton& button : manifest().pad)
        if (button.key)
            withLocation(button.key->where, [&] { checkKey(button.key->text); });
    for (const Manifest::Autoplay::Rule& rule : manifest().autoplay.rules)
        withLocation(rule.key.where, [&] { checkKey(rule.key.text); });
}

Expression Design::switchRule(const Quoted& rule) const {
    Expression::Names switches;
    for (const PartSpec& part : board().parts)
        if (part.kind == PartSpec::Kind::Switches)
            for (const Pin& pin : part.bus("levers"))
                switches.emplace(pin.name, Expression(Expression::Operator::Unequal,
                                                      {levelOf(pin, catalog()), Expression(pin.activeLow)}));
    return stateExpression(rule, catalog(), switches);
}

Expression Design::expression(std::string_view text) const {
    Expression parsed = Expression::parse(text, catalog(), inspectors_.names());
    for (const Place& place : parsed.places()) {
        const Signal& signal = catalog()[place.signal];
        if (signal.kind == Signal::Kind::Clock && !isClock(parsed))
            throw Error(translated("the clock can be shown by itself, but not used in an expression"));
    }
    return parsed;
}

bool Design::isClock(const Expression& expression) const {
    const std::optional<Place> place = expression.place();
    return place && catalog()[place->signal].kind == Signal::Kind::Clock;
}

void Design::checkControl(const std::string& name, bool asSwitch) const {
    const PartSpec* part = board().partWithControl(name);
    if (part && (part->kind == PartSpec::Kind::Switches) == asSwitch)
        return;
    std::string known;
    for (const PartSpec& other : board().parts) {
        const auto names = other.controls();
        if (names.empty() || (other.kind == PartSpec::Kind::Switches) != asSwitch)
            continue;
        if (!known.empty())
            known += ", ";
        known += names.size() == 1 ? names.front() : translated("%1 to %2", names.front(), names.back());
    }
    const std::string fault = asSwitch ? translated("the %1 board has no switch '%2'", board().title, name)
                                       : translated("the %1 board has no button '%2'", board().title, name);
    throw Error(known.empty() ? fault : translated("%1; it has %2", fault, known));
}

void Design::check(const Action& action) const {

    switch (action.kind) {
    case Action::Kind::Set:
    case Action::Kind::Press:
    case Action::Kind::Release:
        return checkControl(action.target, action.kind == Action::Kind::Set);
    case Action::Kind::KeyDown:
    case Action::Kind::KeyUp:
        if (!board().part(PartSpec::Kind::Ps2))
            throw Error(translated("the %1 board has no keyboard", board().title));
        return checkKey(action.target);
    case Action::Kind::Mouse:
        if (!board().part(PartSpec::Kind::Ps2))
            throw Error(translated("the %1 board has no mouse", board().title));
        return;
    case Action::Kind::Baud:
    case Action::Kind::Uart:
        if (!board().part(PartSpec::Kind::Uart))
            throw Error(translated("the %1 board has no serial port", board().title));
        return;
    case Action::Kind::Force:
        if (const Pin* pin = board().pin(action.target); !pin || pin->direction != Pin::Direction::Input)
            throw Error(translated("the %1 board has no input pin '%2'", board().title, action.target));
        return;
    case Action::Kind::Edit:
        edit(action);
        return;
    case Action::Kind::Bounce:
    case Action::Kind::Scramble:
        return;
    }
}

bool Design::canEdit(std::string_view target) const {
    try {
        edit({Action::Kind::Edit, std::string(target), 0});
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::int64_t Design::parseValue(std::string_view target, std::string_view text) const {
    const Expression signal = expression(target);
    if (const std::optional<std::int64_t> named = enumValue(signal.type(), text))
        return *named;
    for (const StateMachine& machine : stateMachines_)
        for (const StateMachine::State& state : machine.states)
            if (machine.signal == target && state.name == text)
                return state.value;
    try {
        return Expression::parse(text, Catalog()).evaluate(StateView({}, {}));
    } catch (const Error&) {
        std::string names;
        for (const auto& item : signal.type().enumNames)
            names += (names.empty() ? "" : ", ") + item.second;
        if (names.empty())
            throw Error(translated("'%1' is not a number", text));
        throw Error(translated("'%1' is not a number or one of %2", text, names));
    }
}

std::pair<Place, std::int64_t> Design::edit(const Action& action) const {
    const auto value = std::ranges::find(manifest().values, action.target, &Manifest::Value::name);
    const bool isBcd = value != manifest().values.end() && value->format == Manifest::Format::Bcd;
    const std::optional<Place> place =
        (isBcd ? stateExpression(value->read, catalog(), {}) : expression(action.target)).place();
    if (!place || place->signal < Catalog::FirstOfDesign || !catalog()[place->signal].holdsState())
        throw Error(translated("'%1' is not a register, so it cannot be edited", action.target));

    std::int64_t bits = action.value;
    if (isBcd) {
        const std::string digits = std::to_string(action.value);
        bits = action.value >= 0 && digits.size() < 16 ? std::stoll(digits, nullptr, 16) : -1;
    }
    const int width = place->type->width;
    // The bits above the value must all be 0, or all 1 for a negative number.
    const int valueBits = place->type->isSigned ? width - 1 : width;
    const std::int64_t excess = width == 64 ? 0 : bits >> valueBits;
    if (excess != 0 && !(place->type->isSigned && excess == -1))
        throw Error(translated("%1 does not fit in the %2 bits of '%3'", action.value, width, action.target));
    return {*place, bits};
}

} // namespace swordsim
