#include "core/project/Open.h"
#include "tests/support/Rig.h"

#include <QRect>
#include <QTest>

using namespace swordsim;

namespace {

DesignPtr openTemplate(const QString& name) {
    const Opened opened = openDesign({SWORDSIM_SOURCE "/rtl/templates/" + name});
    if (!opened.design || !opened.findings.problems.empty())
        throw Error("the template " + name.toStdString() + " does not open cleanly");
    return opened.design;
}

QRect areaInColour(const Frame& frame, int rgb) {
    QRect area;
    for (int y = 0; y < frame.height; ++y)
        for (int x = 0; x < frame.width; ++x)
            if (frame.rgb444(x, y) == rgb)
                area |= QRect(x, y, 1, 1);
    return area;
}

} // namespace

class TemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void gatesFollowTheirTruthTables() {
        Rig rig(openTemplate("gates"));
        for (int row = 0; const char* lit : {"00011100", "01110100", "01110000", "11000000"}) {
            rig.act(QString("set SW1 %1").arg(row / 2));
            rig.act(QString("set SW0 %1").arg(row++ % 2));
            rig.run(30ms);
            QCOMPARE(rig.leds("sub"), lit);
        }
    }

    void theLedBlinksAtFiveHertz() {
        Rig rig(openTemplate("blink"));
        rig.run(99ms);
        for (const int level : {0, 1}) {
            QCOMPARE(rig.read("@D1"), level);
            rig.run(2ms);
            QCOMPARE(rig.read("@D1"), 1 - level);
            rig.run(98ms);
        }
    }

    void theCounterCountsBothWays() {
        Rig rig(openTemplate("counter"));
        rig.run(25ms);
        QCOMPARE(rig.read("count"), 2);
        rig.act("set SW0 1");
        rig.run(30ms);
        QCOMPARE(rig.read("count"), 0xFFFF);
        rig.act("press RSTN");
        rig.run(1ms);
        QCOMPARE(rig.read("count"), 0);
        rig.act("release RSTN");
        for (const char* digits : {"0123", "4567", "89AB", "CDEF"}) {
            for (int turn = 0; turn < 5; ++turn) {
                rig.write("count", std::stoi(digits, nullptr, 16));
                rig.write("clocks", 0);
                rig.run(5ms);
            }
            QCOMPARE(rig.digits("sub"), digits);
        }
    }

    void theLockOpensForOneOrderOnly() {
        Rig rig(openTemplate("state-machine"));
        const auto move = [&](int number, int level) {
            rig.act(QString("set SW%1 %2").arg(number).arg(level));
            rig.run(1ms);
        };
        std::array order{0, 1, 2};
        do {
            for (const int number : order)
                move(number, 1);
            const bool isRight = order == std::array{1, 2, 0};
            QCOMPARE(rig.read("@D1") != 0, isRight);
            QCOMPARE(rig.read("@D8") != 0, !isRight);
            for (const int number : order)
                move(number, 0);
            QCOMPARE(rig.read("@D1 || @D8"), 0);
        } while (std::ranges::next_permutation(order).found);
    }

    void theBarsAreEightyWide() {
        Rig rig(openTemplate("colour-bars"));
        for (const int flip : {0, 0xFFF}) {
            rig.act(flip == 0 ? "set SW0 0" : "set SW0 1");
            const Frame& frame = rig.runFrame();
            for (int left = 0; const int rgb : {0xFFF, 0xFF0, 0x0FF, 0x0F0, 0xF0F, 0xF00, 0x00F, 0x000}) {
                QCOMPARE(frame.rgb444(left, 0), rgb ^ flip);
                QCOMPARE(frame.rgb444(left + 79, 399), rgb ^ flip);
                left += 80;
            }
            QCOMPARE(frame.rgb444(100, 479), 0x666 ^ flip);
        }
    }

    void theSquareTurnsAtTheEdges() {
        Rig rig(openTemplate("moving-square"));
        const QRect first = areaInColour(rig.runFrame(), 0xFC0);
        QCOMPARE(areaInColour(rig.runFrame(), 0xFC0), first.translated(4, 4));
        rig.write("left", 596);
        rig.write("top", 436);
        QCOMPARE(areaInColour(rig.runFrame(), 0xFC0), QRect(600, 440, 40, 40));
        QCOMPARE(areaInColour(rig.runFrame(), 0xFC0), QRect(596, 436, 40, 40));
        rig.act("set SW0 1");
        QCOMPARE(areaInColour(rig.runFrame(), 0xFC0), QRect(596, 436, 40, 40));
    }
};

QTEST_GUILESS_MAIN(TemplatesTest)
#include "TemplatesTest.moc"
