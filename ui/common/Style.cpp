#include "ui/common/Style.h"

#include "core/files/Files.h"

#include <QAction>
#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPointer>
#include <QSvgRenderer>
#include <QToolTip>

namespace swordsim {
namespace {

QPalette themePalette() {
    const Theme& colours = theme();
    QPalette palette(colours.raised, colours.window);
    palette.setColor(QPalette::Base, colours.screen);
    palette.setColor(QPalette::AlternateBase, colours.pane);
    palette.setColor(QPalette::Mid, colours.border);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faintText);
    }
    return palette;
}

QString themeSheet() {
    const Theme& colours = theme();
    return QStringLiteral(R"(
        QMainWindow::separator { background: %1; width: 4px; height: 4px; }
        QMainWindow::separator:hover { background: %6; }
        #dockTitle { background: %3; }
        QToolBar { border: none; spacing: 2px; padding: 2px 4px; }
        QToolBar::separator { background: %4; width: 1px; margin: 6px 5px; }
        QToolButton { border: 1px solid transparent; border-radius: 4px; padding: 2px; }
        QToolButton:hover { background: %3; }
        QToolButton:pressed, QToolButton:checked { background: %3; border-color: %6; }
        QToolButton:focus { border-color: %5; }
        QTabBar { qproperty-drawBase: 0; }
        QTabBar::tab { background: %1; color: %5; padding: 3px 9px; border-bottom: 2px solid transparent; }
        QTabBar::tab:selected { background: %2; color: %7; border-bottom-color: %6; }
        QHeaderView { font-size: %8px; }
        QHeaderView::section { background: %2; color: %5; border: none; border-bottom: 1px solid %4; padding: 1px 4px; }
        QTableCornerButton::section { background: %2; border: none; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: %4; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
        QScrollBar::handle:vertical { min-height: 24px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QCheckBox::indicator:unchecked { border: 1px solid %5; border-radius: 2px; }
        QCheckBox::indicator { width: %9px; height: %9px; }
        QMenu { background: %1; border: 1px solid %5; padding: 3px 0; }
        QMenu::item:selected { background: %6; color: %10; }
        QMenu::item:disabled { color: %11; }
        QMenu::separator { background: %4; height: 1px; margin: 3px 6px; }
        QStatusBar::item { border: none; }
        QToolTip { background: %3; color: %7; border: 1px solid %4; padding: 4px; }
    )")
        .arg(colours.window.name(), colours.pane.name(), colours.raised.name(), colours.border.name(),
             colours.dimText.name(), colours.accent.name(), colours.text.name(), QString::number(px(11)),
             QString::number(px(12)), colours.onAccent.name(), colours.faintText.name());
}

/// An icon that is drawn when it is needed, so it is sharp at any size and has the colour of the theme at that time.
class InkedIcon : public QIconEngine {
public:
    InkedIcon(QByteArray drawing, Ink ink) : drawing_(std::move(drawing)), ink_(ink) {}

    QIconEngine* clone() const override { return new InkedIcon(drawing_, ink_); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const QColor colour = mode == QIcon::Disabled ? theme().faintText : ink_.now();
        const int side = std::min(size.width(), size.height());
        if (side > 0 && (last_.width() != side || colour != lastColour_)) {
            lastColour_ = colour;
            last_ = QPixmap(side, side);
            last_.fill(Qt::transparent);
            QPainter painter(&last_);
            QSvgRenderer(QByteArray(drawing_).replace("currentColor", colour.name().toLatin1())).render(&painter);
        }
        return last_;
    }

private:
    QByteArray drawing_;
    Ink ink_;
    QPixmap last_;
    QColor lastColour_;
};

/// This action is triggered after each change of look.
QAction& restyling() {
    static QPointer<QAction> action;
    if (!action)
        action = new QAction(qApp);
    return *action;
}

} // namespace

void applyTheme(Look look) {
    // A widget that has not been shown yet would keep the old font.
    for (const QWidget* window : QApplication::topLevelWidgets())
        window->ensurePolished();
    chooseTheme(look);
    // While a style sheet is set, widgets ignore a new palette or font. So the sheet is removed first.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(themePalette());
    QApplication::setFont(theme().font);
    QToolTip::setFont(theme().font);
    qApp->setStyleSheet(themeSheet());
    restyling().trigger();
}

void onRestyle(QObject* owner, const std::function<void()>& restyle) {
    QObject::connect(&restyling(), &QAction::triggered, owner, restyle);
}

void keepStyled(QObject* owner, const std::function<void()>& restyle) {
    restyle();
    onRestyle(owner, restyle);
}

void keepFont(QWidget* widget, int pixels, bool bold) {
    keepStyled(widget, [=] { widget->setFont(sizedFont(pixels, bold)); });
}

void keepMonoFont(QWidget* widget) {
    keepStyled(widget, [widget] { widget->setFont(theme().monoFont); });
}

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new InkedIcon(readFile(":/icons/" + name + ".svg"), Ink(colour.isValid() ? colour : theme().text)));
}

QFont sizedFont(int pixels, bool bold) {
    return unscaledFont(px(pixels), bold);
}

QFont unscaledFont(int pixels, bool bold) {
    QFont font = theme().font;
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

QString stripSheet(const QString& name, const QColor& edge) {
    return QString("#%1 { background: %2; border: 2px solid %3; border-radius: 6px; }")
        .arg(name, theme().pane.name(), edge.name());
}

QLabel* plainLabel(const QString& text, const QColor& colour) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    if (colour.isValid())
        keepStyled(label,
                   [label, ink = Ink(colour)] { label->setStyleSheet("QLabel { color: " + ink.now().name() + "; }"); });
    return label;
}

} // namespace swordsim
