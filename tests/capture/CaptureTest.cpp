#include "core/capture/Coverage.h"
#include "core/capture/CsvWriter.h"
#include "core/capture/Measure.h"
#include "core/capture/Reduce.h"
#include "core/capture/Timebase.h"
#include "core/capture/Units.h"
#include "core/capture/VcdWriter.h"
#include "tests/capture/Waves.h"

#include <QTest>

#include <random>

using namespace swordsim;
using namespace std::chrono_literals;

namespace {

using State = Timebase::State;

Timebase sweeping(const Trigger& trigger, SimTime span, SimTime armedAt = {}) {
    Timebase timebase;
    timebase.setTrigger(trigger);
    timebase.setSpan(span, 0);
    timebase.resume(armedAt);
    return timebase;
}

/// Dense noise between 10 and 20 in the first half, then level 15; all over it, lone pulses of one clock to 0 or 99.
std::pair<Trace, std::vector<Sample>> noiseWithPulses(std::mt19937& random) {
    Trace trace = startedAt(15);
    std::vector<Sample> pulses;
    SimTime time{};
    for (int step = 0; step < 200'000; ++step) {
        time += 40ns;
        const bool isDense = step < 199'000;
        if (random() % (isDense ? 5000 : 20) == 0) {
            pulses.push_back({time, random() % 2 == 0 ? 0 : 99});
            trace.append(time, pulses.back().value);
            time += 40ns;
        }
        trace.append(time, isDense ? 10 + random() % 11 : 15);
        time += isDense ? 0ns : 40ns * static_cast<int>(random() % 400);
    }
    trace.extendTo(time);
    return {trace, pulses};
}

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

private slots:
    void wordsUnits() {
        QCOMPARE(timeText(3840ns), "3.84 µs");
        QCOMPARE(timeText(-1500ms), "-1.5 s");
        QCOMPARE(timeText(999'999ns), "1 ms");
        QCOMPARE(hertzText(31250), "31.25 kHz");
        QCOMPARE(hertzText(999.99), "1.000 kHz");
        QCOMPARE(hertzText(0.5), "0.500 Hz");
    }

    void measuresFrequencyAndDutyAtAnyZoom() {
        Trace hs = startedAt(1);
        addPulses(hs, 1us, 32us, 3840ns, 100);
        for (const TimeWindow window : {TimeWindow{0us, 3ms}, TimeWindow{2010us, 2011us}, TimeWindow{2018us, 2019us}}) {
            const Measurement measured = measure(hs, window).value_or(Measurement{});
            QCOMPARE(measured.hz, 31250.0);
            QCOMPARE(measured.duty, 0.88);
            QVERIFY(measured.regular);
        }
        Trace clock = Trace::ofClock(Clock(25'000'000));
        clock.extendTo(300s);
        QCOMPARE(measure(clock, {0s, 300s}).value_or(Measurement{}).hz, 25e6);
    }

    void measuresTheLastToneAndThenSilence() {
        Trace beep = startedAt(0);
        addPulses(beep, 1ms, 4ms, 2ms, 10);
        addPulses(beep, 100ms, 1ms, 500us, 7);
        beep.extendTo(1s);
        QCOMPARE(measure(beep, {30ms, 40ms}).value_or(Measurement{}).hz, 250.0);
        QCOMPARE(measure(beep, {0ms, 200ms}).value_or(Measurement{}).hz, 1000.0);
        QVERIFY(!measure(beep, {120ms, 130ms}));
        QVERIFY(!measure(beep, {0ms, 4ms}));
    }

    void namesNotes() {
        for (const auto& [hz, name] :
             {std::pair{440.0, "A4"}, {261.63, "C4"}, {246.94, "B3"}, {554.37, "C♯5"}, {27.5, "A0"}}) {
            QCOMPARE(noteOf(hz).value_or(Note{}).name, name);
            QCOMPARE(noteOf(hz).value_or(Note{}).cents, 0);
        }
        QCOMPARE(noteOf(445).value_or(Note{}).cents, 20);
        QVERIFY(!noteOf(31250));
    }

    void sweepStaysOnTheEdge() {
        Trace hs = startedAt(1);
        addPulses(hs, 1us, 32us, 4us, 1000);
        Timebase timebase = sweeping({"hs", Trigger::Kind::Falling}, 50us);
        for (SimTime now = 1ms; now < 30ms; now += 1234567ns) {
            timebase.follow(&hs, now, 1);
            QCOMPARE(timebase.state(), State::Triggered);
            QCOMPARE((timebase.window().from + 5us) % 32us, 1us);
            QVERIFY(timebase.window().to <= now && now - timebase.window().to < 100us);
        }
        timebase.follow(&hs, 31ms, 1e-5); // In slow motion a sweep would take five seconds.
        QCOMPARE(timebase.window().to, 31ms);
    }

    void triggerModesDifferWhenEdgesAreRare() {
        Trace line = startedAt(1);
        addPulses(line, 1s, 80us, 40us, 11);
        addPulses(line, 2s, 80us, 40us, 11);
        const auto after = [&](Trigger::Mode mode, SimTime armedAt) {
            Timebase timebase = sweeping({"line", Trigger::Kind::Falling, mode}, 2ms, armedAt);
            for (SimTime now = armedAt; now <= 3s; now += 500us)
                timebase.follow(&line, now, 1);
            return std::pair(timebase.state(), timebase.origin());
        };
        QCOMPARE(after(Trigger::Mode::Auto, 0s), std::pair(State::Rolling, SimTime(3s)));
        QCOMPARE(after(Trigger::Mode::Normal, 0s), std::pair(State::Waiting, SimTime(2s)));
        QCOMPARE(after(Trigger::Mode::Single, 0s), std::pair(State::Held, SimTime(1s)));
        QCOMPARE(after(Trigger::Mode::Single, 1500ms), std::pair(State::Held, SimTime(2s)));
        QCOMPARE(after(Trigger::Mode::Single, 2500ms), std::pair(State::Waiting, SimTime(3s)));
    }

    void triggersOnAValue() {
        Trace state = startedAt(2);
        for (int step = 1; step < 10; ++step)
            state.append(step * 1ms, (2 + step) % 4);
        const Trigger trigger{.kind = Trigger::Kind::Equals, .value = 2};
        QCOMPARE(trigger.firstIn(state, {0ms, 10ms}), 4ms); // The value at the start is no edge.
        QCOMPARE(trigger.lastIn(state, {0ms, 10ms}), 8ms);
        QCOMPARE(trigger.lastIn(state, {4ms, 8ms}), 4ms);
        QVERIFY(!trigger.lastIn(state, {5ms, 8ms}));
    }

    void neverLosesAPulseOfOneClock() {
        for (unsigned seed = 1; seed <= 5; ++seed) {
            std::mt19937 random(seed);
            const auto [trace, pulses] = noiseWithPulses(random);
            const int pixels = 200 + static_cast<int>(random() % 1400);
            const TimeWindow window{SimTime(random() % 1000), trace.to()};
            const SimTime pixel = window.span() / pixels;
            Thinner thinner(window.from, pixel);
            for (SimTime from{}, to{}; from < trace.to(); from = to) {
                to = std::min(trace.to(), from + SimTime(1 + random() % 500'000'000));
                thinner.add(trace, {from, to});
            }
            const Waveform thinned = thinner.waveform();
            QVERIFY(thinned.trace.size() < Thinner::exactSamples + 4 * pixels + 4);
            QCOMPARE(thinned.trace.to(), trace.to());

            for (const Trace* source : {&trace, &thinned.trace}) {
                std::vector<Run> bands;
                std::vector<Run> envelope;
                appendBands(bands, *source, window, 3 * pixel);
                appendEnvelope(envelope, *source, window, pixel);
                QVERIFY(std::ssize(bands) <= pixels && std::ssize(envelope) <= 2 * pixels + 3);
                for (const Sample& pulse : pulses) {
                    const auto isNear = [&](const Run& run) {
                        return run.when.from - pixel <= pulse.time && pulse.time <= run.when.to + pixel;
                    };
                    QVERIFY(std::ranges::any_of(bands, [&](const Run& run) { return isNear(run) && run.busy(); }));
                    QVERIFY(std::ranges::any_of(envelope, [&](const Run& run) {
                        return isNear(run) && (run.low == pulse.value || run.high == pulse.value);
                    }));
                }
                for (const Run& run : bands)
                    QVERIFY(run.busy() || trace.valueAt(run.when.to - SimTime(1)) == run.low);
            }
        }
    }

    void drawsFromTheSharpestPieceAndAsksForTheRest() {
        const Trace live;
        const Trace coarse;
        const std::vector<Piece> pieces{{&coarse, {2s, 9s}, 2ms}, {&live, {8s, 10s}}};
        const Coverage wide = cover(pieces, {0s, 10s}, 5ms);
        QCOMPARE(wide.pieces.size(), 2);
        QCOMPARE(wide.pieces[0].when, (TimeWindow{2s, 8s}));
        QCOMPARE(wide.pieces[1].trace, &live);
        QCOMPARE(wide.wanted, (TimeWindow{0s, 2s}));
        const Coverage closer = cover(pieces, {7s, 9s}, 1ms);
        QVERIFY(closer.unknown.empty());
        QCOMPARE(closer.wanted, (TimeWindow{7s, 8s}));
        QCOMPARE(cover(pieces, {7s, 7001ms}, 1us).unknown, (std::vector{TimeWindow{7s, 7001ms}}));
    }

    void writersJoinPiecesAndKeepNamesAsText() {
        std::string csv;
        std::string vcd;
        CsvWriter table([&](std::string_view text) { csv += text; },
                        {{"@clk", *Type::bits(1)}, {"-a, \"b\"", *Type::bits(4, true)}});
        VcdWriter dump([&](std::string_view text) { vcd += text; }, "my top", {{"@clk", 1}, {"$end a[3]", 4}});
        table.limitTo(50ns, 110ns);
        dump.limitTo(50ns, 110ns);
        for (const SimTime from : {40ns, 80ns}) {
            std::vector piece{Trace::ofClock(Clock(25'000'000)), Trace()};
            piece[1].append(from, -2);
            piece[1].append(from + 20ns, from == 40ns ? -2 : 5);
            for (Trace& trace : piece)
                trace.extendTo(from + 40ns);
            table.add(piece);
            dump.add(piece);
        }
        table.finish();
        dump.finish();
        QCOMPARE(csv, "time_ps,\"clk\",\"'-a, \"\"b\"\"\"\n50000,1,-2\n60000,0,-2\n80000,1,-2\n100000,0,5\n");
        QCOMPARE(vcd.substr(vcd.find("$scope")),
                 "$scope module my_top $end\n$var wire 1 A clk $end\n$var wire 4 B _end_a_3 $end\n$upscope $end\n"
                 "$enddefinitions $end\n#50000\n1A\nb1110 B\n#60000\n0A\n#80000\n1A\n#100000\n0A\nb101 B\n#110000\n");
    }
};

QTEST_APPLESS_MAIN(CaptureTest)
#include "CaptureTest.moc"
