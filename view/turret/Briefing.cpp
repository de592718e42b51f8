#include "view/turret/Briefing.h"

#include "view/turret/Neon.h"
#include "view/turret/Wording.h"

#include <numbers>

using namespace Qt::StringLiterals;

namespace recreo::turret {
namespace {

using realtime::Stage;

constexpr Steps newcomerTime = realtime::toSteps(3.5);
constexpr Steps refusalTime = realtime::toSteps(0.9);
constexpr Steps noticeFadeTime = realtime::toSteps(0.3);

constexpr double wingPadding = 14;

/// Upright, but for the square, which looks like one only on its side.
double poseOf(EnemyKind kind)
{
    return -std::numbers::pi / (kind == EnemyKind::Block ? 4 : 2);
}

/// Rules off the row `index` of `count` under a wing's heading, and gives its place.
Box composeRow(Stage &stage, const Box &wing, int index, int count)
{
    constexpr double headingHeight = 46;
    const double height = (wing.height() - headingHeight) / count;
    const double top = wing.top + headingHeight + index * height;
    const Box row{wing.left + wingPadding, top, wing.right - wingPadding, top + height};
    stage.fill({row.left, top, row.right, top + 1.3}, theme::withAlpha(neon::violet, 0.22));
    return row;
}

void composeHeading(Stage &stage, const Box &wing, const QString &text)
{
    stage.text(text, {wing.center().x, wing.top + 24}, {.size = 17, .maxWidth = wing.width() - 2 * wingPadding});
}

} // namespace

void Briefing::show(const Event &event, const RunState &state)
{
    if (event.kind == Event::Kind::WeaponRefused) {
        m_refused = event.weapon;
        m_reason = state.armory.readiness(event.weapon);
        m_refusalLife.start(refusalTime);
    } else if (const auto newcomer = state.waves.newcomer(); newcomer && event.kind == Event::Kind::WaveAnnounced) {
        m_newcomer = *newcomer;
        m_newcomerLife.start(newcomerTime);
    }
}

void Briefing::step()
{
    m_newcomerLife.tick();
    m_refusalLife.tick();
}

void Briefing::clear()
{
    m_newcomerLife.stop();
    m_refusalLife.stop();
}

void Briefing::compose(Stage &stage, const Layout &layout, const RunState &state) const
{
    if (layout.wings) {
        composeRoster(stage, layout.wings->left, state);
        composeFigures(stage, layout.wings->right, state);
    }
    if (m_newcomerLife.isRunning())
        composeNewcomer(stage, layout);
    if (m_refusalLife.isRunning()) {
        stage.text(Wording::refusal(m_refused, m_reason), layout.arena.center() + Vec2{0, 70},
                   {.size = 22 * layout.zoom, .color = theme::bad, .isOutlined = true},
                   m_refusalLife.partLeftOf(noticeFadeTime));
    }
}

void Briefing::composeNewcomer(Stage &stage, const Layout &layout) const
{
    const double opacity = m_newcomerLife.partLeftOf(noticeFadeTime);
    const Vec2 place = layout.arena.center() - Vec2{0, 190};
    stage.text(tr("New enemy: %1").arg(Wording::name(m_newcomer)), place,
               {.size = 26 * layout.zoom, .color = neon::colorOf(m_newcomer), .isOutlined = true}, opacity);
    stage.text(Wording::traits(m_newcomer), place + Vec2{0, 28 * layout.zoom},
               {.size = 16 * layout.zoom, .isOutlined = true}, opacity);
}

void Briefing::composeRoster(Stage &stage, const Box &wing, const RunState &state) const
{
    constexpr double pictureWidth = 2 * largestEnemyRadius + 6;
    const Weapon weapon = state.armory.chosen();
    composeHeading(stage, wing, tr("Enemies"));
    for (const EnemyKind kind : allEnemyKinds) {
        const Box row = composeRow(stage, wing, int(kind), int(allEnemyKinds.size()));
        const bool hasJoined = state.waves.hasJoined(kind);
        const auto line = [&](const QString &text, double y, double size, const QColor &color) {
            const double left = row.left + pictureWidth + 12;
            stage.text(text, {left, row.center().y + y}, {size, color, Qt::AlignLeft, row.right - left});
        };
        stage.draw(m_enemyArt.spriteOf(kind, EnemyArt::Look::Glowing, poseOf(kind)),
                   {row.left + pictureWidth / 2, row.center().y}, hasJoined ? 1 : 0.2);
        if (!hasJoined) {
            line(tr("From %1").arg(Wording::time(joinTime(kind))), 0, 15, theme::muted);
            continue;
        }
        line(Wording::name(kind), -24, 20, neon::colorOf(kind));
        line(tr("Armor %1").arg(specOf(kind).armor), 2, 15, theme::muted);
        line(tr("%1: %n hit(s)", nullptr, hitsToKill(kind, specOf(weapon).damage)).arg(Wording::name(weapon)), 24, 15,
             theme::text);
    }
}

void Briefing::composeFigures(Stage &stage, const Box &wing, const RunState &state)
{
    const std::array<std::pair<QString, QString>, 5> figures{{
        {tr("Wave"), Wording::number(state.waves.number())},
        {tr("In the arena"), Wording::number(state.enemies.size())},
        {tr("Kills"), Wording::number(state.tally.kills)},
        {tr("Critical hits"), Wording::number(state.tally.criticalHits)},
        {tr("Accuracy"), Wording::percent(state.tally.accuracy())},
    }};
    composeHeading(stage, wing, tr("This run"));
    int index = 0;
    for (const auto &[label, value] : figures) {
        const Vec2 center = composeRow(stage, wing, index++, int(figures.size())).center();
        stage.text(label, center - Vec2{0, 20}, {.size = 15, .color = theme::muted});
        stage.text(value, center + Vec2{0, 12}, {.size = 32});
    }
}

} // namespace recreo::turret
