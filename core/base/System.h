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

/// Makes the operating system kill a child process, and all that the child has started, when this object is destroyed
/// or our process ends, even by a crash.
class Lifeline {
public:
    /// Throws Error.
    Lifeline();
    ~Lifeline();
    Lifeline(const Lifeline&) = delete;
    Lifeline& operator=(const Lifeline&) = delete;

    /// The child calls this between fork() and exec(). It gets a process group of its own.
    void attachThisProcess() const;

private:
    std::array<int, 2> pipe_{};
};

/// A child calls this between fork() and exec(). It lowers the child's priority, and sets each limit that is not zero.
void confineProcess(std::uint64_t processorSeconds, std::uint64_t memoryBytes, std::uint64_t fileBytes);
/// Ends a process that is attached to a lifeline, and all that it has started.
void endProcessGroup(std::int64_t leader);

/// While this object exists, C libraries treat the text of this thread as UTF-8.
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
