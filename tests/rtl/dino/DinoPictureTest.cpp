#include "tests/rtl/dino/DinoRig.h"

#include <QTest>
#include <random>
#include <set>

using namespace std::chrono_literals;
using namespace swordsim;
using namespace swordsim::dino;

namespace {

/// The picture that the art and the live registers call for.
class Expected {
public:
    Expected(Rig& rig, Pose pose) : sky_(static_cast<int>(rig.read("sky")) * 0x111) {
        const std::string state = rig.text("game.control.state_q");
        if (state != "RUN") {
            layers_.push_back(bannerSprite(state == "OVER"));
            captions_.emplace_back(QPoint(216, 392), "PRESS ANY KEY");
        }
        layers_.push_back(runnerSprite(pose, rig.read("dino_y")));
        for (const Obstacle& obstacle : obstacles(rig))
            layers_.push_back(obstacleSprite(obstacle.kind, obstacle.x, rig.read("game.runner.beat_q[3]")));
        for (int i = 0; i < 4; ++i) {
            const std::string slot = "game.scenery.clouds_q[" + std::to_string(i) + "]";
            if (rig.read(slot + ".active"))
                layers_.push_back(cloudSprite(rig.read(slot + ".x"), rig.read(slot + ".y")));
        }
        for (int i = 0; i < 2; ++i) {
            layers_.push_back(stripSprite(rig.read("game.scenery.ground_q.bumpy") >> i & 1,
                                          20 + 600 * i - rig.read("game.scenery.ground_q.scroll")));
        }
        layers_.push_back(horizonSprite());
        captions_.emplace_back(QPoint(32, 32), QString::asprintf("BEST %04d", static_cast<int>(rig.read("best"))));
        captions_.emplace_back(QPoint(448, 32), QString::asprintf("SCORE %04d", static_cast<int>(rig.read("score"))));
    }

    int at(int x, int y) const {
        if (x < 20 || x > 619)
            return background(y);
        for (const Sprite& sprite : layers_) {
            if (const auto colour = sprite.at(x, y))
                return *colour;
        }
        for (const auto& [corner, text] : captions_) {
            const QPoint in = QPoint(x, y) - corner;
            if (QRect(0, 0, 16 * text.size(), 16).contains(in) &&
                fontDot(text[in.x() / 16].toLatin1(), in.x() % 16 / 2, in.y() / 2))
                return 0xC52;
        }
        return background(y);
    }

    QString firstDifference(const Frame& frame) const {
        for (int y = 0; y < 480; ++y) {
            for (int x = 0; x < 640; ++x) {
                if (frame.rgb444(x, y) != at(x, y))
                    return QString::asprintf("(%d, %d) is %03X, not %03X", x, y, frame.rgb444(x, y), at(x, y));
            }
        }
        return {};
    }

private:
    int background(int y) const {
        const std::map<int, int> bandsByEnd{{339, sky_}, {356, 0xFEB}, {380, 0xFEA}, {420, 0xFD9}, {480, 0xEC8}};
        return bandsByEnd.upper_bound(y)->second;
    }

    int sky_;
    std::vector<Sprite> layers_;
    std::vector<std::pair<QPoint, QString>> captions_;
};

bool shows(const Frame& frame, const Sprite& sprite) {
    for (int y = sprite.box.top(); y <= sprite.box.bottom(); ++y) {
        for (int x = sprite.box.left(); x <= sprite.box.right(); ++x) {
            if (const auto colour = sprite.at(x, y); colour && *colour != frame.rgb444(x, y))
                return false;
        }
    }
    return true;
}

const Frame& settledFrame(Rig& rig) {
    rig.run(17ms);
    return rig.runFrame();
}

} // namespace

class DinoPictureTest : public QObject {
    Q_OBJECT

private slots:
    void everyPixelFollowsTheRegisters() {
        Rig rig("dino");
        std::mt19937 random(1);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const int kinds[] = {1, 2, 3, 5, 6, 7, 9, 10, 11};
        for (int scene = 0; scene < 16; ++scene) {
            for (int i = 0; i < 3; ++i) {
                const std::string slot = "game.obstacles.slots_q[" + std::to_string(i) + "]";
                rig.write(slot + ".active", below(5) != 0);
                rig.write(slot + ".kind", kinds[(scene + 4 * i) % 9]);
                rig.write(slot + ".x", 1 + 260 * i + below(180));
            }
            for (int i = 0; i < 4; ++i) {
                const std::string slot = "game.scenery.clouds_q[" + std::to_string(i) + "]";
                rig.write(slot + ".active", below(5) != 0);
                rig.write(slot + ".x", -91 + 206 * i + below(110));
                rig.write(slot + ".y", 200 + below(32));
            }
            rig.write("game.scenery.ground_q.scroll", below(600));
            rig.write("game.scenery.ground_q.bumpy", below(4));
            rig.write("game.runner.y_q", 180 + below(121));
            rig.write("game.runner.beat_q", below(16));
            rig.write("game.score.sky_q", scene);
            rig.write("game.score.points.digits_q", below(10) << 12 | below(10) << 8 | below(10) << 4 | below(10));
            const Frame& frame = settledFrame(rig);
            QCOMPARE(Expected(rig, Pose::Leap).firstDifference(frame), "");
        }
    }

    void gameOverShowsTheCrash() {
        Rig rig("dino");
        start(rig);
        rig.run(200ms);
        crash(rig);
        const Frame& frame = settledFrame(rig);
        QCOMPARE(Expected(rig, Pose::Dead).firstDifference(frame), "");
    }

    void legsAndWingsMove() {
        Rig rig("dino");
        start(rig);
        place(rig, {highFlyer, 500});
        std::set<Pose> poses;
        std::set<bool> wings;
        for (int picture = 0; picture < 24; ++picture) {
            if (picture == 12)
                rig.act("keydown K");
            const Frame& frame = rig.runFrame();
            for (const Pose pose : {Pose::Leap, Pose::StrideA, Pose::StrideB, Pose::DuckA, Pose::DuckB, Pose::Dead}) {
                if (shows(frame, runnerSprite(pose, groundY)))
                    poses.insert(pose);
            }
            // A moving flyer is whole in every picture, a few steps behind its register.
            int whole = 0;
            for (int behind = 0; behind < 6; ++behind) {
                for (const bool up : {false, true}) {
                    if (shows(frame, obstacleSprite(highFlyer, obstacles(rig).at(0).x + behind, up))) {
                        wings.insert(up);
                        ++whole;
                    }
                }
            }
            QCOMPARE(whole, 1);
        }
        QVERIFY(poses == std::set({Pose::StrideA, Pose::StrideB, Pose::DuckA, Pose::DuckB}));
        QCOMPARE(wings.size(), 2U);
    }

    void faultRomLatencyShiftsSpritesAndCutsAnEdge() {
        Rig rig("dino");
        const Sprite whole = runnerSprite(Pose::Leap, groundY);
        Sprite shifted = whole;
        shifted.box.translate(1, 0);
        Sprite cut = shifted;
        cut.box.setRight(whole.box.right());
        for (const bool up : {false, true, false}) {
            rig.act(up ? "set SW14 1" : "set SW14 0");
            const Frame& frame = settledFrame(rig);
            QCOMPARE(shows(frame, whole), !up);
            QCOMPARE(shows(frame, cut), up);
            QVERIFY(!shows(frame, shifted));
        }
    }
};

QTEST_GUILESS_MAIN(DinoPictureTest)
#include "DinoPictureTest.moc"
