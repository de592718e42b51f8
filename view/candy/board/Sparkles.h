#pragma once

#include "model/arcade/Random.h"

#include <QColor>
#include <QPixmap>

#include <optional>
#include <vector>

class QPainter;

namespace recreo::candy {

/// Flying crumbs and floating words. They are only decoration, and play never waits for them.
class Sparkles {
public:
    static constexpr int maxCrumbs = 300;

    /// There are then no crumbs, and words stand still.
    void setReduceMotion(bool reduceMotion) { m_reduceMotion = reduceMotion; }
    bool reducesMotion() const { return m_reduceMotion; }

    /// `reach` is about how far they fly, in pixels.
    void burst(QPointF center, QColor color, int count, double reach);
    void addCaption(QPointF center, const QString &text, QColor color, int pixelSize, qreal pixelRatio);
    /// A large caption over all others, which takes the place of the last one.
    void setHeadline(QPointF center, const QString &text, QColor color, qreal pixelRatio);

    bool isEmpty() const { return m_crumbs.empty() && m_captions.empty() && !m_headline; }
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
        QPointF center;
        QPixmap picture;
        double age = 0;
    };

    void paint(QPainter &painter, const Caption &caption) const;

    bool m_reduceMotion = false;
    Random m_random;
    std::vector<Crumb> m_crumbs;
    std::vector<Caption> m_captions;
    std::optional<Caption> m_headline;
};

} // namespace recreo::candy
