#include "view/breakout/play/PlayScene.h"

#include "model/arcade/Settings.h"
#include "view/breakout/Names.h"
#include "view/breakout/art/Backdrops.h"

namespace recreo::breakout {
namespace {

constexpr realtime::Steps shakeTime = realtime::toSteps(0.2);
constexpr double shakeReach = 1.6;

/// Ruins either side of the menu.
constexpr std::array<std::u16string_view, 9> titleRubble{
    u"B.......................G", u"GP.....................*B", u"B*....................PBB",
    u"BBG...................BGR", u"RBB..................GBBB", u"B#BP.................B*#B",
    u"GBBBB...............RBBBP", u"BB*BGR.............BBGBBB", u"#########################",
};

} // namespace

PlayScene::PlayScene(const Settings &settings, std::function<QString()> prompt)
    : m_settings(settings), m_prompt(std::move(prompt)), m_flourishes(settings)
{
}

PlayScene::RacketSprites PlayScene::racketSprites(double width)
{
    return RacketSprites([width](Pace pace) {
        const std::array tips{QColor(0xff3b30), colorOf(PowerUp::FastRacket), colorOf(PowerUp::SlowRacket)};
        return racketSprite(width, tips[int(pace)]);
    });
}

void PlayScene::showRun(const Run &run, std::optional<qint64> highScore)
{
    m_run = &run;
    m_highScore = highScore;
    m_shake.stop();
    m_flourishes.clear();
}

void PlayScene::showTitle()
{
    m_run = nullptr;
}

void PlayScene::follow()
{
    m_flourishes.follow(*m_run);
    m_shake.tick();
    for (const Event &event : m_run->events()) {
        if (event.kind == Event::Kind::Exploded || event.kind == Event::Kind::LifeLost)
            m_shake.start(shakeTime);
    }
}

Vec2 PlayScene::logicalSize(QSize) const
{
    return sceneSize;
}

void PlayScene::compose(realtime::Stage &stage, Vec2, double blend)
{
    if (!m_run) {
        composeTitle(stage);
        return;
    }
    const int variant = m_run->state().levelIndex % backdropVariety;
    if (m_backdropSubject != decltype(m_backdropSubject)(variant)) {
        m_backdropSubject = variant;
        m_backdrop = fieldBackdrop(variant);
    }
    stage.draw(m_backdrop, {});
    m_hud.compose(stage, *m_run, m_highScore);

    stage.setClip(Box::around(fieldOrigin + field.center(), {field.width(), field.height()}));
    stage.setOrigin(fieldOrigin + shake());
    composeField(stage, blend);
    stage.setOrigin(fieldOrigin);
    composeMessages(stage);
}

void PlayScene::composeTitle(realtime::Stage &stage)
{
    if (const QString title = Names::game(); m_backdropSubject != decltype(m_backdropSubject)(title)) {
        m_backdropSubject = title;
        m_backdrop = titleBackdrop(title);
    }
    stage.draw(m_backdrop, {});
    stage.setOrigin({0, sceneSize.y - titleRubble.size() * brickSize.y});
    for (int row = 0; row < std::ssize(titleRubble); ++row) {
        for (int column = 0; column < std::ssize(titleRubble[row]); ++column)
            stage.draw(m_bricks[brickFromLetter(titleRubble[row][column]).value()], boxOf({row, column}).center());
    }
    stage.draw(m_ball, {58, -24});
    stage.draw(m_capsules[PowerUp::ExtraLife], {346, -34});
}

void PlayScene::composeField(realtime::Stage &stage, double blend) const
{
    const RunState &state = m_run->state();
    for (const Cell cell : Wall::cells()) {
        if (state.wall[cell] != Brick::None)
            stage.draw(m_bricks[state.wall[cell]], boxOf(cell).center());
    }
    m_flourishes.compose(stage, blend);
    for (const Capsule &capsule : state.capsules)
        stage.draw(m_capsules[capsule.powerUp], lerp(capsule.previous, capsule.position, blend));

    if (state.phase != Phase::Lost) {
        const Racket &racket = state.racket;
        const Pace pace = state.effects.has(PowerUp::FastRacket)   ? Pace::Fast
                          : state.effects.has(PowerUp::SlowRacket) ? Pace::Slow
                                                                   : Pace::Normal;
        stage.draw((racket.width == Racket::bigWidth ? m_bigRackets : m_rackets)[pace],
                   {std::lerp(racket.previousX, racket.x, blend), racket.box().center().y});
    }
    for (const Ball &ball : state.balls)
        stage.draw(m_ball, lerp(ball.previous, ball.position, blend));
}

void PlayScene::composeMessages(realtime::Stage &stage) const
{
    const auto say = [&stage](const QString &text, double y, double size, const QColor &color) {
        stage.text(text, {field.center().x, y},
                   {.size = size, .color = color, .maxWidth = field.width() - 16, .isOutlined = true});
    };
    const RunState &state = m_run->state();
    const QString prompt = m_prompt();
    if (state.phase == Phase::Serving && !prompt.isEmpty()) {
        say(m_run->set()->titleOf(state.levelIndex, {}), 168, 14, theme::accent);
        say(Names::credit(m_run->set()->levels[state.levelIndex].author), 183, 8, theme::muted);
    } else if (state.phase == Phase::LevelCleared) {
        say(tr("Level cleared!"), 168, 18, theme::good);
    }
    say(prompt, 204, 8, theme::text);
}

Vec2 PlayScene::shake() const
{
    if (m_settings.reduceMotion())
        return {};
    return Vec2::fromAngle(m_shake.left().count()) * shakeReach * m_shake.partLeftOf(shakeTime);
}

} // namespace recreo::breakout
