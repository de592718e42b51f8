#include "model/candy/bots/Hint.h"
#include "rules/Reference.h"
#include "tests/support/core/Suite.h"

using namespace recreo;
using namespace recreo::candy;

/// Set positions, one for each rule that match-3 games tend to get wrong.
class RulesTest : public QObject {
    Q_OBJECT

    using Type = Objective::Type;

    /// Dots become diagonals of yellow, blue and green, which hold no line and no swap.
    static Attempt position(QStringList rows, const std::vector<Objective> &objectives = {})
    {
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].size(); ++column) {
                if (rows[row][column] == u'.')
                    rows[row][column] = u"YBG"[(row + column) % 3];
            }
        }
        Level level = reference::plainLevel(int(rows.size()), int(rows[0].size()), 6, 5);
        level.objectives = objectives;
        const Standing start{0, std::vector<int>(objectives.size())};
        return Attempt::resume({level, *Board::fromLetters(rows), 5, start, Random(1)}).value();
    }

    /// The first wave that a swap of (1, 2) upwards sets off, in a red line of 3, 4 or 5.
    static Wave redLine(int size, const std::vector<Objective> &objectives)
    {
        const QString top = size == 3 ? "RR..." : size == 4 ? "RR.R." : "RR.RR";
        return position({top, "..R..", "....."}, objectives).play({{1, 2}, {0, 2}})->waves.front();
    }

    static Attempt standingAt(const Standing &standing)
    {
        Level level = reference::plainLevel(6, 6, 4, 5);
        level.minScore = 1001;
        for (const Color color : {Color::Red, Color::Green, Color::Blue})
            level.objectives.push_back({Type::Explosions, color, 2, 0});
        Attempt::State state = Attempt(level, 1).state();
        state.standing = standing;
        return Attempt::resume(state).value();
    }

private slots:
    void everyDealHasASwapAndAHint()
    {
        const Level level = reference::plainLevel(3, 3, 6, 1);
        for (int seed = 0; seed < 2000; ++seed) {
            Attempt attempt(level, seed);
            QCOMPARE(reference::faultAtRest(level, attempt.board()), QString());
            QVERIFY(attempt.play(hint(attempt).value()));
            QVERIFY(!hint(attempt));
        }
    }

    void aCascadeThatLeavesNoSwapIsShuffledForFree()
    {
        const Level level = reference::plainLevel(3, 3, 6, 999);
        Attempt attempt(level, 5);
        int moves = 0;
        int shuffles = 0;
        for (; const auto swap = hint(attempt); ++moves) {
            const Move move = attempt.play(*swap).value();
            shuffles += move.shuffled.has_value();
            QCOMPARE(reference::faultAtRest(level, attempt.board()), QString());
            QVERIFY(attempt.state().standing == move.waves.back().standing);
        }
        QCOMPARE(moves, 999);
        QVERIFY(shuffles > 100);
    }

    void aShapeIsOneExplosion_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("points");
        QTest::addRow("L") << QStringList{"..R..", "..R..", "...RR", "..R.."} << 5 << 200;
        QTest::addRow("T") << QStringList{"..R..", "..R..", ".R.R.", "..R.."} << 5 << 200;
        QTest::addRow("lopsided T") << QStringList{"..R..", "..R..", ".R.RR", "..R.."} << 6 << 300;
        QTest::addRow("wide T") << QStringList{"..R..", "..R..", "RR.RR", "..R.."} << 7 << 420;
        QTest::addRow("line with a bystander") << QStringList{"..R..", "..R..", "...R.", "..R.."} << 3 << 60;
    }
    void aShapeIsOneExplosion()
    {
        QFETCH(QStringList, rows);
        const Wave wave = position(rows).play({{3, 2}, {2, 2}})->waves.front();
        QCOMPARE(wave.explosions.size(), 1U);
        QTEST(int(wave.explosions[0].cells.size()), "size");
        QTEST(int(wave.explosions[0].points), "points");
    }

    void aCrossThatFallsIntoPlaceIsOneExplosion()
    {
        const Move move = position({"...", ".R.", ".R.", "..O", ".O.", "ROR", ".R."}).play({{3, 2}, {3, 1}}).value();
        const std::vector<Cell> cross{{4, 1}, {5, 0}, {5, 1}, {5, 2}, {6, 1}};
        const std::vector<Explosion> &second = move.waves.at(1).explosions;
        const auto found = std::ranges::find(second, cross, &Explosion::cells);
        QVERIFY(found != second.end());
        QCOMPARE(found->points, 2 * 200);
    }

    void aCandyMakesNoLineOnItsWayDown()
    {
        const Move move = position({"...", "...", ".R.", ".O.", "ROR", "..O"}).play({{5, 2}, {5, 1}}).value();
        const Board &fallen = move.waves.front().board;
        QCOMPARE(move.waves.front().explosions.size(), 1U);
        QCOMPARE(fallen.letters().mid(4), (QStringList{"RGR", "GRY"}));
    }

    void objectivesCountExplosionsNotCandies()
    {
        const Wave wave =
            redLine(5, {{Type::Explosions, Color::Red, 2, 500}, {Type::Explosions, Color::Green, 1, 500}});
        QCOMPARE(wave.standing.progress, (std::vector{1, 0}));
        QVERIFY(wave.completed.empty());
        QCOMPARE(wave.standing.score, 200);
    }

    void aBigExplosionNeedsAtLeastItsCount()
    {
        const std::vector<Objective> four{{Type::BigExplosion, Color::Red, 4, 500}};
        QCOMPARE(redLine(3, four).standing.score, 60);
        QCOMPARE(redLine(4, four).standing.score, 120 + 500);
        QCOMPARE(redLine(5, four).standing.score, 200 + 500);
    }

    void oneExplosionMayCompleteSeveralObjectives()
    {
        const Wave wave = redLine(4, {{Type::Explosions, Color::Red, 1, 1},
                                      {Type::BigExplosion, Color::Red, 5, 2},
                                      {Type::BigExplosion, Color::Red, 4, 4}});
        QCOMPARE(wave.completed, (std::vector{0, 2}));
        QCOMPARE(wave.standing.score, 120 + 1 + 4);
    }

    void passingTakesEveryObjectiveAndTheScore()
    {
        QVERIFY(standingAt({1001, {2, 2, 2}}).isPassed());
        QVERIFY(!standingAt({1000, {2, 2, 2}}).isPassed());
        QVERIFY(!standingAt({9000, {1, 2, 2}}).isPassed());
        QVERIFY(!standingAt({9000, {2, 1, 2}}).isPassed());
        QVERIFY(!standingAt({9000, {2, 2, 1}}).isPassed());
    }

    void starsComeAtAQuarterAndAHalfAboveTheMinimum()
    {
        QCOMPARE(standingAt({9000, {2, 1, 2}}).stars(), 0);
        for (const auto &[score, stars] : {std::pair{1000, 0}, {1001, 1}, {1251, 1}, {1252, 2}, {1501, 2}, {1502, 3}})
            QCOMPARE(standingAt({score, {2, 2, 2}}).stars(), stars);
    }
};

RECREO_SUITE(RulesTest)
#include "RulesTest.moc"
