#pragma once

#include "model/arcade/Random.h"

#include <QColor>
#include <QPixmap>

#include <vector>

class QPainter;

namespace recreo::candy {

/// Flying crumbs and floating words. They are only decoration, and play never waits for them.
class Sparkles {
public:
    /// `reach` is about how far they fly, in pixels.
    void burst(QPointF centre, QColor color, int count, double reach);
    void addCaption(QPointF centre, const QString &text, QColor color, int pixelSize, qreal pixelRatio);
    /// A large caption, which takes the place of the last one.
    void setHeadline(QPointF centre, const QString &text, QColor color, qreal pixelRatio);

    bool isEmpty() const { return m_crumbs.empty() && m_captions.empty(); }
    void advance(double seconds);
    void paint(QPainter &painter) const;

private:
    struct Crumb {
        QPointF position;
        QPointF velocity;
        QColor color;
        double reach = 0;
        double secondsLeft = 0;
    };
    struct Caption {
        QPointF centre;
        QPixmap picture;
        double age = 0;
        bool isHeadline = false;
    };

    Random m_random;
    std::vector<Crumb> m_crumbs;
    std::vector<Caption> m_captions;
};

} // namespace recreo::candy
