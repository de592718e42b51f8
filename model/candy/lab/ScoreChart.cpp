#include "model/candy/lab/ScoreChart.h"

namespace recreo::candy {

ScoreChart::ScoreChart(const Rating &rating, int maxBars)
{
    // Lucky cascades give scores a long tail on the high side only.
    constexpr double lowFreakShare = 0.003;
    constexpr double highFreakShare = 0.025;
    const ScoreHistogram &scores = rating.scores();
    const Level &level = rating.level();
    const Points binWidth = scores.binWidth();
    const Points lowest = std::min<Points>(scores.quantile(lowFreakShare) - binWidth, level.minScore);
    const Points highest = std::max(scores.quantile(1 - highFreakShare), level.scoreForStars(Level::maxStars));
    const Points margin = (highest - lowest) / 20;

    const Points firstBin = std::max<Points>(0, lowest - margin) / binWidth;
    const Points bins = (highest + margin) / binWidth + 1 - firstBin;
    const Points binsPerBar = (bins + maxBars - 1) / maxBars;
    from = firstBin * binWidth;
    barWidth = binsPerBar * binWidth;
    bars.resize((bins + binsPerBar - 1) / binsPerBar);
    for (Points bin = 0; bin < ScoreHistogram::binCount; ++bin)
        bars[std::clamp<Points>((bin - firstBin) / binsPerBar, 0, std::ssize(bars) - 1)] += scores.bins()[bin];
    isOpenEnded = rating.bestScore() >= to();
}

} // namespace recreo::candy
