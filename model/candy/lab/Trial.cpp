#include "model/candy/lab/Trial.h"

#include "model/candy/bots/Playouts.h"

#include <QDeadlineTimer>

#include <atomic>
#include <span>
#include <thread>

namespace recreo::candy {
namespace {

/// Bounds the results that wait to be handed over.
constexpr qint64 gamesPerRound = 32'768;

/// What a thread takes on at a time: around a millisecond of play, or else one game.
qint64 gamesPerBatch(const Level &level, Bot bot)
{
    const int moves = bot == Bot::Expert ? 64 : 4096;
    return std::max(1, moves / level.maxMoves);
}

/// The trial is a copy, so that a thread reads nothing here from beside what another one writes.
void playInto(std::span<Tally> results, const Level &level, Trial trial, qint64 first)
{
    for (Tally &result : results)
        result = playOut(level, trial.bot, trial.game(first++));
}

/// Fills `results` with the games from `first` on. If it is stopped, it keeps those played, which have no gaps.
/// This thread joins in once it has done `meanwhile`.
void playRound(const Level &level, const Trial &trial, qint64 first, std::vector<Tally> &results,
               const std::function<void()> &meanwhile, const std::function<bool(qint64 played)> &keepGoing)
{
    const qint64 count = std::ssize(results);
    const qint64 batch = gamesPerBatch(level, trial.bot);
    std::atomic<qint64> taken = 0;
    const auto playBatch = [&] {
        const qint64 begin = taken.fetch_add(batch);
        const qint64 end = std::min(begin + batch, count);
        if (begin < end)
            playInto(std::span(results).subspan(begin, end - begin), level, trial, first + begin);
        return end < count;
    };

    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < trial.threads && thread * batch < count; ++thread) {
        helpers.emplace_back([&](const std::stop_token &stop) {
            while (!stop.stop_requested() && playBatch()) {
            }
        });
    }
    meanwhile();
    while (playBatch() && keepGoing(std::min<qint64>(taken, count))) {
    }
    for (std::jthread &helper : helpers)
        helper.request_stop();
    helpers.clear();
    results.resize(std::min<qint64>(taken, count));
}

} // namespace

qint64 Trial::gamesOn(const Level &level) const
{
    constexpr int withinOnePoint = 10'000;
    constexpr int withinTwoPoints = 2'500;
    constexpr int affordableMoves = 1'000'000;
    if (bot == Bot::Expert)
        return games.value_or(withinTwoPoints);
    return games.value_or(std::clamp(affordableMoves / level.maxMoves, withinTwoPoints, withinOnePoint));
}

KeepGoing within(std::chrono::milliseconds time)
{
    return [deadline = QDeadlineTimer(time, Qt::PreciseTimer)](double) { return !deadline.hasExpired(); };
}

bool playTrial(const Level &level, const Trial &trial, qint64 first, const KeepGoing &keepGoing,
               const std::function<void(const Tally &)> &take)
{
    const qint64 games = trial.gamesOn(level);
    bool isWanted = true;
    const auto ask = [&](qint64 played) {
        isWanted = isWanted && keepGoing(double(first + played) / double(games));
        return isWanted;
    };
    // One round's results are handed over during the next, so that no thread waits for that.
    std::vector<Tally> playing;
    std::vector<Tally> played;
    const auto handOver = [&] { std::ranges::for_each(played, take); };
    while (first < games) {
        playing.resize(std::min(gamesPerRound, games - first));
        playRound(level, trial, first, playing, handOver, ask);
        first += std::ssize(playing);
        played.swap(playing);
        if (!ask(0))
            break;
    }
    handOver();
    return first >= games;
}

} // namespace recreo::candy
