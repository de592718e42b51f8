#include "model/candy/lab/ScoreChart.h"

namespace recreo::candy {

ScoreChart::ScoreChart(const Rating &rating, int maxBars)
{
    constexpr double freakShare = 0.003;
    const ScoreHistogram &scores = rating.scores();
    const Level &level = rating.level();
    const Points binWidth = scores.binWidth();
    const Points lowest = std::min<Points>(scores.quantile(freakShare) - binWidth, level.minScore);
    const Points highest = std::max(scores.quantile(1 - freakShare), level.scoreForStars(Level::maxStars));
    const Points margin = (highest - lowest) / 20;

    const Points firstBin = std::max<Points>(0, lowest - margin) / binWidth;
    const Points bins = (highest + margin) / binWidth + 1 - firstBin;
    const Points binsPerBar = (bins + maxBars - 1) / maxBars;
    from = firstBin * binWidth;
    barWidth = binsPerBar * binWidth;
    bars.resize((bins + binsPerBar - 1) / binsPerBar);
    for (Points bin = firstBin; bin < std::min<Points>(ScoreHistogram::binCount, to() / binWidth); ++bin)
        bars[(bin - firstBin) / binsPerBar] += scores.bins()[bin];
}

} // namespace recreo::candy
