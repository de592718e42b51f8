#include "model/realtime/Collision.h"
#include "model/arcade/Random.h"
#include "model/realtime/SpatialGrid.h"
#include "tests/support/core/Suite.h"

using namespace recreo;
using namespace recreo::realtime;

class CollisionTest : public QObject {
    Q_OBJECT

    static Vec2 somewhere(Random &random, double reach)
    {
        return {random.uniform(-reach, reach), random.uniform(-reach, reach)};
    }

    /// Compares sweeps with a walk along the same motion in small strides.
    template <typename Obstacle>
    static void verifyAgainstWalking(const Obstacle &obstacle)
    {
        constexpr int strides = 400;
        Random random(1);
        int hits = 0;
        for (int trial = 0; trial < 5000; ++trial) {
            const Circle mover{somewhere(random, 20), random.uniform(0.5, 4)};
            const Vec2 motion = somewhere(random, 60);
            if (overlaps(mover, obstacle))
                continue;
            const auto overlapsAt = [&](double time, double slack) {
                return overlaps(Circle{mover.center + motion * time, mover.radius + slack}, obstacle);
            };
            const auto contact = sweep(mover, motion, obstacle);
            for (int stride = 0; stride <= strides; ++stride)
                QVERIFY(!overlapsAt((contact ? contact->time : 1) * stride / strides, -1e-6));
            if (contact) {
                ++hits;
                QVERIFY(overlapsAt(contact->time, 1e-6));
                QVERIFY(contact->normal.dot(motion) < 0);
                QCOMPARE(contact->normal.length(), 1.0);
            }
        }
        QVERIFY(hits > 300);
    }

private slots:
    void aSweepStopsAtTheFirstTouchOfABox() { verifyAgainstWalking(Box{-8, -4, 8, 4}); }
    void aSweepStopsAtTheFirstTouchOfACircle() { verifyAgainstWalking(Circle{{1, 2}, 5}); }

    void anOverlappingCircleMayLeaveButNotGoDeeper()
    {
        const Box box{0, 0, 16, 8};
        for (const double y : {9.0, 7.0}) {
            QVERIFY(!sweep({{8, y}, 2}, {0, 1}, box));
            const auto contact = sweep({{8, y}, 2}, {0, -1}, box);
            QVERIFY(contact && contact->time == 0);
            QCOMPARE(contact->normal, (Vec2{0, 1}));
        }
    }

    void slidingAlongASideIsNoContact() { QVERIFY(!sweep({{-5, 10}, 2}, {30, 0}, Box{0, 0, 16, 8})); }

    void theGridFindsEveryPointInAnAreaOnce()
    {
        Random random(2);
        std::vector<Vec2> points(500);
        SpatialGrid grid({-50, -50, 50, 50}, 10, int(points.size()));
        for (int round = 0; round < 50; ++round) {
            grid.clear();
            for (int index = 0; index < int(points.size()); ++index)
                grid.insert(index, points[index] = somewhere(random, 70));
            const Box area = Box::around(somewhere(random, 70), {25, 15});
            std::vector<int> visits(points.size());
            grid.forEachNear(area, [&](int index) { ++visits[index]; });
            for (int index = 0; index < int(points.size()); ++index)
                QVERIFY(area.contains(points[index]) ? visits[index] == 1 : visits[index] <= 1);
            QVERIFY(std::ranges::count(visits, 1) < 150);
        }
    }
};

RECREO_SUITE(CollisionTest)
#include "CollisionTest.moc"
