#include "tests/board/Fpga.h"

#include <QTest>

#include <bit>
#include <random>

using namespace swordsim;
using namespace std::chrono_literals;
using Kind = Action::Kind;

namespace {

const QString rows = "V17 W18 W19 W15 W16";
const QString columns = "V18 V19 V14 W14";
const QString anodes = "AD21 AC21 AB21 AC22";
const QString segments = "AB22 AD24 AD23 Y21 W20 AC24 AC23 AA22";
const QByteArray zeroToSeven = QByteArray::fromHex("C0F9A4B0999282F8");

struct Chain {
    QString clock, clear, data, power;
};
const Chain digitChain{"M24", "M20", "L24", "R18"};
const Chain ledChain{"N26", "N24", "M26", "P18"};

enum class Habit { DataFirst, ClearsAndChangesOnFall, ChangesWithRise };

void shiftOut(Fpga& fpga, const Chain& chain, const QByteArray& bytes, Habit habit) {
    const auto bit = [&](qsizetype index) {
        return index / 8 < bytes.size() ? bytes[index / 8] >> (7 - index % 8) & 1 : 0;
    };
    const bool clears = habit == Habit::ClearsAndChangesOnFall;
    fpga.put(chain.power, clears ? 1 : 0);
    fpga.put(chain.clear, clears ? 0 : 1);
    fpga.put(chain.data, bit(0));
    fpga.wait(1us);
    fpga.put(chain.clear, 1);
    for (qsizetype i = 0; i < 8 * bytes.size(); ++i) {
        fpga.put(chain.clock, 0);
        if (habit != Habit::ChangesWithRise)
            fpga.put(chain.data, bit(i));
        fpga.wait(80ns);
        fpga.put(chain.clock, 1);
        if (habit == Habit::ChangesWithRise)
            fpga.put(chain.data, bit(i + 1));
        fpga.wait(80ns);
    }
    fpga.put(chain.clock, habit == Habit::ChangesWithRise ? 1 : 0);
    fpga.put(chain.power, 1);
}

/// The design sends bytes at a rate, with a pause of `idleBits` after each.
void transmit(Fpga& fpga, const QByteArray& bytes, double baud, int idleBits = 0) {
    for (const char byte : bytes)
        for (int bit = 0; bit < 10 + idleBits; ++bit) {
            fpga.put("P24", bit > 8 || (bit > 0 && (byte >> (bit - 1) & 1) != 0));
            fpga.wait(fromSeconds(1 / baud));
        }
}

QByteArray heardBy(const Fpga& fpga) {
    QByteArray bytes;
    for (const SerialByte& byte : fpga.view().uart)
        if (!byte.toDesign)
            bytes += static_cast<char>(byte.value);
    return bytes;
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void switchesAreHighWhenUp() {
        const QString pins = "AA10 AB10 AA13 AA12 Y13 Y12 AD11 AD10 AE10 AE12 AF12 AE8 AF8 AE13 AF13 AF10";
        Fpga fpga;
        for (int i = 0; i < 16; ++i) {
            fpga.act(Kind::Set, "SW" + std::to_string(i), 1);
            QCOMPARE(fpga.get(pins), 1U << i);
            fpga.act(Kind::Set, "SW" + std::to_string(i), 0);
        }
        QCOMPARE(fpga.get(pins), 0U);
    }

    void resetIsLowWhileHeld() {
        Fpga fpga;
        QCOMPARE(fpga.get("W13"), 1U);
        fpga.act(Kind::Press, "RSTN");
        QCOMPARE(fpga.get("W13"), 0U);
        fpga.act(Kind::Release, "RSTN");
        QCOMPARE(fpga.get("W13"), 1U);
    }

    void aKeyJoinsItsRowToItsColumn() {
        for (int key = 0; key < 20; ++key) {
            Fpga fpga;
            fpga.act(Kind::Press, QString("X%1Y%2").arg(key / 4).arg(key % 4).toStdString());
            QCOMPARE(fpga.get(columns), 15U);
            for (int row = 0; row < 5; ++row) {
                fpga.put(rows, ~(1U << row));
                QCOMPARE(fpga.get(columns), row == key / 4 ? 15U ^ 1U << key % 4 : 15U);
            }
        }
    }

    void threeKeysCloseTheFourthCorner() {
        Fpga fpga;
        for (const char* key : {"X0Y0", "X3Y0", "X3Y2"})
            fpga.act(Kind::Press, key);
        fpga.put(rows, 0b11110);
        QCOMPARE(fpga.get(columns), 0b1010U);
    }

    void oneRowHeldLowMakesFourButtons() {
        Fpga fpga("sword", "V17 W18 W19 W15");
        fpga.put(rows, 0);
        fpga.act(Kind::Press, "X0Y0");
        fpga.act(Kind::Press, "X4Y2");
        QCOMPARE(fpga.get(columns), 0b1011U);
    }

    void aKeypadWithInoutsFindsColumnAndRowInTurn() {
        Fpga fpga;
        for (int key = 0; key < 20; ++key) {
            const std::string name = QString("X%1Y%2").arg(key / 4).arg(key % 4).toStdString();
            fpga.act(Kind::Press, name);
            for (int turn = 0; turn < 2; ++turn) {
                fpga.pull(rows + ' ' + columns, 0b1111'00000);
                QCOMPARE(fpga.get(columns), 15U ^ 1U << key % 4);
                fpga.pull(rows + ' ' + columns, 0b0000'11111);
                QCOMPARE(fpga.get(rows), 31U ^ 1U << key / 4);
            }
            fpga.act(Kind::Release, name);
            QCOMPARE(fpga.get(rows), 31U);
        }
    }

    void linesJoinedByKeysAreOneNetWhateverCameBefore() {
        std::mt19937 random(5);
        Fpga fpga;
        for (int round = 0; round < 500; ++round) {
            std::array<int, 9> net{0, 1, 2, 3, 4, 5, 6, 7, 8};
            for (int key = 0; key < 20; ++key) {
                const bool down = random() % 5 == 0;
                fpga.act(down ? Kind::Press : Kind::Release, QString("X%1Y%2").arg(key / 4).arg(key % 4).toStdString());
                if (down)
                    std::ranges::replace(net, int{net[key / 4]}, int{net[5 + key % 4]});
            }
            unsigned released = random();
            released |= random();
            unsigned expected = 0x1FF;
            for (int source = 0; source < 9; ++source)
                for (int line = 0; line < 9; ++line)
                    if ((released >> source & 1) == 0 && net[line] == net[source])
                        expected &= ~(1U << line);
            fpga.pull(rows + ' ' + columns, released);
            QCOMPARE(fpga.get(rows + ' ' + columns), expected);
        }
    }

    void contactsBounceOnlyWhenAskedAndAlikeInACopy() {
        for (const auto& [control, pin] : {std::pair("SW0", "AA10"), {"RSTN", "W13"}, {"X4Y0", "V18"}}) {
            Fpga fpga;
            fpga.put(rows, 0);
            for (const int step : {0, 1, 2, 3, 4, 5}) {
                const bool bouncing = step == 2 || step == 3;
                fpga.act(Kind::Bounce, "", bouncing);
                QCOMPARE(fpga.view().bouncing, bouncing);
                const unsigned before = fpga.get(pin);
                fpga.act(step % 2 == 0 ? Kind::Press : Kind::Release, control);
                unsigned level = fpga.get(pin);
                const SimTime start = fpga.now;
                Board copy = fpga.board;
                int flips = 0;
                for (; fpga.board.nextDrive() != never; ++flips) {
                    QCOMPARE(copy.nextDrive(), fpga.board.nextDrive());
                    QCOMPARE(fpga.view().raised.size() + fpga.view().held.size(), 1U - step % 2);
                    fpga.now = fpga.board.nextDrive();
                    copy.drive(fpga.now);
                    QCOMPARE(fpga.get(pin), level ^= 1);
                }
                QCOMPARE(level, before ^ 1);
                QVERIFY(bouncing ? flips >= 4 : flips == 0);
                QVERIFY(fpga.now - start <= 4ms);
            }
        }
    }

    void serialChains_data() {
        QTest::addColumn<Habit>("habit");
        QTest::newRow("data half a period early") << Habit::DataFirst;
        QTest::newRow("clear pulse, data on the falling edge") << Habit::ClearsAndChangesOnFall;
        QTest::newRow("data together with the rising edge") << Habit::ChangesWithRise;
    }

    void serialChains() {
        QFETCH(Habit, habit);
        Fpga fpga;
        for (int refresh = 0; refresh < 30; ++refresh) {
            shiftOut(fpga, digitChain, zeroToSeven, habit);
            shiftOut(fpga, ledChain, QByteArray::fromHex("3FFA"), habit);
            fpga.wait(1ms);
        }
        QCOMPARE(fpga.digits("digits.main"), "01234567");
        QCOMPARE(fpga.leds("leds.main"), "1100000000000101");
        for (const float lamp : fpga.glow("digits.main"))
            QVERIFY2(lamp < 0.02F || lamp > 0.95F, "shifting must not show");
    }

    void clearLightsEverythingAndPowerOnlyDarkens() {
        Fpga fpga;
        fpga.put(ledChain.clear, 0);
        fpga.wait(30ms);
        QCOMPARE(fpga.leds("leds.main"), QString(16, '1'));
        shiftOut(fpga, ledChain, QByteArray::fromHex("7FFF"), Habit::DataFirst);
        fpga.put(ledChain.power, 0);
        fpga.wait(30ms);
        QCOMPARE(fpga.leds("leds.main"), QString(16, '0'));
        fpga.put(ledChain.power, 1);
        fpga.wait(30ms);
        QCOMPARE(fpga.leds("leds.main"), "1000000000000000");
    }

    void unusedPartsAreDark() {
        Fpga fpga("sword", anodes + ' ' + segments);
        fpga.wait(30ms);
        QCOMPARE(fpga.digits("digits.sub"), "    ");
        QCOMPARE(fpga.digits("digits.main"), QString(8, ' '));
        QCOMPARE(fpga.leds("leds.main") + fpga.leds("leds.sub"), QString(24, '0'));
    }

    void anodesWithoutAPortRestLowAndSelectEveryDigit() {
        Fpga fpga("sword", anodes);
        fpga.put(segments, zeroToSeven[3]);
        fpga.wait(30ms);
        QCOMPARE(fpga.digits("digits.sub"), "3333");
    }

    void digitsThatAreScannedTooFastGetAWarning() {
        for (const auto& [turn, warnings] : {std::pair(SimTime(640ns), 1U), {SimTime(20us), 0U}}) {
            Fpga fpga;
            for (int index = 0; index < 200; ++index)
                // The digit is dimmed by short pauses. Those must not count as the end of its turn.
                for (const unsigned selected : {1U << index % 4, 0U, 1U << index % 4, 0U}) {
                    fpga.put(anodes, ~selected);
                    fpga.wait(turn / 4);
                }
            QCOMPARE(fpga.view().warnings.size(), warnings);
            QVERIFY(warnings == 0 || QString(fpga.view().warnings.at("digits.sub").c_str()).contains("on for 640 ns"));
            fpga.wait(2ms);
            QVERIFY(fpga.view().warnings.empty());
        }
    }

    void scannedDigitsNeitherFlickerNorGhost() {
        for (const SimTime dwell : {SimTime(50us), SimTime(1310us), SimTime(4ms)}) {
            Fpga fpga;
            for (int turn = 0; fpga.now < 100ms; ++turn) {
                // The anode moves on a clock before the segments do, as in a design with a registered decoder.
                fpga.put(anodes, ~(1U << turn % 4));
                fpga.wait(40ns);
                fpga.put(segments, zeroToSeven[4 - turn % 4] & (turn % 4 == 1 ? 0x7F : 0xFF));
                fpga.wait(dwell);
                if (fpga.now < 30ms)
                    continue;
                QCOMPARE(fpga.digits("digits.sub"), "123.4");
                for (const float lamp : fpga.glow("digits.sub"))
                    QVERIFY(lamp < 0.01F || lamp > 0.99F);
            }
        }
    }

    // The values change several times within the 20 ms that an eye blends, and 1 and E have no segment in common.
    void aStillDigitShowsItsNewestValueAlone() {
        const QByteArray patterns = QByteArray::fromHex("F986A4F9B086");
        const QString values = "1E213E";
        Fpga fpga;
        fpga.put(anodes, ~0U);
        for (qsizetype index = 0; index < patterns.size(); ++index) {
            shiftOut(fpga, digitChain, QByteArray(8, patterns[index]), Habit::ClearsAndChangesOnFall);
            for (int digit = 0; digit < 4; ++digit) {
                fpga.put(anodes, ~(1U << digit));
                fpga.put(segments, patterns[index]);
                fpga.wait(1ms);
            }
            const BoardView view = fpga.view();
            QCOMPARE(readDigits(view.stillGlow.at("digits.main")).c_str(), QString(8, values[index]));
            QCOMPARE(readDigits(view.stillGlow.at("digits.sub")).c_str(), QString(4, values[index]));
            QCOMPARE(view.selectedAt.at("digits.sub").back(), fpga.now - 3500us);
        }
        fpga.put(anodes, ~0U);
        fpga.wait(30ms);
        QCOMPARE(readDigits(fpga.view().stillGlow.at("digits.sub")), "    ");
    }

    void aStillLedShowsItsLevelUnlessItIsDimmed() {
        Fpga fpga;
        for (int slot = 0; slot < 400; ++slot) {
            fpga.put("AB26", slot % 4 == 0);
            fpga.wait(100us);
        }
        fpga.put("W23", 1);
        fpga.wait(10ns);
        const BoardView view = fpga.view();
        QVERIFY(view.glow.at("leds.sub")[0] < 0.01F);
        QCOMPARE(view.stillGlow.at("leds.sub")[0], 1.0F);
        QVERIFY(std::abs(view.stillGlow.at("leds.sub")[1] - 0.25F) < 0.01F);
    }

    void ledsGlowByTheirOnTime() {
        Fpga fpga;
        for (int step = 0; step < 400; ++step) {
            fpga.put("W23 AF24", step % 4 == 0 ? 3 : 1);
            fpga.wait(100us);
        }
        QCOMPARE(fpga.leds("leds.sub"), "10000001");
        QVERIFY(std::abs(fpga.glow("leds.sub").back() - 0.25F) < 0.01F);
    }

    void theBuzzerSoundsOnlyWhileItToggles() {
        Fpga fpga;
        for (unsigned edge = 1; edge < 10; ++edge) {
            fpga.put("AF25", edge);
            fpga.wait(1ms);
        }
        QCOMPARE(fpga.view().buzzerHz, 500.0);
        fpga.wait(5ms);
        QVERIFY(!fpga.view().buzzerHz);
    }

    void theKeyboardSendsSetTwoWithRepeats() {
        Fpga fpga;
        QByteArray bytes;
        std::vector<SimTime> falls;
        unsigned frame = 0;
        unsigned lines = 3;
        SimTime dataChanged{};
        fpga.act(Kind::KeyDown, "Up");
        for (; fpga.now < 700ms; fpga.wait(5us)) {
            if (fpga.now == 650ms)
                fpga.act(Kind::KeyUp, "Up");
            const unsigned before = std::exchange(lines, fpga.get("N18 M19"));
            if (((before ^ lines) & 2) != 0) {
                QVERIFY2((before & lines & 1) != 0, "data may change only while the clock is high");
                dataChanged = fpga.now;
            }
            if ((before & ~lines & 1) == 0)
                continue;
            QVERIFY(fpga.now - dataChanged >= 20us);
            falls.push_back(fpga.now);
            frame = frame >> 1 | (lines >> 1) << 10;
            if (falls.size() % 11 == 0) {
                QCOMPARE(frame & 0x401, 0x400U);
                QCOMPARE(std::popcount(frame & 0x3FE) % 2, 1);
                bytes += static_cast<char>(frame >> 1);
            }
        }
        QCOMPARE(bytes.toHex(), "e075e075e075e0f075");
        QCOMPARE(falls[1] - falls[0], 80us);
        QCOMPARE(falls[22] - falls[0], 500ms);
        QCOMPARE(falls[44] - falls[22], 100ms);
    }

    void theUartSendsAndHearsEightNOne() {
        const SimTime bit = SimTime(1s) / 9600;
        Fpga fpga;
        fpga.act(Kind::Uart, "\x41\xF2");
        QString line;
        fpga.get("L25");
        for (fpga.wait(bit / 2); line.size() < 22; fpga.wait(bit))
            line += QString::number(fpga.get("L25"));
        QCOMPARE(line, "0100000101001001111111");

        // A good frame, then one without its stop bit.
        for (const QChar level : QString("1011001010110110010100011")) {
            fpga.put("P24", level.digitValue());
            fpga.wait(bit);
        }
        const std::vector<SerialByte> log = fpga.view().uart;
        QCOMPARE(log.size(), 3U);
        QCOMPARE(log[2].value, 0x53);
        QVERIFY(!log[2].toDesign);
    }

    void theTerminalFindsTheRateOfTheDesign() {
        std::mt19937 random(3);
        for (const int baud : {1200, 4800, 9600, 19200, 38400, 57600, 115200, 250000, 921600, 3000000})
            for (int round = 0; round < 20; ++round) {
                QByteArray bytes;
                while (bytes.size() < 40)
                    bytes += static_cast<char>(random());
                Fpga fpga;
                const double error = 0.01 * (round % 3 - 1);
                transmit(fpga, bytes, baud * (1 + error), round % 4);
                QCOMPARE(heardBy(fpga).toHex(), bytes.toHex());
                QVERIFY(std::abs(1.0 * fpga.view().baud / baud - 1) < 0.011);
                QVERIFY(fpga.view().warnings.empty());
            }
    }

    void oneByteIsEnoughAtTheUsualRates() {
        for (const int baud : {9600, 115200})
            for (const char byte : {'\x00', 'A', 'U', '\xF0', '\xFF'}) {
                Fpga fpga;
                transmit(fpga, QByteArray(1, byte), baud);
                QCOMPARE(heardBy(fpga), QByteArray(1, byte));
            }
    }

    void aChosenRateStaysAndAWrongOneGetsAWarning() {
        Fpga fpga;
        fpga.act(Kind::Baud, "", 19200);
        transmit(fpga, "Hello", 115200);
        QCOMPARE(fpga.view().baud, 19200);
        QCOMPARE(fpga.view().warnings.size(), 1U);
        QVERIFY(fpga.view().warnings.at("uart").starts_with("The design sends at 115200 baud"));
        fpga.wait(1ms);
        fpga.act(Kind::Baud, "", 0);
        transmit(fpga, "again", 115200);
        QVERIFY(heardBy(fpga).endsWith("again"));
        QVERIFY(fpga.view().warnings.empty());
    }
};

QTEST_GUILESS_MAIN(BoardTest)
#include "BoardTest.moc"
