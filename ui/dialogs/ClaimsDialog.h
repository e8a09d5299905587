#pragma once

#include "core/teaching/MarkingScript.h"
#include "ui/state/Workbench.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace swordsim {

class ClaimChooser;

/// Makes a marking script from the run in the window. It stays open while the teacher works the board.
class ClaimsDialog : public QDialog {
    Q_OBJECT

public:
    ClaimsDialog(Workbench& workbench, QWidget* parent);

signals:
    void saved(const QString& path);

private:
    void add(const View& view, const QString& words);
    void removeChosen();
    void askToSave();
    void showClaims();

    Workbench& workbench_;
    RecordedClaims claims_;
    QTreeWidget* list_;
    QLabel* status_;
    QPushButton* remove_;
    QPushButton* save_;
};

} // namespace swordsim
