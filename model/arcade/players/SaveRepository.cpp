#include "model/arcade/players/SaveRepository.h"

#include "model/arcade/storage/Database.h"

#include <QJsonDocument>

namespace recreo {

std::optional<QJsonObject> SaveRepository::load(SaveSlot slot) const
{
    const auto text = m_database
                          .run("SELECT document FROM saves WHERE player_id = ? AND game = ? AND slot = ?", m_player,
                               slot.game.key, slot.name)
                          .single<QString>();
    if (!text)
        return std::nullopt;
    return QJsonDocument::fromJson(text->toUtf8()).object();
}

void SaveRepository::store(SaveSlot slot, const QJsonObject &document)
{
    // The SELECT finds nothing if another running copy deleted the player.
    m_database.run("REPLACE INTO saves (player_id, game, slot, document) SELECT id, ?, ?, ? FROM players WHERE id = ?",
                   slot.game.key, slot.name, QString::fromUtf8(QJsonDocument(document).toJson(QJsonDocument::Compact)),
                   m_player);
}

void SaveRepository::remove(SaveSlot slot)
{
    m_database.run("DELETE FROM saves WHERE player_id = ? AND game = ? AND slot = ?", m_player, slot.game.key,
                   slot.name);
}

} // namespace recreo
