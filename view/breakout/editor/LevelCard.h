#pragma once

#include "model/breakout/levels/Library.h"

#include <QAbstractItemDelegate>

namespace recreo::breakout {

/// Paints a level as a miniature, with its number, name and author.
class LevelCard : public QAbstractItemDelegate {
public:
    LevelCard(const LevelListModel &levels, QObject *parent) : QAbstractItemDelegate(parent), m_levels(levels) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const LevelListModel &m_levels;
};

} // namespace recreo::breakout
