#pragma once

#include "model/trainer/simulation/Session.h"

#include <QAbstractScrollArea>

namespace recreo::trainer {

/// A lane for each trainer along the session's time. The whole session fits until the user zooms in.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    static constexpr int maxZoom = 256;

    explicit TimelineView(const Session &session);

    void setZoom(int zoom);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    int laneHeight() const;
    double trackWidth() const;
    double xOf(Millis time) const;
    void paintAxis(QPainter &painter) const;
    void paintLane(QPainter &painter, const Timeline::Lane &lane, const QRectF &row) const;

    const Session &m_session;
    int m_zoom = 1;
    Millis m_start = {};
    Millis m_length{1};
};

} // namespace recreo::trainer
