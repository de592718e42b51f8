#pragma once

#include "view/candy/board/Choreography.h"

#include <QPixmap>
#include <QWidget>

namespace recreo::candy {

/// A still board, as large as fits. It takes no input, so it serves as a preview.
class BoardPicture : public QWidget {
    Q_OBJECT

public:
    void setBoard(const Board &board);
    const Board &board() const { return m_board; }

    QRect cellRect(Cell cell) const;
    /// It may be off the board.
    Cell cellAt(QPoint point) const;

protected:
    void paintEvent(QPaintEvent *event) override;

    int cellSide() const;
    QRect gridRect() const;
    /// `position` is in cells.
    QPointF centerOf(QPointF position) const;
    void paintTray(QPainter &painter);
    /// Those of `step` at that time, or all in place.
    void paintCandies(QPainter &painter, const Step *step = nullptr, double elapsed = 0) const;

private:
    Board m_board;
    QPixmap m_tray;
};

} // namespace recreo::candy
