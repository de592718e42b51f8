#pragma once

#include <QIcon>
#include <QPixmap>

namespace recreo {

/// An embedded SVG, scaled to cover `size` and centered. It is rendered once for each size.
QPixmap svgPixmap(const QString &path, QSize size, qreal pixelRatio);

/// A transparent pixmap to paint a sprite on, in logical pixels.
QPixmap blankPixmap(QSize size, qreal pixelRatio);

enum class Icon {
    Add,
    Back,
    Close,
    Copy,
    Down,
    Edit,
    Folder,
    Hint,
    List,
    More,
    Next,
    Pause,
    Play,
    Player,
    Redo,
    Remove,
    Restart,
    Search,
    Settings,
    Step,
    Undo,
    Up
};

/// Light, so not for a primary button.
QIcon icon(Icon which);

} // namespace recreo
