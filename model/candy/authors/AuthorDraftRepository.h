#pragma once

#include "model/candy/authors/Author.h"

#include <vector>

namespace recreo {
class Database;
}

namespace recreo::candy {

/// A random number that names a draft, or one showing of it on a page. Zero names none.
enum class DraftToken : qint64 {};

DraftToken newDraftToken();

/// A page's right to a draft. It holds until another page writes that draft, and then the first page goes on
/// in a draft of its own, named by `page`. So two tabs never overwrite each other.
struct DraftTicket {
    DraftToken draft{};
    DraftToken page{};
    /// The page that had written the draft when this one was shown.
    DraftToken basedOn{};
};

struct StoredDraft {
    DraftToken id{};
    DraftToken writer{};
    /// Only the pages know what is in it.
    QByteArray form;
};

struct DraftTitle {
    DraftToken id{};
    QString title;
};

/// One author's unsaved forms.
class AuthorDraftRepository {
public:
    /// Past this, the draft that has gone longest untouched is dropped.
    static constexpr int maxCount = 50;

    AuthorDraftRepository(Database &database, AuthorId author) : m_database(database), m_author(author) {}

    /// The newest first.
    std::vector<DraftTitle> titles() const;
    std::optional<StoredDraft> find(DraftToken id) const;
    std::optional<StoredDraft> newest() const;

    /// Returns the draft that holds the form.
    DraftToken keep(const DraftTicket &ticket, const QString &title, const QByteArray &form);
    /// Drops the draft, unless another page has written it. Returns a name for what this page does next.
    DraftToken discard(const DraftTicket &ticket);

private:
    Database &m_database;
    AuthorId m_author;
};

} // namespace recreo::candy
