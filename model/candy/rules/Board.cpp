#include "model/candy/rules/Board.h"

namespace recreo::candy {
namespace {

constexpr QStringView colorLetters = u"YBGROV";

} // namespace

std::optional<Board> Board::fromLetters(const QStringList &rows)
{
    if (rows.isEmpty() || rows.size() > Level::maxSide || rows.first().size() > Level::maxSide)
        return std::nullopt;
    Board board(int(rows.size()), int(rows.first().size()));
    for (int row = 0; row < board.rows(); ++row) {
        if (rows[row].size() != board.columns())
            return std::nullopt;
        for (int column = 0; column < board.columns(); ++column) {
            const qsizetype color = colorLetters.indexOf(rows[row][column]);
            if (color < 0)
                return std::nullopt;
            board[{row, column}] = Color(color);
        }
    }
    return board;
}

QStringList Board::letters() const
{
    QStringList rows(m_rows);
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column)
            rows[row] += colorLetters[int((*this)[{row, column}])];
    }
    return rows;
}

} // namespace recreo::candy
