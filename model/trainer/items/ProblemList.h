#pragma once

#include "model/trainer/folder/Problem.h"

#include <QAbstractListModel>

namespace recreo::trainer {

/// A Pokedex's problems, errors first.
class ProblemList : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ProblemList(const Problems &problems);

    const Problems &problems() const { return m_problems; }
    int rowCount(const QModelIndex &parent = {}) const override;
    /// Two lines: the severity and the place, then the message.
    QVariant data(const QModelIndex &index, int role) const override;

private:
    Problems m_problems;
};

} // namespace recreo::trainer
