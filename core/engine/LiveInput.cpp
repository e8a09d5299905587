#include "core/engine/LiveInput.h"

#include "core/board/ScanCodes.h"

#include <algorithm>

namespace swordsim {
namespace {

using Kind = Action::Kind;

// Long enough to pass a debouncer and to be seen by a game that looks once a frame, however slowly the design runs.
constexpr SimTime shortestPress = std::chrono::milliseconds(50);

bool changesNothing(const Action& action, const BoardView& board) {
    switch (action.kind) {
    case Kind::Set:
        return board.raised.contains(action.target) == (action.value != 0);
    case Kind::Press:
    case Kind::Release:
        return board.held.contains(action.target) == (action.kind == Kind::Press);
    case Kind::KeyDown:
    case Kind::KeyUp:
        return board.keys.contains(action.target) == (action.kind == Kind::KeyDown);
    default:
        return false;
    }
}

} // namespace

void LiveInput::act(const Action& action) {
    timeline_.simulation().design().check(action);
    if (action.kind == Kind::Press || action.kind == Kind::KeyDown) {
        const Action release{action.kind == Kind::Press ? Kind::Release : Kind::KeyUp, action.target};
        std::erase_if(holds_, [&](const Hold& hold) { return hold.release == release; });
        holds_.push_back({release, timeline_.now() + shortestPress});
    }
    if (const auto hold = std::ranges::find(holds_, action, &Hold::release); hold != holds_.end())
        hold->letGo = true;
    else
        apply(action);
    catchUp();
}

void LiveInput::apply(const Action& action) {
    if (!changesNothing(action, timeline_.simulation().boardView()))
        timeline_.act(action);
}

std::vector<Action> actionsOfKey(const Simulation& simulation, const command::HostKey& key) {
    const Design& design = simulation.design();
    const ScanCode* code = findKey(key.name);
    if (!code)
        return {};

    for (const Manifest::Key& binding : design.manifest().keys) {
        if (findKey(binding.key.text) != code)
            continue;
        std::vector<Action> actions;
        if (binding.press)
            actions.push_back({key.down ? Kind::Press : Kind::Release, binding.press->text});
        if (key.down)
            for (const auto& [name, rule] : binding.set)
                actions.push_back({Kind::Set, name, simulation.evaluate(design.switchRule(rule)) != 0});
        return actions;
    }
    for (const Manifest::PadButton& button : design.manifest().pad)
        if (button.key && findKey(button.key->text) == code)
            return {{Kind::Uart, key.down ? button.press : button.release}};
    if (const PartSpec* keyboard = design.board().part(PartSpec::Kind::Ps2); keyboard && keyboard->isBound())
        return {{key.down ? Kind::KeyDown : Kind::KeyUp, std::string(code->name)}};
    return {};
}

void LiveInput::hostKey(const command::HostKey& key) {
    // The host repeats a held key; the PS/2 keyboard makes its own repeats.
    const bool changed = key.down ? hostKeys_.insert(key.name).second : hostKeys_.erase(key.name) > 0;
    if (!changed)
        return;
    for (const Action& action : actionsOfKey(timeline_.simulation(), key))
        act(action);
}

void LiveInput::releaseAll() {
    while (!hostKeys_.empty())
        hostKey({*hostKeys_.begin(), false});
    for (Hold& hold : holds_)
        hold.letGo = true;
    catchUp();
}

SimTime LiveInput::nextRelease() const {
    const SimTime historyEnd = timeline_.history().end();
    SimTime next = mayHaveStrays_ && timeline_.now() < historyEnd ? historyEnd : never;
    for (const Hold& hold : holds_)
        if (hold.letGo)
            next = std::min(next, hold.notBefore);
    return next;
}

void LiveInput::catchUp() {
    const auto due = [&](const Hold& hold) { return hold.letGo && hold.notBefore <= timeline_.now(); };
    // A release in the past would start a new future. So what is held there is released at the end of the history.
    if (!timeline_.inPast())
        for (const Hold& hold : holds_)
            if (due(hold))
                apply(hold.release);
    std::erase_if(holds_, due);
    if (mayHaveStrays_ && !timeline_.inPast())
        releaseStrays();
}

void LiveInput::onJump() {
    for (Hold& hold : holds_)
        hold.notBefore = {};
    mayHaveStrays_ = true;
}

void LiveInput::releaseStrays() {
    mayHaveStrays_ = false;
    const BoardView board = timeline_.simulation().boardView();
    for (const auto& [kind, names] : {std::pair(Kind::Release, &board.held), std::pair(Kind::KeyUp, &board.keys)})
        for (const std::string& name : *names)
            if (const Action release{kind, name}; std::ranges::count(holds_, release, &Hold::release) == 0)
                timeline_.act(release);
}

} // namespace swordsim
