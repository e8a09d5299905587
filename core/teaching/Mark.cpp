#include "core/teaching/Mark.h"

#include "core/base/Translated.h"

namespace swordsim {

QString Mark::outcome() const {
    if (isRight())
        return QString::fromStdString("✓ " + translated("All claims hold"));
    if (problem.isEmpty())
        return QString::fromStdString("✗ " + translated("%1 failed", failed()));
    return QString::fromStdString("✗ " + translated("Did not run to the end"));
}

} // namespace swordsim
