#include "model/trainer/simulation/Run.h"
#include "tests/support/core/Figures.h"
#include "tests/support/trainer/Processes.h"

#include <QElapsedTimer>

#include <list>

using namespace recreo::test;

class MapBench : public QObject {
    Q_OBJECT

    /// With its output in a file, so that nothing here has to keep up with it.
    static void start(QProcess &process, const QString &program, const QString &name, const TestPokedex &folder)
    {
        process.setStandardOutputFile(folder.path(name + ".log"));
        process.start(programPath(program), {name, folder.root(), "--host", "127.0.0.1"});
    }

    static void startMap(QProcess &map, const TestPokedex &folder)
    {
        start(map, "mapa", "Cove", folder);
        QVERIFY(map.waitForStarted());
        QTRY_VERIFY(readFile(folder.path("Cove.log")).contains("is listening"));
    }

private slots:
    void fiftyTrainerProcesses_data()
    {
        QTest::addColumn<QString>("scheduler");
        QTest::newRow("RR, quantum 3") << "algoritmo=RR\nquantum=3";
        QTest::newRow("RR, quantum 1") << "algoritmo=RR\nquantum=1";
        QTest::newRow("SRDF") << "algoritmo=SRDF";
    }

    void fiftyTrainerProcesses()
    {
        constexpr int crowd = 50;
        constexpr int roundTrips = 4;
        QFETCH(QString, scheduler);
        const TestPokedex folder;
        folder.addMap("Cove", scheduler);
        folder.addNest("Cove", "Alba", "99;99", QList<int>(crowd * roundTrips, 1));
        folder.addNest("Cove", "Brisa", "0;0", QList<int>(crowd * roundTrips, 1));
        for (int index = 0; index < crowd; ++index)
            folder.addTrainer("T" + QString::number(index), {"Cove:" + QStringList(roundTrips, "A,B").join(',')});
        const auto requests = double(recreo::trainer::runToEnd(recreo::trainer::readPokedex(folder.root()), {}).steps);

        QProcess map;
        startMap(map, folder);
        QElapsedTimer clock;
        clock.start();
        std::list<QProcess> trainers;
        for (int index = 0; index < crowd; ++index)
            start(trainers.emplace_back(), "entrenador", "T" + QString::number(index), folder);
        for (QProcess &trainer : trainers)
            QVERIFY(trainer.waitForFinished(processPatienceMs) && trainer.exitCode() == 0);
        report(QString("mapa and 50 entrenador, with start-up and logs: ") + QTest::currentDataTag(),
               requests * 1000 / double(clock.elapsed()), "requests/s", "at least 12,000");
        report("  CPU time of mapa", cpuSeconds(map.processId()) * 1e6 / requests, "us/request");
        map.terminate();
        map.waitForFinished();
    }

    void aThousandConnectedTrainers()
    {
        constexpr int crowd = 1000;
        const TestPokedex folder;
        folder.addMap("Cove");
        folder.addNest("Cove", "Alba", "1;1");
        QProcess map;
        startMap(map, folder);

        std::list<Puppet> trainers;
        for (int index = 0; index < crowd; ++index) {
            QCOMPARE(trainers.emplace_back(folder.root(), "Cove").capture("A"), index > 0 ? "waiting" : "caught");
        }
        QTest::qWait(200); // For the last lines of the log.
        const double before = cpuSeconds(map.processId());
        QTest::qWait(2000);
        report("mapa holding 1,000 trainers: CPU time in 2 idle seconds", (cpuSeconds(map.processId()) - before) * 1000,
               "ms", "0");
        report("  its memory", residentMebibytes(map.processId()), "MiB");

        for (trainers.pop_front(); !trainers.empty(); trainers.pop_front())
            QCOMPARE(trainers.front().next(), "caught");
        map.terminate();
        map.waitForFinished();
    }
};

RECREO_SUITE(MapBench)
#include "MapBench.moc"
