#pragma once

#include "core/files/Files.h"
#include "core/project/BuiltIn.h"
#include "tests/ui/Desk.h"
#include "ui/panes/analyzer/AnalyzerPane.h"
#include "ui/state/Copies.h"

#include <QtWidgets>

#include <random>

namespace swordsim {

/// Does to the window, at random, whatever a teacher might. Dialogs are cancelled, so no file is ever named.
class Teacher {
public:
    Teacher(Desk& desk, unsigned seed) : desk_(desk), random_(seed) {
        copyDesign(":/rtl/templates/blink", own_);
        for (const QFileInfo& file : QDir(own_).entryInfoList(QDir::Files))
            originals_[file.filePath()] = readFile(file.filePath());
        for (QAction* action : desk.window().findChildren<QAction*>())
            if (action->shortcuts().contains(Qt::CTRL | Qt::Key_Q))
                action->setEnabled(false);
        // Dialogs, drags and some menus run event loops of their own. The call is queued, because a timer does not fire
        // again while its own slot is running.
        QObject::connect(
            &escape_, &QTimer::timeout, &escape_, [this] { escape(); }, Qt::QueuedConnection);
        escape_.start(20);
    }

    /// Does one thing, and gives its name.
    const char* act() {
        struct Habit {
            const char* name;
            double weight;
            void (Teacher::*work)();
        };
        static const std::vector<Habit> habits{
            {"click", 24, &Teacher::click},      {"drag", 8, &Teacher::drag},
            {"wheel", 5, &Teacher::wheel},       {"menu", 6, &Teacher::openMenu},
            {"game key", 24, &Teacher::gameKey}, {"shortcut", 10, &Teacher::shortcut},
            {"scrub", 5, &Teacher::scrub},       {"zoom", 4, &Teacher::zoom},
            {"signal", 3, &Teacher::addSignal},  {"pane", 3, &Teacher::movePane},
            {"run", 6, &Teacher::runInRealTime}, {"game", 1.2, &Teacher::switchGame},
            {"autoplay", 2, &Teacher::autoplay}, {"rebuild", 0.4, &Teacher::editOnDisk}};
        std::vector<double> weights(habits.size());
        std::ranges::transform(habits, weights.begin(), &Habit::weight);
        const Habit& habit = habits[std::discrete_distribution<>(weights.begin(), weights.end())(random_)];
        (this->*habit.work)();
        QTest::qWait(below(25));
        settle();
        return habit.name;
    }

    void letGo() {
        for (const Qt::Key key : std::exchange(held_, {}))
            desk_.key(key, QTest::Release);
    }

    void runInRealTime() {
        auto& speeds = desk_.find<QComboBox>("Speed");
        speeds.setCurrentIndex(speeds.findData(1.0));
        desk_.workbench().send(command::Run{});
    }

    /// Changes the design's files as another editor would. That also takes back what stray keys have typed into them.
    void editOnDisk() {
        desk_.key(Qt::Key_F9);
        const QByteArray rate = "BLINK_HZ = " + QByteArray::number(5 + ++edits_ % 2);
        for (const auto& [path, bytes] : originals_)
            writeFile(path, QByteArray(bytes).replace("BLINK_HZ = 5", rate));
        if (!desk_.window().project().isOwn())
            desk_.window().project().open(own_);
    }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % std::max<qsizetype>(count, 1)); }
    template <typename List>
    auto anyOf(const List& list) {
        return list[below(std::ssize(list))];
    }
    QPoint within(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }

    QWidget& anyWidget() {
        QList<QWidget*> widgets = desk_.window().findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* it) { return !it->isEnabled() || it->visibleRegion().isEmpty(); });
        return *anyOf(widgets);
    }

    static void mouse(QTest::MouseAction action, QWidget& widget, QPoint at, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseEvent(action, widget.window()->windowHandle(), button, {}, widget.mapTo(widget.window(), at));
    }

    void click() {
        QWidget& widget = anyWidget();
        const int kind = below(8);
        mouse(kind == 0 ? QTest::MouseDClick : QTest::MouseClick, widget, within(widget),
              kind == 1 ? Qt::RightButton : Qt::LeftButton);
    }

    void dragOver(QWidget& widget) {
        const QPointer<QWidget> window = widget.window();
        const QRect area(widget.mapTo(window, QPoint()), widget.size());
        QPoint at = area.topLeft() + within(widget);
        mouse(QTest::MousePress, *window, at);
        for (int moves = below(6); moves > 0 && window; --moves) {
            at = below(4) == 0 ? within(*window) : area.topLeft() + QPoint(below(area.width()), below(area.height()));
            mouse(QTest::MouseMove, *window, at, Qt::NoButton);
            // A key may be struck while the button is down.
            if (below(10) == 0 && !QApplication::activePopupWidget() && !QApplication::activeModalWidget())
                shortcut();
            QTest::qWait(below(15));
        }
        mouse(QTest::MouseRelease, window ? *window : desk_.window(), at);
    }
    void drag() { dragOver(anyWidget()); }
    void scrub() {
        if (QWidget& timeline = desk_.find("Timeline"); timeline.isVisible())
            dragOver(timeline);
    }

    void turnWheel(QWidget& widget) {
        const QPoint at = within(widget);
        QWheelEvent turn(at, widget.mapToGlobal(at), {}, {0, 120 * (below(13) - 6)}, {},
                         below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&widget, &turn);
    }
    void wheel() { turnWheel(anyWidget()); }
    void zoom() { turnWheel(desk_.find("Waveforms")); }

    void openMenu() {
        QMenuBar& bar = *desk_.window().menuBar();
        if (bar.isVisible())
            mouse(QTest::MouseClick, bar, bar.actionGeometry(anyOf(bar.actions())).center());
    }

    void gameKey() {
        using namespace Qt;
        const Key key = anyOf(std::array{Key_Up, Key_Down, Key_Left, Key_Right, Key_Space, Key_Return, Key_W, Key_A,
                                         Key_S, Key_D, Key_P, Key_1, Key_Escape, Key_Tab, Key_PageUp, Key_PageDown});
        if (held_.erase(key) != 0)
            return desk_.key(key, QTest::Release);
        const bool holds = below(3) == 0;
        if (holds)
            held_.insert(key);
        desk_.key(key, holds ? QTest::Press : QTest::Click);
    }

    /// Presses any one of the window's shortcuts.
    void shortcut() {
        QList<QAction*> actions = desk_.window().findChildren<QAction*>();
        actions.removeIf([](const QAction* it) { return it->shortcut().isEmpty() || !it->isEnabled(); });
        const QKeyCombination chord = anyOf(actions)->shortcut()[0];
        desk_.key(chord.key(), QTest::Click, chord.keyboardModifiers());
    }

    void autoplay() { desk_.chooseFromMenuBar("Play by itself"); }

    void addSignal() {
        const Signal signal = anyOf(desk_.workbench().design()->catalog().all());
        desk_.dock("analyzer").findChild<AnalyzerPane*>()->addChannel(QString::fromStdString(signal.path));
    }

    void movePane() {
        // Whoever moves a pane has the mouse on its title or in a menu, and not on a separator.
        mouse(QTest::MouseMove, desk_.window(), {1, 1}, Qt::NoButton);
        Dock& dock = *anyOf(desk_.window().findChildren<Dock*>());
        if (const int way = below(6); !dock.isVisible() && dock.toggleViewAction()->isVisible())
            dock.toggleViewAction()->trigger();
        else if (way == 0)
            dock.close();
        else if (way == 1)
            dock.setFloating(!dock.isFloating());
        else if (way == 2)
            desk_.chooseFromMenuBar("Reset layout");
        else
            desk_.window().addDockWidget(static_cast<Qt::DockWidgetArea>(1 << below(4)), &dock);
    }

    void switchGame() {
        // F9 saves all files. Otherwise the window would ask about unsaved edits, and every dialog is cancelled.
        desk_.key(Qt::Key_F9);
        const BuiltIn game = anyOf(builtInDesigns());
        desk_.window().project().openBuiltIn(game.name, below(3) == 0 ? anyOf(game.boards) : QString());
    }

    void escape() {
        QDrag::cancel();
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            dialog->reject();
        QWidget* popup = QApplication::activePopupWidget();
        popupTicks_ = popup ? popupTicks_ + 1 : 0;
        if (popup && popupTicks_ == 10)
            mouse(QTest::MouseClick, *popup, within(*popup));
        else if (popup && popupTicks_ > 12)
            popup->close();
    }

    /// Picks from the menus and lists that are open, and comes back to the window.
    void settle() {
        for (int picks = 0; QWidget* popup = QApplication::activePopupWidget(); ++picks) {
            if (picks < 2)
                mouse(QTest::MouseClick, *popup, within(*popup));
            else
                popup->close();
            QTest::qWait(5);
        }
        desk_.await([] { return !QApplication::activeModalWidget(); });
        for (QDialog* dialog : desk_.window().findChildren<QDialog*>())
            if (dialog->isVisible() && below(8) == 0)
                dialog->reject();
        if (!desk_.window().isActiveWindow())
            desk_.window().activateWindow();
    }

    Desk& desk_;
    std::mt19937 random_;
    QString own_ = desk_.file("blink");
    std::map<QString, QByteArray> originals_;
    int edits_ = 0;
    int popupTicks_ = 0;
    std::set<Qt::Key> held_;
    QTimer escape_;
};

} // namespace swordsim
