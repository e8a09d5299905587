#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

/// All that the program asks of the operating system itself. A port to another system starts here.
namespace swordsim::os {

/// A shared library, loaded for as long as the pointer lives. Null if it cannot be; libraryError() then says why.
std::shared_ptr<void> openLibrary(const std::string& file);
std::string libraryError();
/// Null if the library has no such name.
void* findSymbol(void* library, const char* name);

/// Has the system kill a child, and all that the child starts, when this object or our process comes to any end.
class Lifeline {
public:
    /// Throws Error.
    Lifeline();
    ~Lifeline();
    Lifeline(const Lifeline&) = delete;
    Lifeline& operator=(const Lifeline&) = delete;

    /// For the child, before it becomes its program. It gets a process group of its own.
    void attachThisProcess() const;

private:
    std::array<int, 2> pipe_{};
};

/// For a child, before it becomes its program: gives it a lower priority, and each limit that is not zero.
void confineProcess(std::uint64_t processorSeconds, std::uint64_t memoryBytes, std::uint64_t fileBytes);
/// Ends a process that is attached to a lifeline, and all that it has started.
void endProcessGroup(std::int64_t leader);

/// While it lives, libraries written in C take this thread's text for UTF-8.
class Utf8Locale {
public:
    Utf8Locale();

private:
    std::shared_ptr<void> restore_;
};

/// The most memory that the program has had resident.
double peakMegabytes();
/// Whether a window could be opened.
bool hasDisplay();

} // namespace swordsim::os
