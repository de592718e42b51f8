#pragma once

#include "model/trainer/rules/MapSnapshot.h"

#include <QTimer>
#include <QWidget>

#include <unordered_map>

namespace recreo::trainer {

/// A map from above: the part of the area that its nests take up, and the trainers on it.
class MapCanvas : public QWidget {
    Q_OBJECT

public:
    MapCanvas();

    void setMap(const MapSnapshot &map);
    void setSelected(std::optional<TrainerId> trainer);
    /// Whether trainers glide from cell to cell.
    void setAnimated(bool isAnimated) { m_isAnimated = isAnimated; }

signals:
    void trainerClicked(recreo::trainer::TrainerId trainer);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void fitGrid();
    QRectF boxOf(Position cell) const;
    QPointF centreOf(Position cell) const { return boxOf(cell).center(); }
    void placeTrainers(bool glides);
    void glide();
    const VisitorState *trainerAt(QPointF point) const;
    QString describePoint(QPointF point) const;

    QPixmap paintGround() const;
    void paintLinks(QPainter &painter, const VisitorState &visitor) const;
    void paintNest(QPainter &painter, const NestState &nest) const;
    void paintTrainer(QPainter &painter, const VisitorState &visitor) const;

    struct Marker {
        QPointF shown;
        QPointF goal;
    };

    MapSnapshot m_map;
    std::optional<TrainerId> m_selected;
    bool m_isAnimated = true;
    std::unordered_map<TrainerId, Marker> m_markers;
    QTimer m_glide;

    /// The top left corner of cell 0;0, the size of a cell and the side of a sprite.
    QPointF m_origin;
    QSizeF m_cell{1, 1};
    double m_sprite = 1;
    QPixmap m_ground;
};

} // namespace recreo::trainer
