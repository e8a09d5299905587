#include "core/engine/History.h"

#include "core/base/Translated.h"
#include "core/engine/Snapshot.h"

#include <algorithm>

namespace swordsim {
namespace {

constexpr std::size_t statesInChunk = 64;
/// There is room for this many states, however large they are.
constexpr std::size_t fewestStates = 6;
/// While the history is shorter than this, its states are thinned out before the oldest goes.
constexpr SimTime usefulLength = std::chrono::minutes(1);
/// Dropping states may make a gap at most this many times the usual spacing. A jump into it is that much slower.
constexpr int widestGap = 16;
/// Nor may a gap be wider than this many times its age.
constexpr double widestGapForAge = 2.5;

} // namespace

SimTime History::begin() const {
    const bool fromPowerOn = chunks_.empty() || firstSaved() == SimTime(0);
    return fromPowerOn ? SimTime(0) : std::min(firstSaved() + pictureLead, end_);
}

std::size_t History::chunkOf(SimTime time) const {
    const auto after = std::ranges::upper_bound(chunks_, time, {}, [](const auto& it) { return it->front().time; });
    return std::max<std::ptrdiff_t>(after - chunks_.begin() - 1, 0);
}

const History::Entry& History::entryBefore(SimTime time) const {
    if (chunks_.empty())
        throw Error(translated("the design has not started, so it has no history"));
    const Chunk& chunk = *chunks_[chunkOf(time)];
    const auto after = std::ranges::upper_bound(chunk, time, {}, &Entry::time);
    return after == chunk.begin() ? *after : *std::prev(after);
}

const Snapshot& History::snapshotBefore(SimTime time) const {
    return *entryBefore(time).snapshot;
}

void History::add(Snapshot snapshot) {
    const std::size_t bytes = sizeof(Entry) + sizeof(snapshot) + snapshot.model.bytes() + snapshot.board.bytes();
    const SimTime time = snapshot.time;
    if (!chunks_.empty() && time > lastSaved())
        spacing_ = time - lastSaved();
    insert({time, bytes, std::make_shared<Snapshot>(std::move(snapshot))});
    // The extra half of a state leaves room for states that differ a little in size.
    const std::size_t room = std::max(budget_, fewestStates * bytes + bytes / 2);
    while (bytes_ > room) {
        const SimTime unneeded = leastUseful(time);
        if (unneeded == time)
            break;
        erase(unneeded);
    }
}

SimTime History::leastUseful(SimTime spared) const {
    if (lastSaved() - firstSaved() >= usefulLength)
        return firstSaved();
    std::vector<SimTime> times;
    for (const auto& chunk : chunks_)
        for (const Entry& entry : *chunk)
            times.push_back(entry.time);
    // Gaps should grow with their age, since the recent past is visited most.
    SimTime best = firstSaved();
    double leastLoss = widestGapForAge;
    for (std::size_t i = 1; i + 1 < times.size(); ++i) {
        const SimTime gap = times[i + 1] - times[i - 1];
        const double loss = seconds(gap) / seconds(lastSaved() - times[i + 1] + spacing_);
        if (times[i] != spared && gap <= widestGap * spacing_ && loss < leastLoss) {
            best = times[i];
            leastLoss = loss;
        }
    }
    return best;
}

void History::insert(Entry entry) {
    bytes_ += entry.bytes;
    if (chunks_.empty() || (entry.time > lastSaved() && chunks_.back()->size() >= statesInChunk)) {
        chunks_.push_back(std::make_shared<Chunk>(1, std::move(entry)));
        return;
    }
    std::shared_ptr<const Chunk>& shared = chunks_[chunkOf(entry.time)];
    Chunk chunk = *shared;
    const auto place = std::ranges::upper_bound(chunk, entry.time, {}, &Entry::time);
    chunk.insert(place, std::move(entry));
    shared = std::make_shared<Chunk>(std::move(chunk));
}

void History::erase(SimTime time) {
    bytes_ -= entryBefore(time).bytes;
    const auto shared = chunks_.begin() + static_cast<std::ptrdiff_t>(chunkOf(time));
    Chunk chunk = **shared;
    std::erase_if(chunk, [&](const Entry& entry) { return entry.time == time; });
    if (chunk.empty())
        chunks_.erase(shared);
    else
        *shared = std::make_shared<Chunk>(std::move(chunk));
}

void History::cut(SimTime time) {
    end_ = time;
    while (lastSaved() > std::max(time, firstSaved()))
        erase(lastSaved());
}

void History::keepOnlyWayTo(SimTime time) {
    const Entry first = entryBefore(SimTime(0));
    const Entry start = entryBefore(time - pictureLead);
    chunks_.clear();
    bytes_ = 0;
    insert(first);
    if (start.time != first.time)
        insert(start);
}

} // namespace swordsim
