#pragma once

#include "model/candy/rules/Move.h"

#include <QVariantAnimation>
#include <QWidget>

namespace recreo::candy {

/// The score against the minimum and the three stars. These stay dim while an objective is unmet.
class ScoreBar : public QWidget {
    Q_OBJECT

public:
    explicit ScoreBar(Level level);

    void setStanding(const Standing &standing);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Level m_level;
    bool m_meetsObjectives = false;
    QVariantAnimation m_shownScore;
};

} // namespace recreo::candy
