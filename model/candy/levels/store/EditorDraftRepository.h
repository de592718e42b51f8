#pragma once

#include "model/arcade/players/SaveRepository.h"
#include "model/candy/levels/LevelDraft.h"

namespace recreo::candy {

/// The unsaved form of one player, kept so that it outlives the program.
class EditorDraftRepository {
public:
    EditorDraftRepository(Database &database, PlayerId player) : m_saves(database, player) {}

    std::optional<LevelDraft> load() const;
    /// None forgets it.
    void store(const std::optional<LevelDraft> &draft);

private:
    SaveRepository m_saves;
};

} // namespace recreo::candy
