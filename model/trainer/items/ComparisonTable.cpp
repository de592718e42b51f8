#include "model/trainer/items/ComparisonTable.h"

#include "model/trainer/text/EventText.h"

namespace recreo::trainer {

void ComparisonTable::setComparison(const Comparison &comparison)
{
    beginResetModel();
    m_comparison = comparison;
    m_rows = {{meanOf(comparison.roundRobin), meanOf(comparison.shortestDistance)}};
    m_longest = Millis(1);
    for (std::size_t index = 0; index < comparison.roundRobin.trainers.size(); ++index) {
        const Row row{comparison.roundRobin.trainers[index], comparison.shortestDistance.trainers[index]};
        if (row[0].outcome != Outcome::Invalid)
            m_rows.push_back(row);
        m_longest = std::max({m_longest, row[0].record.total, row[1].record.total});
    }
    endResetModel();
}

QString ComparisonTable::verdict() const
{
    const Millis roundRobin = m_rows.front()[0].record.total;
    const Millis shortest = m_rows.front()[1].record.total;
    const auto tally = [](Algorithm algorithm, const RunReport &report) {
        return tr("%1 gives %2 and has %3.")
            .arg(acronymOf(algorithm), tr("%Ln turn(s)", nullptr, int(report.bursts)),
                 tr("%Ln deadlock(s)", nullptr, report.deadlocks));
    };
    const Algorithm quicker = roundRobin < shortest ? Algorithm::RoundRobin : Algorithm::ShortestDistance;
    const QStringList sentences{roundRobin == shortest
                                    ? tr("On average, a trip takes as long under both.")
                                    : tr("On average, a trip is %1 shorter under %2.")
                                          .arg(describe(abs(roundRobin - shortest), Translator()), acronymOf(quicker)),
                                tally(Algorithm::RoundRobin, m_comparison.roundRobin),
                                tally(Algorithm::ShortestDistance, m_comparison.shortestDistance)};
    return sentences.join(u' ');
}

int ComparisonTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int ComparisonTable::columnCount(const QModelIndex &parent) const
{
    constexpr int nameAndTimes = 1 + 3 * 2;
    return parent.isValid() ? 0 : nameAndTimes;
}

QVariant ComparisonTable::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows[index.row()];
    const bool isMean = index.row() == 0;
    if (index.column() == 0)
        return role == Qt::DisplayRole ? (isMean ? tr("Average") : row[0].name) : QVariant();

    const Measure measure = measureOf(index.column());
    const int side = int(algorithmOf(index.column()));
    const Millis time = timeOf(row[side], measure);
    const bool isUnfinished = !isMean && measure == Measure::Total && row[side].outcome != Outcome::Master;
    switch (role) {
    case Qt::DisplayRole: return isUnfinished ? nameOf(row[side].outcome, Translator()) : describe(time, Translator());
    case ShareRole: return double(time.count()) / double(m_longest.count());
    case IsBetterRole: return !isUnfinished && time < timeOf(row[1 - side], measure);
    default: return {};
    }
}

QVariant ComparisonTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == 0)
        return tr("Trainer");
    const QStringList measures{tr("Total"), tr("Ready"), tr("Blocked")};
    return measures[int(measureOf(section))] + u'\n' + acronymOf(algorithmOf(section));
}

Millis ComparisonTable::timeOf(const RunReport::Trainer &trainer, Measure measure)
{
    switch (measure) {
    case Measure::Total: return trainer.record.total;
    case Measure::Ready: return trainer.ready;
    case Measure::Blocked: break;
    }
    return trainer.record.blocked;
}

} // namespace recreo::trainer
