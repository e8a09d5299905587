#include "ui/dialogs/ClaimsDialog.h"

#include "core/files/Files.h"
#include "ui/common/Questions.h"
#include "ui/common/Style.h"
#include "ui/dialogs/ClaimChooser.h"
#include "ui/state/Wording.h"

#include <QtWidgets>

namespace swordsim {

ClaimsDialog::ClaimsDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent), workbench_(workbench), list_(new QTreeWidget), status_(plainLabel({}, theme().warning)),
      remove_(new QPushButton(tr("Remove"))), save_(new QPushButton(tr("Save as…"))) {
    setWindowTitle(tr("Make a marking script"));
    QLabel* help =
        plainLabel(tr("Run the model answer, and work the board as every hand-in will be worked. Whenever it "
                      "shows something that all must show, click that here."),
                   theme().dimText);
    help->setWordWrap(true);
    status_->setWordWrap(true);
    auto* chooser = new ClaimChooser(workbench);
    list_->setAccessibleName(tr("Claims"));
    list_->setHeaderLabels({tr("Time"), tr("Claim")});
    list_->setRootIsDecorated(false);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto* restart = new QPushButton(tr("Restart the board"));
    restart->setToolTip(tr("The script begins at power-on, so a short run is marked sooner"));
    auto* close = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {restart, remove_, save_, close}) {
        button->setAutoDefault(false);
        button->setAccessibleName(button->text());
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(help);
    column->addWidget(chooser);
    column->addWidget(list_, 1);
    column->addWidget(status_);
    column->addLayout(buttons);
    resize(QSize(px(460), px(600)).boundedTo(screen()->availableSize() * 0.9));
    // In the middle of the window it would cover the board, which the teacher must work.
    move(parent->mapToGlobal(QPoint(px(10), px(90))));
    showClaims();

    connect(chooser, &ClaimChooser::chosen, this, &ClaimsDialog::add);
    connect(restart, &QPushButton::clicked, &workbench_, &Workbench::restart);
    connect(remove_, &QPushButton::clicked, this, &ClaimsDialog::removeChosen);
    connect(save_, &QPushButton::clicked, this, &ClaimsDialog::askToSave);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(list_, &QTreeWidget::itemSelectionChanged, this,
            [this] { remove_->setEnabled(!list_->selectedItems().isEmpty()); });
}

void ClaimsDialog::add(const View& view, const QString& words) {
    const std::vector<Event>& events = view.history.events();
    const int contradicted = claims_.countContradictedBy(events);
    const QString question =
        tr("The inputs of this run are not those of the run in which earlier claims were made. A script has only one "
           "run, so those claims would be dropped: %1 in all.");
    if (contradicted > 0 && askUser(this, question.arg(contradicted), {tr("Drop them")}) < 0)
        return;
    try {
        claims_.add(view.now, words, events);
    } catch (const Error& error) {
        return status_->setText(QString::fromUtf8(error.what()));
    }
    showClaims();
}

void ClaimsDialog::removeChosen() {
    for (int row = list_->topLevelItemCount() - 1; row >= 0; --row)
        if (list_->topLevelItem(row)->isSelected())
            claims_.remove(row);
    showClaims();
}

void ClaimsDialog::showClaims() {
    list_->clear();
    for (const ScriptLine& claim : claims_.claims())
        new QTreeWidgetItem(list_, {momentText(claim.when, 3), claim.words});
    list_->scrollToBottom();
    status_->clear();
    remove_->setEnabled(false);
    save_->setEnabled(!claims_.claims().empty());
}

void ClaimsDialog::askToSave() {
    auto* dialog = new QFileDialog(this, tr("Save the marking script"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("script");
    dialog->selectFile("marking.script");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        try {
            writeFile(path, claims_.text().toUtf8());
        } catch (const Error& error) {
            return status_->setText(QString::fromUtf8(error.what()));
        }
        status_->setText(tr("Saved. Tools > Mark a class runs it on the hand-ins."));
        emit saved(path);
    });
    dialog->open();
}

} // namespace swordsim
