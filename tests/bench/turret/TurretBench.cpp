#include "controller/turret/TurretGame.h"
#include "controller/turret/TurretScreen.h"
#include "model/turret/Bot.h"
#include "tests/support/core/Figures.h"
#include "tests/support/gui/Driver.h"
#include "tests/support/gui/FrameMeter.h"

#include <QElapsedTimer>
#include <QTimer>

#include <numbers>

using namespace recreo;
using namespace recreo::turret;
using namespace std::chrono_literals;
using test::report;

class TurretBench : public QObject {
    Q_OBJECT

    static constexpr QSize windowSize{1280, 800};

    /// The shots fill the middle and the enemies the rest, so that only their fronts meet in one frame.
    static RunState horde(Random &random)
    {
        constexpr double front = 150;
        RunState state(1);
        while (!state.enemies.isFull()) {
            const Vec2 place{random.uniform(-arenaReach, arenaReach), random.uniform(-arenaReach, arenaReach)};
            const Enemy enemy = makeEnemy(allEnemyKinds[random.below(allEnemyKinds.size())], place);
            if (place.length() > front + enemy.body().radius + 18)
                state.enemies.add(enemy);
        }
        while (!state.shots.isFull()) {
            const Vec2 direction = Vec2::fromAngle(random.uniform(0, 2 * std::numbers::pi));
            Shot shot = makeShot(random.chance(0.5) ? Weapon::Pulse : Weapon::Cannon, direction, random);
            shot.position = direction * random.uniform(0, front - 4);
            state.shots.add(shot);
        }
        return state;
    }

private slots:
    void balance()
    {
        const auto medianSeconds = [](const QString &who, Tactics tactics, const QString &target) {
            std::vector<double> seconds(200);
            for (std::size_t seed = 0; seed < seconds.size(); ++seed)
                seconds[seed] = realtime::toSeconds(survivalTime(tactics, seed));
            report(who + ", shortest run", std::ranges::min(seconds), "s", target);
            report(who + ", median run", test::median(seconds), "s", target);
            report(who + ", longest run", std::ranges::max(seconds), "s", target);
            return test::median(seconds);
        };
        medianSeconds("Idle", Tactics::Idle, "under 60");
        const double pulseOnly = medianSeconds("Pulse only", Tactics::PulseOnly, {});
        const double choosing = medianSeconds("Choosing weapons", Tactics::ChooseWeapons, "180 to 360");
        report("Gain from choosing weapons", 100 * (choosing / pulseOnly - 1), "%", "at least 25");
    }

    void opening()
    {
        test::Driver driver(makeGame);
        driver.start(test::Driver::Start::Home);
        const auto game = makeGame();
        const Player player{driver.player(), "Ana"};
        const auto open = [&] {
            driver.services().navigator.replace(game->play(driver.services(), player));
            driver.window().repaint();
        };
        report("Opening the game, until its menu is painted", test::medianMilliseconds(5, open), "ms", "at most 100");
    }

    void ordinaryPlay()
    {
        Session session([state = playedFor(150s, Tactics::ChooseWeapons, 1)] { return state; });
        test::Driver driver(makeGame);
        driver.start();
        driver.services().navigator.replace(
            std::make_unique<TurretScreen>(driver.services(), Player{driver.player(), "Ana"}, session));
        driver.resize(windowSize);
        driver.click("play");
        driver.click("start");

        auto &canvas = driver.get<realtime::Canvas>("canvas");
        const Vec2 center = Layout(Layout::sizeFor(canvas.size())).arena.center();
        QTimer hand;
        hand.callOnTimeout([&] {
            const auto &enemies = session.state().enemies;
            const Enemy *nearest =
                std::ranges::min_element(enemies, {}, [](const Enemy &enemy) { return enemy.position.length(); });
            if (nearest != enemies.end())
                QTest::mouseMove(driver.focusedWindow(), canvas.fromLogical(center + nearest->position).toPoint());
        });
        hand.start(30ms);
        QTest::keyPress(driver.focusedWindow(), Qt::Key_Space);

        const int killsBefore = session.state().tally.kills;
        const test::FrameFigures playing = test::measureFrames(canvas, 12s);
        QVERIFY(!session.state().isOver() && session.state().tally.kills > killsBefore);
        report("Ordinary play", playing.framesPerSecond, "frames/s", "60");
        report("Ordinary play, CPU", playing.cpuPercent, "% of a core", "at most 15");
        report("Ordinary play, memory", playing.residentMebibytes, "MiB");
    }

    void twoThousandEnemiesAndShots()
    {
        test::Driver driver(makeGame);
        driver.start();
        Random random;
        Session session([&] { return horde(random); });
        TurretScene scene(session, driver.services().settings);
        realtime::Canvas canvas(scene);
        canvas.resize(windowSize);
        canvas.show();
        QVERIFY(QTest::qWaitForWindowExposed(&canvas));

        std::vector<double> milliseconds;
        for (int frame = 0; frame < 300; ++frame) {
            session.restart();
            QElapsedTimer timer;
            timer.start();
            for (int step = 0; step < realtime::stepsPerSecond / 60; ++step) {
                session.step({});
                scene.step();
            }
            canvas.showFrame();
            canvas.repaint();
            milliseconds.push_back(double(timer.nsecsElapsed()) / 1e6);
            QCoreApplication::processEvents();
            QVERIFY(session.state().enemies.size() >= 2000 && session.state().shots.size() >= 2000);
        }
        report("A frame with 2,000 enemies and 2,000 shots", test::median(milliseconds), "ms", "at most 4");
    }
};

RECREO_SUITE(TurretBench)
#include "TurretBench.moc"
