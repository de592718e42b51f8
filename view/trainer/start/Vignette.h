#pragma once

#include "model/trainer/folder/Sample.h"

#include <QWidget>

namespace recreo::trainer {

/// The picture on a scenario's card.
class Vignette : public QWidget {
public:
    explicit Vignette(Scenario scenario);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Pictures are laid out on a grid of 9 by 6 cells, centred in the widget.
    double cell() const;
    QPointF at(double column, double row) const;
    QRectF spriteAt(double column, double row) const;

    void paintTrip(QPainter &painter) const;
    void paintSchedulers(QPainter &painter) const;
    void paintDeadlock(QPainter &painter) const;

    Scenario m_scenario;
};

} // namespace recreo::trainer
