#include "core/board/Line.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <utility>

namespace swordsim {

Line::Line(const Pin& pin) : driven_(pin.mask()), sensed_(PinWord{1} << pin.otherBit.value_or(0)) {
    if (!pin.otherBit)
        throw Error(translated("the pin '%1' must have two_way = true", pin.name));
    if (pin.direction != Pin::Direction::Input)
        std::swap(driven_, sensed_);
    if (pin.port.empty())
        sensed_ = 0;
}

} // namespace swordsim
