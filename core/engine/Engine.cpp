#include "core/engine/Engine.h"

#include "core/engine/Transport.h"

#include <algorithm>

namespace swordsim {

Engine::Engine(DesignPtr design, std::function<void()> onView, std::shared_ptr<SoundQueue> sound)
    : onView_(std::move(onView)), thread_(&Engine::work, this, std::move(design), std::move(sound)) {}

Engine::~Engine() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Engine::send(Command command) {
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
    Transport transport(design, sound);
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

        // All at once, so that switches moved together change on the same clock.
        for (auto found = next(); found != commands_.end(); found = next()) {
            const Command command = std::move(*found);
            commands_.erase(found);
            lock.unlock();
            transport.obey(command);
            lock.lock();
        }
        lock.unlock();
        transport.advance();
    }
    if (sound)
        sound->clear();
}

} // namespace swordsim
