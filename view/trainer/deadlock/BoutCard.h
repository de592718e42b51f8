#pragma once

#include "model/trainer/rules/Battle.h"

#include <QWidget>

namespace recreo::trainer {

/// One fight: how each side's score adds up, and who goes on as the loser.
class BoutCard : public QWidget {
    Q_OBJECT

public:
    BoutCard(const Bout &bout, bool isLast);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLayout *makeSide(const Fighter &own, const Fighter &other, int score, bool wins) const;
};

} // namespace recreo::trainer
