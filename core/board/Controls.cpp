#include "core/board/Controls.h"

#include <algorithm>
#include <utility>

namespace swordsim {

Contacts::Contacts(const PartSpec& spec)
    : names_(std::make_shared<std::vector<std::string>>(spec.controls())),
      areSwitches_(spec.kind == PartSpec::Kind::Switches) {}

void Contacts::act(const Action& action) {
    using enum Action::Kind;
    const auto found = std::ranges::find(*names_, action.target);
    if (found == names_->end() || (action.kind != Set && action.kind != Press && action.kind != Release))
        return;
    const std::uint64_t bit = std::uint64_t{1} << (found - names_->begin());
    const bool closes = action.kind == Set ? action.value != 0 : action.kind == Press;
    closed_ = closes ? closed_ | bit : closed_ & ~bit;
}

void Contacts::describe(BoardView& view) const {
    for (std::size_t i = 0; i < names_->size(); ++i)
        if (closed(i))
            (areSwitches_ ? view.raised : view.held).insert((*names_)[i]);
}

DirectControls::DirectControls(const PartSpec& spec)
    : pins_(&spec.bus(spec.kind == PartSpec::Kind::Switches ? "levers" : "buttons")), contacts_(spec) {}

void DirectControls::drive(SimTime /*now*/, PinWord /*outputs*/, PinWord& inputs) {
    for (std::size_t i = 0; i < pins_->size(); ++i)
        (*pins_)[i].setActive(inputs, contacts_.closed(i));
}

KeyMatrix::KeyMatrix(const PartSpec& spec)
    : rows_(&spec.bus("rows")), columns_(&spec.bus("columns")), contacts_(spec) {}

void KeyMatrix::drive(SimTime /*now*/, PinWord outputs, PinWord& inputs) {
    std::uint64_t lowRows = rows_->active(outputs);
    std::uint64_t lowColumns = 0;
    for (bool spreading = contacts_.any(); std::exchange(spreading, false);)
        for (std::size_t row = 0; row < rows_->size(); ++row)
            for (std::size_t column = 0; column < columns_->size(); ++column)
                if (contacts_.closed(row * columns_->size() + column) &&
                    (lowRows >> row & 1) != (lowColumns >> column & 1)) {
                    lowRows |= std::uint64_t{1} << row;
                    lowColumns |= std::uint64_t{1} << column;
                    spreading = true;
                }
    for (std::size_t column = 0; column < columns_->size(); ++column)
        (*columns_)[column].setActive(inputs, (lowColumns >> column & 1) != 0);
}

} // namespace swordsim
