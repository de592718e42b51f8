#include "controller/trainer/TrainerGame.h"
#include "tests/support/core/Figures.h"
#include "tests/support/gui/Driver.h"
#include "tests/support/trainer/Crowd.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTabBar>
#include <QTimer>

using namespace recreo::test;

class SimulationBench : public QObject {
    Q_OBJECT

private slots:
    void pokedexRun()
    {
        for (const int trainers : {1000, 10'000}) {
            const TestPokedex folder;
            addCrowd(folder, trainers);
            Finished run;
            const double ms = medianMilliseconds(trainers > 1000 ? 1 : 3, [&] {
                run = runProgram("recreo", {"pokedex", "run", folder.root(), "--json"});
            });
            QCOMPARE(run.status, 0);
            const QJsonDocument result = QJsonDocument::fromJson(run.output.toUtf8());
            const double steps = result["steps"].toDouble();
            report(QString("pokedex run, %1 trainers, %2 steps, %3 deadlocks")
                       .arg(trainers)
                       .arg(qint64(steps))
                       .arg(result["deadlocks"].toArray().size()),
                   steps * 1000 / ms, "steps/s", trainers == 1000 ? "at least 1,000,000" : "");
            report("  pokedex check",
                   medianMilliseconds(1, [&] { runProgram("recreo", {"pokedex", "check", folder.root()}); }), "ms");
        }
    }

    void theWindowWithACrowd()
    {
        const TestPokedex folder;
        addCrowd(folder, 1000);
        Driver app(recreo::trainer::makeGame);
        app.start();

        qint64 longestMs = 0;
        QElapsedTimer sinceBeat;
        QTimer beat;
        beat.callOnTimeout([&] { longestMs = std::max(longestMs, sinceBeat.restart()); });
        app.click("open");
        app.chooseFile(folder.root());
        app.click("speed");
        app.press(Qt::Key_End);
        app.press(Qt::Key_Return);
        auto &pages = app.get<QTabBar>("pages");
        app.click(pages, pages.tabRect(1).center());
        app.click("pauseOnDeadlock");
        app.click("play");
        for (int page = 0; page < pages.count(); ++page) {
            longestMs = 0;
            sinceBeat.start();
            beat.start(1);
            app.click(pages, pages.tabRect(page).center());
            QTest::qWait(1500);
            report("Longest pause of the window, 1,000 trainers at 100x: " + pages.tabText(page), double(longestMs),
                   "ms", "at most 100");
        }
    }
};

RECREO_SUITE(SimulationBench)
#include "SimulationBench.moc"
