#pragma once

#include "model/trainer/simulation/Run.h"

#include <QAbstractTableModel>

#include <array>

namespace recreo::trainer {

/// A row of means, then one for each trainer that ran. After its name come three times, each under RR and SRDF.
class ComparisonTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        /// The time as a share of the table's longest.
        ShareRole = Qt::UserRole,
        /// Whether it is shorter than under the other scheduler.
        IsBetterRole,
    };

    void setComparison(const Comparison &comparison);
    /// Which scheduler did better, in a sentence or two.
    QString verdict() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum class Measure { Total, Ready, Blocked };
    /// Indexed by Algorithm.
    using Row = std::array<RunReport::Trainer, 2>;

    static Measure measureOf(int column) { return Measure((column - 1) / 2); }
    static Algorithm algorithmOf(int column) { return Algorithm((column - 1) % 2); }
    static Millis timeOf(const RunReport::Trainer &trainer, Measure measure);

    Comparison m_comparison;
    std::vector<Row> m_rows;
    Millis m_longest = {};
};

} // namespace recreo::trainer
