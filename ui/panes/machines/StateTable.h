#pragma once

#include "core/design/StateMachine.h"

#include <QTreeWidget>

namespace swordsim {

/// A machine as a table: a row for each transition, with the outputs of the state that it leaves.
class StateTable : public QTreeWidget {
    Q_OBJECT

public:
    StateTable();

    void setMachine(const StateMachine& machine);
    /// Marks the rows of a state, by its index.
    void showState(int state);

private:
    int current_ = -1;
};

} // namespace swordsim
