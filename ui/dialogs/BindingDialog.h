#pragma once

#include "ui/dialogs/ChoiceDialog.h"

#include <QComboBox>
#include <QTableWidget>

namespace swordsim {

/// Asks for the board, the top, and the pin of each port bit.
class BindingDialog : public ChoiceDialog {
    Q_OBJECT

public:
    BindingDialog(const Findings& findings, Choices before, QWidget* parent);

protected:
    Choices choices() const override;

private:
    void propose();
    void checkPins();
    QString pinAt(int row) const;

    Findings findings_;
    Choices before_;
    QComboBox* board_ = new QComboBox;
    QComboBox* top_ = new QComboBox;
    QTableWidget* table_ = new QTableWidget;
};

} // namespace swordsim
