#include "model/candy/lab/ScoreHistogram.h"

#include <algorithm>
#include <numeric>

namespace recreo::candy {

void ScoreHistogram::add(Points score)
{
    for (; score >= m_binWidth * binCount; m_binWidth *= 2) {
        for (int bin = 0; bin < binCount; ++bin)
            m_bins[bin] = bin < binCount / 2 ? m_bins[2 * bin] + m_bins[2 * bin + 1] : 0;
    }
    ++m_bins[score / m_binWidth];
}

Points ScoreHistogram::quantile(double share) const
{
    std::array<qint64, binCount> running{};
    std::partial_sum(m_bins.begin(), m_bins.end(), running.begin());
    const auto rank = std::max<qint64>(1, qint64(share * double(running.back())));
    return (std::ranges::lower_bound(running, rank) - running.begin() + 1) * m_binWidth;
}

} // namespace recreo::candy
