#include "model/arcade/players/PlayerRepository.h"

#include "model/arcade/storage/Database.h"
#include "model/arcade/text/Names.h"

namespace recreo {
namespace {

std::optional<Player> nextPlayer(Statement &rows)
{
    if (!rows.next())
        return std::nullopt;
    return Player{rows.get<PlayerId>(0), rows.get<QString>(1)};
}

} // namespace

std::vector<Player> PlayerRepository::all() const
{
    std::vector<Player> players;
    Statement rows = m_database.run("SELECT id, name FROM players ORDER BY last_visit DESC");
    while (auto player = nextPlayer(rows))
        players.push_back(std::move(*player));
    return players;
}

std::optional<Player> PlayerRepository::find(const QString &name) const
{
    Statement rows = m_database.run("SELECT id, name FROM players WHERE name_key = ?", caseKey(tidyName(name)));
    return nextPlayer(rows);
}

std::optional<Player> PlayerRepository::find(PlayerId id) const
{
    Statement rows = m_database.run("SELECT id, name FROM players WHERE id = ?", id);
    return nextPlayer(rows);
}

Player PlayerRepository::signIn(const QString &name)
{
    const QString tidy = tidyName(name);
    m_database.run("INSERT INTO players (name, name_key, last_visit) "
                   "VALUES (?, ?, (SELECT coalesce(max(last_visit), 0) + 1 FROM players)) "
                   "ON CONFLICT (name_key) DO UPDATE SET last_visit = excluded.last_visit",
                   tidy, caseKey(tidy));
    return find(tidy).value();
}

std::optional<NameFault> PlayerRepository::rename(PlayerId id, const QString &name)
{
    if (const auto fault = checkPlayerName(name))
        return fault;
    if (const auto namesake = find(name); namesake && namesake->id != id)
        return NameFault::Taken;
    const QString tidy = tidyName(name);
    m_database.run("UPDATE players SET name = ?, name_key = ? WHERE id = ?", tidy, caseKey(tidy), id);
    return std::nullopt;
}

void PlayerRepository::remove(PlayerId id)
{
    m_database.run("DELETE FROM players WHERE id = ?", id);
}

} // namespace recreo
