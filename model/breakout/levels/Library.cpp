#include "model/breakout/levels/Library.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace recreo::breakout {

void SetListModel::show(bool hasShipped, std::vector<SetSummary> stored)
{
    beginResetModel();
    m_firstStoredRow = hasShipped ? 1 : 0;
    m_stored = std::move(stored);
    endResetModel();
}

std::optional<SetId> SetListModel::idAt(int row) const
{
    const bool isStored = row >= m_firstStoredRow && row < rowCount();
    return isStored ? std::optional(m_stored[row - m_firstStoredRow].id) : std::nullopt;
}

std::optional<int> SetListModel::rowOf(std::optional<SetId> id) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (idAt(row) == id)
            return row;
    }
    return std::nullopt;
}

int SetListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_firstStoredRow + int(m_stored.size());
}

QVariant SetListModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    const SetSummary set = idAt(index.row()) ? m_stored[index.row() - m_firstStoredRow]
                                             : SetSummary{{}, m_shipped.title({}), int(m_shipped.levels.size())};
    return u"%1  ·  %2"_s.arg(set.name, QLocale().toString(set.levelCount));
}

void LevelListModel::show(StoredSet set)
{
    beginResetModel();
    m_set = std::move(set);
    endResetModel();
}

std::optional<LevelId> LevelListModel::idAt(int row) const
{
    return row >= 0 && row < std::ssize(m_set.levelIds) ? std::optional(m_set.levelIds[row]) : std::nullopt;
}

std::optional<int> LevelListModel::rowOf(std::optional<LevelId> id) const
{
    const auto &ids = m_set.levelIds;
    const auto found = std::ranges::find_if(ids, [id](LevelId each) { return each == id; });
    return found == ids.end() ? std::nullopt : std::optional(int(found - ids.begin()));
}

int LevelListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(set().levels.size());
}

QVariant LevelListModel::data(const QModelIndex &index, int role) const
{
    return role == Qt::DisplayRole ? set().titleOf(index.row(), {}) : QVariant();
}

} // namespace recreo::breakout
