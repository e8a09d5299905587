#include "core/board/Controls.h"

#include <utility>

namespace swordsim {

DirectControls::DirectControls(const PartSpec& spec)
    : pins_(&spec.bus(spec.kind == PartSpec::Kind::Switches ? "levers" : "buttons")), contacts_(spec) {}

void DirectControls::drive(SimTime now, PinWord /*outputs*/, PinWord& inputs) {
    contacts_.bounceUntil(now);
    for (std::size_t i = 0; i < pins_->size(); ++i)
        (*pins_)[i].setActive(inputs, contacts_.closed(i));
}

KeyMatrix::KeyMatrix(const PartSpec& spec) : rows_(spec.bus("rows").size()), contacts_(spec) {
    for (const char* role : {"rows", "columns"})
        for (const Pin& pin : spec.bus(role))
            sensed_ |= lines_.emplace_back(pin).sensed();
}

std::uint64_t KeyMatrix::joinedTo(std::uint64_t lines) const {
    const std::size_t columns = lines_.size() - rows_;
    for (std::uint64_t before = 0; contacts_.any() && std::exchange(before, lines) != lines;)
        for (std::size_t key = 0; key < rows_ * columns; ++key) {
            if (!contacts_.closed(key))
                continue;
            const std::uint64_t row = std::uint64_t{1} << (key / columns);
            const std::uint64_t column = std::uint64_t{1} << (rows_ + key % columns);
            const std::uint64_t ends = row | column;
            if ((lines & ends) != 0)
                lines |= ends;
        }
    return lines;
}

void KeyMatrix::drive(SimTime now, PinWord outputs, PinWord& inputs) {
    contacts_.bounceUntil(now);
    std::uint64_t sources = 0;
    for (std::size_t i = 0; i < lines_.size(); ++i)
        sources |= std::uint64_t{lines_[i].designPulls(outputs, inputs)} << i;
    // The board does not pull a line that the design pulls, or it could not see when the design releases the line.
    const std::uint64_t pulled = joinedTo(sources) & ~sources;
    for (std::size_t i = 0; i < lines_.size(); ++i)
        lines_[i].pull(inputs, (pulled >> i & 1) != 0);
}

} // namespace swordsim
