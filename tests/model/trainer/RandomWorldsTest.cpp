#include "model/arcade/Random.h"
#include "model/trainer/network/Frame.h"
#include "model/trainer/simulation/Simulation.h"
#include "model/trainer/text/EventText.h"
#include "tests/support/core/Suite.h"

using namespace recreo;
using namespace recreo::trainer;

class RandomWorldsTest : public QObject {
    Q_OBJECT

    using Group = std::set<TrainerId>;
    static constexpr int worlds = 400;

    static MapSettings randomSettings(Random &random, bool hasBattles)
    {
        return {Algorithm(random.below(2)), random.between(1, 4), Millis(random.below(3) * 10),
                Millis(random.below(3) * 200), hasBattles};
    }

    static Leg randomLeg(Random &random, const MapPlan &map)
    {
        Leg leg{map.name};
        for (int tries = random.between(1, 6); tries > 0; --tries) {
            const NestPlan &nest = map.nests[random.below(int(map.nests.size()))];
            if (leg.objectives.count(nest.id) < std::ssize(nest.creatures) && !leg.objectives.endsWith(nest.id))
                leg.objectives << nest.id;
        }
        return leg;
    }

    static Pokedex randomWorld(Random &random, bool hasBattles)
    {
        Pokedex world;
        for (int maps = random.between(1, 2); maps > 0; --maps) {
            MapPlan map{"M" + QString::number(maps), randomSettings(random, hasBattles)};
            for (int nests = random.between(2, 6); nests > 0; --nests) {
                const QString id = QChar('A' + nests);
                NestPlan nest{id, id, {nests, random.below(6)}};
                for (int creatures = random.between(1, 3); creatures > 0; --creatures)
                    nest.creatures.push_back({id, random.below(50), {Element(random.below(elementCount))}});
                map.nests.push_back(nest);
            }
            world.maps.push_back(map);
        }
        for (int trainers = random.between(2, 10); trainers > 0; --trainers) {
            TrainerPlan trainer{"T" + QString::number(trainers), "@", random.below(3)};
            for (int legs = random.between(1, 2); legs > 0; --legs)
                trainer.itinerary.push_back(randomLeg(random, world.maps[random.below(int(world.maps.size()))]));
            world.trainers.push_back(trainer);
        }
        return world;
    }

    /// The textbook reduction, a trainer at a time, which shares nothing with WaitGraph.
    static std::vector<VisitorState> hopeless(MapSnapshot map)
    {
        const auto canGoOn = [&](const VisitorState &visitor) {
            return visitor.activity != Activity::Blocked || map.nests[*visitor.nest].stock > 0;
        };
        for (auto next = map.visitors.begin();
             (next = std::ranges::find_if(map.visitors, canGoOn)) != map.visitors.end();) {
            for (const Holding &holding : next->held)
                ++map.nests[holding.nest].stock;
            map.visitors.erase(next);
        }
        return map.visitors;
    }

    /// The groups of hopeless trainers that all wait, through others, for each other.
    static std::set<Group> cycles(const MapSnapshot &map)
    {
        const std::vector<VisitorState> trainers = hopeless(map);
        std::map<TrainerId, Group> awaited;
        for (const VisitorState &waiter : trainers) {
            for (const VisitorState &holder : trainers) {
                if (holder.heldFrom(*waiter.nest) > 0)
                    awaited[waiter.id].insert(holder.id);
            }
        }
        for (const VisitorState &via : trainers) {
            for (auto &[id, group] : awaited) {
                if (group.contains(via.id))
                    group.merge(Group(awaited.at(via.id)));
            }
        }
        std::set<Group> found;
        for (const auto &[id, group] : awaited) {
            Group mutual = group;
            std::erase_if(mutual, [&](TrainerId other) { return !awaited.at(other).contains(id); });
            if (mutual.size() > 1)
                found.insert(mutual);
        }
        return found;
    }

    static Group membersOf(const Deadlock &deadlock)
    {
        Group members;
        for (const auto &member : deadlock.members)
            members.insert(member->id);
        return members;
    }

    static bool conservesCreatures(const MapSnapshot &map)
    {
        std::set<std::pair<int, int>> held;
        std::vector<NestState> nests = map.nests;
        for (const VisitorState &visitor : map.visitors) {
            for (const Holding &holding : visitor.held) {
                ++nests[holding.nest].stock;
                if (!held.emplace(holding.nest, holding.creature).second)
                    return false;
            }
        }
        return std::ranges::all_of(nests, [](const NestState &nest) { return nest.stock == nest.total; });
    }

    static void meddle(Simulation &simulation, const Pokedex &world, Random &random)
    {
        const auto id = TrainerId(random.below(simulation.trainerCount()));
        switch (random.below(300)) {
        case 0: simulation.remove(id); break;
        case 1: simulation.takeLife(id); break;
        case 2: simulation.giveLife(id); break;
        case 3: simulation.add(world.trainers.front()); break;
        case 4: simulation.configure(world.maps.front().name, randomSettings(random, random.chance(0.5))); break;
        default: simulation.answerRetry(id, random.chance(0.3)); break;
        }
    }

    static QStringList story(int seed)
    {
        Random random(seed);
        const Pokedex world = randomWorld(random, true);
        Simulation simulation(world);
        while (simulation.step())
            meddle(simulation, world, random);
        QStringList lines;
        for (const Event &event : simulation.journal())
            lines << QString::number(event.at.count()) + describe(event, Translator());
        return lines;
    }

private slots:
    void creaturesAreConservedWhateverTheUserDoes()
    {
        for (int seed = 0; seed < worlds; ++seed) {
            Random random(seed);
            const Pokedex world = randomWorld(random, seed % 2 == 0);
            for (Simulation simulation(world); simulation.step(); meddle(simulation, world, random))
                QVERIFY2(std::ranges::all_of(simulation.scene().maps, conservesCreatures), QByteArray::number(seed));
        }
    }

    void withBattlesEveryDeadlockAndNothingElseIsBroken()
    {
        int deadlocks = 0;
        for (int seed = 0; seed < worlds; ++seed) {
            Random random(seed);
            Simulation simulation(randomWorld(random, true));
            for (Scene before = simulation.scene(); simulation.step(); before = simulation.scene()) {
                for (const MapSnapshot &map : before.maps)
                    QVERIFY2(map.checkAt || hopeless(map).empty(), QByteArray::number(seed));
                for (const Event &event : std::exchange(simulation.journal(), {})) {
                    if (!event.deadlock)
                        continue;
                    const MapSnapshot &map = *std::ranges::find(before.maps, event.map, &MapSnapshot::name);
                    QVERIFY2(cycles(map).contains(membersOf(*event.deadlock)), QByteArray::number(seed));
                    ++deadlocks;
                }
            }
            QCOMPARE(std::ranges::count(simulation.scene().trainers, TrainerMachine::Phase::Travelling,
                                        &TrainerState::phase),
                     0);
        }
        QVERIFY(deadlocks > worlds / 2);
    }

    void withoutBattlesTheReportedAreExactlyThoseLeftOnACycle()
    {
        int stuckWorlds = 0;
        for (int seed = 0; seed < worlds; ++seed) {
            Random random(seed);
            Simulation simulation(randomWorld(random, false));
            while (simulation.step()) {
            }
            Group reported;
            for (const Event &event : simulation.journal())
                reported.merge(event.deadlock ? membersOf(*event.deadlock) : Group());
            Group onCycles;
            bool isAnyLeft = false;
            for (const MapSnapshot &map : simulation.scene().maps) {
                isAnyLeft |= !map.visitors.empty();
                for (Group group : cycles(map))
                    onCycles.merge(group);
            }
            QVERIFY2(reported == onCycles && isAnyLeft != reported.empty(), QByteArray::number(seed));
            stuckWorlds += isAnyLeft;
        }
        QVERIFY(stuckWorlds > worlds / 10 && stuckWorlds < worlds * 9 / 10);
    }

    void aRunRepeatsExactly()
    {
        for (int seed = 0; seed < worlds / 8; ++seed)
            QCOMPARE(story(seed), story(seed));
    }

    void aFrameSurvivesTheWire()
    {
        for (int seed = 0; seed < worlds / 40; ++seed) {
            Random random(seed);
            for (Simulation simulation(randomWorld(random, true)); simulation.step();) {
                Frame frame{simulation.now(), simulation.scene().maps.front(), std::exchange(simulation.journal(), {})};
                std::erase_if(frame.events, [](const Event &event) { return event.kind > Event::Kind::Reconfigured; });
                QCOMPARE(encode(decodeFrame(encode(frame))), encode(frame));
            }
        }
    }
};

RECREO_SUITE(RandomWorldsTest)
#include "RandomWorldsTest.moc"
