#pragma once

#include "model/candy/engine/Bitboard.h"

namespace recreo::candy::inline RECREO_INSTRUCTION_SET {

/// Swaps, each marked on its left or upper cell.
struct SwapSet {
    Bitboard across;
    Bitboard down;

    /// The swap must start at its left or upper cell.
    static SwapSet only(Swap swap)
    {
        const Bitboard cell = Bitboard::only(swap.from);
        const Bitboard downwards = Bitboard::allIf(swap.from.column == swap.to.column);
        return {cell & ~downwards, cell & downwards};
    }

    SwapSet operator|(const SwapSet &other) const { return {across | other.across, down | other.down}; }
    /// All of them or none, with no branch.
    SwapSet onlyIf(bool condition) const
    {
        return {across & Bitboard::allIf(condition), down & Bitboard::allIf(condition)};
    }

    bool any() const { return (across | down).any(); }

    /// Both cells must be on the board.
    bool contains(Swap swap) const
    {
        return swap.joinsNeighbors() &&
               (swap.from.row == swap.to.row ? across : down).contains(std::min(swap.from, swap.to));
    }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        across.forEach([&](Cell cell) { visit(swapAt(cell, false)); });
        down.forEach([&](Cell cell) { visit(swapAt(cell, true)); });
    }

    /// Any one of them, each as likely. It takes no branch, since the CPU could not foresee one.
    Swap pick(Random &random) const
    {
        constexpr int half = Bitboard::wordCount;
        std::array<std::uint64_t, 2 * half> words;
        std::array<int, 2 * half> before;
        int total = 0;
#pragma GCC unroll 8
        for (int index = 0; index < 2 * half; ++index) {
            words[index] = (index < half ? across : down).word(index % half);
            before[index] = total;
            total += std::popcount(words[index]);
        }

        const int rank = random.below(total);
        unsigned word = 0;
#pragma GCC unroll 8
        for (int index = 1; index < 2 * half; ++index)
            word += unsigned(before[index] <= rank);
        return swapAt(Bitboard::cellAt(word % half, Bitboard::nthBit(words[word], rank - before[word])), word >= half);
    }

private:
    static Swap swapAt(Cell cell, bool downwards)
    {
        return {cell, {cell.row + int(downwards), cell.column + int(!downwards)}};
    }
};

} // namespace recreo::candy::inline RECREO_INSTRUCTION_SET
