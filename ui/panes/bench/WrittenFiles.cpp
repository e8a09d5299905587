#include "ui/panes/bench/WrittenFiles.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/memory/PixelDump.h"
#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QGridLayout>
#include <QUrl>

namespace swordsim {

WrittenFiles::WrittenFiles(BenchSession& session, QWidget* pictureView)
    : session_(session), save_(new QPushButton(tr("Save the picture…"))), caption_(plainLabel({}, theme().dimText)) {
    names_->setAccessibleName(tr("Files that the test bench wrote"));
    names_->setFrameShape(QFrame::NoFrame);
    text_->setAccessibleName(tr("The start of the file"));
    text_->setReadOnly(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    keepMonoFont(text_);
    views_->addWidget(text_);
    views_->addWidget(pictureView);
    caption_->setWordWrap(true);
    format_->setAccessibleName(tr("Pixel format"));
    format_->addItem(tr("Colours: red first"));
    for (const PixelFormat& format : PixelFormat::all())
        format_->addItem(QString(format.name).toUpper(), format.name);
    auto* open = new QPushButton(tr("Open the folder"));

    auto* side = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{names_, caption_, format_, save_, open})
        side->addWidget(widget);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 4);
    row->addLayout(side, 1);
    row->addWidget(views_, 4);

    connect(&session, &BenchSession::runEnded, this, &WrittenFiles::listFiles);
    connect(names_, &QListWidget::currentRowChanged, this, &WrittenFiles::loadChosen);
    connect(format_, &QComboBox::activated, this, &WrittenFiles::loadChosen);
    connect(save_, &QPushButton::clicked, this, &WrittenFiles::savePicture);
    connect(open, &QPushButton::clicked, this, [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(session_.result().scratch)))
            emit failed(tr("No program opens folders. The files are in %1.").arg(session_.result().scratch));
    });
}

void WrittenFiles::listFiles() {
    const QStringList& written = session_.result().written;
    const QString chosen = names_->currentItem() ? names_->currentItem()->text() : QString();
    names_->clear();
    names_->addItems(written);
    names_->setCurrentRow(static_cast<int>(std::max<qsizetype>(written.indexOf(chosen), 0)));
}

void WrittenFiles::loadChosen() {
    background_.stop();
    if (!names_->currentItem())
        return;
    const QString path = QDir(session_.result().scratch).filePath(names_->currentItem()->text());
    background_.start([this, path, format = format_->currentData().toString()](const std::stop_token& stop) {
        background_.tell(stop, [this, preview = previewOf(path, format)] { showPreview(preview); });
    });
}

WrittenFiles::Preview WrittenFiles::previewOf(const QString& path, const QString& format) {
    constexpr qint64 shownBytes = 64 << 10;
    constexpr int shortestSide = 4;
    try {
        const PixelDump dump(readFile(path), path.toStdString());
        const DecodedPicture picture =
            dump.decode({.format = format.isEmpty() ? nullptr : &PixelFormat::named(format)});
        const QSize size = dump.size();
        // Any table of three numbers reads as pixels, but only a picture fills most of its rectangle.
        if (std::min(size.width(), size.height()) >= shortestSide &&
            2 * picture.missing < size.width() * size.height()) {
            QString caption = tr("%1 × %2 pixels.").arg(size.width()).arg(size.height());
            if (picture.unknown > 0)
                caption += ' ' + tr("%L1 are X or Z, and are shown in magenta.").arg(picture.unknown);
            return {.picture = picture.image, .caption = caption};
        }
    } catch (const Error&) {
        // What is no pixel dump is shown as text.
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {.caption = file.errorString()};
    const QByteArray start = file.read(shownBytes);
    const QString caption = file.size() > shownBytes ? tr("%L1 bytes, of which the start is shown.") : tr("%L1 bytes.");
    return {.text = start.contains('\0') ? QString() : decodeText(start), .caption = caption.arg(file.size())};
}

void WrittenFiles::showPreview(const Preview& preview) {
    picture_ = preview.picture;
    text_->setPlainText(preview.text);
    caption_->setText(preview.caption);
    views_->setCurrentIndex(picture_.isNull() ? 0 : 1);
    format_->setVisible(!picture_.isNull());
    save_->setVisible(!picture_.isNull());
    emit pictureChanged(picture_);
}

void WrittenFiles::savePicture() {
    QFileDialog dialog(this, tr("Save the picture"), {}, tr("PNG picture") + " (*.png)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    const QImage picture = picture_;
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        OutputFile file(dialog.selectedFiles().value(0));
        writePng(file, picture);
    } catch (const Error& error) {
        emit failed(qt(error.what()));
    }
}

} // namespace swordsim
