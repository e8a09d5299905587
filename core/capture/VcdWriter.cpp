#include "core/capture/VcdWriter.h"

#include <algorithm>
#include <bit>
#include <set>

namespace swordsim {
namespace {

constexpr std::size_t vcdFlushSize = std::size_t{64} << 10;

/// Readers take brackets for a bit range, "$" for a keyword and a space for the end of the name.
std::string identifier(std::string_view name) {
    const auto isPlain = [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '.';
    };
    std::string result;
    for (const char c : name) {
        if (c != '@' && c != ']')
            result += isPlain(c) ? c : '_';
    }
    return result.empty() ? "_" : result;
}

/// Letters only, so that no code looks like a keyword or a time.
std::string codeFor(std::size_t index) {
    constexpr std::size_t letters = 26;
    std::string code;
    do {
        code += static_cast<char>('A' + index % letters);
        index /= letters;
    } while (index != 0);
    return code;
}

} // namespace

VcdWriter::VcdWriter(std::function<void(std::string_view)> write, const std::string& scope,
                     const std::vector<VcdSignal>& variables)
    : write_(std::move(write)) {
    text_ = "$version swordsim $end\n$timescale 1ps $end\n$scope module " + identifier(scope) + " $end\n";
    std::set<std::string> taken;
    for (const VcdSignal& variable : variables) {
        std::string name = identifier(variable.name);
        while (!taken.insert(name).second)
            name += '_';
        widths_.push_back(std::clamp(variable.width, 1, 64));
        codes_.push_back(codeFor(codes_.size()));
        text_ += "$var wire " + std::to_string(widths_.back()) + ' ' + codes_.back() + ' ' + name + " $end\n";
    }
    text_ += "$upscope $end\n$enddefinitions $end\n";
    flush();
}

void VcdWriter::add(const std::vector<Trace>& piece) {
    merger_.add(piece, [this](SimTime time, const std::vector<std::size_t>& changed) {
        appendTime(time);
        for (const std::size_t index : changed)
            appendValue(index, merger_.values()[index]);
        if (text_.size() >= vcdFlushSize)
            flush();
    });
}

void VcdWriter::finish() {
    if (const auto end = merger_.end())
        appendTime(*end);
    flush();
}

void VcdWriter::appendValue(std::size_t index, std::int64_t value) {
    const int width = widths_[index];
    const std::uint64_t bits = static_cast<std::uint64_t>(value) & (~std::uint64_t{0} >> (64 - width));
    if (width > 1)
        text_ += 'b';
    for (int bit = std::max<int>(std::bit_width(bits), 1) - 1; bit >= 0; --bit)
        text_ += ((bits >> bit) & 1) != 0 ? '1' : '0';
    if (width > 1)
        text_ += ' ';
    text_ += codes_[index];
    text_ += '\n';
}

void VcdWriter::appendTime(SimTime time) {
    text_ += '#' + std::to_string(time.count()) + '\n';
}

void VcdWriter::flush() {
    write_(text_);
    text_.clear();
}

} // namespace swordsim
