#include "tests/rtl/gravity/Scene.h"
#include "tests/support/Rig.h"

#include <QImage>
#include <QPainter>
#include <QTest>

#include <set>

using namespace swordsim;
using namespace swordsim::gravity;

namespace {

enum class Tiling { FromObstacle, FromScreen };

QImage art(const QString& name, int scale = 1) {
    const QImage image(SWORDSIM_SOURCE "/rtl/" + name + ".png");
    return image.scaled(image.size() * scale);
}

/// Paints what the copy of the registers calls for, bottom layer first.
QImage expectedPicture(Rig& rig, Tiling tiling = Tiling::FromObstacle) {
    static const QImage title = art("games/gravity/art/title", 2), landscape = art("games/gravity/art/landscape", 2),
                        over = art("games/gravity/art/over", 2), pause = art("games/gravity/art/pause", 2),
                        player = art("games/gravity/art/player"), hearts = art("games/gravity/art/hearts"),
                        textures = art("games/gravity/art/textures"), font = art("lib/art/font", 4);
    static const QStringList trailColours = QString("669 77A 88B 99C AAD BBE CCF DDF EEF FDD").split(' ');

    const Scene scene = shownScene(rig);
    if (scene.mode == "TITLE")
        return title;
    QImage picture(640, 480, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.drawImage(0, 20, landscape);
    for (const Particle& particle : scene.trail)
        painter.fillRect(particle.x - 2, particle.y - 2, 4, 4, QColor("#" + trailColours[particle.life - 1]));
    for (const Obstacle& obstacle : scene.obstacles) {
        const QRect place(obstacle.x, obstacle.y, obstacle.width, obstacle.height);
        painter.setBrushOrigin(tiling == Tiling::FromObstacle ? place.topLeft() : QPoint());
        painter.fillRect(place, QBrush(textures.copy(0, 30 * obstacle.kind, 30, 30)));
    }
    if (!rig.read("snapshot.shown_q.blink"))
        painter.drawImage(160, scene.playerY, player, 0, 40 * static_cast<int>(rig.read("snapshot.shown_q.pose")), 40,
                          40);
    painter.fillRect(0, 0, 640, 20, Qt::black);
    painter.fillRect(0, 460, 640, 20, Qt::black);
    for (int heart = 0; heart < scene.hearts; ++heart)
        painter.drawImage(18 * heart, 460, hearts, 0, 0, 18, 18);
    if (scene.mode == "PAUSE")
        painter.drawImage(220, 208, pause);
    if (scene.mode == "OVER") {
        painter.drawImage(220, 140, over);
        painter.setCompositionMode(QPainter::CompositionMode_Lighten);
        for (int place = 3, rest = scene.score; place >= 0; --place, rest /= 10)
            painter.drawImage(258 + 32 * place, 274, font, 32 * (rest % 10), 96, 32, 32);
    }
    return picture;
}

/// The lines on which the frame is not the picture.
std::set<int> wrongLines(const Frame& frame, const QImage& picture) {
    std::set<int> lines;
    for (int y = 0; y < 480; ++y)
        for (int x = 0; x < 640; ++x)
            if (frame.pixel(x, y) != picture.pixel(x, y))
                lines.insert(y);
    return lines;
}

int wrongLinesOfNextFrame(Rig& rig, Tiling tiling = Tiling::FromObstacle) {
    const Frame& frame = rig.runFrame();
    return static_cast<int>(wrongLines(frame, expectedPicture(rig, tiling)).size());
}

/// Starts a game with a block on every line, clear of the player.
void startWithBlocks(Rig& rig) {
    rig.act("set SW1 1");
    rig.run(40ms);
    for (int block = 0; block < 4; ++block)
        place(rig, 9 - block, {true, 400 + 50 * block, 20 + 110 * block, 45, 110, block});
    rig.run(40ms);
}

} // namespace

class GravityPictureTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheRegistersOnEveryScreen() {
        Rig rig("gravity");
        QCOMPARE(wrongLinesOfNextFrame(rig), 0);
        QCOMPARE(rig.text("mode"), "TITLE");

        // Long enough for obstacles to slide off the left edge.
        rig.act("set SW1 1");
        for (int frame = 0; frame < 240; ++frame) {
            rig.act(frame / 40 % 2 ? "set SW0 1" : "set SW0 0");
            if (frame % 3 == 0)
                QCOMPARE(wrongLinesOfNextFrame(rig), 0);
            else
                rig.runFrame();
        }

        rig.write("game.scoring.digits_q", 0x4079);
        for (const auto& [action, mode] :
             {std::pair{"set SW2 1", "OVER"}, {"set SW1 0", "PAUSE"}, {"set SW2 0", "TITLE"}}) {
            rig.act(action);
            QCOMPARE(wrongLinesOfNextFrame(rig), 0);
            QCOMPARE(shownScene(rig).mode, mode);
        }
    }

    void drawsTouchingObstaclesInAnySlots() {
        Rig rig("gravity");
        rig.act("set SW2 1");
        rig.run(1ms);
        place(rig, 7, {true, -79, 100, 80, 150, 0});
        place(rig, 2, {true, 1, 120, 20, 20, 1});
        place(rig, 4, {true, 21, 20, 80, 150, 2});
        place(rig, 0, {true, 639, 310, 80, 150, 3});
        rig.runFrame();
        QCOMPARE(wrongLinesOfNextFrame(rig), 0);
        QCOMPARE(shownScene(rig).obstacles[7].x, -79);
    }

    void copiesTheStateDuringVerticalSync() {
        Rig rig("gravity");
        startWithBlocks(rig);
        for (int frame = 0; frame < 5; ++frame) {
            QVERIFY(rig.runUntilChange("snapshot.shown_q.obstacles[9].x", 20ms));
            QCOMPARE(rig.read("timing.vsync_nq"), 0);
            QCOMPARE(describe(shownScene(rig)), describe(liveScene(rig)));
        }
    }

    void blinksOnlyWhileSafe() {
        Rig rig("gravity");
        rig.act("set SW1 1");
        rig.run(500ms);
        const auto framesHidden = [&](int frames) {
            int hidden = 0;
            // The middle of its helmet is white; nothing behind it there is.
            while (frames-- > 0)
                hidden += rig.runFrame().rgb444(184, 425) != 0xFFF;
            return hidden;
        };
        QCOMPARE(framesHidden(10), 0);
        place(rig, 9, {true, 150, 440, 20, 20, 0});
        const int hidden = framesHidden(63);
        QCOMPARE(rig.read("hearts"), 4);
        QVERIFY(hidden > 20 && hidden < 40);
        QCOMPARE(framesHidden(10), 0);
    }

    void tearsOnlyWithSw15() {
        Rig rig("gravity");
        startWithBlocks(rig);
        rig.run(300ms);
        QCOMPARE(wrongLinesOfNextFrame(rig), 0);

        // Below the tear a frame shows the newer state, and above it the older one.
        rig.act("set SW15 1");
        rig.runFrame();
        std::set<int> tears;
        for (int count = 0; count < 5; ++count) {
            const QImage older = expectedPicture(rig);
            const Frame& frame = rig.runFrame();
            const std::set<int> notOlder = wrongLines(frame, older);
            const std::set<int> notNewer = wrongLines(frame, expectedPicture(rig));
            QVERIFY(!notOlder.empty() && !notNewer.empty());
            QCOMPARE(*notOlder.begin(), *notNewer.rbegin() + 1);
            tears.insert(*notOlder.begin());
        }
        QCOMPARE(tears.size(), 5U);

        rig.act("set SW15 0");
        QCOMPARE(wrongLinesOfNextFrame(rig), 0);
    }

    void slidesTexturesOnlyWithSw14() {
        Rig rig("gravity");
        startWithBlocks(rig);
        QCOMPARE(wrongLinesOfNextFrame(rig), 0);
        rig.act("set SW14 1");
        rig.runFrame();
        QCOMPARE(wrongLinesOfNextFrame(rig, Tiling::FromScreen), 0);
        QVERIFY(wrongLinesOfNextFrame(rig) > 300);
        rig.act("set SW14 0");
        rig.runFrame();
        QCOMPARE(wrongLinesOfNextFrame(rig), 0);
    }
};

QTEST_GUILESS_MAIN(GravityPictureTest)
#include "GravityPictureTest.moc"
