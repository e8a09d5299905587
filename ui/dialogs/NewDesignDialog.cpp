#include "ui/dialogs/NewDesignDialog.h"

#include "core/base/Error.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>

namespace swordsim {

NewDesignDialog::NewDesignDialog(const QString& title, std::vector<Original> originals, const QString& place,
                                 QWidget* parent)
    : QDialog(parent), originals_(std::move(originals)), failure_(plainLabel({}, theme().danger)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setAccessibleName(tr("Start from"));
    list_->setSpacing(3);
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Original& original : originals_)
        list_->addItem(original.title + "\n" + original.summary);
    list_->setMinimumHeight(list_->count() * (2 * fontMetrics().height() + 12) + 8);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    name_->setAccessibleName(tr("Name"));
    place_->setAccessibleName(tr("Place"));
    place_->setText(place);
    failure_->setWordWrap(true);

    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto* placeRow = new QHBoxLayout;
    placeRow->addWidget(place_, 1);
    placeRow->addWidget(browse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* form = new QFormLayout;
    form->addRow(tr("New folder"), name_);
    form->addRow(tr("Inside"), placeRow);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_, 1);
    column->addLayout(form);
    column->addWidget(failure_);
    column->addWidget(buttons);
    setMinimumWidth(px(620));

    connect(list_, &QListWidget::currentRowChanged, this, &NewDesignDialog::proposeName);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewDesignDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, {}, place_->text()); !folder.isEmpty())
            place_->setText(folder);
    });
    list_->setCurrentRow(0);
    name_->setFocus();
}

void NewDesignDialog::proposeName() {
    if (name_->isModified() || list_->currentRow() < 0)
        return;
    const QString stem = "my-" + QFileInfo(originals_[list_->currentRow()].folder).fileName();
    QString name = stem;
    for (int number = 2; QDir(place_->text()).exists(name); ++number)
        name = stem + "-" + QString::number(number);
    name_->setText(name);
    name_->selectAll();
}

void NewDesignDialog::accept() {
    if (name_->text().trimmed().isEmpty() || list_->currentRow() < 0)
        return failure_->setText(tr("The new folder needs a name."));
    if (!QFileInfo(place_->text()).isDir())
        return failure_->setText(tr("There is no folder %1.").arg(place_->text()));
    const QString target = QDir::cleanPath(QDir(place_->text()).absoluteFilePath(name_->text().trimmed()));
    try {
        copyDesign(originals_[list_->currentRow()].folder, target);
    } catch (const Error& error) {
        return failure_->setText(QString::fromUtf8(error.what()));
    }
    QDialog::accept();
    emit made(target);
}

} // namespace swordsim
