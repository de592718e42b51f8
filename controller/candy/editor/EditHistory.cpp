#include "controller/candy/editor/EditHistory.h"

#include "controller/candy/editor/StoreWriter.h"
#include "model/candy/levels/DraftDocument.h"
#include "view/candy/editor/EditorView.h"

namespace recreo::candy {

class EditHistory::Entry : public QObject, public QUndoCommand {
public:
    Entry(EditHistory &history, EditKind kind) : m_history(history), m_kind(kind) {}

    EditKind kind() const { return m_kind; }
    virtual bool applies() const = 0;

protected:
    EditHistory &history() const { return m_history; }

    static QString doneText(EditKind kind, Direction direction)
    {
        const QString text =
            direction == Direction::Undo ? EditHistory::tr("Undone: %1.") : EditHistory::tr("Redone: %1.");
        return text.arg(EditorActions::nameOf(kind));
    }

private:
    EditHistory &m_history;
    EditKind m_kind;
};

/// Holds the edits that lead to the other side of it. Making them yields those that lead back.
class EditHistory::StoreEntry : public Entry {
public:
    StoreEntry(EditHistory &history, EditKind kind, LevelEdits undoing)
        : Entry(history, kind), m_edits(std::move(undoing))
    {
    }

    bool applies() const override { return !m_edits.empty(); }
    void undo() override { cross(Direction::Undo); }
    void redo() override { cross(Direction::Redo); }

private:
    void cross(Direction direction)
    {
        if (std::exchange(m_isAlreadyThere, false) || !applies())
            return;
        const auto job = [edits = m_edits](Database &database, const ProgressReport &progress) {
            LevelEditor editor(database);
            editor.apply(edits, progress);
            return editor.undoing();
        };
        const auto done = [self = QPointer(this), direction](LevelEdits inverse) {
            if (self)
                self->arrive(std::move(inverse), direction);
        };
        const auto failed = [self = QPointer(this), direction](StoreWriter::Failure failure) {
            if (self)
                self->turnBack(failure, direction);
        };
        history().m_writer.write(direction == Direction::Undo ? EditHistory::tr("Undoing") : EditHistory::tr("Redoing"),
                                 job, done, failed);
    }

    void arrive(LevelEdits inverse, Direction direction)
    {
        m_edits = std::move(inverse);
        std::vector<LevelId> ids;
        for (const LevelEdit &edit : m_edits)
            ids.push_back(std::visit([](const auto &specific) { return specific.id; }, edit));
        history().noteRewrites(m_edits);
        emit history().levelsRevisited(ids);
        history().m_view.status().say(doneText(kind(), direction));
        history().showState();
    }

    /// The stack has moved past this entry, but the store has not.
    void turnBack(StoreWriter::Failure failure, Direction direction)
    {
        QUndoStack &stack = history().m_stack;
        const bool isStillNext = history().entryAt(stack.index() - (direction == Direction::Redo ? 1 : 0)) == this;
        if (failure != StoreWriter::Failure::Outdated && isStillNext) {
            m_isAlreadyThere = true;
            stack.setIndex(stack.index() - int(direction));
        } else {
            m_edits.clear();
            history().showState();
        }
    }

    LevelEdits m_edits;
    bool m_isAlreadyThere = true; // Pushing calls redo().
};

/// Touches only the fields that it changed, so that what was typed since stays.
class EditHistory::DraftEntry : public Entry {
public:
    DraftEntry(EditHistory &history, EditKind kind, Level after)
        : Entry(history, kind),
          m_session(history.m_document.session()),
          m_before(history.m_document.level()),
          m_after(std::move(after))
    {
    }

    bool applies() const override { return m_session == history().m_document.session(); }
    void undo() override { take(m_before, Direction::Undo); }
    void redo() override { take(m_after, Direction::Redo); }

private:
    void take(const Level &side, Direction direction)
    {
        if (!applies())
            return;
        LevelDraft draft = history().m_document.draft();
        const auto copy = [&](auto member) {
            if (m_before.*member != m_after.*member)
                draft.level.*member = side.*member;
        };
        copy(&Level::objectives);
        copy(&Level::maxMoves);
        copy(&Level::minScore);
        history().m_document.edit(draft);
        if (!std::exchange(m_isNew, false))
            history().m_view.status().say(doneText(kind(), direction));
    }

    int m_session;
    Level m_before;
    Level m_after;
    bool m_isNew = true;
};

EditHistory::EditHistory(StoreWriter &writer, DraftDocument &document, EditorView &view)
    : m_writer(writer), m_document(document), m_view(view)
{
    // Each step needs the edits that the one before it yielded.
    connect(view.commands()[EditorAction::Undo], &QAction::triggered, this,
            [this] { m_writer.afterWrites([this] { step(Direction::Undo); }); });
    connect(view.commands()[EditorAction::Redo], &QAction::triggered, this,
            [this] { m_writer.afterWrites([this] { step(Direction::Redo); }); });
    connect(&document, &DraftDocument::opened, this, &EditHistory::showState);
    showState();
}

void EditHistory::record(EditKind kind, LevelEdits undoing)
{
    if (undoing.empty())
        return;
    noteRewrites(undoing);
    m_stack.push(new StoreEntry(*this, kind, std::move(undoing)));
    showState();
}

void EditHistory::changeDraft(EditKind kind, const Level &level)
{
    if (level == m_document.level())
        return;
    m_stack.push(new DraftEntry(*this, kind, level));
    showState();
}

const EditHistory::Entry *EditHistory::entryAt(int index) const
{
    return dynamic_cast<const Entry *>(m_stack.command(index));
}

const EditHistory::Entry *EditHistory::next(Direction direction) const
{
    int index = m_stack.index() - (direction == Direction::Undo ? 1 : 0);
    while (entryAt(index) && !entryAt(index)->applies())
        index += int(direction);
    return entryAt(index);
}

void EditHistory::step(Direction direction)
{
    const Entry *target = next(direction);
    while (target && next(direction) == target)
        m_stack.setIndex(m_stack.index() + int(direction));
    showState();
}

void EditHistory::noteRewrites(const LevelEdits &undoing)
{
    for (const LevelEdit &edit : undoing) {
        if (const auto *rewrite = std::get_if<edit::Rewrite>(&edit))
            m_document.acceptRewrite(rewrite->id, rewrite->to);
    }
}

void EditHistory::showState()
{
    const auto kindOf = [](const Entry *entry) { return entry ? std::optional(entry->kind()) : std::nullopt; };
    m_view.commands().setHistory(kindOf(next(Direction::Undo)), kindOf(next(Direction::Redo)));
}

} // namespace recreo::candy
