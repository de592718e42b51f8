#pragma once

#include "model/arcade/GameId.h"
#include "model/arcade/players/Player.h"

#include <QJsonObject>

namespace recreo {

class Database;

/// Names one document that a game keeps for each player, such as a run in progress or the controls.
struct SaveSlot {
    GameId game;
    QLatin1StringView name;
};

/// One player's documents. Each is state with a "version" key, never inputs to replay.
class SaveRepository {
public:
    SaveRepository(Database &database, PlayerId player) : m_database(database), m_player(player) {}

    std::optional<QJsonObject> load(SaveSlot slot) const;
    void store(SaveSlot slot, const QJsonObject &document);
    void remove(SaveSlot slot);

private:
    Database &m_database;
    PlayerId m_player;
};

} // namespace recreo
