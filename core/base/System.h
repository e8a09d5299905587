#pragma once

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

/// For a child, before it becomes its program: gives it a process group, a limit on memory and a lower priority.
void confineProcess(std::uint64_t mostBytes);
/// Ends a confined process and all that it has started.
void endProcessGroup(std::int64_t leader);

/// The most memory that the program has had resident.
double peakMegabytes();
/// Whether a window could be opened.
bool hasDisplay();

} // namespace swordsim::os
