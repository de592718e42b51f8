#pragma once

#include "model/candy/engine/Supply.h"
#include "model/candy/engine/SwapSet.h"

namespace recreo::candy::inline RECREO_INSTRUCTION_SET {

/// A level's board as the rules work on it. Each question is answered for all cells at once.
class Grid {
public:
    /// An empty one.
    explicit Grid(const Level &level)
        : m_cells(Bitboard::rectangle(level.rows, level.columns)),
          m_rows(level.rows),
          m_columns(level.columns),
          m_colorCount(level.colors.size())
    {
        Code code = codeCount;
        for (const Color color : allColors) {
            if (level.colors.contains(color))
                m_palette[--code] = color;
        }
    }

    /// The board must have the level's size and colors.
    Grid(const Level &level, const Board &board) : Grid(level)
    {
        m_cells.forEach([&](Cell cell) {
            Code code = codeCount - 1;
            while (m_palette[code] != board[cell])
                --code;
            m_candies = m_candies | (Candies::all(code) & Bitboard::only(cell));
        });
    }

    Board board() const
    {
        Board board(m_rows, m_columns);
        m_cells.forEach([&](Cell cell) { board[cell] = colorAt(cell); });
        return board;
    }

    const Bitboard &cells() const { return m_cells; }
    Color colorAt(Cell cell) const { return m_palette[m_candies[cell]]; }
    /// The cells that have the color of this one.
    Bitboard coloredLike(Cell cell) const { return m_candies.holding(m_candies[cell]); }

    /// Every candy that is in a line of three or more.
    Bitboard lines() const
    {
        using namespace towards;
        const Bitboard across = same<left>() & same<right>();
        const Bitboard upright = same<up>() & same<down>();
        return across | across.at<left>() | across.at<right>() | upright | upright.at<up>() | upright.at<down>();
    }

    /// The board must hold no line.
    SwapSet legalSwaps() const
    {
        using namespace towards;
        return {arrival<right>().inLine | arrival<left>().inLine.at<right>(),
                arrival<down>().inLine | arrival<up>().inLine.at<down>()};
    }

    /// Most legal swaps line up three candies and no more. This calls `visit(color, swaps)` with those of each
    /// color, even if there are none, and returns the other legal swaps.
    template <typename Visit>
    SwapSet groupPlainSwaps(Visit visit) const
    {
        const Candies across = plainSwaps<towards::right>();
        const Candies down = plainSwaps<towards::down>();
        for (Code code = codeCount - m_colorCount; code < codeCount; ++code)
            visit(m_palette[code], SwapSet{across.holding(code), down.holding(code)});
        const SwapSet legal = legalSwaps();
        return {legal.across & ~across.occupied(), legal.down & ~down.occupied()};
    }

    /// Calls `visit(color, cells, size)` for each explosion among `lines`.
    template <typename Visit>
    void forEachExplosion(Bitboard lines, Visit visit) const
    {
        constexpr int fewestInTwoExplosions = 6;
        if (const int size = lines.count(); size < fewestInTwoExplosions) {
            visit(colorAt(lines.first()), lines, size);
            return;
        }
        do {
            const Cell cell = lines.first();
            Bitboard cells = lines & coloredLike(cell);
            if (cells.count() >= fewestInTwoExplosions)
                cells = touching(cell, cells);
            visit(colorAt(cell), cells, cells.count());
            lines ^= cells;
        } while (lines.any());
    }

    void swap(Swap swap)
    {
        const Candies difference = Candies::all(m_candies[swap.from] ^ m_candies[swap.to]);
        m_candies = m_candies ^ (difference & (Bitboard::only(swap.from) | Bitboard::only(swap.to)));
    }

    /// Takes those candies away, lets the rest fall, and fills up from the top.
    void collapse(Bitboard gaps, Supply &supply)
    {
        m_candies = m_candies & ~gaps;
        do {
            // Closing three gaps a column, needed or not, is quicker than asking after each one.
#pragma GCC unroll 3
            for (int step = 0; step < 3; ++step)
                m_candies.drop(gaps.takeHighest());
        } while (gaps.any());
        m_candies = m_candies | supply.take(m_cells & ~m_candies.occupied());
    }

    /// Puts new candies in those cells.
    void redraw(const Bitboard &cells, Supply &supply) { m_candies = (m_candies & ~cells) | supply.take(cells); }

    /// Puts the same candies in any order, each as likely.
    void shuffle(Random &random)
    {
        std::array<std::uint8_t, Bitboard::side * Bitboard::side> codes;
        int count = 0;
        for (int column = 0; column < m_columns; ++column) {
            for (int row = 0; row < m_rows; ++row)
                codes[count++] = m_candies[{row, column}];
        }
        Candies shuffled;
        for (int column = 0; column < m_columns; ++column) {
            for (int row = 0; row < m_rows; ++row) {
                std::uint8_t &picked = codes[random.below(count)];
                shuffled = shuffled | (Candies::all(picked) & Bitboard::only({row, column}));
                picked = codes[--count];
            }
        }
        m_candies = shuffled;
    }

private:
    /// The candies whose color is also `offset` away.
    template <Offset offset>
    Bitboard same() const
    {
        // Looking back is looking ahead from the other end, which lets the compiler share the comparison.
        if constexpr (offset.columns < 0 || (offset.columns == 0 && offset.rows < 0))
            return same<-offset>().template at<offset>();
        else
            return m_cells & ~m_candies.differingFrom(m_candies.at<offset>());
    }

    /// The candies whose color is at `start` and again one `step` further.
    template <Offset start, Offset step>
    Bitboard pairAt() const
    {
        return same<start>() & same<step>().template at<start>();
    }

    /// What would become of the candies if they moved one step.
    struct Arrival {
        Bitboard inLine;
        Bitboard inMoreThanThree;
    };

    template <Offset step>
    Arrival arrival() const
    {
        constexpr Offset side = step.sideways();
        const Bitboard ahead = pairAt<step + step, step>();
        const Bitboard between = same<step + side>() & same<step + -side>();
        const Bitboard beside = pairAt<step + side, side>() | pairAt<step + -side, -side>();
        return {ahead | between | beside, (between & beside) | (ahead & (between | beside))};
    }

    /// For each swap in that direction that lines up just three candies, their code.
    template <Offset step>
    Candies plainSwaps() const
    {
        const Arrival there = arrival<step>();
        const Arrival back = arrival<-step>();
        const Bitboard goes = there.inLine & ~there.inMoreThanThree & ~back.inLine.template at<step>();
        const Bitboard comes = (back.inLine & ~back.inMoreThanThree).template at<step>() & ~there.inLine;
        return (m_candies & goes) | (m_candies.at<step>() & comes);
    }

    /// The cells of `region` that can be reached from `start` by their sides.
    static Bitboard touching(Cell start, const Bitboard &region)
    {
        using namespace towards;
        const auto grow = [&](const Bitboard &cells) {
            return (cells | cells.at<up>() | cells.at<down>() | cells.at<left>() | cells.at<right>()) & region;
        };
        Bitboard reached = grow(grow(Bitboard::only(start)));
        for (Bitboard further = grow(reached); (further ^ reached).any(); further = grow(reached))
            reached = further;
        return reached;
    }

    Candies m_candies;
    Bitboard m_cells;
    std::array<Color, codeCount> m_palette{};
    int m_rows;
    int m_columns;
    int m_colorCount;
};

} // namespace recreo::candy::inline RECREO_INSTRUCTION_SET
