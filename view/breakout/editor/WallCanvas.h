#pragma once

#include "view/breakout/art/Sprites.h"
#include "view/realtime/drawing/Canvas.h"

namespace recreo::breakout {

/// Shows the grid of a level, and signals the cells that the user paints by dragging, or with the arrows and Space.
class WallCanvas : public realtime::Canvas {
    Q_OBJECT

public:
    enum class Touch { Paint, Erase };

    WallCanvas();

    /// The cells in `walledOff` are ringed.
    void setWall(const Wall &wall, std::vector<Cell> walledOff);
    void setMirrored(bool isMirrored);

signals:
    void strokeBegun();
    void touched(recreo::breakout::Cell cell, recreo::breakout::WallCanvas::Touch touch);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct GridScene : realtime::Scene {
        Wall wall;
        std::vector<Cell> walledOff;
        Cell cursor{8, 6};
        bool hasFocus = false;
        bool isMirrored = false;
        BrickSprites bricks{brickSprite};

        Vec2 logicalSize(QSize window) const override;
        void compose(realtime::Stage &stage, Vec2 size, double blend) override;
        QColor ground() const override { return theme::background; }
    };

    void touch(Vec2 place, Qt::MouseButtons buttons);

    GridScene m_scene;
    Vec2 m_lastPlace;
};

} // namespace recreo::breakout
