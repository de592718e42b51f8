#pragma once

#include "model/arcade/players/Player.h"
#include "model/candy/levels/LevelDraft.h"

#include <QObject>

namespace recreo {
class Storage;
}

namespace recreo::candy {

/// The level in the window's form. While it differs from what is stored, every change of it is also written to disk.
class DraftDocument : public QObject {
    Q_OBJECT

public:
    /// It starts as the draft that the player left unsaved, or else as a new level.
    DraftDocument(Storage &storage, PlayerId player);
    ~DraftDocument() override;

    const LevelDraft &draft() const { return m_draft; }
    const Level &level() const { return m_draft.level; }
    std::optional<LevelId> originId() const { return m_draft.originId(); }
    /// The name that its level has in the store.
    const QString &storedName() const { return m_baseline.level.name; }
    bool isChanged() const;
    /// Tells one opened level from the next.
    int session() const { return m_session; }
    LevelFaults faults() const;

    /// Drops the draft for that level, or for a new one.
    void open(const std::optional<StoredLevel> &stored);
    void edit(const LevelDraft &draft);
    /// `sent` is now stored as `saved`. Anything typed since then stays in the draft.
    void markSaved(const LevelDraft &sent, const StoredLevel &saved);
    /// Takes in what has happened to its level in the store, but never at the cost of unsaved changes.
    void followStore();
    /// Its author has changed the stored level by other means, such as undo, so that is no conflict.
    void acceptRewrite(LevelId id, const Level &from);

signals:
    /// The draft, or what it is compared with.
    void changed();
    /// Another level, or version, has taken its place. changed() follows.
    void opened();

private:
    std::optional<StoredLevel> storedOrigin() const;
    void rebase(const StoredLevel &stored);
    void announce();
    void keep();

    Storage &m_storage;
    PlayerId m_player;
    LevelDraft m_draft = LevelDraft::fresh();
    LevelDraft m_baseline = m_draft;
    int m_session = 0;
    std::optional<LevelDraft> m_kept;
};

} // namespace recreo::candy
