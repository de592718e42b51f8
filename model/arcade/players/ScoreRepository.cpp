#include "model/arcade/players/ScoreRepository.h"

#include "model/arcade/storage/Database.h"

namespace recreo {

void ScoreRepository::record(PlayerId player, qint64 points)
{
    if (points > best(player)) {
        m_database.run("REPLACE INTO high_scores (game, player_id, points) SELECT ?, id, ? FROM players WHERE id = ?",
                       m_game.key, points, player);
    }
}

qint64 ScoreRepository::best(PlayerId player) const
{
    return m_database.run("SELECT points FROM high_scores WHERE player_id = ? AND game = ?", player, m_game.key)
        .single<qint64>()
        .value_or(0);
}

std::vector<HighScore> ScoreRepository::top(int count) const
{
    std::vector<HighScore> scores;
    Statement rows = m_database.run("SELECT id, name, points FROM high_scores JOIN players ON id = player_id "
                                    "WHERE game = ? ORDER BY points DESC, high_scores.rowid LIMIT ?",
                                    m_game.key, count);
    while (rows.next())
        scores.push_back({{rows.get<PlayerId>(0), rows.get<QString>(1)}, rows.get<qint64>(2)});
    return scores;
}

} // namespace recreo
