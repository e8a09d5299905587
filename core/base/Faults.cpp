#include "core/base/Faults.h"

#include <array>
#include <csetjmp>
#include <csignal>
#include <dlfcn.h>
#include <mutex>
#include <utility>
#include <vector>

namespace swordsim::os {
namespace {

constexpr std::array crashSignals{SIGSEGV, SIGBUS, SIGFPE, SIGILL};
/// This signal is ignored by default, and nothing else in the program uses it.
constexpr int interruptSignal = SIGURG;

struct GuardedCall;
thread_local GuardedCall* guardedCall = nullptr;

struct GuardedCall {
    explicit GuardedCall(const void* address) : inLibrary(address) {}
    ~GuardedCall() { guardedCall = outer; }

    const void* inLibrary;
    GuardedCall* outer = guardedCall;
    sigjmp_buf exit;
};

std::array<struct sigaction, NSIG> earlierActions;

/// A thread whose stack is full can take a signal only on another stack.
class SignalStack {
public:
    SignalStack() {
        const stack_t own{.ss_sp = bytes_.data(), .ss_flags = 0, .ss_size = bytes_.size()};
        sigaltstack(&own, &earlier_);
    }
    ~SignalStack() { sigaltstack(&earlier_, nullptr); }

private:
    std::vector<char> bytes_ = std::vector<char>(128 << 10);
    stack_t earlier_{};
};

void onCrash(int signal, siginfo_t* info, void* /*context*/) {
    const bool wasSent = info->si_code <= 0;
    if (guardedCall && !wasSent)
        siglongjmp(guardedCall->exit, static_cast<int>(Fault::Crash));
    // The crash is not in guarded code. The instruction will fail again, and the earlier handler then gets the signal.
    sigaction(signal, &earlierActions[signal], nullptr);
    if (wasSent)
        raise(signal);
}

void onInterruption(int /*signal*/, siginfo_t* /*info*/, void* context) {
    const mcontext_t& registers = static_cast<ucontext_t*>(context)->uc_mcontext;
#ifdef __aarch64__
    const auto instruction = static_cast<std::uintptr_t>(registers.pc);
#else
    const auto instruction = static_cast<std::uintptr_t>(registers.gregs[REG_RIP]);
#endif
    dl_find_object library{};
    if (!guardedCall || _dl_find_object(const_cast<void*>(guardedCall->inLibrary), &library) != 0)
        return;
    if (instruction >= reinterpret_cast<std::uintptr_t>(library.dlfo_map_start) &&
        instruction < reinterpret_cast<std::uintptr_t>(library.dlfo_map_end))
        siglongjmp(guardedCall->exit, static_cast<int>(Fault::Interruption));
}

void installHandlers() {
    struct sigaction action {};
    // No signal is blocked in a handler, so a jump out of it has no mask to restore, and a call needs no system call.
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART;
    action.sa_sigaction = onCrash;
    for (const int signal : crashSignals)
        sigaction(signal, &action, &earlierActions[signal]);
    action.sa_sigaction = onInterruption;
    sigaction(interruptSignal, &action, nullptr);
}

} // namespace

Fault runGuarded(const void* inLibrary, const std::function<void()>& work) {
    static std::once_flag installed;
    std::call_once(installed, installHandlers);
    thread_local const SignalStack stack;

    GuardedCall call(inLibrary);
    switch (sigsetjmp(call.exit, 0)) {
    case static_cast<int>(Fault::Crash):
        return Fault::Crash;
    case static_cast<int>(Fault::Interruption):
        return Fault::Interruption;
    default:
        guardedCall = &call;
        work();
        return Fault::None;
    }
}

void interrupt(std::thread& thread) {
    pthread_kill(thread.native_handle(), interruptSignal);
}

} // namespace swordsim::os
