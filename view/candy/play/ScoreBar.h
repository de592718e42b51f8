#pragma once

#include "model/candy/rules/Level.h"

#include <QVariantAnimation>
#include <QWidget>

namespace recreo::candy {

/// The score against the minimum and the three stars.
class ScoreBar : public QWidget {
    Q_OBJECT

public:
    explicit ScoreBar(Level level);

    void setScore(Points score);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Level m_level;
    QVariantAnimation m_shownScore;
};

} // namespace recreo::candy
