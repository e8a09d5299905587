#pragma once

#include "core/engine/Engine.h"
#include "core/project/BuiltIn.h"
#include "ui/panes/analyzer/AnalyzerPane.h"
#include "ui/panes/analyzer/WavePlot.h"

#include <QApplication>
#include <QMenu>
#include <QTest>
#include <QToolButton>

namespace swordsim {

/// The real pane on a real engine, and a user's hands.
struct LiveAnalyzer {
    explicit LiveAnalyzer(const QString& name)
        : design(loadBuiltIn(name)), engine(design, [this] {
              QMetaObject::invokeMethod(
                  &pane, [this] { pane.showView(view = engine.view()); }, Qt::QueuedConnection);
          }) {
        QObject::connect(&pane, &AnalyzerPane::commandIssued, [this](const Command& command) { engine.send(command); });
        pane.setDesign(design);
        pane.resize(1000, 260);
        pane.show();
    }

    const WaveScene& scene() const { return plot.scene(); }
    Lane lane(const QString& label) const {
        const auto found = std::ranges::find(scene().lanes, label, &Lane::label);
        return found == scene().lanes.end() ? Lane{.unknown = {scene().window}} : *found;
    }
    QString labels() const {
        QStringList all;
        for (const Lane& each : scene().lanes)
            all << each.label;
        return all.join(' ');
    }
    QPoint at(SimTime time, int row) const { return {plot.places().x(time), plot.places().rows.at(row).center().y()}; }

    template <typename Widget>
    Widget* control(const QString& name) const {
        const auto all = pane.findChildren<Widget*>();
        const auto found = std::ranges::find(all, name, &Widget::accessibleName);
        return found == all.end() ? throw Error("no control " + name.toStdString()) : *found;
    }
    void click(const QString& button) const { QTest::mouseClick(control<QToolButton>(button), Qt::LeftButton); }
    static void choose(QMenu* menu, const QString& text) {
        const auto actions = menu->actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        if (found == actions.end())
            throw Error("no menu item " + text.toStdString());
        // Newer releases of Qt ignore a click in a menu over which the mouse has not moved.
        menu->setActiveAction(*found);
        QTest::keyClick(menu, Qt::Key_Return);
    }
    void choose(const QString& button, const QString& text) const {
        click(button);
        choose(qobject_cast<QMenu*>(QApplication::activePopupWidget()), text);
    }
    void chooseAt(QPoint point, const QString& text) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, plot.mapToGlobal(point));
        QApplication::sendEvent(&plot, &event);
        choose(qobject_cast<QMenu*>(QApplication::activePopupWidget()), text);
    }
    void drag(QPoint from, QPoint to) {
        QTest::mousePress(&plot, Qt::LeftButton, {}, from);
        QTest::mouseMove(&plot, to);
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, to);
    }
    void wheel(QPoint point, int notches) {
        for (int turn = 0; turn < std::abs(notches); ++turn) {
            QWheelEvent event(point, plot.mapToGlobal(point), {}, {0, notches > 0 ? 120 : -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(&plot, &event);
        }
    }

    DesignPtr design;
    ViewPtr view;
    AnalyzerPane pane;
    WavePlot& plot = *pane.findChild<WavePlot*>();
    Engine engine;
};

} // namespace swordsim
