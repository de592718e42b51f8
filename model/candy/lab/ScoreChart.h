#pragma once

#include "model/candy/lab/Rating.h"

namespace recreo::candy {

/// A rating's final scores in a few equal bars, over a range that also holds the minimum and the stars.
/// Freak games count in the bar at their end, so that they do not squeeze the rest.
struct ScoreChart {
    ScoreChart(const Rating &rating, int maxBars);

    Points to() const { return from + barWidth * std::ssize(bars); }
    /// Where a score stands, from 0 at the left to 1 at the right.
    double place(Points score) const { return double(score - from) / double(to() - from); }

    Points from = 0;
    Points barWidth = 0;
    /// How many games each holds.
    std::vector<qint64> bars;
    /// Whether the last bar also holds higher scores.
    bool isOpenEnded = false;
};

} // namespace recreo::candy
