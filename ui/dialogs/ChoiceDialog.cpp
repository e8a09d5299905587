#include "ui/dialogs/ChoiceDialog.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace swordsim {

ChoiceDialog::ChoiceDialog(const QString& title, const QString& question, QWidget* parent)
    : QDialog(parent), objection_(plainLabel({}, theme().warning)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* text = plainLabel(question);
    text->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    for (const bool saves : {false, true}) {
        answers_ << buttons->addButton(saves ? tr("Save in design.toml and run") : tr("Run"),
                                       QDialogButtonBox::ActionRole);
        connect(answers_.back(), &QPushButton::clicked, this, [this, saves] {
            accept();
            emit chosen(choices(), saves);
        });
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(text);
    column->addLayout(body_, 1);
    column->addWidget(objection_);
    column->addWidget(buttons);
    answers_.front()->setDefault(true);
}

void ChoiceDialog::setObjection(const QString& text) {
    objection_->setText(text);
    for (QPushButton* answer : answers_)
        answer->setEnabled(text.isEmpty());
}

} // namespace swordsim
