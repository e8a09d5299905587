#include "core/engine/Engine.h"

#include "core/engine/Transport.h"

#include <algorithm>
#include <malloc.h>

namespace swordsim {
namespace {

/// A slice is meant to take a few milliseconds. One that takes this long may take hours.
constexpr auto stuckSlice = std::chrono::seconds(2);

bool isStep(const Command& command) {
    return std::holds_alternative<command::Step>(command);
}

bool startsRun(const Command& command) {
    return std::holds_alternative<command::Run>(command) || std::holds_alternative<command::Restart>(command);
}

} // namespace

Engine::Engine(DesignPtr design, std::function<void()> onView, std::shared_ptr<SoundQueue> sound)
    : onView_(std::move(onView)),
      thread_([this, design = std::move(design), sound = std::move(sound)] { work(design, sound); }) {}

Engine::~Engine() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
}

void Engine::send(Command command) {
    if (cancelsWork(command) && std::chrono::steady_clock::now() > stuckAt_.load())
        thread_.interrupt();
    {
        const std::scoped_lock lock(mutex_);
        const auto seeks = [](const Command& it) { return std::holds_alternative<command::Seek>(it); };
        if (seeks(command) && !commands_.empty() && seeks(commands_.back()))
            commands_.pop_back();
        if (std::holds_alternative<command::Pause>(command))
            std::erase_if(commands_, [](const Command& it) { return std::holds_alternative<command::Run>(it); });
        commands_.push_back(std::move(command));
    }
    wake_.notify_one();
}

ViewPtr Engine::view() {
    const std::scoped_lock lock(mutex_);
    viewFetched_ = true;
    return view_;
}

void Engine::publish(ViewPtr view) {
    std::unique_lock lock(mutex_);
    view_.swap(view);
    const bool tell = std::exchange(viewFetched_, false);
    lock.unlock();
    if (tell && onView_)
        onView_();
}

void Engine::work(const DesignPtr& design, const std::shared_ptr<SoundQueue>& sound) {
    for (bool triesAgain = true; triesAgain;) {
        try {
            Transport transport(design, sound);
            serve(transport);
            triesAgain = false;
        } catch (const std::exception& failure) {
            // The run is lost. The next command that would start it gets a new one.
            View last = view_ ? *view_ : View{.design = design};
            last.running = false;
            last.progress.reset();
            last.notice = reasonOf(failure);
            last.epoch = -1;
            publish(std::make_shared<View>(std::move(last)));
            std::unique_lock lock(mutex_);
            commands_.clear();
            wake_.wait(lock, [this] { return stopping_ || std::ranges::any_of(commands_, startsRun); });
            triesAgain = !stopping_;
        }
    }
    if (sound)
        sound->clear();
    // The allocator keeps what each thread has freed. After some hundred designs that would be 250 MB.
    malloc_trim(0);
}

void Engine::serve(Transport& transport) {
    for (;;) {
        if (ViewPtr view = transport.takeView())
            publish(std::move(view));

        std::unique_lock lock(mutex_);
        const auto next = [&] {
            return std::ranges::find_if(commands_, [&](const Command& it) { return transport.accepts(it); });
        };
        const auto called = [&] { return stopping_ || next() != commands_.end(); };
        if (const std::optional<WallTime> due = transport.nextWork(); !due)
            wake_.wait(lock, called);
        else if (*due > std::chrono::steady_clock::now())
            wake_.wait_until(lock, *due, called);
        if (stopping_)
            break;

        // All waiting commands are obeyed at once, so that switches moved together change on the same clock.
        for (auto found = next(); found != commands_.end(); found = next()) {
            const Command command = std::move(*found);
            // A pause also drops the steps before it. A held key may have queued many while one step took long.
            const bool cancels = std::holds_alternative<command::Pause>(command);
            commands_.erase(cancels ? std::remove_if(commands_.begin(), found, isStep) : found, std::next(found));
            lock.unlock();
            transport.obey(command);
            lock.lock();
        }
        lock.unlock();
        stuckAt_ = std::chrono::steady_clock::now() + stuckSlice;
        transport.advance();
        stuckAt_ = WallTime::max();
    }
}

} // namespace swordsim
