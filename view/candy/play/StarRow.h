#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace recreo::candy {

/// Three stars, of which some are lit.
class StarRow : public QWidget {
    Q_OBJECT

public:
    StarRow(int side, int earned);

    /// Lights them anew, one after another.
    void pop();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_side;
    int m_earned;
    QVariantAnimation m_lit;
};

} // namespace recreo::candy
