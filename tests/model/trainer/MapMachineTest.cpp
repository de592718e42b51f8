#include "model/trainer/rules/MapMachine.h"
#include "model/trainer/simulation/Run.h"
#include "model/trainer/simulation/Simulation.h"
#include "model/trainer/text/DeadlockTables.h"
#include "model/trainer/text/DeadlockText.h"
#include "tests/support/core/Suite.h"

using namespace recreo::trainer;
using namespace std::chrono_literals;

class MapMachineTest : public QObject {
    Q_OBJECT

    using Kind = Event::Kind;
    static constexpr TrainerId ada{0};
    static constexpr TrainerId bo{1};

    static NestPlan nest(const QString &id, Position position, const std::vector<int> &levels = {10})
    {
        NestPlan plan{id, id, position};
        for (const int level : levels)
            plan.creatures.push_back({id, level});
        return plan;
    }

    static TrainerPlan trainer(const QString &name, const QString &objectives, int lives = 1)
    {
        return {name, name, lives, {{"Cove", objectives.split(',')}}};
    }

    static Pokedex world(const MapSettings &settings, std::vector<NestPlan> nests, std::vector<TrainerPlan> trainers)
    {
        return {"root", {{"Cove", settings, std::move(nests)}}, std::move(trainers)};
    }

    /// The names in the events of those kinds, once it has run to its end.
    static QString namesIn(Simulation &simulation, const QList<Kind> &kinds)
    {
        while (simulation.step()) {
        }
        QString names;
        for (const Event &event : simulation.journal())
            names += kinds.contains(event.kind) ? event.name : QString();
        return names;
    }

    static QString served(Simulation &simulation)
    {
        return namesIn(simulation, {Kind::Located, Kind::Moved, Kind::Blocked});
    }

    static std::vector<Deadlock> deadlocksOf(const Pokedex &pokedex)
    {
        std::vector<Deadlock> deadlocks;
        runToEnd(pokedex, {.onDeadlock = [&](const Deadlock &deadlock) { deadlocks.push_back(deadlock); }});
        return deadlocks;
    }

    static std::optional<Reply> nextReply(MapMachine &map)
    {
        while (const auto due = map.dueAt()) {
            if (const auto deliveries = map.act(*due); !deliveries.empty())
                return deliveries.front().reply;
        }
        return std::nullopt;
    }

private slots:
    void roundRobinServesAQuantumEach()
    {
        Simulation simulation(world({.quantum = 2, .delay = 100ms}, {nest("X", {4, 1}), nest("Y", {1, 3})},
                                    {trainer("a", "X"), trainer("b", "Y")}));
        QCOMPARE(served(simulation), "aabbaabba");
        QCOMPARE(simulation.now(), 900ms);
    }

    void aCaptureForfeitsTheRestOfTheQuantum()
    {
        Simulation simulation(world({.quantum = 9}, {nest("X", {1, 1}), nest("Y", {2, 1}, {1, 2})},
                                    {trainer("a", "X,Y"), trainer("b", "Y")}));
        QCOMPARE(served(simulation), "aabbbaaa");
    }

    void shortestDistanceAsksEveryoneAndThenServesTheNearest()
    {
        Simulation simulation(world({Algorithm::ShortestDistance}, {nest("X", {4, 1}), nest("Y", {1, 2}, {1, 2})},
                                    {trainer("a", "X"), trainer("b", "Y"), trainer("c", "Y")}));
        QCOMPARE(served(simulation), "abcbbccaaaa");
    }

    void newSettingsWaitForTheNextBurst()
    {
        Simulation simulation(
            world({.quantum = 3}, {nest("X", {6, 1}, {1, 2})}, {trainer("a", "X"), trainer("b", "X")}));
        simulation.step();
        simulation.configure("Cove", {.quantum = 1});
        QCOMPARE(served(simulation).left(7), "aaababa");
    }

    void waitersAreServedFirstComeFirstServed()
    {
        Simulation simulation(world({.quantum = 9, .delay = 10ms}, {nest("X", {1, 1}), nest("Y", {30, 1})},
                                    {trainer("a", "X,Y"), trainer("b", "X"), trainer("c", "X")}));
        QCOMPARE(namesIn(simulation, {Kind::Caught}), "aabc");
        QCOMPARE(simulation.trainer(ada).record(simulation.now()).blocked, 0ms);
        QCOMPARE(simulation.trainer(bo).record(simulation.now()).blocked, 330ms);
    }

    void aDeadlockIsFoundAtTheNextCheckAndTheStarvingDoNotFight()
    {
        const Pokedex pokedex = world({.quantum = 1, .delay = 10ms, .checkInterval = 5s},
                                      {nest("X", {2, 1}, {30}), nest("Y", {1, 2}, {20}), nest("Z", {2, 2}, {1})},
                                      {trainer("a", "X,Y"), trainer("b", "Y,X"), trainer("c", "Z,X")});
        const Deadlock deadlock = deadlocksOf(pokedex).at(0);
        QCOMPARE(deadlock.at, 5s);
        QCOMPARE(describe(deadlock, {}), "Deadlock on Cove between a and b. The victim is b.");
        const auto [allocation, request, available] = tablesOf(deadlock, {});
        QCOMPARE(allocation.rows.at(1).counts, (std::vector{0, 1, 0}));
        QCOMPARE(request.rows.at(2).counts, (std::vector{1, 0, 0}));
        QVERIFY(!request.rows.at(2).isInDeadlock);
        QCOMPARE(available.rows.at(0).counts, (std::vector{0, 0, 0}));
        const RunReport report = runToEnd(pokedex, {});
        QCOMPARE(report.trainers.at(0).record.deadlocks, 1);
        QCOMPARE(report.trainers.at(1).record.deaths, 1);
        QCOMPARE(report.trainers.at(2).record.deadlocks, 0);
    }

    void aCycleIsNoDeadlockWhileAnotherHolderCanFinish()
    {
        const RunReport report =
            runToEnd(world({.quantum = 1}, {nest("X", {2, 1}, {1, 2}), nest("Y", {1, 2}), nest("Z", {50, 50})},
                           {trainer("a", "X,Y"), trainer("b", "Y,X"), trainer("c", "X,Z")}),
                     {});
        QCOMPARE(report.deadlocks, 0);
        QVERIFY(std::ranges::all_of(report.trainers, [](const auto &one) { return one.outcome == Outcome::Master; }));
    }

    void aTrainerFightsWithItsBestCreatureFromAnyMap()
    {
        Pokedex pokedex = world({.quantum = 1, .delay = 10ms}, {nest("X", {9, 1}, {30}), nest("Y", {1, 9}, {20})},
                                {trainer("a", "X,Y"), trainer("b", "Y,X")});
        pokedex.maps.push_back({"Peak", {}, {nest("G", {1, 1}, {99})}});
        std::vector<Leg> &itinerary = pokedex.trainers[1].itinerary;
        itinerary.insert(itinerary.begin(), {"Peak", {"G"}});
        QCOMPARE(deadlocksOf(pokedex).at(0).victim()->name, "a");
    }

    void aKnotThatOutlivesItsVictimIsRecordedOnceForAllItsDeadlocks()
    {
        // Whoever gets the victim's creature needs one more, so one battle does not free the rest.
        std::vector<TrainerPlan> trainers(30);
        for (int index = 0; index < std::ssize(trainers); ++index)
            trainers[index] = trainer(QString::number(index), QStringList{"X,Y,Z", "Y,Z,X", "Z,X,Y"}[index % 3], 0);
        const std::vector<int> levels(10, 5);
        const auto deadlocks = deadlocksOf(
            world({.quantum = 1}, {nest("X", {2, 2}, levels), nest("Y", {3, 1}, levels), nest("Z", {1, 3}, levels)},
                  trainers));
        QCOMPARE(deadlocks.at(0).members.size(), 30U);
        QVERIFY(describe(deadlocks.at(0), {}).contains("18 other"));
        const auto isInBoth = [&](const auto &member) {
            return std::ranges::count(deadlocks.at(0).members, member) > 0;
        };
        QVERIFY(std::ranges::count_if(deadlocks.at(1).members, isInBoth) > 20);
    }

    void withoutBattlesADeadlockIsToldOnceAndStays()
    {
        Simulation simulation(world({.quantum = 1, .hasBattles = false},
                                    {nest("X", {2, 1}), nest("Y", {1, 2}), nest("Z", {9, 9})},
                                    {trainer("a", "X,Y"), trainer("b", "Y,X"), trainer("c", "Z,X")}));
        QCOMPARE(namesIn(simulation, {Kind::Mastered, Kind::Died}), "");
        QCOMPARE(std::ranges::count(simulation.journal(), Kind::Deadlocked, &Event::kind), 1);

        simulation.configure("Cove", {.quantum = 1});
        QCOMPARE(namesIn(simulation, {Kind::Died}), "b");
        QCOMPARE(simulation.trainer(ada).record({}).deadlocks, 1);
    }

    void aSilentTrainerLosesItsTurnAndRejoins()
    {
        Journal journal;
        MapMachine map({"Cove", {}, {nest("X", {5, 5})}}, journal);
        map.enter(ada, {"a"}, 0ms);
        map.enter(bo, {"b"}, 0ms);
        map.submit(bo, request::Locate{"X"}, 0ms);
        QVERIFY(nextReply(map));
        QCOMPARE(journal.back().name, "b");
        QCOMPARE(journal.back().at, 1s);
        QVERIFY(!nextReply(map));
        QVERIFY(map.submit(ada, request::Locate{"X"}, 9s));
        QCOMPARE(map.queue(Activity::Ready, 9), QStringList{"a"});
    }

    void aSlowTrainerCannotHoldABurstForMoreThanASecond()
    {
        Journal journal;
        MapMachine map({"Cove", {.quantum = 99}, {nest("X", {5, 5})}}, journal);
        map.enter(ada, {"a"}, 0ms);
        map.act(0ms);
        map.submit(ada, request::Locate{"X"}, 700ms);
        map.act(700ms);
        QCOMPARE(map.dueAt(), std::optional<Millis>(1s));
    }

    void requestsOutOfPlaceAreRefused()
    {
        const request::Locate far{"F"};
        const request::Locate near{"N"};
        const std::vector<std::pair<std::vector<Request>, Refusal>> cases{
            {{request::Locate{"?"}}, Refusal::UnknownNest},
            {{far, far}, Refusal::AlreadyLocated},
            {{request::Move{{2, 1}}}, Refusal::NotLocated},
            {{request::Capture()}, Refusal::NotLocated},
            {{far, request::Move{{2, 2}}}, Refusal::BadStep},
            {{far, request::Move{{0, 1}}}, Refusal::BadStep},
            {{far, request::Capture()}, Refusal::NotAtNest},
            {{near, request::Capture(), near, request::Capture()}, Refusal::NoneLeft},
        };
        for (const auto &[requests, refusal] : cases) {
            Journal journal;
            MapMachine map({"Cove", {}, {nest("F", {5, 5}), nest("N", {1, 1})}}, journal);
            map.enter(ada, {"a"}, 0ms);
            std::optional<Reply> reply;
            for (const Request &request : requests) {
                QVERIFY(map.submit(ada, request, 0ms));
                QVERIFY(!map.submit(ada, request, 0ms));
                reply = nextReply(map);
            }
            QCOMPARE(std::get<reply::Refused>(reply.value()).reason, refusal);
            QVERIFY(map.snapshot().visitors.empty());
            QCOMPARE(map.snapshot().nests[1].stock, 1);
        }
    }
};

RECREO_SUITE(MapMachineTest)
#include "MapMachineTest.moc"
