#include "tests/rtl/gravity/Scene.h"
#include "tests/support/Rig.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <cmath>

using namespace swordsim;
using namespace swordsim::gravity;

namespace {

using Seconds = std::chrono::duration<double>;
using Pitches = std::vector<double>; ///< In hertz; 0 is silence.

const Pitches flipUp{523, 659, 784, 1047};
const Pitches flipDown{392, 330, 262, 220};
const Pitches hit{349, 294, 245, 196, 175, 147, 122, 98, 98, 98};

/// Returns the first step, from `start` on, in which the buzzer is not a square wave of that pitch; or nothing.
QString wrongStep(Rig& rig, Seconds start, Seconds length, const Pitches& pitches) {
    const std::vector<SimTime> edges = rig.buzzer();
    for (std::size_t step = 0; step < pitches.size(); ++step) {
        // Switches are read, and time is counted, in whole lines.
        const Seconds slack = 250us + length * (step + 1) * 0.0004;
        const Seconds from = start + length * step + slack;
        const Seconds to = start + length * (step + 1) - slack;
        const auto first = std::lower_bound(edges.begin(), edges.end(), from);
        const auto last = std::lower_bound(edges.begin(), edges.end(), to);

        const double edgesPerSecond = 2 * pitches[step];
        bool right = std::abs((last - first) - (to - from).count() * edgesPerSecond) < 1;
        for (auto edge = first; edge != last && edge + 1 != last; ++edge)
            right = right && std::abs(Seconds(edge[1] - edge[0]).count() * edgesPerSecond - 1) < 0.0002;
        if (!right || to > rig.now())
            return QString("step %1 is not %2 Hz").arg(step).arg(pitches[step]);
    }
    return {};
}

QString wrongSilence(Rig& rig, SimTime length) {
    const SimTime start = rig.now();
    rig.run(length);
    return wrongStep(rig, start, length, {0});
}

/// The notes that the RTL's source names, in equal temperament.
Pitches tune(const QString& name) {
    QFile file(SWORDSIM_SOURCE "/rtl/games/gravity/gravity_music_pkg.sv");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QString notes = QString(file.readAll()).section(name, 1).section(';', 0, 0);
    Pitches pitches;
    for (const auto& note : QRegularExpression("([A-G])(\\d)|__").globalMatch(notes)) {
        const double fromA4 =
            QString("C.D.EF.G.A.B").indexOf(note.captured(1)) - 9 + 12 * (note.captured(2).toInt() - 4);
        pitches.push_back(note.captured() == "__" ? 0 : std::round(440 * std::exp2(fromA4 / 12)));
    }
    return pitches;
}

/// Starts a game, then drops a block on the player. Returns the time of the hit.
SimTime crash(Rig& rig, int hearts) {
    rig.act("set SW1 1");
    rig.run(50ms);
    rig.write("game.lives.hearts_q", hearts);
    place(rig, 9, {true, 150, 200, 20, 150, 0});
    if (!rig.runUntilChange("hearts", 20ms))
        throw Error("the block missed the player");
    return rig.now();
}

} // namespace

class GravitySoundTest : public QObject {
    Q_OBJECT

private slots:
    void loopsItsTunes_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("title") << "TitleTune";
        QTest::newRow("game over") << "OverTune";
    }

    void loopsItsTunes() {
        QFETCH(QString, name);
        const Pitches once = tune(name);
        QCOMPARE(once.size(), 64U);
        Pitches pitches = once;
        pitches.insert(pitches.end(), once.begin(), once.begin() + 4);

        Rig rig("gravity");
        if (name == "OverTune") {
            rig.act("set SW1 1");
            rig.act("set SW2 1");
        }
        rig.run(68 * 125ms);
        QCOMPARE(wrongStep(rig, 0s, 125ms, pitches), "");
    }

    void soundsFlipsAndIsOtherwiseSilent() {
        Rig rig("gravity");
        rig.act("set SW1 1");
        QCOMPARE(wrongSilence(rig, 200ms), "");
        for (const bool up : {true, false}) {
            const SimTime start = rig.now();
            rig.act(up ? "set SW0 1" : "set SW0 0");
            rig.run(100ms);
            QCOMPARE(wrongStep(rig, start, 25ms, up ? flipUp : flipDown), "");
            QCOMPARE(wrongSilence(rig, 100ms), "");
        }
    }

    void soundsAHitOverAnyFlip() {
        Rig rig("gravity");
        const SimTime start = crash(rig, 5);
        rig.run(330ms);
        rig.act("set SW0 1");
        rig.run(670ms);
        QCOMPARE(wrongStep(rig, start, 100ms, hit), "");
        QCOMPARE(wrongSilence(rig, 150ms), "");
    }

    void finishesTheLastHitBeforeTheGameOverTune() {
        Rig rig("gravity");
        const SimTime start = crash(rig, 1);
        rig.run(1s);
        QCOMPARE(wrongStep(rig, start, 100ms, hit), "");
        QVERIFY(rig.text("sound") == "OVER_TUNE" || rig.runUntilChange("sound", 1ms));
        QCOMPARE(rig.text("sound"), "OVER_TUNE");
    }

    void isSilentInPause() {
        Rig rig("gravity");
        crash(rig, 5);
        rig.run(50ms);
        rig.act("set SW2 1");
        rig.act("set SW1 0");
        QCOMPARE(wrongSilence(rig, 100ms), "");
        rig.act("set SW0 1");
        QCOMPARE(wrongSilence(rig, 100ms), "");
    }
};

QTEST_GUILESS_MAIN(GravitySoundTest)
#include "GravitySoundTest.moc"
