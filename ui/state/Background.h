#pragma once

#include <QObject>

#include <functional>
#include <thread>

namespace swordsim {

/// Runs one job at a time on another thread. Only the destructor waits for a job, after asking it to stop.
class Background : public QObject {
public:
    /// Asks the running job to stop. The new job begins as soon as the old one has ended.
    void start(std::function<void(const std::stop_token&)> job) {
        stop();
        thread_ =
            std::jthread([before = std::move(thread_), job = std::move(job)](const std::stop_token& stop) mutable {
                if (before.joinable())
                    before.join();
                if (!stop.stop_requested())
                    job(stop);
            });
    }
    void stop() { thread_.request_stop(); }
    /// A job calls this to run `report` on the window's thread. The report is dropped if the job has been stopped by
    /// then.
    void tell(const std::stop_token& stop, std::function<void()> report) {
        const auto unlessStopped = [stop, report = std::move(report)] {
            if (!stop.stop_requested())
                report();
        };
        QMetaObject::invokeMethod(this, unlessStopped, Qt::QueuedConnection);
    }

private:
    std::jthread thread_;
};

} // namespace swordsim
