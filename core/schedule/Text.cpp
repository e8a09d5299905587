#include "core/schedule/Text.h"

#include <cctype>
#include <iomanip>

namespace swordsim::schedule {

std::string hex(std::uint64_t number) {
    return text("0x", std::hex, number, "U");
}

std::string quoted(const std::string& bytes) {
    std::string result = "\"";
    for (const unsigned char byte : bytes)
        if (std::isalnum(byte) != 0 ||
            std::string_view(" %.:_-").find(static_cast<char>(byte)) != std::string_view::npos)
            result += static_cast<char>(byte);
        else
            result += text("\\", std::oct, std::setw(3), std::setfill('0'), static_cast<int>(byte));
    return result + '"';
}

std::string verilogNumber(int width, std::uint64_t value) {
    return text(width, "'h", std::hex, value);
}

} // namespace swordsim::schedule
