#include "core/base/System.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <system_error>
#include <unistd.h>

namespace swordsim::os {

std::shared_ptr<void> openLibrary(const std::string& file) {
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    return handle ? std::shared_ptr<void>(handle, dlclose) : nullptr;
}

std::string libraryError() {
    return dlerror();
}

void* findSymbol(void* library, const char* name) {
    return dlsym(library, name);
}

Lifeline::Lifeline() {
    if (pipe2(pipe_.data(), O_CLOEXEC) != 0)
        throw Error(translated("cannot start a program: %1", std::generic_category().message(errno)));
}

Lifeline::~Lifeline() {
    close(pipe_[1]);
    close(pipe_[0]);
}

// Only we hold the pipe's writing end. When that closes, the kernel sends the reading end's signal to its owner, which
// is the whole group. PR_SET_PDEATHSIG would reach the child alone, and both Verilator and g++ start others.
void Lifeline::attachThisProcess() const {
    setpgid(0, 0);
    fcntl(pipe_[0], F_SETFD, 0);
    fcntl(pipe_[0], F_SETOWN, -getpid());
    fcntl(pipe_[0], F_SETSIG, SIGKILL);
    fcntl(pipe_[0], F_SETFL, O_ASYNC);
}

void confineProcess(std::uint64_t processorSeconds, std::uint64_t memoryBytes, std::uint64_t fileBytes) {
    const auto limit = [](int resource, rlim_t soft, rlim_t hard) {
        const rlimit both{soft, hard};
        setrlimit(resource, &both);
    };
    // The soft limit sends a signal that tells why the process ended. The hard one is for a process that ignores it.
    if (processorSeconds > 0)
        limit(RLIMIT_CPU, processorSeconds, processorSeconds + 1);
    if (memoryBytes > 0)
        limit(RLIMIT_AS, memoryBytes, memoryBytes);
    if (fileBytes > 0)
        limit(RLIMIT_FSIZE, fileBytes, fileBytes);
    limit(RLIMIT_CORE, 0, 0);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 2);
}

void endProcessGroup(std::int64_t leader) {
    kill(-static_cast<pid_t>(leader), SIGKILL);
}

Utf8Locale::Utf8Locale() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    restore_ = {uselocale(utf8), uselocale};
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, [](const char* name) {
        const char* value = std::getenv(name);
        return value && *value != '\0';
    });
}

} // namespace swordsim::os
