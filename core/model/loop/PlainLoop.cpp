// The baseline of `swordsim bench`: an ordinary Verilator program. Each line of its input is a number of cycles and
// the input pins to run them with. After a line of 0 cycles it prints the nanoseconds spent since the last such line.

#include "Hooks.h"

#undef SWORDSIM_WHILE
#define SWORDSIM_WHILE while

#include <Generated.h>

#include <chrono>
#include <iostream>
#include <utility>

int main() {
    swordsim::dataFolder = ".";
    VerilatedContext context;
    context.threads(1);
    Vmodel model(&context);

    std::chrono::nanoseconds spent{};
    std::uint64_t cycles = 0;
    while (std::cin >> cycles >> model.pins_i) {
        const auto start = std::chrono::steady_clock::now();
        for (std::uint64_t cycle = 0; cycle < cycles; ++cycle) {
            model.clk = 0;
            model.eval();
            model.clk = 1;
            model.eval();
        }
        spent += std::chrono::steady_clock::now() - start;
        if (cycles == 0)
            std::cout << std::exchange(spent, {}).count() << std::endl;
    }
}
