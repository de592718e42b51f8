#include "model/candy/levels/DraftDocument.h"

#include "model/arcade/storage/Storage.h"
#include "model/candy/levels/store/EditorDraftRepository.h"
#include "model/candy/levels/store/LevelRepository.h"

namespace recreo::candy {

DraftDocument::DraftDocument(Storage &storage, PlayerId player) : m_storage(storage), m_player(player)
{
    // Writing only when the queue is empty makes one write of a burst of keys.
    connect(&storage, &Storage::idle, this, &DraftDocument::keep);

    const auto load = [player](Database &database) { return EditorDraftRepository(database, player).load(); };
    storage.readAfterWrites(load, this, [this](const std::optional<LevelDraft> &kept) {
        if (!kept || isChanged())
            return;
        m_kept = kept;
        m_draft = *kept;
        const auto stored = storedOrigin();
        m_baseline = stored ? LevelDraft::of(*stored) : LevelDraft::fresh();
        m_baseline.origin = m_draft.origin;
        ++m_session;
        emit opened();
        announce();
    });
}

DraftDocument::~DraftDocument()
{
    keep();
}

bool DraftDocument::isChanged() const
{
    return m_draft.level != m_baseline.level ||
           (level().objectives.empty() && m_draft.scoreOnly != m_baseline.scoreOnly);
}

LevelFaults DraftDocument::faults() const
{
    return m_storage.read([this](Database &database) { return LevelRepository(database).check(m_draft); });
}

void DraftDocument::open(const std::optional<StoredLevel> &stored)
{
    m_draft = m_baseline = stored ? LevelDraft::of(*stored) : LevelDraft::fresh();
    ++m_session;
    emit opened();
    announce();
}

void DraftDocument::edit(const LevelDraft &draft)
{
    m_draft.level = draft.level;
    m_draft.scoreOnly = draft.scoreOnly && draft.level.objectives.empty();
    announce();
}

void DraftDocument::markSaved(const LevelDraft &sent, const StoredLevel &saved)
{
    if (m_draft.level.name == sent.level.name)
        m_draft.level.name = saved.level.name; // It may have been tidied or numbered.
    rebase(saved);
}

void DraftDocument::followStore()
{
    const auto stored = storedOrigin();
    if (!stored) {
        if (m_draft.origin && !isChanged())
            open(std::nullopt);
    } else if (stored->revision != m_draft.origin->revision) {
        if (!isChanged())
            open(stored);
        else if (stored->level == m_draft.level)
            rebase(*stored);
    }
}

void DraftDocument::acceptRewrite(LevelId id, const Level &from)
{
    if (id != originId() || from != m_baseline.level || !isChanged())
        return;
    if (const auto stored = storedOrigin())
        rebase(*stored);
}

std::optional<StoredLevel> DraftDocument::storedOrigin() const
{
    if (!m_draft.origin)
        return std::nullopt;
    return m_storage.read([this](Database &database) { return LevelRepository(database).find(m_draft.origin->id); });
}

void DraftDocument::rebase(const StoredLevel &stored)
{
    m_baseline = LevelDraft::of(stored);
    m_draft.origin = m_baseline.origin;
    announce();
}

void DraftDocument::announce()
{
    if (m_storage.isIdle())
        keep();
    emit changed();
}

void DraftDocument::keep()
{
    const auto wanted = isChanged() ? std::optional(m_draft) : std::nullopt;
    if (std::exchange(m_kept, wanted) != wanted)
        m_storage.write(
            [wanted, player = m_player](Database &database) { EditorDraftRepository(database, player).store(wanted); });
}

} // namespace recreo::candy
