#include "core/files/DesignFile.h"
#include "core/files/Script.h"
#include "core/project/BuiltIn.h"
#include "core/teaching/LessonCheck.h"
#include "tests/support/Rig.h"

#include <QTest>

using namespace swordsim;

namespace {

const QString files = SWORDSIM_SOURCE "/tests/stored/files";

} // namespace

/// Files in the formats of commit d3869c6, which users have stored. Never change them to make a test pass.
class StoredFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aDesignFileOpensWhole() {
        const Manifest manifest = DesignFile::read(files).manifest;
        QCOMPARE(manifest.title, "Gravity Runner");
        QCOMPARE(manifest.controls.size(), 6U);
        QCOMPARE(manifest.faults.size(), 2U);
        QCOMPARE(manifest.keys.size(), 3U);
        QCOMPARE(manifest.values.size(), 8U);
        QCOMPARE(manifest.tables.size(), 2U);
        QCOMPARE(manifest.machines.size(), 1U);
    }

    void aScriptOpensWhole() {
        const Script script = readScript(files + "/demo.script", *loadBuiltIn("gravity"));
        QCOMPARE(script.events.size(), 19U);
        QCOMPARE(script.claims.size(), 1U);
        QCOMPARE(script.end, 15s);
    }

    void aRecordingPlays() {
        const DesignPtr design = loadBuiltIn("gravity");
        const Script recording = readScript(files + "/game.recording", *design);
        QCOMPARE(recording.events.size(), 4U);
        Simulation simulation(design, recording.events);
        simulation.runUntil(recording.end);
        QCOMPARE(simulation.now(), 1500ms);
        QCOMPARE(design->expression("hearts").evaluate(simulation.state()), 2);
    }

    void aLessonOpensWholeAndItsClaimsHold() {
        const Lesson lesson = Lesson::read(files + "/flip-flop.toml");
        QCOMPARE(lesson.steps.size(), 6U);
        QVERIFY(checkLesson(lesson).empty());
    }
};

QTEST_GUILESS_MAIN(StoredFilesTest)
#include "StoredFilesTest.moc"
