#pragma once

#include "model/candy/authors/AuthorRepository.h"
#include "view/arcade/widgets/Question.h"

class QLineEdit;
class QListWidget;

namespace recreo::candy {

/// Lists the names claimed on the web pages, for an administrator to release one.
class AuthorsDialog : public Question {
    Q_OBJECT

public:
    explicit AuthorsDialog(QWidget *parent);

    void setClaims(std::vector<Claim> claims);

signals:
    /// The administrator has confirmed it.
    void releaseRequested(recreo::candy::AuthorId author);

private:
    void listMatches();
    void askToRelease();

    std::vector<Claim> m_claims;
    /// One for each row of the list.
    std::vector<Author> m_listed;
    QLineEdit *m_filter;
    QListWidget *m_list;
    QLabel *m_empty;
    QPushButton *m_release = nullptr;
};

} // namespace recreo::candy
