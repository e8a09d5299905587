#pragma once

#include "core/files/Findings.h"

#include <QBoxLayout>
#include <QDialog>

class QLabel;

namespace swordsim {

/// A question about a design that its files leave open. The answer is saved only if the user presses that button.
class ChoiceDialog : public QDialog {
    Q_OBJECT

public:
    ChoiceDialog(const QString& title, const QString& question, QWidget* parent);

signals:
    void chosen(const swordsim::Choices& choices, bool toBeSaved);

protected:
    virtual Choices choices() const = 0;
    QVBoxLayout& body() { return *body_; }
    /// While there is one, the user cannot go on.
    void setObjection(const QString& text);

private:
    QVBoxLayout* body_ = new QVBoxLayout;
    QLabel* objection_;
    QList<QPushButton*> answers_;
};

} // namespace swordsim
