#pragma once

#include "model/candy/engine/Candies.h"

namespace recreo::candy::inline RECREO_INSTRUCTION_SET {

/// Where new candies come from: each of the level's colors equally likely, and independent of all others.
///
/// Three random bits may name no color, and such a cell must be drawn again. So that a refill seldom waits for
/// that, candies are taken from a spare board, whose holes are redrawn as it rolls past.
class Supply {
public:
    Supply(int colors, Random &seeds) : m_onlyFour(Bitboard::allIf(colors == 4)), m_allSix(Bitboard::allIf(colors == 6))
    {
        for (int index = 0; index < Bitboard::wordCount; ++index) {
            m_a[index] = seeds.next();
            m_b[index] = seeds.next();
            m_c[index] = seeds.next();
        }
    }

    /// A candy in each of those cells.
    Candies take(Bitboard cells)
    {
        Candies taken;
        do {
            restock();
            const Bitboard served = cells & m_spare.occupied();
            taken = taken | (m_spare & served);
            m_spare = m_spare & ~served;
            cells ^= served;
        } while (cells.any());
        return taken;
    }

private:
    /// Codes 4 to 7 are always colors, 3 is the fifth and 2 the sixth.
    Bitboard colored(const Candies &candies) const
    {
        return candies.high | (candies.middle & (candies.low | m_allSix));
    }

    void restock()
    {
        // Refills take from the top few rows, so each one is given rows that the last ones left alone.
        constexpr int rowsPerRefill = 3;
        const Candies drawn{randomCells(), randomCells(), randomCells() | m_onlyFour};
        m_spare = (m_spare | (drawn & colored(drawn) & ~m_spare.occupied())).rolled<rowsPerRefill>();
    }

    /// Four of Chris Doty-Humphrey's SFC64 generators, side by side.
    Bitboard randomCells()
    {
        const Bitboard::Words bits = m_a + m_b + m_counter;
        m_counter += 1;
        m_a = m_b ^ (m_b >> 11);
        m_b = m_c + (m_c << 3);
        m_c = ((m_c << 24) | (m_c >> 40)) + bits;
        return Bitboard(bits);
    }

    Bitboard m_onlyFour;
    Bitboard m_allSix;
    Candies m_spare;
    Bitboard::Words m_a{};
    Bitboard::Words m_b{};
    Bitboard::Words m_c{};
    Bitboard::Words m_counter{};
};

} // namespace recreo::candy::inline RECREO_INSTRUCTION_SET
