#include "model/arcade/Random.h"
#include "tests/support/core/Suite.h"

#include <array>

using namespace recreo;

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void givesSplitMix64sNumbers()
    {
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
        QCOMPARE(Random(random.state()).next(), 0x06c45d188009454fU);
    }

    void drawsEvenlyOverTheWholeRange()
    {
        constexpr int draws = 60'000;
        Random random(7);
        std::array<int, 6> counts{};
        for (int draw = 0; draw < draws; ++draw)
            ++counts.at(random.between(-2, 3) + 2);
        for (const int count : counts)
            QVERIFY(std::abs(count - draws / 6) < 400); // Over four standard deviations.
    }
};

RECREO_SUITE(RandomTest)
#include "RandomTest.moc"
