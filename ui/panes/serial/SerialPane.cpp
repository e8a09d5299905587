#include "ui/panes/serial/SerialPane.h"

#include "core/board/BaudFinder.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <QRegularExpression>

namespace swordsim {

SerialPane::SerialPane(Workbench& workbench) : Pane(workbench, tablePace) {
    log_->setAccessibleName(tr("Serial traffic"));
    log_->setReadOnly(true);
    keepMonoFont(log_);
    log_->setFrameShape(QFrame::NoFrame);
    log_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    input_->setAccessibleName(tr("Bytes to send"));
    input_->setPlaceholderText(tr("Send…"));
    input_->setToolTip(tr("Enter sends. Esc gives the keys back to the game."));
    hex_->setAccessibleName(tr("Hex"));
    log_->setPlaceholderText(tr("8 data bits, no parity\n→ to the design\n← from it"));
    baud_->setAccessibleName(tr("Baud rate"));
    baud_->setToolTip(tr("The baud rate of this terminal. The first entry follows the design."));
    baud_->setFocusPolicy(Qt::TabFocus);
    baud_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    baud_->addItem(QString(), 0);
    for (const int baud : standardBauds())
        baud_->addItem(tr("%1 baud").arg(baud), baud);

    auto* terminal = new QGridLayout;
    terminal->addWidget(log_, 0, 0, 1, 2);
    terminal->addWidget(baud_, 1, 0);
    terminal->addWidget(hex_, 1, 1);
    terminal->addWidget(input_, 2, 0, 1, 2);
    terminal->setColumnStretch(0, 1);
    terminal->setRowStretch(0, 1);
    row_->setContentsMargins(6, 6, 6, 6);
    row_->addLayout(terminal, 1);

    connect(input_, &QLineEdit::returnPressed, this, &SerialPane::sendInput);
    connect(hex_, &QCheckBox::toggled, this, &SerialPane::showTraffic);
    connect(baud_, &QComboBox::activated, this, [this] {
        this->workbench().act({Action::Kind::Baud, {}, baud_->currentData().toInt()});
    });
}

bool SerialPane::suits(const Design& design) const {
    return design.board().uses(PartSpec::Kind::Uart);
}

void SerialPane::load(const Design& design) {
    delete pad_;
    pad_ = design.manifest().pad.empty() ? nullptr : new PhonePad(workbench(), this);
    if (pad_)
        row_->insertWidget(0, pad_);
    warning_->forgetDismissed();
    hex_->setChecked(pad_ != nullptr);
    input_->clear();
    traffic_.clear();
    showTraffic();
}

void SerialPane::showBaud(const BoardView& board) {
    baud_->setItemText(0, board.chosenBaud == 0 ? tr("Automatic: %1 baud").arg(board.baud) : tr("Automatic"));
    // A script may choose a rate that is not in the list.
    if (baud_->findData(board.chosenBaud) < 0)
        baud_->addItem(tr("%1 baud").arg(board.chosenBaud), board.chosenBaud);
    if (baud_->currentData() != board.chosenBaud)
        baud_->setCurrentIndex(baud_->findData(board.chosenBaud));
}

void SerialPane::refresh(const View& view) {
    showBaud(view.board);
    std::vector<std::string> warnings;
    const PartSpec* uart = view.design->board().part(PartSpec::Kind::Uart);
    if (uart && view.board.warnings.contains(uart->name))
        warnings.push_back(view.board.warnings.at(uart->name));
    warning_->showWarnings(warnings);
    if (view.board.uart == traffic_)
        return;
    traffic_ = view.board.uart;
    showTraffic();
}

void SerialPane::sendInput() {
    static const QRegularExpression hexBytes(R"(^\s*([0-9A-Fa-f]{2}\s*)*$)");
    workbench().attempt([this] {
        const QString text = input_->text();
        if (hex_->isChecked() && !hexBytes.match(text).hasMatch())
            throw Error(tr("Write each byte as two hex digits, such as 04 F4.").toStdString());
        const QByteArray bytes = hex_->isChecked() ? QByteArray::fromHex(text.toLatin1()) : text.toUtf8();
        if (!bytes.isEmpty())
            workbench().act({Action::Kind::Uart, bytes.toStdString()});
        input_->clear();
    });
}

void SerialPane::showTraffic() {
    // An echo overlaps what causes it, so each burst of traffic gets one line for each direction.
    constexpr SimTime pause = std::chrono::milliseconds(50);
    QStringList lines;
    std::array<QByteArray, 2> burst;
    for (std::size_t index = 0; index < traffic_.size(); ++index) {
        burst[traffic_[index].toDesign ? 0 : 1] += static_cast<char>(traffic_[index].value);
        if (index + 1 < traffic_.size() && traffic_[index + 1].when - traffic_[index].when < pause)
            continue;
        for (const int side : {0, 1})
            if (const QByteArray bytes = std::exchange(burst[side], {}); !bytes.isEmpty())
                lines << (side == 0 ? "→ " : "← ") +
                             QString::fromUtf8(hex_->isChecked() ? bytes.toHex(' ').toUpper() : bytes);
    }
    log_->setPlainText(lines.join('\n'));
    log_->moveCursor(QTextCursor::End);
    if (pad_)
        pad_->showTraffic(traffic_);
}

} // namespace swordsim
