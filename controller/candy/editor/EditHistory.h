#pragma once

#include "model/candy/levels/store/LevelEdit.h"
#include "view/candy/editor/EditorActions.h"

#include <QUndoStack>

namespace recreo::candy {

class DraftDocument;
class EditorView;
class StoreWriter;

/// The editor's one undo stack. It holds changes to the store, and those changes to the draft that were not typed.
class EditHistory : public QObject {
    Q_OBJECT

public:
    EditHistory(StoreWriter &writer, DraftDocument &document, EditorView &view);

    /// For a change that is already in the store. It is ignored if there is nothing to undo.
    void record(EditKind kind, LevelEdits undoing);
    /// Gives the draft the objectives, moves and minimum score of `level`.
    void changeDraft(EditKind kind, const Level &level);

signals:
    /// Undo or redo has changed these levels.
    void levelsRevisited(const std::vector<recreo::candy::LevelId> &ids);

private:
    class Entry;
    class StoreEntry;
    class DraftEntry;
    enum class Direction { Undo = -1, Redo = 1 };

    const Entry *entryAt(int index) const;
    /// The entry that would be undone or redone, past any that no longer apply.
    const Entry *next(Direction direction) const;
    void step(Direction direction);
    void noteRewrites(const LevelEdits &undoing);
    void showState();

    StoreWriter &m_writer;
    DraftDocument &m_document;
    EditorView &m_view;
    QUndoStack m_stack;
};

} // namespace recreo::candy
