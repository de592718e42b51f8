#pragma once

#include "model/candy/rules/Level.h"

#include <QStringList>

#include <optional>

namespace recreo::candy {

/// Counted from 0, from the top left.
struct Cell {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Cell &, const Cell &) = default;
};

struct Swap {
    Cell from;
    Cell to;

    bool joinsNeighbors() const { return std::abs(from.row - to.row) + std::abs(from.column - to.column) == 1; }
    friend bool operator==(const Swap &, const Swap &) = default;
};

/// A picture of a full board, for views and saves. The rules work on bitboards instead.
class Board {
public:
    Board() = default;
    Board(int rows, int columns) : m_rows(rows), m_columns(columns) {}

    /// Reads rows of the letters YBGROV, from the top.
    static std::optional<Board> fromLetters(const QStringList &rows);
    QStringList letters() const;

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < m_rows && cell.column >= 0 && cell.column < m_columns;
    }
    Color operator[](Cell cell) const { return m_colors[cell.row][cell.column]; }
    Color &operator[](Cell cell) { return m_colors[cell.row][cell.column]; }

    friend bool operator==(const Board &, const Board &) = default;

private:
    int m_rows = 0;
    int m_columns = 0;
    std::array<std::array<Color, Level::maxSide>, Level::maxSide> m_colors{};
};

} // namespace recreo::candy
