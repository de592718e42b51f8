#pragma once

#include "view/candy/board/AnimatedBoard.h"

namespace recreo::candy {

/// The board that a player works: by two clicks, by dragging, or by arrows and Space.
/// It asks only for swaps of neighbors, and for none while it is busy.
class BoardView : public AnimatedBoard {
    Q_OBJECT

public:
    BoardView();

    /// Off while a bot plays, and once the level is over.
    void setPlayable(bool isPlayable);

signals:
    void swapRequested(recreo::candy::Swap swap);
    void candyPicked();

protected:
    void paintMarks(QPainter &painter) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool takesSwaps() const { return m_isPlayable && !isBusy(); }
    bool allows(Swap swap) const { return takesSwaps() && swap.joinsNeighbors() && board().contains(swap.to); }
    Cell dragTarget(QPoint pointer) const;
    void follow(QPoint pointer);
    void dropDrag();
    void pick(Cell cell);
    void request(Swap swap);
    void steer(int rows, int columns);
    void describeCursor();

    bool m_isPlayable = true;
    std::optional<Cell> m_picked;
    /// From where the button went down to where the pointer is.
    std::optional<Swap> m_drag;
    QPoint m_dragStart;
    Cell m_cursor;
    bool m_showsCursor = false;
};

} // namespace recreo::candy
