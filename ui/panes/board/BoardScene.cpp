#include "ui/panes/board/BoardScene.h"

#include "core/board/PinPorts.h"
#include "ui/common/Theme.h"
#include "ui/panes/board/Materials.h"
#include "ui/panes/board/Parts.h"
#include "ui/state/Wording.h"

#include <QObject>

namespace swordsim {
namespace {

void addPart(BoardScene& scene, const PartSpec& part) {
    using enum PartSpec::Kind;
    switch (part.kind) {
    case Switches:
        return addSwitches(scene, part);
    case Buttons:
        return addButtons(scene, part);
    case KeyMatrix:
        return addKeyMatrix(scene, part);
    case Leds:
    case SerialLeds:
        return addLeds(scene, part);
    case ScannedDigits:
    case SerialDigits:
        return addDigits(scene, part);
    case Buzzer:
        return addBuzzer(scene, part);
    case Vga:
    case Ps2:
    case Uart:
        return addSocket(scene, part);
    case Decoration:
        return addDecoration(scene, part);
    }
}

QRectF middleOfRoom(const QRectF& room, double width) {
    const double margin = std::max(room.width() - width, 0.0) / 2;
    return room.adjusted(margin, 0, -margin, 0);
}

QString portText(const Pin& pin) {
    if (pin.port.empty())
        return QObject::tr("not connected");
    return pin.port == heldLowPort ? QObject::tr("held low") : qt(pin.port);
}

QString pinRow(const Pin& pin, const BoardView& view) {
    const PinWord word = pin.direction == Pin::Direction::Input ? view.inputs : view.outputs;
    const QString bit = pin.level(word) ? "1" : "0";
    const QString level = pin.direction == Pin::Direction::Colour ? QString("~") : bit;
    QString row = "<tr>";
    for (const QString& cell : {qt(pin.name), qt(pin.package), portText(pin), level})
        row += "<td style='white-space:pre'>" + cell.toHtmlEscaped() + "  </td>";
    return row + "</tr>";
}

} // namespace

BoardScene::BoardScene(const Design& design, BoardSpec board) : board_(std::move(board)), roles_(design) {
    // Decorations lie under the working parts, wherever the file lists them.
    for (const bool decorations : {true, false})
        for (const PartSpec& part : board_.parts)
            if ((part.kind == PartSpec::Kind::Decoration) == decorations)
                addPart(*this, part);
}

void BoardScene::paintBackdrop(QPainter& painter) const {
    for (const auto& paint : backdrop_) {
        painter.save();
        paint(painter);
        painter.restore();
    }
}

QString BoardScene::describe(const BoardItem& item, const BoardView& view) const {
    QString text = "<b>" + qt(item.name).toHtmlEscaped() + "</b> " + roles_.writtenRole(item.name).toHtmlEscaped();
    text += QString("<table><tr style='color:%1'><td>%2&nbsp;</td><td>%3&nbsp;</td><td>%4</td><td>%5</td></tr>")
                .arg(theme().dimText.name(), QObject::tr("Signal"), QObject::tr("Pin"), QObject::tr("Port"),
                     QObject::tr("Level"));
    for (const Pin* pin : item.pins)
        text += pinRow(*pin, view);
    text += "</table>";
    if (const Manifest::Fault* bug = roles_.fault(item.name))
        text += QObject::tr("<p><b>Fault:</b> %1<br><b>Cause:</b> %2<br><b>Cure:</b> %3</p>")
                    .arg(designText(bug->effect).toHtmlEscaped(), designText(bug->cause).toHtmlEscaped(),
                         designText(bug->cure).toHtmlEscaped());
    return text;
}

void BoardScene::addLettering(const QRectF& area, const QString& text, bool used) {
    labels_.push_back(middleOfRoom(area, letteringWidth(text, area.height())));
    addBackdrop(
        [=](QPainter& painter) { drawLettering(painter, area, text, faded(material::silkscreen, used ? 1 : 0.5)); });
}

void BoardScene::addRole(const std::string& name, const QRectF& room, std::optional<QPointF> anchor) {
    addTag(roles_.tag(name), room, anchor, roles_.fault(name) != nullptr);
}

void BoardScene::addTag(const QString& text, const QRectF& room, std::optional<QPointF> anchor, bool isFault) {
    if (text.isEmpty())
        return;
    const QRectF tag = middleOfRoom(room, tagWidth(text));
    labels_.push_back(tag);
    addBackdrop([=](QPainter& painter) {
        const QColor colour = isFault ? material::faultTag : material::roleTag;
        QRectF line = room.adjusted(2, 1.5, -2, -1.5);
        if (anchor) {
            painter.setPen(QPen(colour, 1.5));
            painter.drawLine(*anchor, QPointF(anchor->x(), tag.top()));
        }
        fillRounded(painter, tag, 3, colour);
        drawLettering(painter, line, text, material::tagInk);
    });
}

} // namespace swordsim
