#pragma once

#include "controller/arcade/Game.h"
#include "controller/arcade/SettingsScreen.h"

namespace recreo::test {

/// The least that a game can be, so that the arcade's tests depend on no real one.
class SampleGame : public Game {
public:
    static constexpr GameId gameId{QLatin1StringView("sample")};

    static std::unique_ptr<Game> make() { return std::make_unique<SampleGame>(); }

    GameId id() const override { return gameId; }
    GameCard card(const Services &, PlayerId player) const override
    {
        return {"Sample", "For tests.", ":/arcade/logo.svg", QString("Player %1").arg(qint64(player)), {}};
    }
    std::unique_ptr<Screen> play(const Services &services, const Player &) const override
    {
        return std::make_unique<SettingsScreen>(services);
    }
};

} // namespace recreo::test
