#include "core/engine/ModelThread.h"

#include "core/base/Faults.h"
#include "core/base/Translated.h"

namespace swordsim {

ModelThread::ModelThread(std::function<void()> work) {
    std::promise<void> end;
    ended_ = end.get_future();
    thread_ = std::thread([work = std::move(work), end = std::move(end)]() mutable {
        work();
        end.set_value();
    });
}

ModelThread::~ModelThread() {
    using namespace std::chrono_literals;
    for (auto patience = 500ms; ended_.wait_for(patience) != std::future_status::ready; patience = 1ms)
        interrupt();
    thread_.join();
}

void ModelThread::interrupt() {
    os::interrupt(thread_);
}

std::string reasonOf(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure))
        return translated(
            "the computer has too little free memory for this design; close other programs, and run it again");
    return failure.what();
}

} // namespace swordsim
