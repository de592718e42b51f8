#include "model/candy/authors/AuthorDraftRepository.h"

#include "model/arcade/storage/Database.h"

#include <QRandomGenerator>

namespace recreo::candy {
namespace {

std::optional<StoredDraft> firstDraft(Statement rows)
{
    if (!rows.next())
        return std::nullopt;
    return StoredDraft{rows.get<DraftToken>(0), rows.get<DraftToken>(1), rows.get<QByteArray>(2)};
}

bool holdsFor(const DraftTicket &ticket, const StoredDraft &stored)
{
    return stored.writer == ticket.page || stored.writer == ticket.basedOn;
}

} // namespace

DraftToken newDraftToken()
{
    constexpr qint64 end = qint64(1) << 50;
    return DraftToken(QRandomGenerator::global()->bounded(qint64(1), end));
}

std::vector<DraftTitle> AuthorDraftRepository::titles() const
{
    std::vector<DraftTitle> titles;
    Statement rows =
        m_database.run("SELECT id, title FROM web_drafts WHERE author_id = ? ORDER BY rowid DESC", m_author);
    while (rows.next())
        titles.push_back({rows.get<DraftToken>(0), rows.get<QString>(1)});
    return titles;
}

std::optional<StoredDraft> AuthorDraftRepository::find(DraftToken id) const
{
    return firstDraft(
        m_database.run("SELECT id, writer, form FROM web_drafts WHERE author_id = ? AND id = ?", m_author, id));
}

std::optional<StoredDraft> AuthorDraftRepository::newest() const
{
    return firstDraft(m_database.run(
        "SELECT id, writer, form FROM web_drafts WHERE author_id = ? ORDER BY rowid DESC LIMIT 1", m_author));
}

DraftToken AuthorDraftRepository::keep(const DraftTicket &ticket, const QString &title, const QByteArray &form)
{
    if (const auto stored = find(ticket.draft); stored && stored->form == form)
        return ticket.draft;
    return m_database.transact([&] {
        const auto stored = find(ticket.draft);
        const DraftToken id = !stored || holdsFor(ticket, *stored) ? ticket.draft : ticket.page;
        m_database.run("REPLACE INTO web_drafts (author_id, id, writer, title, form) VALUES (?, ?, ?, ?, ?)", m_author,
                       id, ticket.page, title, form);
        m_database.run("DELETE FROM web_drafts WHERE rowid IN "
                       "(SELECT rowid FROM web_drafts WHERE author_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                       m_author, maxCount);
        return id;
    });
}

DraftToken AuthorDraftRepository::discard(const DraftTicket &ticket)
{
    const auto stored = find(ticket.draft);
    if (stored && !holdsFor(ticket, *stored))
        return ticket.page;
    if (stored) {
        m_database.run("DELETE FROM web_drafts WHERE author_id = ? AND id = ? AND writer = ?", m_author, stored->id,
                       stored->writer);
    }
    return ticket.draft;
}

} // namespace recreo::candy
