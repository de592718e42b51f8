#pragma once

#include <QWidget>

namespace recreo::trainer {

/// The picture on a card of the start screen.
class Vignette : public QWidget {
public:
    enum class Subject { Trip, Schedulers, Deadlock, Rush };

    explicit Vignette(Subject subject);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Pictures are laid out on a grid of 9 by 6 cells, centered in the widget.
    double cell() const;
    QPointF at(double column, double row) const;
    QRectF spriteAt(double column, double row) const;

    void paintTrip(QPainter &painter) const;
    void paintSchedulers(QPainter &painter) const;
    void paintDeadlock(QPainter &painter) const;
    void paintRush(QPainter &painter) const;

    Subject m_subject;
};

} // namespace recreo::trainer
