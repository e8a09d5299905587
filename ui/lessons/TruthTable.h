#pragma once

#include "ui/lessons/LessonPlayer.h"

#include <QTableWidget>

namespace swordsim {

/// The step's truth table. The row of the switches is lit, and choosing a row moves them.
class TruthTable : public QTableWidget {
    Q_OBJECT

public:
    TruthTable(Workbench& workbench, const LessonPlayer& player);

    /// Takes no more than `height`, with type of no more than `pixels`.
    void fit(int height, int pixels);

private:
    void fill();
    void follow();
    void choose(const QModelIndex& cell);

    Workbench& workbench_;
    const LessonPlayer& player_;
    int lit_ = -1;
};

} // namespace swordsim
