#pragma once

#include "model/candy/rules/Level.h"

#include <QAbstractTableModel>

namespace recreo::candy {

/// A level's objectives, each as a sentence beside its bonus.
class ObjectiveTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Sentence, Bonus, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<Objective> &objectives() const { return m_objectives; }
    void setObjectives(const std::vector<Objective> &objectives);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Objective> m_objectives;
};

} // namespace recreo::candy
