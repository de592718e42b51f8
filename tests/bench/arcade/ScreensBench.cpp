#include "model/arcade/players/PlayerRepository.h"
#include "model/arcade/players/ScoreRepository.h"
#include "tests/support/core/Figures.h"
#include "tests/support/gui/Driver.h"

using namespace recreo;
using namespace recreo::test;

class ScreensBench : public QObject {
    Q_OBJECT

private slots:
    /// Each is opened once, so with none of its art cached.
    void clicksFromTheHome()
    {
        constexpr int playerCount = 10'000;
        Driver app(allGames);
        Database database(app.dataFolder());
        database.transact([&] {
            for (int number = 0; number < playerCount; ++number) {
                const PlayerId player = PlayerRepository(database).signIn(QString("Player %1").arg(number)).id;
                for (const auto &game : allGames())
                    ScoreRepository(database, game->id()).record(player, number);
            }
        });
        QStringList entrances{"settings", "switchPlayer"};
        for (const auto &game : allGames())
            entrances << "play-" + game->id().key << "edit-" + game->id().key;

        for (const QString &entrance : entrances) {
            app.start(Driver::Start::Home);
            if (!app.find(entrance))
                continue;
            const double milliseconds = medianMilliseconds(1, [&] {
                app.click(entrance);
                app.settle();
                app.window().repaint();
            });
            QVERIFY(!app.find("home"));
            report("With 10,000 players, a click on " + entrance, milliseconds, "ms", "at most 100");
        }
    }
};

RECREO_SUITE(ScreensBench)
#include "ScreensBench.moc"
