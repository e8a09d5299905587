#include "ui/panes/keyboard/KeyboardPane.h"

#include "core/board/ScanCodes.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QPainter>

namespace swordsim {

KeyboardPane::KeyboardPane(Workbench& workbench) : Pane(workbench, tablePace) {
    keepStyled(this, [this] { setFixedHeight(px(54)); });
}

bool KeyboardPane::suits(const Design& design) const {
    return design.board().uses(PartSpec::Kind::Ps2);
}

void KeyboardPane::load(const Design&) {
    refresh(View());
}

void KeyboardPane::refresh(const View& view) {
    if (view.board.scanCodes == codes_)
        return;
    codes_ = view.board.scanCodes;
    lamps_ = view.board.keyboardLamps;
    strokes_.clear();
    QByteArray bytes;
    QStringList spoken;
    for (const SerialByte& code : codes_) {
        bytes += static_cast<char>(code.value);
        const bool mayBeKey = code.toDesign && !view.board.mouseReports;
        if (mayBeKey && (code.value == extendedPrefix || code.value == releasePrefix))
            continue;
        const ScanCode* key = findKey(code.value, bytes.contains(static_cast<char>(extendedPrefix)));
        const QString form = bytes.contains(static_cast<char>(releasePrefix)) ? tr("%1 released") : tr("%1 pressed");
        QString meaning = tr("answer");
        if (mayBeKey && key)
            meaning = form.arg(qt(key->name));
        else if (!code.toDesign)
            meaning = tr("command");
        else if (view.board.mouseReports)
            meaning = tr("mouse");
        strokes_.push_back({QString::fromLatin1(bytes.toHex(' ').toUpper()), meaning});
        spoken << strokes_.back().codes;
        bytes.clear();
    }
    setAccessibleDescription(spoken.join(", "));
    update();
}

int KeyboardPane::paintLamps(QPainter& painter) const {
    QStringList lit;
    for (const auto& [bit, name] :
         {std::pair(2U, "Num Lock"), std::pair(4U, "Caps Lock"), std::pair(1U, "Scroll Lock")})
        if ((lamps_ & bit) != 0)
            lit << name;
    if (lit.isEmpty())
        return 0;
    QRect used;
    painter.save();
    painter.setFont(theme().smallFont);
    painter.setPen(theme().accent);
    painter.drawText(rect().adjusted(6, 0, 0, 0), Qt::AlignVCenter, lit.join('\n'), &used);
    painter.restore();
    return used.right() + 6;
}

void KeyboardPane::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const int left = paintLamps(painter);
    painter.setPen(theme().dimText);
    if (strokes_.empty())
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Press a key to see its scan codes"));
    int right = width() - 6;
    for (auto stroke = strokes_.rbegin(); stroke != strokes_.rend(); ++stroke) {
        const int needed = 14 + std::max(QFontMetrics(theme().monoFont).horizontalAdvance(stroke->codes),
                                         QFontMetrics(theme().smallFont).horizontalAdvance(stroke->meaning));
        const QRect card(right - needed, 6, needed, height() - 12);
        if (card.left() < left)
            break;
        right = card.left() - 4;
        painter.fillRect(card, theme().screen);
        painter.setFont(theme().monoFont);
        painter.setPen(stroke == strokes_.rbegin() ? theme().changed : theme().text);
        painter.drawText(card.adjusted(0, 5, 0, 0), Qt::AlignHCenter | Qt::AlignTop, stroke->codes);
        painter.setFont(theme().smallFont);
        painter.setPen(theme().dimText);
        painter.drawText(card.adjusted(0, 0, 0, -5), Qt::AlignHCenter | Qt::AlignBottom, stroke->meaning);
    }
}

} // namespace swordsim
