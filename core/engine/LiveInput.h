#pragma once

#include "core/engine/Command.h"
#include "core/engine/Timeline.h"

namespace swordsim {

/// The actions that design.toml binds a host key to. A key that is not bound goes to the PS/2 keyboard.
std::vector<Action> actionsOfKey(const Simulation& simulation, const command::HostKey& key);

/// Turns the user's clicks and keys into events, and makes sure that each button or key is released again.
class LiveInput {
public:
    explicit LiveInput(Timeline& timeline) : timeline_(timeline) {}

    void act(const Action& action);
    void hostKey(const command::HostKey& key);
    void releaseAll();

    /// When catchUp() next has something to do.
    SimTime nextRelease() const;
    /// Does the releases that were put off.
    void catchUp();
    /// After a jump in time, the board may hold keys that the user does not.
    void onJump();

private:
    struct Hold {
        Action release;
        SimTime notBefore{};
        bool letGo = false;
    };

    void apply(const Action& action);
    void releaseStrays();

    Timeline& timeline_;
    std::vector<Hold> holds_;
    std::set<std::string> hostKeys_;
    bool mayHaveStrays_ = false;
};

} // namespace swordsim
