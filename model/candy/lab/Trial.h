#pragma once

#include "model/arcade/Random.h"
#include "model/candy/bots/Bot.h"
#include "model/candy/rules/Tally.h"

#include <chrono>
#include <functional>

namespace recreo::candy {

/// Which games to play on a level. The results depend on all of it but `threads`.
struct Trial {
    static constexpr qint64 maxGames = 100'000'000;

    Bot bot = Bot::Greedy;
    /// If left out, as many as give a rate within one point, or within two where games are slow.
    std::optional<qint64> games{};
    std::uint64_t seed = 1;
    int threads = 1;

    qint64 gamesOn(const Level &level) const;
    /// What decides the game of that number, counted from 0.
    Random game(qint64 number) const { return Random(seed).stream(number); }
};

/// Long work asks it at least every few milliseconds, or after each game if that takes longer, and always on the thread
/// that started the work. `done` runs from 0 to 1. Answering false stops the work.
using KeepGoing = std::function<bool(double done)>;

inline bool toTheEnd(double /*done*/)
{
    return true;
}

/// Stops the work once that time has passed, counted from this call.
KeepGoing within(std::chrono::milliseconds time);

/// Plays the trial's games from number `first` on, and hands their results to `take` in order, on this thread.
/// Says whether it got to the end. The level must be valid.
bool playTrial(const Level &level, const Trial &trial, qint64 first, const KeepGoing &keepGoing,
               const std::function<void(const Tally &)> &take);

} // namespace recreo::candy
