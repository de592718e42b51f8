#include "model/candy/lab/Meter.h"

#include <QThread>

namespace recreo::candy {
namespace {

constexpr std::chrono::milliseconds readingInterval{25};

Rating askOtherBots(const Rating &neverWon, Trial trial, const Worker::Link &link)
{
    constexpr int gamesOfEach = 400;
    trial.games = gamesOfEach;
    Rating expert = neverWon;
    for (const Bot bot : {Bot::Expert, Bot::Greedy, Bot::Random}) {
        if (bot == neverWon.bot())
            continue;
        trial.bot = bot;
        Rating rating = rate(neverWon.level(), trial, [&](double) { return link.isWanted(); });
        if (rating.wins().count > 0 || !link.isWanted())
            return rating;
        if (bot == Bot::Expert)
            expert = rating;
    }
    return expert;
}

} // namespace

void Meter::measure(const Level &level, Bot bot)
{
    m_worker.start([this, level, bot](const Worker::Link &link) {
        const Trial trial{.bot = bot, .threads = QThread::idealThreadCount()};
        Reading reading{Rating(level, bot)};
        const auto report = [&] { link.post([this, reading] { emit read(reading); }); };
        for (bool isComplete = false; !isComplete;) {
            const KeepGoing inTime = within(readingInterval);
            isComplete = refine(reading.rating, trial, [&](double done) { return link.isWanted() && inTime(done); });
            if (!link.isWanted())
                return;
            // One game short of the end, since the other bots may yet be asked.
            reading.done = double(reading.rating.games()) / double(trial.gamesOn(level) + 1);
            report();
        }
        if (reading.rating.wins().count == 0)
            reading.secondOpinion = askOtherBots(reading.rating, trial, link);
        reading.done = 1;
        report();
    });
}

} // namespace recreo::candy
