#pragma once

#include "core/engine/Autoplayer.h"
#include "core/engine/LiveInput.h"
#include "core/engine/LiveSound.h"
#include "core/engine/TickSearch.h"
#include "core/engine/View.h"

namespace swordsim {

/// True for a command that makes the current work needless, and so need not wait for it.
bool cancelsWork(const Command& command);

/// What the engine's thread does: it obeys commands, and moves the timeline on in short slices.
class Transport {
public:
    Transport(DesignPtr design, std::shared_ptr<SoundQueue> sound);

    /// While it is on its way to some moment, most commands have to wait.
    bool accepts(const Command& command) const;
    void obey(const Command& command);
    /// When advance() next has work; nothing while paused.
    std::optional<WallTime> nextWork() const;
    void advance();
    /// A view, if there is something new to show.
    ViewPtr takeView();

private:
    void on(const command::Act& command);
    void on(const command::HostKey& command) { input_.hostKey(command); }
    void on(const command::ReleaseAll& /*command*/) { input_.releaseAll(); }
    void on(const command::Run& command);
    void on(const command::Pause& command);
    void on(const command::Restart& command);
    void on(const command::SetSpeed& command);
    void on(const command::Step& command);
    void on(const command::Seek& command);
    void on(const command::SetChannels& command) { timeline_.setChannels(command.sources); }
    void on(const command::PauseWhen& command);
    void on(const command::Play& command);
    void on(const command::Autoplay& command);
    void on(const command::FollowClock& command) { stepClock_ = command.clock; }
    void on(const command::Undo& command);
    void on(const command::Redo& command);
    void on(const command::FollowMachine& command) { timeline_.followMachine(command.signal); }

    struct Seek {
        SimTime from;
        SimTime to;
        WallTime began;
        bool thenRun = false;
        std::unique_ptr<TickSearch> search; ///< Set while `to` is not known yet.
    };

    void stop();
    void startPacing();
    void startSeek(SimTime to, bool thenRun = false);
    void onJump();
    /// False if the condition stopped it.
    bool runUntil(SimTime time);
    void continueSeek();
    void runSlice();
    SimTime sliceEnd() const;
    /// The least time between two views, after a slice in which the picture was due to end at `frameEnd`.
    WallTime::duration viewInterval(SimTime frameEnd) const;
    bool inSlowMotion() const;
    bool seekIsLong() const;
    ViewPtr makeView();
    void copyState();

    DesignPtr design_;
    Timeline timeline_;
    LiveInput input_{timeline_};
    std::optional<Autoplayer> player_;
    Pacer pacer_;
    LiveSound sound_;

    bool running_ = false;
    double speed_ = 1;
    std::optional<Seek> seek_;
    std::optional<DesignClock> stepClock_;
    std::shared_ptr<const StateCopy> state_;
    Ration copying_{timeline_.simulation().model().state().memory().size()};
    std::string condition_;
    std::string notice_;
    bool changed_ = true;
    WallTime actedAt_;
    WallTime lastView_;
};

} // namespace swordsim
