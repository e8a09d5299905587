#pragma once

#include "core/causes/Cause.h"
#include "core/design/Design.h"

#include <QCoreApplication>

namespace swordsim {

/// A cause as HTML. Its links are "ask:STEP:OPERAND", "moment:STEP" and "code:STEP".
class CauseText {
    Q_DECLARE_TR_FUNCTIONS(CauseText)

public:
    /// `asked` is the operand that the next step explains, if there is one.
    static QString html(const Design& design, const Cause& cause, int step, const std::string& asked);

private:
    static QString change(const Cause& cause, int step);
    static QString origin(const Design& design, const Cause& cause, int step);
    static QString operands(const Cause& cause, int step, const std::string& asked);
};

} // namespace swordsim
