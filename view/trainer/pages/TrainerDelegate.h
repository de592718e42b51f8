#pragma once

#include "model/trainer/items/TrainerList.h"
#include "view/trainer/pages/PlainTipDelegate.h"

namespace recreo::trainer {

/// The picture of each map's medal, by the map's name.
using MedalPaths = QHash<QString, QString>;

/// A trainer's card: its lives, what it does, its itinerary, its creatures and its medals.
class TrainerDelegate : public PlainTipDelegate {
public:
    TrainerDelegate(const TrainerList &list, MedalPaths medals, QObject *parent);

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void paintTrophies(QPainter &painter, QRectF row, const TrainerState &trainer) const;

    const TrainerList &m_list;
    MedalPaths m_medals;
};

} // namespace recreo::trainer
