#include "ui/lessons/StepDialog.h"

#include "core/base/Error.h"
#include "ui/common/Style.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace swordsim {

StepDialog::StepDialog(const QString& path, const Writer& write, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Add this view as a step"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(px(560));
    auto* text = new QPlainTextEdit;
    text->setAccessibleName(tr("Text of the step"));
    text->setPlaceholderText(tr("What should the class see here? You can use Markdown."));
    text->setTabChangesFocus(true);
    auto* file = new QLineEdit(path);
    file->setAccessibleName(tr("Lesson file"));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    QLabel* failure = plainLabel({}, theme().danger);
    failure->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(tr("Add the step"), QDialogButtonBox::AcceptRole);
    add->setAccessibleName(add->text());

    auto* fileRow = new QHBoxLayout;
    fileRow->addWidget(file, 1);
    fileRow->addWidget(browse);
    auto* form = new QFormLayout(this);
    form->addRow(text);
    form->addRow(tr("At the end of"), fileRow);
    form->addRow(failure);
    form->addRow(buttons);

    connect(browse, &QPushButton::clicked, this, [this, file] {
        const QString chosen =
            QFileDialog::getSaveFileName(this, tr("Choose a lesson, or name a new one"), file->text(),
                                         tr("Lessons (*.toml)"), nullptr, QFileDialog::DontConfirmOverwrite);
        if (!chosen.isEmpty())
            file->setText(QFileInfo(chosen).suffix().isEmpty() ? chosen + ".toml" : chosen);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        try {
            write(QFileInfo(file->text().trimmed()).absoluteFilePath(), text->toPlainText());
            accept();
        } catch (const Error& error) {
            failure->setText(QString::fromUtf8(error.what()));
        }
    });
    text->setFocus();
}

} // namespace swordsim
