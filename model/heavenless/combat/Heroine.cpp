#include "model/heavenless/combat/Heroine.h"

namespace recreo::heavenless {
namespace {

constexpr double strideLength = 1.4;
constexpr Steps recoveryLength = realtime::toSteps(1.3);
/// A dash asked for this long before it is ready still happens.
constexpr Steps dashPatience = realtime::toSteps(0.12);

Vec2 aimStick(const realtime::InputFrame &input)
{
    return input.direction(Action::AimLeft, Action::AimRight, Action::AimUp, Action::AimDown);
}

} // namespace

Heroine::Heroine(Vec2 place, int health, int pins)
    : m_body{place}, m_health(health), m_fullHealth(health), m_bouquet(pins)
{
}

bool Heroine::step(const realtime::InputFrame &input, const Terrain &terrain, Events &events)
{
    m_dash.tick();
    m_dashCooldown.tick();
    m_dashWish.tick();
    m_recovery.tick();
    const Vec2 heading = input.direction(Action::Left, Action::Right, Action::Up, Action::Down).rotated(screenToFloor);
    move(heading, input.wasPressed(Action::Dash), terrain, events);
    aim(input, heading);
    return m_isArmed && useFlower(input, events);
}

void Heroine::hurt()
{
    --m_health;
    m_recovery.start(recoveryLength);
}

void Heroine::setFullHealth(int health)
{
    m_health = int(std::ceil(double(m_health) * health / m_fullHealth));
    m_fullHealth = health;
}

void Heroine::move(Vec2 heading, bool wantsDash, const Terrain &terrain, Events &events)
{
    if (wantsDash)
        m_dashWish.start(dashPatience);
    if (m_dashWish.isRunning() && !m_dashCooldown.isRunning()) {
        m_dashHeading = heading.isZero() ? m_body.facing : heading.normalized();
        m_dash.start(dashLength);
        m_dashCooldown.start(dashCooldown);
        events.push_back({EventKind::Dashed, position()});
    }
    const int strides = int(m_body.walked / strideLength);
    m_body.walk(isDashing() ? m_dashHeading * dashSpeed : heading * speed, radius, terrain);
    if (!isDashing() && int(m_body.walked / strideLength) != strides)
        events.push_back({EventKind::Footstep, position()});
}

void Heroine::aim(const realtime::InputFrame &input, Vec2 heading)
{
    const Vec2 stick = aimStick(input);
    m_aimsWithPointer = stick.isZero() && (m_aimsWithPointer || input.pointerMoved());
    if (!stick.isZero())
        m_body.face(Vec2{stick.x, stick.y / foreshortening}.rotated(screenToFloor));
    else
        m_body.face(m_aimsWithPointer && m_isArmed ? input.pointer() - position() : heading);
}

bool Heroine::useFlower(const realtime::InputFrame &input, Events &events)
{
    m_bouquet.tick();
    const bool wasReloading = m_bouquet.isReloading();
    const int places = int(input.wasPressed(Action::NextFlower)) - int(input.wasPressed(Action::PreviousFlower));
    if (places != 0) {
        m_bouquet.turn(places);
        events.push_back({EventKind::Switched, position()});
    }
    if (input.wasPressed(Action::Reload))
        m_bouquet.reload();

    constexpr double firingTilt = 0.6;
    const bool hasFired = (input.isHeld(Action::Fire) || aimStick(input).length() > firingTilt) && m_bouquet.fire();
    if (hasFired)
        events.push_back({EventKind::Fired, position()});
    if (m_bouquet.isReloading() && !wasReloading)
        events.push_back({EventKind::Reloading, position()});
    return hasFired;
}

} // namespace recreo::heavenless
