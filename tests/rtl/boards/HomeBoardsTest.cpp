#include "core/project/BuiltIn.h"
#include "tests/support/Rig.h"

#include <QTest>

using namespace swordsim;

class HomeBoardsTest : public QObject {
    Q_OBJECT

private slots:
    void switchesSteerTheClassicSnakeOnTheSpartan() {
        Rig rig(loadBuiltIn("snake-classic", "spartan3an"));
        rig.act("set SW1 1");
        rig.run(100ms);
        QCOMPARE(rig.text("state"), "START");
        QCOMPARE(rig.digits("main"), "0000");
        const std::vector<std::uint32_t> picture = rig.runFrame().pixels;
        QVERIFY(picture == Rig("snake-classic").runFrame().pixels);

        for (const auto& [flip, direction] :
             {std::pair("SW0 1", "RIGHT"), {"SW1 0", "DOWN"}, {"SW3 1", "LEFT"}, {"SW2 1", "UP"}}) {
            rig.act(std::string("set ") + flip);
            rig.run(280ms);
            QCOMPARE(rig.text("state"), "PLAY");
            QCOMPARE(rig.text("direction"), direction);
        }
    }

    void thePhoneSteersOnTheNexysPmod() {
        Rig rig(loadBuiltIn("snake-bluetooth", "nexys4ddr"));
        QCOMPARE(rig.simulation().design().board().part(PartSpec::Kind::Uart)->pin("receive").package, "G3");
        const auto tap = [&](const std::string& button) {
            for (const char* verb : {"press ", "release "}) {
                rig.act(verb + button);
                rig.run(30ms);
            }
        };
        tap("BTND");
        QCOMPARE(rig.text("state"), "MENU");
        for (const char* button : {"BTNR", "BTNR", "BTNL", "BTNU"})
            tap(button);
        QCOMPARE(rig.text("level"), "MEDIUM");
        rig.act("set SW0 1");
        tap("BTNR");
        rig.act("uart 01 F1");
        rig.run(450ms);
        QCOMPARE(rig.leds("main"), "0010100011110001");
        QCOMPARE(rig.runFrame().rgb444(0, 0), 0xFFF);
    }

    void dinoKeepsItsPitchAndPaceOnTheEspier() {
        Rig espier(loadBuiltIn("dino", "espier3"));
        Rig sword("dino");
        const Frame& title = espier.runFrame();
        const Frame& original = sword.runFrame();
        for (int y = 0; y < 480; ++y)
            for (int x = 0; x < 640; ++x)
                QCOMPARE(title.rgb444(x, y), original.rgb444(x, y));
        QCOMPARE(std::lround(espier.monitor().hsHz), 30'000);

        for (Rig* rig : {&espier, &sword}) {
            rig->run(100ms - rig->now());
            for (const char* action : {"keydown Enter", "keyup Enter", "keydown Space"}) {
                rig->act(action);
                rig->run(130ms);
            }
        }
        QVERIFY(sword.read("score") > 0);
        QCOMPARE(espier.digits("main"), sword.digits("sub"));
        QCOMPARE(espier.read("dino_y"), sword.read("dino_y"));
        const std::vector<SimTime> jump = espier.buzzer();
        QCOMPARE(jump.size(), sword.buzzer().size());
        QVERIFY(std::abs(1 / seconds(jump.at(2) - jump.at(0)) - 514) < 1);
    }
};

QTEST_GUILESS_MAIN(HomeBoardsTest)
#include "HomeBoardsTest.moc"
