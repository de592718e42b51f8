#pragma once

#include <QWidget>

namespace recreo {

/// Recreo's emblem and name.
class Logo : public QWidget {
public:
    explicit Logo(int height);

    static QPixmap emblem(int side, qreal pixelRatio);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace recreo
