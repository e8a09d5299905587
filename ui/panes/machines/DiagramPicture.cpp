#include "ui/panes/machines/DiagramPicture.h"

#include "ui/common/Style.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

QFont stateFont() {
    return sizedFont(13, true);
}

/// Hinting would make a label wider than its room at some scales.
QFont conditionFont() {
    QFont font = theme().smallFont;
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

void DiagramPicture::arrangeFor(const QSizeF& room) {
    const DiagramLayout::Fonts fonts{QFontMetricsF(stateFont()), QFontMetricsF(conditionFont())};
    if (DiagramLayout::isPlaced(machine_)) {
        layout_ = DiagramLayout::asPlaced(machine_, room, fonts);
        return;
    }
    if (automatic_.empty())
        automatic_ = {DiagramLayout::automatic(machine_, schematic::Flow::Rightwards, fonts),
                      DiagramLayout::automatic(machine_, schematic::Flow::Downwards, fonts)};
    layout_ = *std::ranges::max_element(automatic_, {}, [&](const DiagramLayout& layout) {
        return std::min(room.width() / layout.size.width(), room.height() / layout.size.height());
    });
}

bool DiagramPicture::showState(int before, int current) {
    const bool changes = before != before_ || current != current_;
    before_ = before;
    current_ = current;
    return changes;
}

void DiagramPicture::paint(QPainter& painter) const {
    const auto justTaken = [this](const DiagramLayout::Arrow& arrow) {
        return before_ >= 0 && arrow.from == before_ && arrow.to == current_;
    };
    for (const DiagramLayout::Arrow& arrow : layout_.arrows) {
        const QColor colour = justTaken(arrow) ? theme().changed : theme().dimText;
        painter.strokePath(arrow.line, QPen(colour, justTaken(arrow) ? 3 : 1.6, Qt::SolidLine, Qt::FlatCap));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(arrow.head);
        if (arrow.from < 0 && !arrow.line.isEmpty())
            painter.drawEllipse(arrow.line.pointAtPercent(0), 3.5, 3.5);
    }
    painter.setFont(conditionFont());
    const bool liesOnLine = DiagramLayout::isPlaced(machine_);
    for (const DiagramLayout::Arrow& arrow : layout_.arrows) {
        if (liesOnLine)
            painter.fillRect(arrow.label, theme().screen);
        painter.setPen(justTaken(arrow) ? theme().changed : theme().text);
        painter.drawText(arrow.label, Qt::AlignCenter | Qt::TextDontClip, arrow.text);
    }
    for (int index = 0; index < std::ssize(layout_.states); ++index) {
        const bool current = index == current_;
        painter.setPen(QPen(current ? theme().text : theme().border, current ? 2 : 1.2));
        painter.setBrush(current ? theme().accent : theme().raised);
        painter.drawRoundedRect(layout_.states[index], 9, 9);
        painter.setFont(current ? stateFont() : theme().font);
        painter.setPen(current ? theme().onAccent : theme().text);
        painter.drawText(layout_.states[index], Qt::AlignCenter, qt(machine_.states[index].name));
    }
}

Drawing DiagramPicture::drawing() const {
    DiagramPicture page = *this;
    page.arrangeFor({640, 420});
    return {labelText(machine_.title, machine_.isWritten), page.layout_.size, [page](QPainter& painter) {
                painter.fillRect(QRectF({}, page.layout_.size), theme().screen);
                page.paint(painter);
            }};
}

} // namespace swordsim
