#pragma once

#include <QObject>

#include <functional>
#include <thread>

namespace swordsim {

/// Does one job at a time off the window's thread. Only its end waits for a job, which it has asked to stop.
class Background : public QObject {
public:
    /// Asks the job before to stop, and begins when that has.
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
    /// For a job: has `report` run on the window's thread, unless the job is stopped by then.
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
