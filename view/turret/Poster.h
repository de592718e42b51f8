#pragma once

#include <QWidget>

namespace recreo::turret {

/// The game's picture, for its menu.
class Poster : public QWidget {
public:
    static constexpr QLatin1StringView artPath{":/turret/card.svg"};

    Poster();

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace recreo::turret
