#include "core/engine/LiveSound.h"
#include "tests/support/Rig.h"

#include <QTest>

using namespace swordsim;

namespace {

using Samples = std::vector<std::int16_t>;
using Wall = WallTime::duration;

constexpr std::size_t samplesInASecond = SoundSynth::sampleRate;

/// A computer that is only made up, so that the test does not depend on the real one.
struct Computer {
    double speed = 4;     ///< How many times real time it can simulate the design.
    double busySpeed = 4; ///< Its speed in every other fifth of a second, when it is busy.
    Wall stall{};         ///< It stands still for this long, five times a second.
};

/// What a sound card gets in three seconds of a run that is paced as the engine paces it.
Samples listenTo(const DesignPtr& design, double wantedSpeed, const Computer& computer) {
    Simulation simulation(design);
    simulation.setChannels({buzzerSource(design->board()).value_or("")});
    const auto queue = std::make_shared<SoundQueue>();
    LiveSound sound(design->board(), queue);
    Pacer pacer;
    WallTime wall;
    pacer.start(wall, 0s, wantedSpeed);
    sound.start(wall);

    Samples heard;
    WallTime nextPull = wall;
    WallTime nextStall = wall + 200ms;
    while (heard.size() < 3 * samplesInASecond) {
        const SimTime from = simulation.now();
        const SimTime end = from + pacer.slice();
        wall = std::max(wall, std::min(pacer.dueAt(end), sound.nextFeed()));
        if (wall >= pacer.dueAt(end)) {
            const WallTime began = wall;
            const bool isBusy = wall.time_since_epoch() / 200ms % 2 != 0;
            simulation.runUntil(end);
            wall += std::chrono::round<Wall>((end - from) / (isBusy ? computer.busySpeed : computer.speed));
            for (; nextStall <= wall; nextStall += 200ms)
                wall += computer.stall;
            pacer.ran(from, simulation.now(), began, wall);
        }
        for (; nextPull <= wall; nextPull += 8ms) {
            Samples piece(8 * samplesInASecond / 1000);
            queue->pull(piece);
            heard.insert(heard.end(), piece.begin(), piece.end());
        }
        sound.feed(simulation, from, pacer, wall);
    }
    return heard;
}

} // namespace

/// The sound of a student's design, as the window plays it.
class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteHasItsTruePitchAndNoGaps_data() {
        QTest::addColumn<double>("wantedSpeed");
        QTest::addColumn<Computer>("computer");
        QTest::newRow("real time") << 1.0 << Computer();
        QTest::newRow("a computer that is just too slow") << 1.0 << Computer{0.95, 0.95};
        QTest::newRow("a computer that is much too slow") << 1.0 << Computer{0.1, 0.1};
        QTest::newRow("falling behind and catching up") << 1.0 << Computer{4, 0.8};
        QTest::newRow("stalls") << 1.0 << Computer{.stall = 25ms};
        QTest::newRow("slow motion") << 0.25 << Computer();
        QTest::newRow("double speed") << 2.0 << Computer();
    }

    void aNoteHasItsTruePitchAndNoGaps() {
        QFETCH(const double, wantedSpeed);
        QFETCH(const Computer, computer);
        static const DesignPtr design = buildForTest("tests/engine/fixtures/tune", "tune");
        const Samples all = listenTo(design, wantedSpeed, computer);
        const auto heard = std::span(all).last(5 * samplesInASecond / 2);

        // A square wave only passes through zero, and never rests there.
        QVERIFY(std::search_n(heard.begin(), heard.end(), 4, 0) == heard.end());
        int rises = 0;
        for (std::size_t i = 1; i < heard.size(); ++i)
            rises += heard[i - 1] < 0 && heard[i] >= 0 ? 1 : 0;
        const double hz = rises / 2.5;
        // A semitone is 26 Hz.
        QVERIFY2(std::abs(hz - 440) < 3, qPrintable(QString::number(hz)));
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "SoundTest.moc"
