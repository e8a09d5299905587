#include "ui/Style.h"

#include "core/project/Files.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QPainter>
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
        QHeaderView { font-size: 11px; }
        QHeaderView::section { background: %2; color: %5; border: none; border-bottom: 1px solid %4; padding: 1px 4px; }
        QTableCornerButton::section { background: %2; border: none; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: %4; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
        QScrollBar::handle:vertical { min-height: 24px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QCheckBox::indicator:unchecked { width: 12px; height: 12px; border: 1px solid %5; border-radius: 2px; }
        QStatusBar::item { border: none; }
        QToolTip { background: %3; color: %7; border: 1px solid %4; padding: 4px; }
    )")
        .arg(colours.window.name(), colours.pane.name(), colours.raised.name(), colours.border.name(),
             colours.dimText.name(), colours.accent.name(), colours.text.name());
}

} // namespace

void applyTheme() {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(themePalette());
    QApplication::setFont(theme().font);
    QToolTip::setFont(theme().font);
    qApp->setStyleSheet(themeSheet());
}

QIcon icon(const QString& name, const QColor& colour) {
    const QByteArray ink = (colour.isValid() ? colour : theme().text).name().toLatin1();
    QSvgRenderer drawing(readFile(":/icons/" + name + ".svg").replace("currentColor", ink));
    QIcon result;
    for (const int size : {20, 40, 80}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        result.addPixmap(pixmap);
    }
    return result;
}

QFont sizedFont(int pixels, bool bold) {
    QFont font = theme().font;
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

QLabel* plainLabel(const QString& text, const QColor& colour) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    if (colour.isValid())
        label->setStyleSheet("QLabel { color: " + colour.name() + "; }");
    return label;
}

} // namespace swordsim
