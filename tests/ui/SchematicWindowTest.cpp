#include "core/project/BuiltIn.h"
#include "tests/ui/Desk.h"
#include "ui/panes/schematic/SchematicPane.h"

#include <QtWidgets>

using namespace swordsim;

/// The schematic and the state machines in the window.
class SchematicWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk_;

    SchematicView& view() { return desk_->find<SchematicView>("Schematic drawing"); }
    void awaitSheet(const QString& title) {
        desk_->await([&] { return desk_->shown("Schematic drawing") == title; });
    }

    void open(const QString& design) {
        desk_->workbench().open(loadBuiltIn(design));
        desk_->await([&] { return desk_->workbench().view() != nullptr; });
        desk_->choose("Layout for the schematic");
    }

    void show(const SchematicPane::Figure& figure, const QString& title) {
        desk_->window().findChild<SchematicPane*>()->showFigure(figure);
        awaitSheet(title);
    }

    /// The port with this name, or the box with this caption.
    schematic::Symbol symbol(const std::string& name) {
        for (const schematic::Symbol& each : view().picture()->drawn().symbols)
            if ((each.isPort() ? each.text : each.caption) == name)
                return each;
        throw Error("no symbol is named " + name);
    }
    void mouseOn(QTest::MouseAction action, const std::string& name) {
        desk_->mouse(action, *view().viewport(), view().mapFromScene(bodyOf(symbol(name)).center()));
    }
    QString valueAt(const std::string& output) {
        return view().picture()->valueOf(symbol(output).inputs.front().tap.net);
    }

private slots:
    void initTestCase() { desk_ = std::make_unique<Desk>("logic-lab", QSize(1366, 768)); }
    void init() { open("logic-lab"); }
    void cleanupTestCase() { desk_.reset(); }

    void aClickOnAnInputWorksItsSwitchAndThePastShowsTheOldValues() {
        show({"one_bit"}, "one_bit");
        desk_->await([&] { return valueAt("sum_o") == "0"; });
        const SimTime before = desk_->view().now;
        desk_->workbench().send(command::Run{});
        desk_->await([&] { return desk_->view().now > before; });
        mouseOn(QTest::MouseClick, "a_i");
        desk_->await([&] { return valueAt("sum_o") == "1"; });
        QVERIFY(desk_->view().board.raised.contains("SW2"));
        mouseOn(QTest::MouseClick, "b_i");
        desk_->await([&] { return valueAt("carry_o") == "1"; });
        QCOMPARE(valueAt("sum_o"), "0");
        desk_->workbench().send(command::Seek{before});
        desk_->await([&] { return valueAt("carry_o") == "0"; });
    }

    void aBoxOpensAndTheSelectionIsShared() {
        show({"four_bits"}, "four_bits");
        mouseOn(QTest::MouseDClick, "twos");
        awaitSheet("twos");
        mouseOn(QTest::MouseClick, "sum_o");
        QCOMPARE(desk_->workbench().selection(), "four_bits.twos.sum_o");
        desk_->window().findChild<SchematicPane*>()->findChild<QToolBar*>()->actions().front()->trigger();
        awaitSheet("four_bits");

        desk_->workbench().select("raw.count_o");
        awaitSheet("raw");
        QVERIFY(!view().picture()->markedArea().isEmpty());
        desk_->workbench().select({});
    }

    void aFigureKeepsItsTextLargeAndItsHighlightsInSight() {
        show({}, "logic_lab");
        QVERIFY(view().textPixels() < 14);
        show({"", {"steady"}, 14}, "logic_lab");
        QVERIFY(view().textPixels() > 13.99);
        const QRect marked = view().mapFromScene(view().picture()->markedArea()).boundingRect();
        QVERIFY(!marked.isEmpty() && view().viewport()->rect().contains(marked.center()));
    }

    void aFoundMachineIsFollowedLive() {
        open("snake-bluetooth");
        desk_->dock("machines").raise();
        desk_->workbench().select("game.phone.uart.state_q");
        const QString diagram = "State diagram: game.phone.uart.state_q";
        desk_->await([&] { return desk_->shown(diagram) == "IDLE"; });
        QVERIFY(desk_->find("State machine").height() > 10);

        desk_->workbench().act({Action::Kind::Uart, "x"});
        auto& log = desk_->find<QListWidget>("Last transitions");
        desk_->await([&] { return log.count() == 4; });
        QVERIFY(log.item(1)->text().endsWith("DATA → STOP"));
        desk_->mouseOnRow(QTest::MouseClick, log, log.model()->index(1, 0));
        desk_->await([&] { return desk_->shown(diagram) == "STOP"; });
        QCOMPARE(log.count(), 3);
    }
};

QTEST_MAIN(SchematicWindowTest)
#include "SchematicWindowTest.moc"
