#include "core/board/Line.h"

#include "core/base/Error.h"

#include <utility>

namespace swordsim {

Line::Line(const Pin& pin) : driven_(pin.mask()), sensed_(PinWord{1} << pin.otherBit.value_or(0)) {
    if (!pin.otherBit)
        throw Error("the pin '" + pin.name + "' must have two_way = true");
    if (pin.direction != Pin::Direction::Input)
        std::swap(driven_, sensed_);
    if (pin.port.empty())
        sensed_ = 0;
}

} // namespace swordsim
