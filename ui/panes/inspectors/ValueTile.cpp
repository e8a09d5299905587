#include "ui/panes/inspectors/ValueTile.h"

#include "ui/common/InlineEditor.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace swordsim {

ValueTile::ValueTile(Workbench& workbench, Spotlight& spotlight, const ShownInspectors& shown, int index)
    : workbench_(workbench), spotlight_(spotlight), target_{Spotlight::Target::values, index} {
    const Manifest::Value& value = shown.values()[index];
    source_ = value.read.text;
    // A BCD value is edited by its name, because the design finds the format under that name.
    edited_ = value.format == Manifest::Format::Bcd ? value.name : value.read.text;
    setAccessibleName(labelText(value.label, shown.isWritten({false, value.name})));
    setFocusPolicy(Qt::TabFocus);
    onRestyle(this, [this] { updateGeometry(); });
    setToolTip(plainTip(qt(value.read.text) +
                        (workbench.design()->canEdit(edited_) ? tr("\nDouble-click to change it.") : "")));
    connect(&spotlight, &Spotlight::moved, this, [this] { update(); });
}

void ValueTile::showReading(const Reading& reading, SimTime now, bool stepped) {
    if (!cell_.update(reading, now, stepped))
        return;
    setAccessibleDescription(qt(reading.text));
    update();
}

void ValueTile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        edit();
    else
        event->ignore();
}

void ValueTile::edit() {
    const Reading& reading = cell_.reading;
    if (workbench_.design()->canEdit(edited_))
        editInPlace(workbench_, edited_, reading.isName ? qt(reading.text) : QString::number(reading.number), this,
                    rect().adjusted(2, px(17), -2, -2));
}

void ValueTile::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().screen);
    if (cell_.highlighted)
        painter.fillRect(0, 0, 3, height(), theme().changed);
    if (spotlight_.target() == target_) {
        painter.setPen(theme().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    const QRect inside = rect().adjusted(8, 3, -4, -2);
    painter.setFont(theme().smallFont);
    painter.setPen(theme().dimText);
    painter.drawText(inside, Qt::AlignTop,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, inside.width()));

    constexpr int largest = 19;
    const QString text = qt(cell_.reading.text);
    const int needed = std::max(1, QFontMetrics(sizedFont(largest, true)).horizontalAdvance(text));
    painter.setFont(sizedFont(std::clamp(largest * inside.width() / needed, 9, largest), true));
    painter.setPen(cell_.highlighted ? theme().changed : theme().text);
    painter.drawText(inside, Qt::AlignBottom, text);
}

} // namespace swordsim
