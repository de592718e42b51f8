#include "model/realtime/Checksum.h"
#include "tests/support/core/Figures.h"
#include "tests/support/core/Suite.h"
#include "tests/support/heavenless/Playing.h"

#include <QJsonDocument>

namespace recreo::heavenless {

class PlaythroughTest : public QObject {
    Q_OBJECT

private slots:
    void theStoryCanBeFinishedInEverySubBossOrder()
    {
        std::vector order{FoeKind::Gossip, FoeKind::Archivist, FoeKind::Supervisor};
        std::uint64_t seed = 0;
        do {
            Playthrough run({}, Autopilot(skills::expert, order), ++seed);
            std::vector<FoeKind> fallen;
            std::vector<SceneId> films;
            const bool isFinished = run.playUntil([&](const Story &story) {
                for (const Event &event : story.events()) {
                    if (event.kind == EventKind::FoeFell && isBoss(event.foe) && event.foe != FoeKind::David)
                        fallen.push_back(event.foe);
                }
                const auto &reading = story.reading();
                if (reading && reading->scene().style == SceneStyle::Film &&
                    (films.empty() || films.back() != reading->id()))
                    films.push_back(reading->id());
                return story.progress().isFinished();
            });
            QVERIFY(isFinished);
            QCOMPARE(fallen, order);
            QCOMPARE(films, (std::vector{SceneId::Opening, SceneId::CarnationMemory, SceneId::RoseMemory,
                                         SceneId::ChrysanthemumMemory, SceneId::Lily, SceneId::Ending}));
            QVERIFY2(run.deaths <= 2, "The fights should be fair to a careful player");
        } while (std::ranges::next_permutation(order).found);
    }

    void aRunLastsFifteenToTwentyFiveMinutesAndHasBite()
    {
        const Tally practiced = tallyRuns(skills::practiced);
        const Tally newcomer = tallyRuns(skills::newcomer);
        QVERIFY(test::median(practiced.minutes) >= 15);
        QVERIFY(test::median(newcomer.minutes) <= 25);
        QVERIFY(test::median(practiced.hits) >= 6);
        QVERIFY(test::median(newcomer.deaths) >= 1);
    }

    void theAssistsSeeANewcomerThroughAlive()
    {
        QCOMPARE(std::ranges::max(tallyRuns(skills::newcomer, {true, true}).deaths), 0);
    }

    void everyAutosaveLeadsToTheEnding()
    {
        Playthrough first({});
        QVERIFY(first.finish());
        QVERIFY(first.saves.size() > 30);
        for (const Progress &save : first.saves) {
            const std::optional<Progress> loaded = Progress::fromJson(save.toJson());
            QVERIFY(loaded == save);
            QVERIFY2(Playthrough(*loaded).finish(), QJsonDocument(save.toJson()).toJson().constData());
        }
    }

    void aSeedReplaysToTheSameState()
    {
        const auto checksumOf = [](std::uint64_t seed) {
            Playthrough run(officeWith(1), Autopilot(), seed);
            realtime::Checksum sum;
            run.playUntil([&](const Story &story) {
                sum.add(story.heroine().position(), story.battle().bullets().size());
                return story.progress().pins() == 2;
            });
            return sum.value();
        };
        QCOMPARE(checksumOf(5), checksumOf(5));
        QVERIFY(checksumOf(5) != checksumOf(6));
    }
};

RECREO_SUITE(PlaythroughTest)

} // namespace recreo::heavenless

#include "PlaythroughTest.moc"
