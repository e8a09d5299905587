#pragma once

#include "core/engine/Command.h"
#include "core/engine/ModelThread.h"
#include "core/engine/SoundQueue.h"
#include "core/engine/View.h"

#include <atomic>
#include <condition_variable>
#include <functional>

namespace swordsim {

class Transport;

/// The thread that owns a design's simulation. It takes commands from a queue and publishes views; it never waits for a
/// reader.
class Engine {
public:
    /// Starts paused at power-on. `onView` is called on the engine's thread when a new view is ready and the one
    /// before has been fetched. `sound` may be null.
    Engine(DesignPtr design, std::function<void()> onView, std::shared_ptr<SoundQueue> sound = nullptr);
    ~Engine();

    void send(Command command);
    /// The newest view; null until the first is ready.
    ViewPtr view();

private:
    void work(const DesignPtr& design, const std::shared_ptr<SoundQueue>& sound);
    /// Obeys commands until the engine is stopped.
    void serve(Transport& transport);
    void publish(ViewPtr view);

    std::function<void()> onView_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<Command> commands_;
    ViewPtr view_;
    bool viewFetched_ = true;
    bool stopping_ = false;
    /// The time from which the running slice counts as stuck. It is the largest time while no slice runs.
    std::atomic<WallTime> stuckAt_ = WallTime::max();
    ModelThread thread_;
};

} // namespace swordsim
