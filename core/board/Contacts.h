#pragma once

#include "core/board/Part.h"

namespace swordsim {

/// Switches, buttons or keys, each open or closed.
class Contacts {
public:
    explicit Contacts(const PartSpec& spec);

    void act(SimTime now, const Action& action);
    SimTime nextBounce() const { return bounces_.empty() ? never : bounces_.begin()->first; }
    void bounceUntil(SimTime now);
    bool closed(std::size_t index) const { return (closed_ >> index & 1) != 0; }
    bool any() const { return closed_ != 0; }
    void describe(BoardView& view) const;

private:
    void planBounces(SimTime now, std::uint64_t contact);

    std::shared_ptr<const std::vector<std::string>> names_;
    bool areSwitches_;
    bool bouncing_ = false;
    std::uint64_t operated_ = 0; ///< A bit for each contact that the user has closed, whether or not it bounces.
    std::uint64_t closed_ = 0;
    std::multimap<SimTime, std::uint64_t> bounces_; ///< For each coming bounce, its time and the contact's bit.
};

} // namespace swordsim
