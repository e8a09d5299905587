#pragma once

#include "ui/panes/bench/BenchSession.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace swordsim {

/// Chooses a bench, runs and stops it, and says how its run has ended.
class BenchBar : public QWidget {
    Q_OBJECT

public:
    explicit BenchBar(BenchSession& session);

signals:
    void newBenchRequested();

private:
    QPushButton* addButton(const QString& text, const QString& tip, const std::function<void()>& act);
    void applyTime();
    void refresh();
    void listBenches();
    QString progressText() const;
    QString endingText() const;

    BenchSession& session_;
    QHBoxLayout* row_ = new QHBoxLayout;
    QComboBox* benches_ = new QComboBox;
    QLineEdit* time_ = new QLineEdit;
    QPushButton* run_;
    QPushButton* continue_;
    QLabel* status_;
};

} // namespace swordsim
