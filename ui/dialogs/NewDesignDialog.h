#pragma once

#include "ui/state/Copies.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace swordsim {

/// Makes a folder with a copy of one of some designs.
class NewDesignDialog : public QDialog {
    Q_OBJECT

public:
    NewDesignDialog(const QString& title, std::vector<Original> originals, const QString& place, QWidget* parent);

    void accept() override;

signals:
    void made(const QString& folder);

private:
    void proposeName();

    std::vector<Original> originals_;
    QListWidget* list_ = new QListWidget;
    QLineEdit* name_ = new QLineEdit;
    QLineEdit* place_ = new QLineEdit;
    QLabel* failure_;
};

} // namespace swordsim
