#include "ui/dialogs/CoeDialog.h"

#include "core/base/Error.h"
#include "core/files/Files.h"
#include "core/memory/MemoryFile.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/dialogs/PicturePreview.h"

#include <QtWidgets>

namespace swordsim {

CoeDialog::CoeDialog(QWidget* parent)
    : QDialog(parent),
      preview_(new PicturePreview(tr("Open or drop a picture to make a .coe or .mem of it.\n\n"
                                     "Open a .coe, .mif, .mem or a test bench's pixel dump to see its picture."),
                                  this)),
      settings_(new QWidget), name_(plainLabel()), width_(new QSpinBox), height_(new QSpinBox),
      keepsShape_(new QCheckBox(tr("Keep proportions"))), keepsEdges_(new QCheckBox(tr("Sharp edges, for pixel art"))),
      format_(new QComboBox), palette_(new QLineEdit), background_(new QLineEdit), summary_(plainLabel()),
      save_(new QPushButton(tr("Save as…"))), pause_(new QTimer(this)) {
    setWindowTitle(tr("Pictures for ROMs"));
    setAcceptDrops(true);
    settings_->setLayout(makeForm());
    settings_->setEnabled(false);
    save_->setEnabled(false);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    preview_->setObjectName("preview");
    summary_->setObjectName("summary");
    summary_->setWordWrap(true);
    summary_->setAlignment(Qt::AlignTop);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    pause_->setSingleShot(true);
    pause_->setInterval(120);

    auto* open = new QPushButton(tr("Open…"));
    auto* close = new QPushButton(tr("Close"));
    for (QPushButton* button : {open, save_, close})
        button->setAutoDefault(false);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(save_);
    buttons->addWidget(close);
    auto* side = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{open, name_, settings_, summary_})
        side->addWidget(widget);
    side->addLayout(buttons);
    auto* all = new QHBoxLayout(this);
    all->addWidget(preview_, 1);
    all->addLayout(side);

    connect(open, &QPushButton::clicked, this, &CoeDialog::askToLoad);
    connect(save_, &QPushButton::clicked, this, &CoeDialog::askToSave);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(pause_, &QTimer::timeout, this, &CoeDialog::refresh);
}

QFormLayout* CoeDialog::makeForm() {
    const auto changed = [this] { pause_->start(); };
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(1, 1 << 20);
        connect(side, &QSpinBox::valueChanged, this, [this, side] { sideEdited(side == width_); });
    }
    width_->setObjectName("width");
    height_->setObjectName("height");
    keepsShape_->setChecked(true);
    for (const PixelFormat& format : PixelFormat::all())
        format_->addItem(format.isPalette() ? tr("Palette of %1 colours").arg(1 << format.bits)
                                            : tr("%1, %2 bits").arg(QString(format.name).toUpper()).arg(format.bits));
    palette_->setPlaceholderText(tr("automatic"));
    palette_->setToolTip(tr("The colours from word 0, as in: black #ff8000"));
    background_->setPlaceholderText("black");
    background_->setToolTip(tr("What shows through transparent pixels, as in: #ff00ff"));
    connect(keepsShape_, &QCheckBox::toggled, this, [this] { sideEdited(true); });
    connect(keepsEdges_, &QCheckBox::toggled, this, changed);
    connect(format_, &QComboBox::currentIndexChanged, this, changed);
    connect(palette_, &QLineEdit::textChanged, this, changed);
    connect(background_, &QLineEdit::textChanged, this, changed);

    auto* form = new QFormLayout;
    form->setContentsMargins(0, 6, 0, 6);
    form->addRow(tr("&Width"), width_);
    form->addRow(tr("&Height"), height_);
    form->addRow(QString(), keepsShape_);
    form->addRow(QString(), keepsEdges_);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("&Palette"), palette_);
    form->addRow(tr("&Background"), background_);
    return form;
}

void CoeDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void CoeDialog::dropEvent(QDropEvent* event) {
    load(event->mimeData()->urls().value(0).toLocalFile());
}

void CoeDialog::askToLoad() {
    auto* dialog = new QFileDialog(this, tr("Open a picture, a memory file or a pixel dump"), QFileInfo(path_).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &CoeDialog::load);
    dialog->open();
}

void CoeDialog::askToSave() {
    auto* dialog = new QFileDialog(this, tr("Save as"), QFileInfo(path_).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(encoded_ ? QStringList{tr("For a memory core (*.coe)"), tr("For $readmemh (*.mem)")}
                                    : QStringList{tr("PNG pictures (*.png)")});
    dialog->setDefaultSuffix(encoded_ ? "coe" : "png");
    dialog->selectFile(QFileInfo(path_).completeBaseName() + "." + dialog->defaultSuffix());
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section("*.", 1).left(3)); });
    connect(dialog, &QFileDialog::fileSelected, this, &CoeDialog::save);
    dialog->open();
}

void CoeDialog::load(const QString& path) {
    PictureLayout layout;
    try {
        if (isPicture(path)) {
            QImage picture = readPicture(path);
            layout = {picture.size(), &PixelFormat::all().front()};
            input_ = std::move(picture);
        } else if (isMemoryFile(path)) {
            Words words = readWords(path);
            layout = layoutNotedIn(path);
            if (!layout.format)
                layout = {guessPictureSize(words), &PixelFormat::forBits(words.bits())};
            input_ = std::move(words);
        } else {
            PixelDump dump(readText(path).toUtf8(), path.toStdString());
            layout = {dump.size(), dump.decode({}).format};
            input_ = std::move(dump);
        }
    } catch (const Error& error) {
        tell(error.what(), true);
        return;
    }
    path_ = path;
    name_->setText(QFileInfo(path).fileName());
    showLayout(layout);
    refresh();
}

void CoeDialog::showLayout(const PictureLayout& layout) {
    const QSignalBlocker keepWidth(width_);
    const QSignalBlocker keepHeight(height_);
    width_->setValue(layout.size.width());
    height_->setValue(layout.size.height());
    format_->setCurrentIndex(int(layout.format - PixelFormat::all().data()));
    palette_->setText(coloursText(layout.palette));
    settings_->setEnabled(true);
    for (QWidget* widget : std::initializer_list<QWidget*>{keepsShape_, keepsEdges_, background_})
        widget->setEnabled(std::holds_alternative<QImage>(input_));
}

void CoeDialog::sideEdited(bool isWidth) {
    const int edited = (isWidth ? width_ : height_)->value();
    QSpinBox* other = isWidth ? height_ : width_;
    const QSignalBlocker noEcho(other);
    if (const auto* picture = std::get_if<QImage>(&input_); picture && keepsShape_->isChecked()) {
        const QSizeF shape = isWidth ? picture->size() : picture->size().transposed();
        other->setValue(qRound(std::min<double>(edited * shape.height() / shape.width(), other->maximum())));
    } else if (const auto* words = std::get_if<Words>(&input_); words && isWidth) {
        other->setValue(int((words->size() + edited - 1) / edited));
    }
    pause_->start();
}

void CoeDialog::refresh() {
    pause_->stop();
    encoded_.reset();
    try {
        tell(convert());
    } catch (const Error& error) {
        preview_->setImage({});
        tell(error.what(), true);
    }
    save_->setEnabled(!preview_->image().isNull());
}

QString CoeDialog::convert() {
    const PixelFormat& format = PixelFormat::all()[format_->currentIndex()];
    palette_->setEnabled(format.isPalette());
    const PictureLayout layout{parsePictureSize(QString("%1x%2").arg(width_->value()).arg(height_->value())), &format,
                               parseColours(format.isPalette() ? palette_->text() : "")};
    QStringList lines;
    if (const auto* picture = std::get_if<QImage>(&input_)) {
        encoded_ = EncodedPicture(
            *picture, {layout, parseColours(background_->text()).value(0, qRgb(0, 0, 0)), keepsEdges_->isChecked()});
        preview_->setImage(encoded_->preview());
        const auto depth = qint64(encoded_->words.size());
        lines = {tr("Memory width: %1").arg(format.bits), tr("Memory depth: %1").arg(depth),
                 tr("Size: %1 Kbit").arg((depth * format.bits + 1023) / 1024),
                 tr("Address: y × %1 + x").arg(layout.size.width())};
        if (format.isPalette())
            lines.append(tr("Palette: %1").arg(coloursText(encoded_->layout.palette)));
        return lines.join('\n');
    }
    const auto* words = std::get_if<Words>(&input_);
    const DecodedPicture decoded = words ? decodeWords(*words, layout) : std::get<PixelDump>(input_).decode(layout);
    preview_->setImage(decoded.image);
    lines.append(words ? tr("%1 words of up to %2 bits").arg(words->size()).arg(words->bits())
                       : tr("Unknown pixels (x or z), in magenta: %1").arg(decoded.unknown));
    if (decoded.missing > 0)
        lines.append(tr("Pixels without a value, in black: %1").arg(decoded.missing));
    if (decoded.surplus > 0)
        lines.append(tr("Values with no place in the picture: %1").arg(decoded.surplus));
    return lines.join('\n');
}

void CoeDialog::save(const QString& path) {
    if (path_.isEmpty())
        return;
    refresh();
    if (!save_->isEnabled())
        return;
    try {
        if (encoded_) {
            encoded_->save(path);
        } else if (path.endsWith(".png", Qt::CaseInsensitive)) {
            OutputFile file(path);
            writePng(file, preview_->image());
        } else {
            throw Error(tr("This becomes a PNG, so the name must end in .png.").toStdString());
        }
        tell(summary_->text() + "\n\n" + tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    } catch (const Error& error) {
        tell(error.what(), true);
    }
}

void CoeDialog::tell(const QString& text, bool isFailure) {
    summary_->setStyleSheet("color: " + (isFailure ? theme().danger : theme().text).name());
    summary_->setText(text);
}

} // namespace swordsim
