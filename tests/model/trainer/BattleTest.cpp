#include "model/trainer/rules/Battle.h"
#include "model/trainer/rules/Species.h"
#include "model/trainer/text/DeadlockText.h"
#include "tests/support/core/Suite.h"

#include <map>

using namespace recreo;
using namespace recreo::trainer;

class BattleTest : public QObject {
    Q_OBJECT

    static Fighter fighter(const QString &trainer, int level, Typing typing = {})
    {
        return {trainer, {"Pet", level, typing}};
    }

private slots:
    void immunityReplacesTheWholeFactor()
    {
        const Bout bout{fighter("Ada", 30, {Element::Electric}), fighter("Bo", 6, {Element::Ground, Element::Rock})};
        QCOMPARE(bout.firstScore(), 10);
        QCOMPARE(bout.secondScore(), 11);
        QCOMPARE(explain(bout, Translator()),
                 QStringList({"Ada fights with Pet and scores 10 (level 30; −20: Electric has no effect on Ground).",
                              "Bo fights with Pet and scores 11 (level 6; +5: Ground is strong against Electric).",
                              "Bo beats Ada."}));
        QCOMPARE(typeFactor({Element::Electric}, {Element::Water, Element::Ground}), -20);
    }

    void onlyTheFirstTypeAttacksButBothDefend()
    {
        QCOMPARE(typeFactor({Element::Water}, {Element::Rock, Element::Ground}), 10);
        QCOMPARE(typeFactor({Element::Grass}, {Element::Water, Element::Flying}), 0);
        QCOMPARE(typeFactor({Element::Grass}, {Element::Fire, Element::Flying}), -10);
        QCOMPARE(typeFactor({Element::Normal, Element::Flying}, {Element::Grass}), 0);
    }

    void tiesGoToTheHigherLevelThenToTheFirst()
    {
        const Bout levels{fighter("Ada", 10, {Element::Water}), fighter("Bo", 20, {Element::Fire})};
        QCOMPARE(levels.firstScore(), levels.secondScore());
        QCOMPARE(levels.winner().trainer, "Bo");
        QCOMPARE((Bout{fighter("Ada", 10), fighter("Bo", 10)}).winner().trainer, "Ada");
    }

    void theLoserMeetsTheNext()
    {
        Deadlock deadlock;
        for (const auto &[name, level] : {std::pair("A", 5), {"B", 9}, {"C", 3}, {"D", 4}})
            deadlock.members.push_back(
                std::make_shared<Deadlock::Member>(Deadlock::Member{{.name = name}, {"Pet", level}}));
        deadlock.fight();
        QCOMPARE(deadlock.losers, (std::vector{0, 2, 2}));
        QCOMPARE(deadlock.bout(1).first.trainer, "A");
        QCOMPARE(deadlock.bout(2).first.trainer, "C");
        QCOMPARE(deadlock.victim()->name, "C");
    }

    void theChartHasTheStandardNumberOfEachEffect()
    {
        std::map<Effect, int> counts;
        for (int pair = 0; pair < elementCount * elementCount; ++pair)
            ++counts[effectOf(Element(pair / elementCount), Element(pair % elementCount))];
        QCOMPARE(counts[Effect::Strong], 51);
        QCOMPARE(counts[Effect::Weak], 61);
        QCOMPARE(counts[Effect::Immune], 8);
    }

    void typesAreFoundByAnySpelling()
    {
        QCOMPARE(typingOfSpecies("RHYHORN"), (Typing{Element::Ground, Element::Rock}));
        QCOMPARE(typingOfSpecies("Mr. Mime"), (Typing{Element::Psychic, Element::Fairy}));
        QCOMPARE(typingOfSpecies("Nidoran♀"), Typing{Element::Poison});
        QVERIFY(!typingOfSpecies("Gotil"));
        QCOMPARE(typingNamed("Eléctrico"), Typing{Element::Electric});
        QCOMPARE(typingNamed("hierba / POISON"), (Typing{Element::Grass, Element::Poison}));
        QVERIFY(!typingNamed("Agua/Queso"));
        QVERIFY(!typingNamed(""));
    }
};

RECREO_SUITE(BattleTest)
#include "BattleTest.moc"
