#include "core/board/SoundSynth.h"
#include "tests/board/Fpga.h"

#include <QTest>

#include <complex>
#include <numbers>
#include <span>

using namespace swordsim;
using namespace std::chrono_literals;
using Kind = Action::Kind;

namespace {

/// Calls `edge` for each edge of a PWM of a 100 MHz design, whose duty follows a sine.
void modulate(int steps, double hz, double depth, SimTime length, const std::function<void(SimTime, bool)>& edge) {
    for (SimTime start{}; start < length; start += steps * 10ns) {
        const double duty = 0.5 + depth * std::sin(2 * std::numbers::pi * hz * seconds(start));
        edge(start, true);
        edge(start + std::lround(duty * steps) * 10ns, false);
    }
}

} // namespace

class BoardFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyBoardHasDistinctPinsAndItsPartsOnIt() {
        QCOMPARE(boardIds().size(), 9);
        for (const QString& id : boardIds()) {
            const BoardSpec board = loadBoard(id);
            QVERIFY(!board.devices.empty());
            std::set<std::string> packages{board.clock.package, board.clock.negativePackage};
            for (const Pin* pin : board.pins())
                QVERIFY2(pin->package.empty() || packages.insert(pin->package).second, pin->name.c_str());
            for (const PartSpec& part : board.parts)
                QVERIFY2(part.area.x + part.area.width <= board.area.width &&
                             part.area.y + part.area.height <= board.area.height,
                         part.name.c_str());
        }
    }

    void digilentBoards_data() {
        for (const char* column : {"board", "switches", "buttons", "leds", "anodes", "segments"})
            QTest::addColumn<QString>(column);
        const auto row = [](const QStringList& cells) {
            QTestData& data = QTest::newRow(qPrintable(cells[0]));
            for (const QString& cell : cells)
                data << cell;
        };
        row({"nexys4ddr", "J15 L16 M13 R15 R17 T18 U18 R13 T8 U8 R16 T13 H6 U12 U11 V10", "N17 M18 P17 M17 P18",
             "H17 K15 J13 N14 R18 V17 U17 U16 V16 T15 U14 T16 V15 V14 V12 V11", "J17 J18 T9 J14 P14 T14 K2 U13",
             "T10 R10 K16 K13 P15 T11 L18 H15"});
        row({"nexys4", "U9 U8 R7 R6 R5 V7 V6 V5 U4 V2 U2 T3 T1 R3 P3 P4", "E16 F15 T16 R10 V10",
             "T8 V9 R8 T6 T5 T4 U7 U6 V4 U3 V1 R1 P5 U1 R2 P2", "N6 M6 M3 N5 N2 N4 L1 M1", "L3 N1 L5 L4 K3 M2 L6 M4"});
        row({"basys3", "V17 V16 W16 W17 W15 V15 W14 W13 V2 T3 T2 R3 W2 U1 T1 R2", "U18 T18 W19 T17 U17",
             "U16 E19 U19 V19 W18 U15 U14 V14 V13 V3 W3 U3 P3 N3 P1 L1", "U2 U4 V4 W4", "W7 W6 U8 V8 U5 V5 U7 V7"});
    }

    void digilentBoards() {
        QFETCH(QString, board);
        QFETCH(QString, switches);
        QFETCH(QString, buttons);
        QFETCH(QString, leds);
        QFETCH(QString, anodes);
        QFETCH(QString, segments);
        Fpga fpga(board);
        for (int i = 0; i < 16; ++i) {
            fpga.act(Kind::Set, "SW" + std::to_string(i), 1);
            QCOMPARE(fpga.get(switches), (2U << i) - 1);
            fpga.put(leds, 1U << i);
            fpga.wait(30ms);
            QCOMPARE(fpga.leds("leds.main"), QString("%1").arg(1 << i, 16, 2, QChar('0')));
        }
        for (unsigned held = 0; const char* button : {"BTNC", "BTNU", "BTNL", "BTNR", "BTND"}) {
            fpga.act(Kind::Press, button);
            QCOMPARE(fpga.get(buttons), held = held << 1 | 1);
        }
        const qsizetype digits = anodes.count(' ') + 1;
        for (qsizetype digit = 0; digit < digits; ++digit) {
            fpga.put(anodes, ~(1U << digit));
            fpga.put(segments, 0x24);
            fpga.wait(30ms);
            QCOMPARE(fpga.digits("digits.main"), QString(digits - 1 - digit, ' ') + "2." + QString(digit, ' '));
        }
    }

    void theSpartanSwitchesReadZeroWhenOn() {
        Fpga fpga("spartan3an");
        fpga.act(Kind::Set, "SW1", 1);
        QCOMPARE(fpga.get("J4 H3 J3 J2"), 0b1101U);
        fpga.put("M2 M3 M4 M5", 0b1110);
        fpga.put("N1 N2 N3 N4 T1 T2 T3 R4", 0x99);
        fpga.wait(30ms);
        QCOMPARE(fpga.digits("digits.main"), "4   ");
    }

    void swordFourHasAFifthColumn() {
        Fpga fpga("sword4");
        fpga.act(Kind::Press, "X1Y4");
        fpga.put("W18", 0);
        QCOMPARE(fpga.get("V18 V19 V14 W14 V16"), 0b01111U);
    }

    void triColourLedsHaveTheirBoardsPolarity() {
        Fpga sword;
        Fpga nexys("nexys4ddr");
        sword.put("U21 U22 V22", 0b110);
        nexys.put("N15 M16 R12", 0b001);
        for (Fpga* fpga : {&sword, &nexys}) {
            fpga->wait(30ms);
            QCOMPARE(fpga->leds("leds.rgb"), "000100");
        }
    }

    void theSerialPortIsTheOneThatTheDesignUses() {
        for (const auto& [unbound, line] : {std::pair("C4 D4", "G1"), {"G3 G1", "D4"}}) {
            Fpga fpga("nexys4ddr", unbound);
            fpga.act(Kind::Uart, "a");
            for (const QChar level : QString("1011001010111")) {
                fpga.put(line, level.digitValue());
                fpga.get("G3");
                fpga.wait(SimTime(1s) / 9600);
            }
            QCOMPARE(fpga.view().uart.size(), 2U);
            QCOMPARE(fpga.view().uart.back().value, 0x53);
        }
    }

    void headphonesFindTheToneOnACarrier() {
        for (const int steps : {256, 1024, 4096})
            for (const double hz : {0.0, 110.0, 440.0, 3000.0})
                for (const bool enabled : {true, false}) {
                    Fpga fpga("nexys4ddr");
                    fpga.put("D12", enabled);
                    modulate(steps, hz, 0.1, 80ms, [&](SimTime when, bool high) {
                        fpga.now = when;
                        fpga.put("A11", high);
                        fpga.wait(0ns);
                    });
                    const double heard = fpga.view().buzzerHz.value_or(0);
                    QVERIFY2(std::abs(heard - enabled * hz) <= 0.015 * hz,
                             qPrintable(QString("%1 steps: %2 Hz for %3").arg(steps).arg(heard).arg(hz)));
                }
    }

    void headphonesFindASquareWaveUntilItStops() {
        Fpga fpga;
        fpga.put("M25", 1);
        for (unsigned edge = 1; edge < 10; ++edge) {
            fpga.put("P26", edge);
            fpga.wait(1ms);
        }
        QVERIFY(std::abs(fpga.view().buzzerHz.value_or(0) - 500) < 1);
        fpga.wait(5ms);
        QVERIFY(!fpga.view().buzzerHz);
    }

    void aModulatedCarrierSoundsAsItsTone() {
        SoundSynth synth;
        modulate(256, 440, 0.25, 200ms, [&](SimTime when, bool high) { synth.addEdge(when, high); });
        std::vector<std::int16_t> samples;
        synth.render(200ms, samples);
        const auto settled = std::span(samples).last(SoundSynth::sampleRate / 10);
        std::complex<double> tone;
        double power = 0;
        for (double phase = 0; const double sample : settled) {
            tone += sample * std::polar(1.0, phase += 2 * std::numbers::pi * 440 / SoundSynth::sampleRate);
            power += sample * sample;
        }
        const double share = 2 * std::norm(tone) / static_cast<double>(settled.size()) / power;
        QVERIFY2(share > 0.9999, qPrintable(QString::number(share, 'f', 6)));
    }
};

QTEST_GUILESS_MAIN(BoardFilesTest)
#include "BoardFilesTest.moc"
