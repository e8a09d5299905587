#pragma once

#include <functional>
#include <thread>

/// Keeps the code of a loaded library from ending the program, or from holding a thread for ever.
namespace swordsim::os {

enum class Fault { None, Crash, Interruption };

/// Runs `work`, which calls into the library that the address `inLibrary` belongs to. After a fault, `work` has been
/// left without running any destructor, and the data that it was changing is half written.
Fault runGuarded(const void* inLibrary, const std::function<void()>& work);

/// Ends the thread's runGuarded(), if it is in the library's own code at this instant. Anywhere else it might hold a
/// lock, so nothing happens there, and the caller tries again.
void interrupt(std::thread& thread);

} // namespace swordsim::os
