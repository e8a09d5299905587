#include "ui/panes/machines/StateDiagram.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QPainter>

namespace swordsim {

StateDiagram::StateDiagram(Manifest::Machine machine) : machine_(std::move(machine)) {
    setAccessibleName(tr("State diagram: %1").arg(designText(machine_.title)));
    onRestyle(this, [this] { layout_.reset(); });
    setToolTip(plainTip(qt(machine_.signal.text)));
}

void StateDiagram::showState(const std::string& before, const std::string& current) {
    if (before == before_ && current == current_)
        return;
    before_ = before;
    current_ = current;
    setAccessibleDescription(qt(current));
    update();
}

void StateDiagram::paintEvent(QPaintEvent*) {
    const QFont stateFont = sizedFont(13, true);
    if (!layout_)
        layout_.emplace(machine_, rect(), QFontMetricsF(stateFont), QFontMetricsF(theme().smallFont));
    const DiagramLayout& layout = *layout_;
    const auto justTaken = [this](std::size_t arrow) {
        return machine_.transitions[arrow].from.text == before_ && machine_.transitions[arrow].to.text == current_;
    };
    QPainter painter(this);
    painter.fillRect(rect(), theme().screen);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < layout.arrows.size(); ++index) {
        const QColor colour = justTaken(index) ? theme().changed : theme().faintText;
        painter.strokePath(layout.arrows[index].line,
                           QPen(colour, justTaken(index) ? 2.5 : 1.2, Qt::SolidLine, Qt::FlatCap));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(layout.arrows[index].head);
    }
    painter.setFont(theme().smallFont);
    for (std::size_t index = 0; index < layout.arrows.size(); ++index) {
        painter.fillRect(layout.arrows[index].label, theme().screen);
        painter.setPen(justTaken(index) ? theme().changed : theme().text);
        painter.drawText(layout.arrows[index].label, Qt::AlignCenter, designText(machine_.transitions[index].label));
    }
    for (std::size_t index = 0; index < layout.states.size(); ++index) {
        const bool current = machine_.states[index].name.text == current_;
        painter.setPen(QPen(current ? theme().text : theme().border, current ? 2 : 1.2));
        painter.setBrush(current ? theme().accent : theme().raised);
        painter.drawRoundedRect(layout.states[index], 9, 9);
        painter.setFont(current ? stateFont : theme().font);
        painter.setPen(current ? theme().onAccent : theme().text);
        painter.drawText(layout.states[index], Qt::AlignCenter, qt(machine_.states[index].name.text));
    }
}

} // namespace swordsim
