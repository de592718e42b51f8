#pragma once

#include <QWidget>

namespace recreo::candy {

/// The ground of Candy's screens: a dusk sky with sprinkles.
class Backdrop : public QWidget {
protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace recreo::candy
