#include "core/engine/Autoplayer.h"

#include "core/base/Translated.h"
#include "core/engine/LiveInput.h"

#include <algorithm>

namespace swordsim {
namespace {

constexpr SimTime lookInterval = SimTime(std::chrono::seconds(1)) / 60;
/// A tap is long enough to pass a debouncer.
constexpr int looksOfATap = 3;
constexpr int looksBetweenTaps = 15;

} // namespace

Autoplayer::Autoplayer(const Design& design)
    : signalsRead_(design.autoplayRules().signalsRead()), streaks_(design.manifest().autoplay.rules.size()) {
    if (streaks_.empty())
        throw Error(translated("%1 cannot play by itself: its design.toml has no [autoplay]", design.name()));
}

std::vector<Action> Autoplayer::look(const Simulation& simulation) {
    const std::vector<Manifest::Autoplay::Rule>& rules = simulation.design().manifest().autoplay.rules;
    const std::vector<bool> holds = simulation.design().autoplayRules().read(simulation.state(signalsRead_));
    std::set<std::string> tapped;
    std::set<std::string> kept;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        streaks_[i] = holds[i] ? streaks_[i] + 1 : 0;
        const std::int64_t due = streaks_[i] - 1 - rules[i].after / lookInterval;
        if (due >= 0 && rules[i].holds)
            kept.insert(rules[i].key.text);
        else if (due >= 0 && due % looksBetweenTaps == 0)
            tapped.insert(rules[i].key.text);
    }

    std::vector<Action> actions;
    const auto move = [&](const std::string& key, bool down) {
        std::ranges::move(actionsOfKey(simulation, {key, down}), std::back_inserter(actions));
    };
    for (auto key = held_.begin(); key != held_.end();) {
        key->second = std::max(key->second - 1, 0);
        if (kept.contains(key->first) || (key->second > 0 && !tapped.contains(key->first))) {
            ++key;
        } else {
            move(key->first, false);
            key = held_.erase(key);
        }
    }
    tapped.merge(kept);
    for (const std::string& key : tapped)
        if (held_.emplace(key, looksOfATap).second)
            move(key, true);
    return actions;
}

std::vector<Action> Autoplayer::letGo(const Simulation& simulation) {
    std::vector<Action> actions;
    for (const auto& key : std::exchange(held_, {}))
        std::ranges::move(actionsOfKey(simulation, {key.first, false}), std::back_inserter(actions));
    return actions;
}

bool runWithPlayer(std::optional<Autoplayer>& player, const PlayableRun& run, SimTime time) {
    const Simulation& simulation = run.simulation;
    bool reached = true;
    while (reached && simulation.now() < time) {
        const SimTime look = player ? (simulation.now() / lookInterval + 1) * lookInterval : never;
        reached = run.runTowards(std::min(time, look));
        const bool isRecorded = simulation.now() <= run.recordedUntil || simulation.hasEventsAhead();
        if (player && simulation.now() >= look && !isRecorded)
            for (const Action& action : player->look(simulation))
                run.act(action);
    }
    return reached;
}

} // namespace swordsim
