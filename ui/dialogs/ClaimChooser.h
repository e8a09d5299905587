#pragma once

#include "ui/common/Pane.h"

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace swordsim {

/// Offers what the board shows now as claims: a button for each part, and the monitor's picture for its pixels.
class ClaimChooser : public Pane {
    Q_OBJECT

public:
    explicit ClaimChooser(Workbench& workbench);

signals:
    /// `words` hold in `view`, which is the one that the user saw.
    void chosen(const swordsim::View& view, const QString& words);

protected:
    void refresh(const View& view) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addButton();
    void choose(const QString& words);

    ViewPtr shown_;
    QStringList offers_;
    QList<QPushButton*> buttons_;
    QVBoxLayout* column_;
    QLabel* picture_;
};

} // namespace swordsim
