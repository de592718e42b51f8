#include "tests/support/heavenless/Autopilot.h"

namespace recreo::heavenless {
namespace {

constexpr int foresightSteps = 48;
constexpr int headingCount = 12;

const Foe *nearestTarget(const Story &story)
{
    if (story.boss())
        return story.boss();
    const Vec2 place = story.heroine().position();
    const Foe *target = nullptr;
    double nearest = 9;
    for (const Foe &foe : story.battle().foes()) {
        const double away = distance(place, foe.position());
        if (foe.canBeHit() && away < nearest && story.battle().terrain().isClear(place, foe.position())) {
            target = &foe;
            nearest = away;
        }
    }
    return target;
}

/// Grows with every near miss on the way, and most with those that come soon.
double dangerOf(Vec2 heading, const Story &story, const std::vector<Bullet> &threats)
{
    constexpr int stride = 3;
    constexpr double margin = 0.22;
    double danger = 0;
    Vec2 place = story.heroine().position();
    for (int ahead = stride; ahead <= foresightSteps; ahead += stride) {
        place = story.battle().terrain().slide(place, heading * (Heroine::speed * stride * realtime::stepSeconds),
                                               Heroine::radius);
        const auto weigh = [&](Vec2 centre, double radius) {
            const double reach = radius + Heroine::hitRadius + margin;
            danger += std::max(0.0, 1 - (centre - place).lengthSquared() / (reach * reach)) * foresightSteps / ahead;
        };
        for (const Bullet &bullet : threats)
            weigh(bullet.position + bullet.velocity * ahead, radiusOf(bullet.shape));
        for (const Foe &foe : story.battle().foes()) {
            if (foe.isHarmful())
                weigh(foe.body().placeAt(1 + ahead), foe.radius() + margin);
        }
    }
    return danger;
}

} // namespace

realtime::InputFrame Autopilot::decide(const Story &story)
{
    realtime::InputFrame input;
    if (story.reading())
        return story.reading()->hasSettled() ? input.press(Action::Use) : input;
    if (story.progress().lesson == Lesson::Reload)
        return input.press(Action::Reload);

    const Foe *target = nearestTarget(story);
    if (story.age() % m_reaction == Steps::zero())
        dodge(story, wish(story, target));
    if (std::exchange(m_wantsDash, false))
        input.press(Action::Dash);
    if (target)
        input.pointAt(target->position()).hold(Action::Fire);
    const Vec2 onScreen = m_heading.rotated(-screenToFloor);
    return input.holdAxis(Action::Left, Action::Right, onScreen.x).holdAxis(Action::Up, Action::Down, onScreen.y);
}

Vec2 Autopilot::goalIn(const Story &story) const
{
    if (story.objective() == Objective::FindPins) {
        const auto isLeft = [&](FoeKind boss) { return !story.progress().beaten.contains(boss); };
        return std::ranges::find(story.room().arenas, *std::ranges::find_if(m_order, isLeft), &Arena::boss)
            ->bounds.centre();
    }
    if (story.progress().lesson == Lesson::Shoot || story.progress().lesson == Lesson::Fight) {
        const Foe *foe = std::ranges::find_if(story.battle().foes(), &Foe::canBeHit);
        if (foe != story.battle().foes().end())
            return foe->position();
    }
    const std::vector<Vec2> goals = story.goals();
    return goals.empty() ? story.heroine().position() : goals.front();
}

Vec2 Autopilot::wish(const Story &story, const Foe *target)
{
    constexpr double fightingDistance = 5;
    const Vec2 place = story.heroine().position();
    const Terrain &terrain = story.battle().terrain();
    if (target && terrain.isClear(place, target->position())) {
        const Vec2 offset = target->position() - place;
        return offset.normalized() * std::clamp(offset.length() - fightingDistance, -1.0, 1.0);
    }
    m_paths.leadTo(goalIn(story), terrain);
    return m_paths.headingFrom(place);
}

void Autopilot::dodge(const Story &story, Vec2 wish)
{
    constexpr double sight = 6;
    m_threats.clear();
    std::ranges::copy_if(story.battle().bullets(), std::back_inserter(m_threats), [&](const Bullet &bullet) {
        return distance(bullet.position, story.heroine().position()) < sight;
    });

    m_heading = wish;
    double danger = dangerOf(wish, story, m_threats);
    if (danger == 0)
        return;
    if (story.progress().lesson != Lesson::Done && story.heroine().dashReadiness() == 1 && wish.length() > 0.9) {
        m_wantsDash = true; // There is no way round the copier's stream.
        return;
    }
    double lowest = danger;
    for (int index = 0; index <= headingCount; ++index) {
        const Vec2 heading = index == headingCount ? Vec2{} : Vec2::fromAngle(fullTurn * index / headingCount);
        const double risk = dangerOf(heading, story, m_threats);
        if (const double cost = risk + 0.1 * distance(heading, wish); cost < lowest) {
            lowest = cost;
            danger = risk;
            m_heading = heading;
        }
    }
    constexpr double unbearable = 2;
    m_wantsDash = danger > unbearable;
}

} // namespace recreo::heavenless
