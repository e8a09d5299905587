#include "core/design/BoardWarnings.h"
#include "tests/support/Rig.h"

#include <QTest>

using namespace swordsim;

namespace {

QString warningsOf(Rig& rig) {
    Simulation& simulation = rig.simulation();
    QStringList all;
    for (const std::string& warning :
         warningsAbout(simulation.design(), rig.now(), simulation.boardView(), rig.monitor(), simulation.state()))
        all << QString::fromStdString(warning);
    return all.join('\n');
}

} // namespace

/// Two compiled designs with spare pins, open outputs, and VGA counters that their controls can stop.
class OddPinsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        design_ = buildForTest("tests/board/fixtures/odd-pins", "odd-pins");
        early_ = buildForTest("tests/board/fixtures/early-sword", "early-sword");
    }

    void pmodOutputsGetLamps() {
        Rig rig(design_);
        rig.run(1ms);
        QCOMPARE(rig.leds("spare"), "01");
        rig.act("set SW3 1");
        rig.run(30ms);
        QCOMPARE(rig.leds("spare"), "11");
        QCOMPARE(rig.read("@JA2"), 1);
    }

    void pmodInputsGetSwitchesAndAPullUpRestsHigh() {
        Rig rig(design_);
        QCOMPARE(rig.read("led"), 0b01);
        rig.act("set JB1 1");
        rig.act("set JB2 1");
        QCOMPARE(rig.read("led"), 0b10);
    }

    void aSpeakerSounds() {
        Rig rig(design_);
        rig.run(5ms);
        QCOMPARE(qRound(rig.simulation().boardView().buzzerHz.value_or(0)), 763);
    }

    void floatingAndUndrivenOutputsLightNothing() {
        Rig rig(design_);
        rig.run(1ms);
        QCOMPARE(rig.digits("main"), "   1");
        rig.act("set SW3 1");
        rig.run(30ms);
        QCOMPARE(rig.digits("main"), " 1 1");
    }

    void aParameterGivesTheFirstBaudRate() { QCOMPARE(Rig(design_).simulation().boardView().baud, 57600); }

    void noSignalSaysWhy() {
        Rig rig(design_);
        const auto after = [&](const char* action) {
            rig.act(action);
            rig.run(60ms);
            return warningsOf(rig);
        };
        QCOMPARE(after("set SW0 0"), "The VGA counters are held in reset while SW0 is down.");
        QCOMPARE(after("set SW0 1"), "");
        QCOMPARE(rig.monitor().state, MonitorStatus::State::Locked);
        QCOMPARE(after("press BTNC"), "The VGA counters are held in reset while BTNC is pressed.");
        rig.act("release BTNC");
        rig.run(2ms);
        QCOMPARE(after("set SW2 1"), "HS pulses, but VS does not. The VGA counters stand still while SW2 is up.");
        QCOMPARE(after("set SW1 1"), "The VGA counters get no clock while SW1 is up.");
    }

    void aSignalThatIsOnlyLateGetsNoWarning() {
        Rig rig(design_);
        rig.act("set SW0 1");
        for (; rig.now() < 50ms; rig.run(1ms))
            QCOMPARE(warningsOf(rig), "");
    }

    void theEarlySubBoardHasAllItsLedsAndDarkDigits() {
        Rig rig(early_);
        rig.act("set SW0 1");
        rig.act("set SW1 1");
        rig.run(30ms);
        QCOMPARE(early_->board().id, "sword-early");
        QCOMPARE(rig.leds("sub"), "01000001");
        QCOMPARE(rig.digits("sub"), "    ");
        QCOMPARE(early_->board().pin("beep")->port, "Buzzer");
    }

    void aKeyThatHoldsTheResetIsNamedAndSoIsAConstantSync() {
        Rig rig(early_);
        rig.run(1ms);
        QCOMPARE(
            warningsOf(rig),
            "The VGA counters are held in reset while X4Y3 is not pressed. The reset may have the wrong polarity.");
        rig.act("press X4Y3");
        rig.run(1ms);
        QCOMPARE(warningsOf(rig),
                 "HS pulses, but VS does not. VS stays at 1, because no counter drives the port 'vs'.");
    }

private:
    DesignPtr design_;
    DesignPtr early_;
};

QTEST_GUILESS_MAIN(OddPinsTest)
#include "OddPinsTest.moc"
