// The program of a Verilated test bench. Its arguments are the limit of time in steps, the path of the waveforms, and
// their limit in bytes. Its output has the marks that Transcript reads.

#include "Bench.h"
#include "verilated_vcd_c.h"

#include <cinttypes>
#include <cstdarg>
#include <cstring>

namespace {

class CountedFile : public VerilatedVcdFile {
public:
    ssize_t write(const char* bytes, ssize_t count) override {
        written += count;
        return VerilatedVcdFile::write(bytes, count);
    }

    std::uint64_t written = 0;
};

/// The runtime's own flag cannot serve, since it is set before the message of a fatal error is printed.
bool isSilenced = false;

void printTime() {
    std::printf("\036%" PRIu64 "\037", Verilated::threadContextp()->time());
}

} // namespace

int printWithTime(const char* format, ...) {
    // A block goes on after $finish until it waits, and must not be heard.
    if (isSilenced)
        return 0;
    va_list arguments;
    va_start(arguments, format);
    char* text = nullptr;
    const int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (size < 0)
        return size;
    printTime();
    std::fputs(text, stdout);
    if (std::strstr(text, "\036F\037")) {
        isSilenced = true;
        Verilated::threadContextp()->gotFinish(true);
    }
    std::free(text);
    return size;
}

void vl_finish(const char*, int, const char*) {
    printWithTime("\036F\037");
}

// $error and a failed assertion come here after their message, and the run goes on.
void vl_stop_maybe(const char*, int, const char*, bool) {}

int main(int, char** arguments) {
    constexpr std::uint64_t reports = 1000;
    const std::uint64_t limit = std::stoull(arguments[1]);
    const std::uint64_t largestWaves = std::stoull(arguments[3]);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);

    VerilatedContext context;
    context.threads(1);
    context.randSeed(1); // With 0, every run would get other numbers.
    context.traceEverOn(true);
    Vbench bench(&context, "");
    CountedFile file;
    VerilatedVcdC waves(&file);
#if VM_TRACE
    bench.trace(&waves, 99);
    waves.open(arguments[2]);
#endif

    for (std::uint64_t nextReport = 0;;) {
        bench.eval();
        if (waves.isOpen() && file.written < largestWaves)
            waves.dump(context.time());
        if (context.gotFinish() || !bench.eventsPending() || context.time() == limit)
            break;
        context.time(std::min<std::uint64_t>(bench.nextTimeSlot(), limit));
        if (context.time() >= nextReport) {
            printTime();
            std::fflush(stdout);
            nextReport = context.time() + std::min<std::uint64_t>(context.time() / 100, limit / reports);
        }
    }
    printTime();
    if (!context.gotFinish())
        std::printf(bench.eventsPending() ? "\036L\037" : "\036F\037");
    isSilenced = false;
    bench.final();
    waves.close();
}
