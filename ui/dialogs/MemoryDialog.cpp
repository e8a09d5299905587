#include "ui/dialogs/MemoryDialog.h"

#include "core/memory/Conversion.h"
#include "core/memory/MemoryFile.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QDir>
#include <QPainter>
#include <QScrollArea>

namespace swordsim {
namespace {

constexpr QSize thumbnailSize(144, 108);

QIcon thumbnailIcon(const QImage& picture) {
    QPixmap card(thumbnailSize);
    card.fill(theme().grid);
    QPainter painter(&card);
    painter.drawImage((card.width() - picture.width()) / 2, (card.height() - picture.height()) / 2, picture);
    painter.end();
    QIcon result(card);
    result.addPixmap(card, QIcon::Selected);
    return result;
}

} // namespace

MemoryDialog::MemoryDialog(const Findings& findings, Choices before, QWidget* parent)
    : ChoiceDialog(tr("Contents of the ROMs"),
                   tr("The project does not say which file fills these ROMs. Click the right one for each."), parent),
      before_(std::move(before)) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    for (const Findings::OpenMemory& memory : findings.openMemories) {
        QLabel* title = plainLabel(tr("%1, %2 bits wide").arg(qt(memory.module), QString::number(memory.width)));
        title->setFont(sizedFont(13, true));
        auto* gallery = galleries_[memory.module] = new QListWidget;
        gallery->setAccessibleName(qt(memory.module));
        gallery->setViewMode(QListView::IconMode);
        gallery->setMovement(QListView::Static);
        gallery->setWrapping(false);
        gallery->setIconSize(thumbnailSize);
        gallery->setGridSize(thumbnailSize + QSize(16, 30));
        gallery->setTextElideMode(Qt::ElideLeft);
        gallery->setFixedHeight(thumbnailSize.height() + 46);
        for (const QString& candidate : memory.candidates)
            (new QListWidgetItem(thumbnailIcon({}), candidate, gallery))->setToolTip(plainTip(candidate));
        connect(gallery, &QListWidget::itemSelectionChanged, this, &MemoryDialog::checkAnswers);
        column->addWidget(title);
        column->addWidget(gallery);
    }
    column->addStretch(1);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);
    body().addWidget(scroll);
    resize(720, std::min(page->sizeHint().height() + 120, 660));
    checkAnswers();
    drawThumbnails(findings);
}

void MemoryDialog::drawThumbnails(const Findings& findings) {
    background_.start([this, findings](const std::stop_token& stop) {
        for (const Findings::OpenMemory& memory : findings.openMemories)
            for (int row = 0; row < memory.candidates.size() && !stop.stop_requested(); ++row) {
                QImage picture;
                try {
                    const Words words = readWords(QDir(findings.folder).filePath(memory.candidates[row]));
                    picture = decodeWords(words, {guessPictureSize(words), &PixelFormat::forBits(memory.width)})
                                  .image.scaled(thumbnailSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
                } catch (const Error&) {
                    // It may be chosen without a picture, and the build then says what is wrong with it.
                }
                background_.tell(stop, [this, module = memory.module, row, picture] {
                    galleries_.at(module)->item(row)->setIcon(thumbnailIcon(picture));
                });
            }
    });
}

void MemoryDialog::checkAnswers() {
    for (const auto& [module, gallery] : galleries_)
        if (gallery->selectedItems().empty())
            return setObjection(tr("%1 has no file yet.").arg(qt(module)));
    setObjection({});
}

Choices MemoryDialog::choices() const {
    Choices chosen = before_;
    for (const auto& [module, gallery] : galleries_)
        for (const QListWidgetItem* item : gallery->selectedItems())
            chosen.memories[module] = item->text().toStdString();
    return chosen;
}

} // namespace swordsim
