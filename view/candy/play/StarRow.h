#pragma once

#include <QWidget>

namespace recreo::candy {

/// Three stars, of which some are lit.
class StarRow : public QWidget {
    Q_OBJECT

public:
    StarRow(int side, int earned);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_side;
    int m_earned;
};

} // namespace recreo::candy
