#pragma once

#include "core/teaching/Mark.h"

#include <QTreeWidget>

namespace swordsim {

/// A row for each hand-in, and below it the problem, the failed claims and the warnings.
class MarkList : public QTreeWidget {
    Q_OBJECT

public:
    MarkList();

    void begin(const std::vector<HandIn>& handIns, const std::vector<Claim>& claims);
    void setMark(std::size_t index, const Mark& mark);

signals:
    /// `moment` is set for a failed claim.
    void openRequested(std::size_t index, std::optional<swordsim::SimTime> moment);

private:
    std::vector<Claim> claims_;
};

} // namespace swordsim
