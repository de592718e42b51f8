#pragma once

#include "model/candy/lab/ScoreChart.h"

#include <QWidget>

namespace recreo::candy {

/// The bot's final scores, with the minimum and the stars marked. Those below the minimum are dim.
class HistogramView : public QWidget {
    Q_OBJECT

public:
    HistogramView();

    void present(const Rating &rating);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF plot() const;
    double xOf(Points score) const;
    void paintBars(QPainter &painter) const;
    void paintMarks(QPainter &painter) const;
    void paintAxis(QPainter &painter) const;

    Level m_level;
    std::optional<ScoreChart> m_chart;
};

} // namespace recreo::candy
