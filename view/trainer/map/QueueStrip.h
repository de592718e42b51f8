#pragma once

#include "model/trainer/rules/MapSnapshot.h"

#include <QWidget>

namespace recreo::trainer {

/// Who has the turn, then the ready and the blocked queue, each from its head.
class QueueStrip : public QWidget {
    Q_OBJECT

public:
    QueueStrip();

    void setMap(const MapSnapshot &map, Millis now);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString noteOn(Activity activity) const;
    QString captionOf(const VisitorState &visitor) const;
    void paintQueue(QPainter &painter, const QRectF &box, Activity activity) const;

    MapSnapshot m_map;
    Millis m_now = {};
};

} // namespace recreo::trainer
