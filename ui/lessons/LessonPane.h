#pragma once

#include "ui/lessons/TruthTable.h"

#include <QLabel>
#include <QPushButton>
#include <QTextEdit>

namespace swordsim {

/// The step's text, as large as there is room for, with its truth table and the buttons for stepping.
class LessonPane : public QWidget {
    Q_OBJECT

public:
    LessonPane(Workbench& workbench, LessonPlayer& player);

    QSize minimumSizeHint() const override { return {280, 300}; }

protected:
    void resizeEvent(QResizeEvent*) override { showStep(); }
    void paintEvent(QPaintEvent*) override;

private:
    void showStep();
    void fit();

    LessonPlayer& player_;
    QLabel* title_;
    QLabel* count_;
    QTextEdit* text_ = new QTextEdit;
    TruthTable* table_;
    QPushButton* back_ = new QPushButton(tr("Back"));
    QPushButton* next_ = new QPushButton(tr("Next"));
};

} // namespace swordsim
