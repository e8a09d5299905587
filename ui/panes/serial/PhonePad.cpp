#include "ui/panes/serial/PhonePad.h"

#include "ui/common/HeldButton.h"
#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QPainter>
#include <QPushButton>

namespace swordsim {
namespace {

constexpr int keySide = 34;

} // namespace

PhonePad::PhonePad(Workbench& workbench, QWidget* parent) : QWidget(parent) {
    static const std::map<std::string, int> degrees{{"up", 0}, {"right", 90}, {"down", 180}, {"left", 270}};
    setAccessibleName(tr("Phone pad"));
    for (const Manifest::PadButton& spec : workbench.design()->manifest().pad) {
        const int turn = degrees.at(spec.direction);
        auto* button = new QPushButton(this);
        button->setStyleSheet("QPushButton { background: transparent; border: none; }");
        button->setAccessibleName(std::array{tr("Pad up"), tr("Pad right"), tr("Pad down"), tr("Pad left")}[turn / 90]);
        button->setToolTip(
            tr("Sends %1").arg(QString::fromLatin1(QByteArray::fromStdString(spec.press).toHex(' ').toUpper())));
        button->setCursor(Qt::PointingHandCursor);
        button->setFocusPolicy(Qt::TabFocus);
        releaseWithTheMouse(*button);
        for (const auto& [edge, bytes] :
             {std::pair(&QPushButton::pressed, spec.press), std::pair(&QPushButton::released, spec.release)})
            if (!bytes.empty())
                connect(button, edge, this,
                        [&workbench, action = Action{Action::Kind::Uart, bytes}] { workbench.act(action); });
        keys_.push_back({spec, button, turn});
    }
    keepStyled(this, [this] {
        const int side = px(keySide);
        setFixedSize(3 * side + px(14), 3 * side + px(26));
        for (const Key& key : keys_) {
            const QPoint centre =
                QPoint(width() / 2, height() / 2 + px(3)) + QTransform().rotate(key.degrees).map(QPoint(0, -side));
            key.button->setGeometry(centre.x() - side / 2, centre.y() - side / 2, side, side);
        }
    });
}

void PhonePad::showTraffic(const std::vector<SerialByte>& traffic) {
    QByteArray sent;
    for (const SerialByte& byte : traffic)
        if (byte.toDesign)
            sent += static_cast<char>(byte.value);
    for (Key& key : keys_)
        key.lit = sent.lastIndexOf(key.spec.press) > sent.lastIndexOf(key.spec.release);
    update();
}

void PhonePad::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().faintText, 2));
    painter.setBrush(theme().screen);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 12, 12);
    painter.drawLine(width() / 2 - px(12), px(8), width() / 2 + px(12), px(8));
    QFont lettering = theme().smallFont;
    lettering.setPixelSize(px(keySide) / 3);
    painter.setFont(lettering);
    for (const Key& key : keys_) {
        const bool lit = key.lit || key.button->isDown();
        const QRectF face = key.button->geometry();
        const QTransform turned = QTransform::fromTranslate(face.center().x(), face.center().y())
                                      .rotate(key.degrees)
                                      .scale(face.width() / keySide, face.width() / keySide);
        painter.setPen(key.button->hasFocus() ? QPen(theme().text) : Qt::NoPen);
        painter.setBrush(lit ? theme().changed : theme().raised);
        painter.drawRoundedRect(face, 7, 7);
        painter.setPen(Qt::NoPen);
        painter.setBrush(lit ? theme().onAccent : theme().accent);
        painter.drawPolygon(turned.map(QPolygonF({{0, -13}, {8, -3}, {-8, -3}})));
        painter.setPen(lit ? theme().onAccent : theme().text);
        if (key.spec.key)
            painter.drawText(face.translated(turned.map(QPointF(0, 7)) - face.center()), Qt::AlignCenter,
                             qt(key.spec.key->text));
    }
}

} // namespace swordsim
