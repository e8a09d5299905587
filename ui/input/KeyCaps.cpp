#include "ui/input/KeyCaps.h"

#include "ui/common/Style.h"

#include <QApplication>
#include <QPainter>

namespace swordsim {
namespace {

constexpr int capSide = 44;
constexpr int capGap = 6;

QFont capFont() {
    return sizedFont(22, true);
}

QString capText(const QString& name) {
    static const QMap<QString, QString> arrows{{"Left", "←"}, {"Right", "→"}, {"Up", "↑"}, {"Down", "↓"}};
    return arrows.value(name, name);
}

int capWidth(const QString& name) {
    return std::max(px(capSide), QFontMetrics(capFont()).horizontalAdvance(capText(name)) + px(24));
}

} // namespace

KeyCaps::KeyCaps(HostKeys& keys, QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Pressed keys"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    qApp->installEventFilter(this);
    linger_.setSingleShot(true);
    linger_.setInterval(900);
    connect(&linger_, &QTimer::timeout, this, [this] {
        shown_ = held_;
        arrange();
    });
    connect(&keys, &HostKeys::heldChanged, this, [this](const QStringList& names) {
        if (names.size() > held_.size())
            shown_ = names;
        held_ = names;
        linger_.start();
        arrange();
    });
}

void KeyCaps::setWanted(bool wanted) {
    wanted_ = wanted;
    arrange();
}

bool KeyCaps::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::Shortcut) {
        shown_ = held_ + QStringList{static_cast<QShortcutEvent*>(event)->key().toString(QKeySequence::NativeText)};
        linger_.start();
        arrange();
    } else if (event->type() == QEvent::Resize && receiver == parent()) {
        arrange();
    }
    return false;
}

void KeyCaps::arrange() {
    int width = 0;
    for (const QString& name : shown_)
        width += capWidth(name) + capGap;
    setGeometry((parentWidget()->width() - width) / 2, parentWidget()->height() - px(capSide + 14), width, px(capSide));
    setAccessibleDescription(shown_.join(' '));
    setVisible(wanted_ && !shown_.empty());
    update();
}

void KeyCaps::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(capFont());
    int left = 0;
    for (const QString& name : shown_) {
        const bool down = held_.contains(name);
        const QRect cap = QRect(left, 0, capWidth(name), height()).adjusted(1, 1, -1, -1);
        left += capWidth(name) + capGap;
        painter.setPen(QPen(theme().text, 2));
        painter.setBrush(down ? theme().accent : theme().pane);
        painter.drawRoundedRect(cap, px(7), px(7));
        painter.setPen(down ? theme().onAccent : theme().text);
        painter.drawText(cap, Qt::AlignCenter, capText(name));
    }
}

} // namespace swordsim
