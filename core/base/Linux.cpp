#include "core/base/System.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <dlfcn.h>
#include <sys/resource.h>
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

void confineProcess(std::uint64_t mostBytes) {
    const rlimit memory{mostBytes, mostBytes};
    setpgid(0, 0);
    setrlimit(RLIMIT_AS, &memory);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 2);
}

void endProcessGroup(std::int64_t leader) {
    kill(-static_cast<pid_t>(leader), SIGKILL);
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
