#pragma once

#include "model/candy/engine/Engine.h"

namespace recreo::candy::inline RECREO_INSTRUCTION_SET {

/// All that a bot is shown: what a player sees, and not the supply.
struct Position {
    const Level &level;
    const Grid &grid;
    const SwapSet &swaps;
    const Tally &tally;
    int movesLeft;
};

/// The merit that a swap's first wave gains. The two candies differ, so each is in one explosion or in none.
inline int firstWaveGain(const Grid &grid, Swap swap, const Gains &gains)
{
    Grid swapped = grid;
    swapped.swap(swap);
    const Bitboard lines = swapped.lines();
    const Bitboard first = lines & (grid.coloredLike(swap.from) ^ Bitboard::only(swap.from) ^ Bitboard::only(swap.to));
    return gains.of(grid.colorAt(swap.from), first.count()) + gains.of(grid.colorAt(swap.to), (lines ^ first).count());
}

/// The swaps whose first wave gains most merit. With no legal swap, the gain is 0.
struct BestSwaps {
    BestSwaps(const Level &level, const Grid &grid, const Tally &tally)
    {
        const Gains gains(level, tally);
        const SwapSet others = grid.groupPlainSwaps(
            [&](Color color, const SwapSet &plain) { consider(plain, gains.of(color, 3) * int(plain.any())); });
        others.forEach([&](Swap swap) { consider(SwapSet::only(swap), firstWaveGain(grid, swap, gains)); });
    }

    void consider(const SwapSet &rivals, int rivalGain)
    {
        swaps = swaps.onlyIf(gain >= rivalGain) | rivals.onlyIf(rivalGain >= gain);
        gain = std::max(gain, rivalGain);
    }

    int gain = 0;
    SwapSet swaps;
};

class RandomStrategy {
public:
    RandomStrategy(const Level &, Random random) : m_random(random) {}

    Swap choose(const Position &position) { return position.swaps.pick(m_random); }

private:
    Random m_random;
};

class GreedyStrategy {
public:
    GreedyStrategy(const Level &, Random random) : m_random(random) {}

    Swap choose(const Position &position)
    {
        return BestSwaps(position.level, position.grid, position.tally).swaps.pick(m_random);
    }

private:
    Random m_random;
};

/// Plays each swap out over made-up refills, and adds what the best swap after it would gain.
/// The worse half of the swaps is dropped after each round, so most samples go to those that matter.
class ExpertStrategy {
public:
    ExpertStrategy(const Level &level, Random random) : m_imagined(level.colors.size(), random) {}

    Swap choose(const Position &position)
    {
        const Gains gains(position.level, position.tally);
        int count = 0;
        position.swaps.forEach([&](Swap swap) {
            m_candidates[count] = {swap, firstWaveGain(position.grid, swap, gains), count};
            ++count;
        });
        count = keepBest(count, maxCandidates);
        for (; count > 1; count = keepBest(count, (count + 1) / 2)) {
            for (Candidate &candidate : std::span(m_candidates).first(count))
                candidate.merit += imagine(position, candidate.swap);
        }
        return m_candidates.front().swap;
    }

private:
    static constexpr int maxCandidates = 16;

    struct Candidate {
        Swap swap;
        Points merit;
        /// Settles ties, so that every standard library sorts alike.
        int order;
    };

    int keepBest(int count, int wanted)
    {
        std::sort(m_candidates.begin(), m_candidates.begin() + count, [](const Candidate &a, const Candidate &b) {
            return a.merit != b.merit ? a.merit > b.merit : a.order < b.order;
        });
        return std::min(count, wanted);
    }

    Points imagine(const Position &position, Swap swap)
    {
        Grid grid = position.grid;
        Tally tally = position.tally;
        Unobserved nobody;
        cascade(grid, swap, m_imagined, tally, nobody);
        const int nextGain = position.movesLeft > 1 ? BestSwaps(position.level, grid, tally).gain : 0;
        // A gain in hand is worth more, or the bot could put a good swap off for ever.
        return merit(position.level, tally) + nextGain * 3 / 4;
    }

    Supply m_imagined;
    std::array<Candidate, 2 * Bitboard::side * Bitboard::side> m_candidates;
};

/// Calls `use` with that bot's strategy.
template <typename Use>
auto withStrategy(Bot bot, const Level &level, Random random, Use use)
{
    switch (bot) {
    case Bot::Random: return use(RandomStrategy(level, random));
    case Bot::Greedy: return use(GreedyStrategy(level, random));
    case Bot::Expert: break;
    }
    return use(ExpertStrategy(level, random));
}

/// Plays all of a level's moves. The engine and the bot draw from unrelated streams of `game`.
template <typename Observer>
Tally playGame(const Level &level, Bot bot, Random game, Observer &observer)
{
    return withStrategy(bot, level, game.stream(1), [&](auto &&strategy) {
        Engine engine(level, game.stream(0));
        observer.dealt(engine.grid());
        for (int movesLeft = level.maxMoves; movesLeft > 0; --movesLeft)
            engine.play(strategy.choose({level, engine.grid(), engine.legalSwaps(), engine.tally(), movesLeft}),
                        observer);
        return engine.tally();
    });
}

/// Flattened, so that a game runs with no calls and its board stays in registers.
#ifdef NDEBUG // With a sanitizer, one function this large takes many minutes to compile.
[[gnu::flatten]]
#endif
inline Tally playUnobserved(const Level &level, Bot bot, Random game)
{
    Unobserved nobody;
    return playGame(level, bot, game, nobody);
}

} // namespace recreo::candy::inline RECREO_INSTRUCTION_SET
