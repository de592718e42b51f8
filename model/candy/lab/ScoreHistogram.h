#pragma once

#include "model/candy/rules/Level.h"

#include <array>

namespace recreo::candy {

/// Counts final scores in a fixed number of equal bins from 0, which widen to hold the best one.
class ScoreHistogram {
public:
    static constexpr int binCount = 512;

    void add(Points score);

    Points binWidth() const { return m_binWidth; }
    const std::array<qint64, binCount> &bins() const { return m_bins; }
    /// The end of the bin that holds that quantile, from 0 to 1.
    Points quantile(double share) const;

    friend bool operator==(const ScoreHistogram &, const ScoreHistogram &) = default;

private:
    /// Explosions score in twenties, so other widths would show a comb.
    Points m_binWidth = 20;
    std::array<qint64, binCount> m_bins{};
};

} // namespace recreo::candy
