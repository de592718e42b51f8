#pragma once

#include <QPixmap>
#include <QWidget>

namespace recreo::candy {

/// The ground of Candy's screens: a dusk sky with sprinkles.
class Backdrop : public QWidget {
protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// One tile wide and as high as the widget. The sky lies under every frame of a board, so it must only be copied.
    QPixmap m_strip;
};

} // namespace recreo::candy
