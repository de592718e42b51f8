#pragma once

#include "model/arcade/players/Player.h"

#include <vector>

namespace recreo {

class Database;

/// Names are taken as typed, and match ignoring case and stray spaces.
class PlayerRepository {
public:
    explicit PlayerRepository(Database &database) : m_database(database) {}

    /// The latest to sign in comes first.
    std::vector<Player> all() const;
    std::optional<Player> find(const QString &name) const;
    std::optional<Player> find(PlayerId id) const;

    /// The player of that name, who is added if new. The name must pass checkPlayerName().
    Player signIn(const QString &name);
    std::optional<NameFault> rename(PlayerId id, const QString &name);
    /// Their progress and scores go with them.
    void remove(PlayerId id);

private:
    Database &m_database;
};

} // namespace recreo
