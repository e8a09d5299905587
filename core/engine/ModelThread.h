#pragma once

#include <functional>
#include <future>
#include <thread>

namespace swordsim {

/// A thread that runs a model. A design may compute for hours within one call, and that must not hold up the program.
class ModelThread {
public:
    explicit ModelThread(std::function<void()> work);
    /// Waits for the work, which must have been told to end. If that takes long, each call of a model throws Error.
    ~ModelThread();

    /// If the thread is inside a model at this instant, that call throws Error.
    void interrupt();

private:
    std::future<void> ended_;
    std::thread thread_;
};

/// What to tell the user of a failure.
std::string reasonOf(const std::exception& failure);

} // namespace swordsim
