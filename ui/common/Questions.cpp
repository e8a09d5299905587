#include "ui/common/Questions.h"

#include <QMessageBox>
#include <QPushButton>

namespace swordsim {

int askUser(QWidget* parent, const QString& question, const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, "swordsim", question, QMessageBox::Cancel, parent->window());
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, buttons.empty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    // The box may come up while the user types, and a stray Enter must lose nothing.
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

} // namespace swordsim
