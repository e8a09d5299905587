#include "core/project/BuiltIn.h"
#include "tests/ui/Desk.h"
#include "ui/common/Style.h"
#include "ui/panes/analyzer/Instrument.h"
#include "ui/window/UsualMenus.h"

#include <QAccessible>
#include <QtWidgets>

using namespace swordsim;

namespace {

constexpr Qt::KeyboardModifiers controlShift = Qt::ControlModifier | Qt::ShiftModifier;

/// True for Qt's controls, and for our own widgets that take the mouse. The parts of a larger control do not count.
bool isInteractive(const QWidget& widget) {
    const auto isOneOf = [](const QWidget& one, std::initializer_list<const char*> kinds) {
        return std::ranges::any_of(kinds, [&](const char* kind) { return one.inherits(kind); });
    };
    if (!widget.isVisible() || !widget.isEnabled() || widget.objectName().startsWith("qt_") ||
        widget.objectName().startsWith("Scroll") || isOneOf(widget, {"QScrollBar", "QHeaderView"}) ||
        isOneOf(*widget.parentWidget(), {"QLineEdit", "QComboBox", "QAbstractSpinBox"}))
        return false;
    return isOneOf(widget,
                   {"QAbstractButton", "QAbstractSlider", "QAbstractScrollArea", "QAbstractSpinBox", "QComboBox",
                    "QLineEdit", "swordsim::TimelineBar", "swordsim::WavePlot", "swordsim::ValueTile"});
}

/// Presses Tab without running the event loop, because a repaint for each of hundreds of presses would be slow.
void pressTab(QWidget& window) {
    QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
}

/// Presses Tab all the way round, and lists the controls that it missed or that a screen reader could not name.
QStringList accessFaults(QWidget& window) {
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    QSet<QWidget*> reached;
    for (int presses = 0; presses < widgets.size(); ++presses) {
        pressTab(window);
        if (reached.contains(window.focusWidget()))
            break;
        reached << window.focusWidget();
    }
    widgets.removeIf([&](const QWidget* widget) { return widget->window() != &window || !isInteractive(*widget); });
    QStringList faults;
    for (QWidget* widget : widgets) {
        const QString name = widget->accessibleName().isEmpty()
                                 ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                                 : widget->accessibleName();
        const QString what =
            QString("%1 \"%2\" in %3")
                .arg(widget->metaObject()->className(), name, widget->parent()->metaObject()->className());
        if (name.isEmpty())
            faults << what + " has no name";
        if (!reached.contains(widget))
            faults << what + " is not reached";
    }
    return widgets.empty() ? QStringList{"there are no controls"} : faults;
}

void tabTo(Desk& desk, const QString& name) {
    for (int presses = 0; presses < 500 && !desk.find(name).hasFocus(); ++presses)
        pressTab(desk.window());
    desk.await([&] { return desk.find(name).hasFocus(); });
}

} // namespace

/// The window in a lecture room, and without a mouse.
class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasANameAndIsReachedByTab() {
        Desk desk("snake-levels");
        QStringList faults;
        for (const BuiltIn& design : builtInDesigns()) {
            desk.window().project().openBuiltIn(design.name);
            desk.workbench().send(command::Pause{});
            QCoreApplication::processEvents();
            faults += accessFaults(desk.window());
        }
        desk.key(Qt::Key_F, QTest::Click, Qt::ControlModifier);
        faults += accessFaults(desk.window());
        for (const char* entry : {"New design…", "Pictures and ROM files…", "Keyboard shortcuts"}) {
            desk.choose(entry);
            QWidget* dialog = QApplication::activeModalWidget();
            QVERIFY(dialog);
            dialog->activateWindow();
            desk.await([dialog] { return dialog->isActiveWindow(); });
            faults += accessFaults(*dialog);
            dialog->close();
        }
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void noShortcutCollides() {
        Desk desk("snake-levels");
        QMap<QKeySequence, QString> owners;
        for (const BuiltIn& design : builtInDesigns()) {
            for (const auto& key : design.manifest.keys)
                owners[QKeySequence(QString::fromStdString(key.key.text))] = design.name;
            for (const auto& pad : design.manifest.pad)
                if (pad.key)
                    owners[QKeySequence(QString::fromStdString(pad.key->text))] = design.name;
        }
        QVERIFY(owners.contains(QKeySequence(Qt::Key_Space)));
        QList<std::pair<QKeySequence, QString>> claims;
        for (const QAction* action : shortcutActions(desk.window()))
            for (const QKeySequence& key : action->shortcuts())
                claims.append({key, action->text()});
        for (const QAction* menu : desk.window().menuBar()->actions())
            claims.append({QKeySequence::mnemonic(menu->text()), menu->text()});
        QVERIFY(claims.size() > 30);
        for (const auto& [key, text] : claims) {
            QVERIFY2(!owners.contains(key), qPrintable(key.toString() + ": " + text + " and " + owners.value(key)));
            owners[key] = text;
        }
    }

    void theKeyboardWorksControlsUntilEscape() {
        Desk desk("snake-levels");
        desk.key(Qt::Key_K, QTest::Click, controlShift);
        desk.await([&] { return desk.view().monitor.frames > 5; });
        desk.pause();
        const SimTime end = desk.view().now;
        tabTo(desk, "Timeline");
        desk.key(Qt::Key_Left);
        desk.await([&] { return desk.view().now < end; });
        desk.key(Qt::Key_End);
        desk.await([&] { return desk.view().now == end; });

        const Instrument& analyzer = *desk.dock("analyzer").findChild<Instrument*>();
        tabTo(desk, "Waveforms");
        const TimeWindow before = analyzer.timebase().window();
        desk.key(Qt::Key_Plus);
        QVERIFY(analyzer.timebase().window().span() < before.span());
        desk.key(Qt::Key_Left, QTest::Click, Qt::ShiftModifier);
        const auto cursors = analyzer.cursors().value();
        desk.key(Qt::Key_Left, QTest::Click, Qt::ControlModifier);
        QCOMPARE(analyzer.cursors().value()[0], cursors[0]);
        QVERIFY(analyzer.cursors().value()[1] < cursors[1]);
        desk.key(Qt::Key_W, QTest::Click, controlShift);
        QVERIFY(desk.dock("analyzer").isHidden());

        tabTo(desk, "SW0");
        desk.key(Qt::Key_Space);
        desk.await([&] { return desk.view().board.raised.contains("SW0"); });
        desk.key(Qt::Key_Escape);
        desk.key(Qt::Key_Left);
        QCOMPARE(desk.shown("Pressed keys"), "Left");
    }

    /// A build that ends changes the layout while the mouse rests.
    void theLayoutMayChangeWhileTheMouseRestsOnASeparator() {
        Desk desk("gravity");
        const QStringList layouts{"Layout for signals", "Layout for playing", "Layout for the schematic",
                                  "Layout for code"};
        int separators = 0;
        for (const QString& from : layouts)
            for (const QString& to : layouts)
                for (const char* pane : {"analyzer", "board", "inspectors", "monitor"})
                    for (const QPoint offset : {QPoint(40, -2), QPoint(-2, 40)}) {
                        desk.choose(from);
                        QTest::qWait(1);
                        desk.mouse(QTest::MouseMove, desk.window(), desk.dock(pane).pos() + offset);
                        separators += desk.window().cursor().shape() != Qt::ArrowCursor ? 1 : 0;
                        desk.choose(to);
                        desk.mouse(QTest::MouseMove, desk.window(), QPoint(5, 5));
                        QCOMPARE(desk.window().cursor().shape(), Qt::ArrowCursor);
                    }
        QVERIFY(separators > 0);
    }

    void theLayoutMayChangeDuringADrag_data() {
        QTest::addColumn<QPoint>("grip");
        QTest::newRow("the separator above a pane") << QPoint(200, -2);
        QTest::newRow("a pane's title") << QPoint(200, 8);
    }

    void theLayoutMayChangeDuringADrag() {
        QFETCH(const QPoint, grip);
        Desk desk("gravity");
        Dock& analyzer = desk.dock("analyzer");
        for (const char* layout : {"Layout for signals", "Layout for playing", "Reset layout", "Layout for signals"}) {
            const QRect before = analyzer.geometry();
            QPoint at = before.topLeft() + grip;
            const auto move = [&] {
                desk.mouse(QTest::MouseMove, desk.window(), at += QPoint(0, 30));
                QTest::qWait(20);
            };
            desk.mouse(QTest::MousePress, desk.window(), at);
            move();
            move();
            QVERIFY(analyzer.geometry() != before);

            desk.choose(layout);
            QTest::qWait(20);
            const QRect chosen = analyzer.geometry();
            move();
            desk.mouse(QTest::MouseRelease, desk.window(), at);
            QCOMPARE(analyzer.geometry(), chosen);
            desk.choose("Reset layout");
            QTest::qWait(20);
        }
    }

    void optionsKeepTheRunAndAreRemembered() {
        Desk desk("snake-levels");
        desk.pause();
        const SimTime now = desk.view().now;
        Instrument& analyzer = *desk.dock("analyzer").findChild<Instrument*>();
        analyzer.remove(0);
        const std::size_t channels = analyzer.channels().size();
        const auto isAllOn = [&] {
            QWidget& guide = desk.find("How to play");
            return desk.find("Monitor").window() != &desk.window() &&
                   guide.palette().color(QPalette::Window).lightness() > 200 && theme().look.scale > 1 &&
                   desk.find("Speed").font().pixelSize() == px(13) && desk.dock("editor").isVisible();
        };
        for (const char* entry : {"Layout for signals", "Layout for code", "Light theme, high contrast",
                                  "Monitor in its own window", "Presentation mode"})
            desk.choose(entry);
        QTRY_VERIFY(isAllOn());
        QVERIFY(desk.window().isFullScreen());
        QCOMPARE(desk.view().now, now);
        QCOMPARE(analyzer.channels().size(), channels);

        desk.window().close();
        applyTheme();
        desk.reopen();
        QTRY_VERIFY(isAllOn());
        desk.find("Monitor").window()->close();
        QCOMPARE(desk.find("Monitor").window(), &desk.window());
        desk.choose("Presentation mode");
        QCOMPARE(desk.find("Speed").font().pixelSize(), 13);
    }
};

QTEST_MAIN(RoomTest)
#include "RoomTest.moc"
