#pragma once

#include "ui/panes/bench/BenchSession.h"

#include <QTableView>

namespace swordsim {

class BenchConsoleModel;

/// What a bench prints, each line with its moment, and the problems of its run.
class BenchConsole : public QTableView {
    Q_OBJECT

public:
    explicit BenchConsole(BenchSession& session);

signals:
    void momentChosen(swordsim::SimTime time);
    void lineRequested(const QString& path, int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void addLines(const std::vector<BenchLine>& lines);
    void addProblems();
    void wrapProblems();
    void goToMoment(const QModelIndex& index);
    void goToSource(const QModelIndex& index);

    BenchSession& session_;
    BenchConsoleModel* model_;
};

} // namespace swordsim
