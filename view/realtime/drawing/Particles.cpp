#include "view/realtime/drawing/Particles.h"

#include "model/arcade/Settings.h"

namespace recreo::realtime {
namespace {

constexpr Steps fadeTime = toSteps(0.25);
constexpr double captionLinesPerSecond = 1.8;

} // namespace

void Particles::burst(const Sprite &sprite, Vec2 place, const Burst &burst)
{
    if (m_settings.reduceMotion())
        return;
    for (int index = 0; index < burst.count; ++index) {
        const Vec2 direction = Vec2::fromAngle(burst.heading + m_random.uniform(-burst.spread, burst.spread));
        const Vec2 velocity = direction * burst.speed * m_random.uniform(0.4, 1);
        const Countdown life(toSteps(burst.seconds * m_random.uniform(0.5, 1)));
        m_sparks.add({&sprite, place, velocity, burst.gravity, burst.drag, life});
    }
}

void Particles::caption(const QString &text, Vec2 place, const TextStyle &style, double seconds)
{
    m_captions.add({text, style, place, Countdown(toSteps(seconds))});
}

void Particles::step()
{
    m_sparks.removeIf([](Spark &spark) {
        spark.velocity = spark.velocity * (1 - spark.drag) + spark.gravity * stepSeconds;
        spark.position += spark.velocity * stepSeconds;
        spark.life.tick();
        return !spark.life.isRunning();
    });
    const double rise = m_settings.reduceMotion() ? 0 : captionLinesPerSecond * stepSeconds;
    m_captions.removeIf([rise](Caption &caption) {
        caption.position.y -= rise * caption.style.size;
        caption.life.tick();
        return !caption.life.isRunning();
    });
}

void Particles::clear()
{
    m_sparks.clear();
    m_captions.clear();
}

void Particles::compose(Stage &stage, double blend) const
{
    for (const Spark &spark : m_sparks) {
        const Vec2 place = spark.position - spark.velocity * ((1 - blend) * stepSeconds);
        stage.draw(*spark.sprite, place, spark.life.partLeftOf(fadeTime));
    }
    for (const Caption &caption : m_captions)
        stage.text(caption.text, caption.position, caption.style, caption.life.partLeftOf(fadeTime));
}

} // namespace recreo::realtime
