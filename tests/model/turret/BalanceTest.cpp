#include "model/turret/Bot.h"
#include "tests/support/core/Suite.h"

#include <numeric>

using namespace recreo::turret;
using namespace std::chrono_literals;

class BalanceTest : public QObject {
    Q_OBJECT

    static std::vector<Steps> survivalTimes(Tactics tactics)
    {
        std::vector<Steps> times(200);
        for (std::size_t seed = 0; seed < times.size(); ++seed)
            times[seed] = survivalTime(tactics, seed);
        return times;
    }

    static double total(const std::vector<Steps> &times) { return std::reduce(times.begin(), times.end()).count(); }

private slots:
    void standingIdleDiesWithinAMinute() { QVERIFY(std::ranges::max(survivalTimes(Tactics::Idle)) < 1min); }

    void choosingWeaponsLastsThreeToSixMinutesAndBeatsThePulseAlone()
    {
        const auto choosing = survivalTimes(Tactics::ChooseWeapons);
        QVERIFY(std::ranges::min(choosing) >= 3min);
        QVERIFY(std::ranges::max(choosing) <= 6min);
        QVERIFY(total(choosing) >= 1.25 * total(survivalTimes(Tactics::PulseOnly)));
    }
};

RECREO_SUITE(BalanceTest)
#include "BalanceTest.moc"
