#include "core/capture/Units.h"
#include "core/capture/VcdWriter.h"
#include "core/capture/decoders/Protocols.h"
#include "core/engine/Engine.h"
#include "core/engine/WaveformFetcher.h"
#include "core/files/Files.h"
#include "core/files/Script.h"
#include "core/project/BuiltIn.h"
#include "tests/capture/Waves.h"
#include "tests/support/Rig.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace swordsim;
using namespace std::chrono_literals;

namespace {

/// The longest text of each annotation of a row that touches the window, with "!" before an error.
QStringList textsOf(const Decoded& decoded, int row, TimeWindow window = {0s, never}) {
    QStringList texts;
    for (const Annotation& annotation : decoded.annotations) {
        if (annotation.row == row && !annotation.when.within(window).empty())
            texts << (annotation.tone == Annotation::Tone::Error ? "!" : "") +
                         QString::fromStdString(annotation.texts.front());
    }
    return texts;
}

/// Each frame is its bits as they go down the wire. Data changes `lead` before the clock leaves its resting level.
std::pair<Trace, Trace> clocked(const QStringList& frames, int rest, SimTime bit, SimTime lead) {
    std::pair pins{startedAt(rest), startedAt(1)};
    SimTime time = 1ms;
    for (QString frame : frames) {
        for (const QChar level : frame.remove(' ')) {
            pins.second.append(time - lead, level == '1');
            addPulses(pins.first, time, bit, bit / 2, 1);
            time += bit;
        }
        time += 1ms;
    }
    pins.first.extendTo(time);
    pins.second.extendTo(time);
    return pins;
}

QString lastWords(const QString& lines) {
    return lines.trimmed().remove(QRegularExpression("[^\n]* ")).replace('\n', ' ').toUpper();
}

QString hexOf(const Decoded& decoded) {
    QStringList bytes;
    for (const std::uint8_t byte : decoded.bytes)
        bytes << QString::fromStdString(hexText(byte));
    return bytes.join(' ');
}

} // namespace

class DecoderTest : public QObject {
    Q_OBJECT

private slots:
    void readsPs2KeysAndErrors() {
        const auto [clock, data] = clocked({"0 00111000 0 1", "0 00000111 0 1", "0 00001111 1 1", "0 10101110 0 1",
                                            "0 00111000 1 1", "0 00111000 0 0", "0 0011", "0 10010100 0 1"},
                                           1, 80us, 20us);
        const Decoded decoded = decodePs2(clock, data, {{0s, clock.to()}, 1us});
        QCOMPARE(textsOf(decoded, 1),
                 QStringList({"1C: A pressed", "E0: extended", "F0: release", "75: Up released", "!1C: parity error",
                              "!1C: framing error", "!only 5 of 11 bits", "29: Space pressed"}));
        QCOMPARE(textsOf(decoded, 0, {0s, 2ms}).join(','),
                 "start 0,D0 = 0,D1 = 0,D2 = 1,D3 = 1,D4 = 1,D5 = 0,D6 = 0,D7 = 0,parity 0,stop 1");
        const TimeWindow insideAByte{7000us, 7010us};
        QCOMPARE(textsOf(decodePs2(clock, data, {insideAByte, 10ns}), 1, insideAByte), QStringList{"75: Up released"});
    }

    void readsUartBackToBackAndErrors() {
        for (const SimTime bit : {101us, 104us, 107us}) {
            const Trace line = clocked({"0 00010010 1  0 10101010 1  0 11111111 1  0 00000000 0 1"}, 1, bit, 0s).second;
            QCOMPARE(textsOf(decodeUart(line, 9600, {{0s, line.to()}, 1us}), 1),
                     QStringList({"48 'H'", "55 'U'", "FF", "!00: no stop bit"}));
            const TimeWindow insideAByte{2500us, 2600us};
            QCOMPARE(textsOf(decodeUart(line, 9600, {insideAByte, 1us}), 1, insideAByte), QStringList{"55 'U'"});
        }
    }

    void readsTheChainWhicheverWayItIsDriven() {
        QString digits;
        for (const int byte : {0xC0, 0xF9, 0xA4, 0xB0, 0x99, 0x92, 0x82, 0xF8})
            digits += QString::number(byte, 2);
        // The second driver's clock rests high, and its data changes at the instant of the rising edge.
        for (const int rest : {0, 1}) {
            const auto [clock, data] = clocked({digits, "1010", digits}, rest, 160ns, 80ns);
            const Decoded decoded = decodeChain(clock, data, {8, true}, {{0s, clock.to()}, 1us});
            QCOMPARE(textsOf(decoded, 1),
                     QStringList({"shows \"01234567\"", "!only 4 of 64 bits", "shows \"01234567\""}));
            QCOMPARE(hexOf(decodeChain(clock, data, {8, true}, {{1005us, 1006us}, 1ns})), "C0 F9 A4 B0 99 92 82 F8");
        }
        const auto [clock, data] = clocked({"0011111111111110"}, 0, 160ns, 80ns);
        QCOMPARE(decodeChain(clock, data, {16}, {{0s, clock.to()}, 1us}).summary, "1100000000000001");
    }

    void readsNotes() {
        Trace beep = startedAt(0);
        addPulses(beep, 1ms, 2272727ns, 1ms, 20);
        addPulses(beep, beep.to(), 2145169ns, 1ms, 20);
        addPulses(beep, 200ms, 1ms, 500us, 20);
        QCOMPARE(textsOf(decodeNotes(beep, {{0s, 1s}, 1ms}), 0),
                 QStringList({"A4, 440.0 Hz", "A♯4, 466.2 Hz", "B5, 1.000 kHz, +21 cents"}));
    }

    void measuresVgaAgainstTheStandard() {
        for (const int rest : {1, 0}) {
            Trace hs = startedAt(rest);
            Trace vs = startedAt(rest);
            addPulses(hs, 656 * 40ns, 32us, 96 * 40ns, 3 * 525);
            addPulses(vs, 490 * 32us, 525 * 32us, 2 * 32us, 2);
            const TimeWindow row7{(525 * 2 + 7) * 32us - 5us, (525 * 2 + 7) * 32us + 26us};
            const Decoded line = decodeVga(hs, vs, {row7, 40ns});
            QCOMPARE(line.summary, "640×480, -0.7 %");
            QCOMPARE(
                textsOf(line, 0, row7),
                QStringList({"sync: 3.84 µs (standard 3.81 µs)", "back porch: 1.92 µs (standard 1.91 µs)",
                             "picture row 7: 25.6 µs (standard 25.4 µs)", "front porch: 640 ns (standard 636 ns)"}));
            const TimeWindow frame{490 * 32us, 1015 * 32us};
            QCOMPARE(
                textsOf(decodeVga(hs, vs, {frame, 20us}), 1, frame),
                QStringList({"sync: 2 lines (standard 2 lines)", "back porch: 33 lines (standard 33 lines)",
                             "picture: 480 lines (standard 480 lines)", "front porch: 10 lines (standard 10 lines)"}));
        }
        Trace wrong = startedAt(1);
        addPulses(wrong, 1us, 36us, 10us, 10);
        QCOMPARE(textsOf(decodeVga(wrong, Trace(), {{73us, 100us}, 40ns}), 0, {73us, 100us}).filter("!").size(), 2);
    }

    void otherToolsReadTheSameFromARealRun() {
        const DesignPtr design = loadBuiltIn("board-test");
        const std::vector<std::string> sources{"@PS2_CLK", "@PS2_DATA", "@UART_RX", "@UART_TX", "uart_byte"};
        std::vector<Event> events;
        for (const auto& [when, action] : {std::pair{2ms, "keydown Up"},
                                           {3ms, "uart 48 00 FF 55"},
                                           {8ms, "keyup Up"},
                                           {15ms, "keydown A"},
                                           {19ms, "keydown B"}})
            events.push_back({when, parseAction(action, *design)});
        // sigrok reports a PS/2 byte only at the next falling edge, so the run ends just inside a further frame.
        const TimeWindow whole{0s, 19100us};
        Engine engine(design, [] {});
        engine.send(command::Play{events, whole.to});
        QTRY_VERIFY_WITH_TIMEOUT(engine.view() && engine.view()->history.end() >= whole.to, 60'000);
        const History history = engine.view()->history;

        WaveformFetcher fetcher([] {});
        fetcher.fetch({design, history, sources, whole, 0s, 1us});
        WaveformFetcher::Result result;
        QVERIFY(QTest::qWaitFor([&] { return (result = fetcher.take().value_or(result)).finished; }, 60'000));
        QCOMPARE(result.error, "");
        const auto pin = [&](int index) { return result.waveforms[index].trace; };
        const QString keys = hexOf(decodePs2(pin(0), pin(1), {whole, 1us}));
        QCOMPARE(keys, "E0 75 E0 F0 75 1C");

        const QTemporaryDir folder;
        const QString vcd = folder.filePath("run.vcd");
        QByteArray text;
        std::vector<VcdSignal> variables;
        variables.reserve(sources.size());
        for (const std::string& source : sources)
            variables.push_back({source, design->expression(source).type().width});
        const auto write = [&](std::size_t count) {
            text.clear();
            VcdWriter writer([&](std::string_view part) { text += QByteArrayView(part); }, "run",
                             {variables.begin(), variables.begin() + count});
            replay(design, history, {sources.begin(), sources.begin() + count}, whole.from, whole.to,
                   [&](const auto& piece) {
                       writer.add(piece);
                       return true;
                   });
            writer.finish();
            writeFile(vcd, text);
        };
        write(5);
        outputOf("vcd2fst", {vcd, folder.filePath("run.fst")});
        const QString back = outputOf("fst2vcd", {folder.filePath("run.fst")});
        QVERIFY2(back.contains("uart_byte") && back.contains("b01001000 "), qPrintable(back));
        QCOMPARE(back.count(QRegularExpression("\n#[0-9]")), text.count("\n#"));

        write(4); // sigrok 0.7 reads no vectors.
        const auto sigrok = [&](const QString& decoder, const QString& row) {
            return lastWords(
                outputOf("sigrok-cli", {"-I", "vcd:downsample=1000000", "-i", vcd, "-P", decoder, "-A", row}));
        };
        // The PS/2 decoder of libsigrokdecode 0.5.3 waits for a twelfth clock, and so reads only a first frame rightly.
        QCOMPARE(sigrok("ps2:clk=PS2_CLK:data=PS2_DATA", "ps2=word").left(2), keys.left(2));
        QByteArray framed;
        for (const QString& frame :
             sigrok("spi:clk=PS2_CLK:mosi=PS2_DATA:cpol=1:wordsize=11:bitorder=lsb-first", "spi=mosi-data").split(' '))
            framed += static_cast<char>(frame.toInt(nullptr, 16) >> 1);
        QCOMPARE(framed.toHex(' ').toUpper(), keys);
        for (const auto& [index, name] : {std::pair{2, "UART_RX"}, {3, "UART_TX"}}) {
            const QString bytes = hexOf(decodeUart(pin(index), 9600, {whole, 1us}));
            QCOMPARE(bytes, "48 00 FF 55");
            QCOMPARE(sigrok(QString("uart:baudrate=9600:rx=") + name, "uart=rx-data"), bytes);
        }
    }
};

QTEST_GUILESS_MAIN(DecoderTest)
#include "DecoderTest.moc"
