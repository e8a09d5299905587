#include "core/files/Script.h"
#include "core/project/BuiltIn.h"
#include "tests/board/Fpga.h"

#include <QTest>

#include <bit>
#include <random>

using namespace swordsim;
using namespace std::chrono_literals;

namespace {

/// A PS/2 host on inout pins, after the protocol's written rules. It throws if the device breaks one.
class Host : public Fpga {
public:
    Host() : Fpga("nexys4ddr") {
        lines(true, true);
        get(clockPin);
    }

    void lines(bool clock, bool data) { pull(clockPin + ' ' + dataPin, unsigned{clock} | unsigned{data} << 1); }

    /// False if the clock does not get there within `limit`.
    bool awaitClock(unsigned level, SimTime limit) {
        for (const SimTime end = now + limit; get(clockPin) != level; wait(10us))
            if (now >= end)
                return false;
        return true;
    }

    void send(unsigned byte, bool rightParity = true) {
        for (const bool data : {true, false}) {
            lines(false, data);
            get(clockPin);
            wait(data ? 100us : 10us);
        }
        lines(true, false);
        const unsigned bits = byte | unsigned{(std::popcount(byte) % 2 == 0) == rightParity} << 8 | 1U << 9;
        for (int bit = 0; bit <= 10; ++bit) {
            require(awaitClock(0, bit == 0 ? 15ms : 50us), "the device must clock the host's bits");
            require(bit < 10 || get(dataPin) == 0, "the device must acknowledge");
            lines(true, bit == 10 || (bits >> bit & 1) != 0);
            require(awaitClock(1, 50us), "the clock is low for 50 us at most");
        }
    }

    /// Receives bytes until the line has been quiet for 20 ms, and gives them in hex.
    QByteArray listen() {
        QByteArray bytes;
        while (awaitClock(0, 20ms)) {
            starts.push_back(now);
            unsigned frame = 0;
            for (int bit = 0; bit <= 10; ++bit) {
                require(awaitClock(0, 50us), "a frame has 11 bits");
                frame |= get(dataPin) << bit;
                require(awaitClock(1, 50us), "the clock is low for 50 us at most");
            }
            require((frame & 0x401) == 0x400 && std::popcount(frame & 0x3FE) % 2 == 1, "start, parity and stop");
            bytes += static_cast<char>(frame >> 1);
        }
        return bytes.toHex();
    }

    /// Sends each byte, and gives all the answers.
    QByteArray ask(const char* hex) {
        QByteArray answers;
        for (const char byte : QByteArray::fromHex(hex)) {
            send(static_cast<std::uint8_t>(byte));
            answers += listen();
        }
        return answers;
    }

    void move(int right, int up, unsigned buttons) {
        board.act(now, MouseMove{std::int16_t(right), std::int16_t(up), std::uint8_t(buttons)}.action());
    }

    const QString clockPin = "F4";
    const QString dataPin = "B2";
    std::vector<SimTime> starts;

private:
    static void require(bool kept, const char* rule) {
        if (!kept)
            throw std::runtime_error(rule);
    }
};

} // namespace

class Ps2MouseTest : public QObject {
    Q_OBJECT

private slots:
    void itReportsOnlyWhileEnabled() {
        Host host;
        QCOMPARE(host.ask("ff"), "faaa00");
        host.move(5, 5, 0);
        QCOMPARE(host.listen(), "");
        QVERIFY(!host.view().mouseReports);
        QCOMPARE(host.ask("f4"), "fa");
        QVERIFY(host.view().mouseReports);
        host.move(-1, 2, 1);
        host.act(Action::Kind::KeyDown, "A");
        QCOMPARE(host.listen(), "19ff02");
        QCOMPARE(host.ask("fe"), "19ff02");
        QCOMPARE(host.ask("f5"), "fa");
        host.move(5, 5, 0);
        QCOMPARE(host.listen(), "");
    }

    void packetsAddUpToTheMovementAndKeepEveryClick() {
        std::mt19937 random(7);
        Host host;
        host.ask("f4");
        for (int round = 0; round < 10; ++round) {
            int right = 0;
            int up = 0;
            std::vector<unsigned> clicks;
            for (unsigned step = 0; step < 4; ++step) {
                const int dx = static_cast<int>(random() % 1201) - 600;
                const int dy = static_cast<int>(random() % 1201) - 600;
                host.move(dx, dy, clicks.emplace_back((round + step) % 8));
                right += dx;
                up += dy;
            }
            host.starts.clear();
            const QByteArray bytes = QByteArray::fromHex(host.listen());
            QCOMPARE(bytes.size() % 3, 0);
            std::vector<unsigned> heard;
            for (qsizetype i = 0; i < bytes.size(); i += 3) {
                QCOMPARE(bytes[i] & 0xC8, 0x08);
                right -= (bytes[i + 1] & 0xFF) - (bytes[i] & 0x10) * 16;
                up -= (bytes[i + 2] & 0xFF) - (bytes[i] & 0x20) * 8;
                if (heard.empty() || heard.back() != (bytes[i] & 7U))
                    heard.push_back(bytes[i] & 7U);
                QVERIFY(i == 0 || host.starts[i] - host.starts[i - 3] == 10ms);
            }
            QCOMPARE(right, 0);
            QCOMPARE(up, 0);
            QCOMPARE(heard, clicks);
        }
    }

    void settingsShowInItsStatus() {
        Host host;
        QCOMPARE(host.ask("e9"), "fa000264");
        QCOMPARE(host.ask("f3c8 f364 f350 f2"), "fafafafafafafa00");
        QCOMPARE(host.ask("e803 e7 f4"), "fafafafa");
        host.move(4, -20, 1);
        QCOMPARE(host.listen(), "2906d8");
        QCOMPARE(host.ask("e9"), "fa340350");
        QCOMPARE(host.ask("f6 e9"), "fafa040264");
    }

    void inRemoteModeItWaitsToBeAsked() {
        Host host;
        QCOMPARE(host.ask("f0"), "fa");
        host.move(3, 0, 2);
        host.move(4, 1, 2);
        QCOMPARE(host.listen(), "");
        QCOMPARE(host.ask("eb eb"), "fa0a0701fa0a0000");
    }

    void badBytesAreAskedForAgain() {
        Host host;
        host.send(0xF4, false);
        QCOMPARE(host.listen(), "fe");
        QCOMPARE(host.ask("12"), "fe");
        QVERIFY(!host.view().mouseReports);
    }

    void aScriptsMoveReachesTheWireAndReadsBack() {
        const DesignPtr design = loadBuiltIn("dino");
        const Action move = parseAction("mouse -2 -3 4", *design);
        QCOMPARE(actionText(move), "mouse -2 -3 4");
        Host host;
        host.ask("f4");
        host.board.act(host.now, move);
        QCOMPARE(host.listen(), "3cfefd");
        for (const char* bad : {"mouse 1 2", "mouse 1 2 8", "mouse 40000 0 0", "mouse 0 up 0"})
            QVERIFY_THROWS_EXCEPTION(Error, parseAction(bad, *design));
    }

    void aByteThatIsInhibitedComesAgain() {
        Host host;
        host.act(Action::Kind::KeyDown, "A");
        for (int edge = 0; edge < 8; ++edge)
            QVERIFY(host.awaitClock(edge % 2, 1ms));
        host.lines(false, true);
        for (const SimTime end = host.now + 3ms; host.now < end; host.wait(10us))
            QCOMPARE(host.get(host.dataPin), 1U);
        host.lines(true, true);
        QCOMPARE(host.listen(), "1c");
    }

    void aKeyAfterEnableShowsThatAKeyboardWasMeant() {
        Host host;
        QCOMPARE(host.ask("f4"), "fa");
        host.act(Action::Kind::KeyDown, "KeypadSlash");
        host.move(5, 5, 0);
        QCOMPARE(host.listen(), "e04a");
        QVERIFY(!host.view().mouseReports);
    }

    void theKeyboardObeysItsCommands() {
        Host host;
        QCOMPARE(host.ask("f000"), "fafa02");
        QCOMPARE(host.ask("ed06 f5"), "fafafa");
        QCOMPARE(host.view().keyboardLamps, 6U);
        host.act(Action::Kind::KeyDown, "A");
        host.act(Action::Kind::KeyUp, "A");
        QCOMPARE(host.listen(), "");

        // The rate 14 asks for the first repeat after 250 ms, and then for five a second.
        QCOMPARE(host.ask("f4 f314"), "fafafa");
        host.starts.clear();
        host.act(Action::Kind::KeyDown, "B");
        while (host.starts.size() < 3 && host.now < 2s)
            host.listen();
        QCOMPARE(host.starts.size(), 3U);
        QCOMPARE(std::chrono::round<std::chrono::milliseconds>(host.starts[1] - host.starts[0]).count(), 250);
        QCOMPARE(std::chrono::round<std::chrono::milliseconds>(host.starts[2] - host.starts[1]).count(), 200);
        QCOMPARE(host.ask("ff"), "faaa");
        QCOMPARE(host.view().keyboardLamps, 0U);
    }

    void aDesignThatSetsTheLampsGetsAKeyboard() {
        Host host;
        QCOMPARE(host.ask("ed02 ee f2 ff f4"), "fafaeefaab83faaafa");
        QVERIFY(!host.view().mouseReports);
        host.act(Action::Kind::KeyDown, "A");
        QCOMPARE(host.listen(), "1c");
    }
};

QTEST_GUILESS_MAIN(Ps2MouseTest)
#include "Ps2MouseTest.moc"
