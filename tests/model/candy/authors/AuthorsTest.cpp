#include "model/arcade/storage/Database.h"
#include "model/candy/authors/Allowance.h"
#include "model/candy/authors/AuthorDraftRepository.h"
#include "model/candy/authors/AuthorRepository.h"
#include "model/candy/authors/AuthoredLevels.h"
#include "model/candy/levels/store/LevelRepository.h"
#include "tests/support/core/Suite.h"

#include <QTemporaryDir>

using namespace recreo;
using namespace recreo::candy;
using namespace std::chrono_literals;

class AuthorsTest : public QObject {
    Q_OBJECT

    using Cause = AuthorFault::Cause;

private slots:
    void init()
    {
        m_database.reset();
        m_folder.emplace();
        m_database.emplace(m_folder->path());
    }

    void keysAreReadAsPeopleTypeThem()
    {
        const AuthorKey key = AuthorKey::generate();
        const QString text = key.text();
        QVERIFY(text != AuthorKey::generate().text());
        for (const QString &typed :
             {text, text.toUpper(), QString(text).remove('-'), QString(text + '\n').replace('-', ' ')})
            QCOMPARE(AuthorKey::fromText(typed).value().hash(), key.hash());
        for (const QString &typed : QStringList{{}, text.chopped(1), text + '0', text + 'z', text.chopped(1) + "é"})
            QVERIFY(!AuthorKey::fromText(typed));
    }

    void aNameHasOneHolderUntilItIsReleased()
    {
        AuthorRepository authors(*m_database);
        const AuthorKey key = AuthorKey::generate();
        const Author first = authors.claim(" Ángel ", key);
        QCOMPARE(first.name, "Ángel");
        QCOMPARE(authors.holderOf(key), first);
        QCOMPARE(faultOf([&] { author("ÁNGEL"); }), Cause::NameTaken);
        const LevelId level = add(first.id, "His");

        authors.release(first.id);
        QVERIFY(!authors.holderOf(key) && !authors.holderOf("Ángel") && authors.claims().empty());
        QCOMPARE(levelsOf(author("ángel")).ids(), std::vector{level});
        QVERIFY(!authors.holderOf(key));
        QCOMPARE(authors.claims().at(0).levelCount, 1);
    }

    void theNumberOfNamesIsLimited()
    {
        m_database->run("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
                        "INSERT INTO web_authors (name, name_key, key_hash) SELECT i, i, randomblob(32) FROM n",
                        Author::maxCount);
        const AuthorId last = author("Last");
        QCOMPARE(faultOf([&] { author("Late"); }), Cause::TooManyNames);
        AuthorRepository(*m_database).release(last);
        QCOMPARE(faultOf([&] { author("Late"); }), std::nullopt);
    }

    void onlyTheirOwnLevelsOffThePathCanBeChanged()
    {
        const AuthorId ana = author("Ana");
        const AuthorId beto = author("Beto");
        LevelRepository levels(*m_database);
        const LevelId hers = add(ana, "Hers");
        const LevelId nobodys = levels.add(draft("From the window").level, false);
        const auto changeFaults = [&](AuthorId asker, LevelId id) {
            const auto saving = faultOf([&] { levelsOf(asker).save(LevelDraft::of(*levels.find(id))); });
            return std::pair(saving, faultOf([&] { levelsOf(asker).remove(id); }));
        };
        const auto both = [](std::optional<Cause> cause) { return std::pair(cause, cause); };
        QCOMPARE(changeFaults(beto, hers), both(Cause::NotTheirLevel));
        QCOMPARE(changeFaults(ana, nobodys), both(Cause::NotTheirLevel));
        levels.setOnPath(hers, true);
        QCOMPARE(changeFaults(ana, hers), both(Cause::OnThePath));
        levels.setOnPath(hers, false);
        QCOMPARE(changeFaults(ana, hers), both(std::nullopt));
    }

    void whatAnAdministratorDeletesStaysDeleted()
    {
        const AuthorId ana = author("Ana");
        const LevelId id = add(ana, "Rude");
        levelsOf(ana).remove(id);
        QCOMPARE(faultOf([&] { levelsOf(author("Beto")).restore(id); }), Cause::LevelGone);
        QCOMPARE(levelsOf(ana).restore(id).level.name, "Rude");
        LevelRepository(*m_database).remove(id);
        QCOMPARE(faultOf([&] { levelsOf(ana).restore(id); }), Cause::LevelGone);
    }

    void noWayOfAddingPassesTheLimit()
    {
        const AuthorId ana = author("Ana");
        const LevelId deleted = add(ana, "Deleted");
        levelsOf(ana).remove(deleted);
        m_database->transact([&] {
            for (int count = 0; count < Author::maxLevels; ++count)
                add(ana, QString::number(count));
        });
        LevelRepository levels(*m_database);
        LevelDraft edit = LevelDraft::of(*levels.findByName("0"));
        ++edit.level.maxMoves;
        QCOMPARE(levelsOf(ana).save(edit).outcome, SaveResult::Outcome::Updated);

        ++edit.level.maxMoves; // Its revision is stale by now, so both versions would be kept.
        QCOMPARE(faultOf([&] { levelsOf(ana).save(edit); }), Cause::TooManyLevels);
        QCOMPARE(faultOf([&] { add(ana, "One more"); }), Cause::TooManyLevels);
        QCOMPARE(faultOf([&] { levelsOf(ana).restore(deleted); }), Cause::TooManyLevels);
        QCOMPARE(levels.totals().levelCount, Author::maxLevels);
    }

    void aPageNeverOverwritesWhatItHasNotSeen()
    {
        AuthorDraftRepository drafts(*m_database, author("Ana"));
        const DraftTicket first{newDraftToken(), newDraftToken()};
        const DraftTicket second{first.draft, newDraftToken()};
        QCOMPARE(drafts.keep(first, "", "one"), first.draft);
        QCOMPARE(drafts.keep(first, "", "two"), first.draft);
        QCOMPARE(drafts.keep(second, "", "other"), second.page);
        QCOMPARE(drafts.discard(second), second.page);
        QCOMPARE(drafts.find(first.draft)->form, "two");
        QCOMPARE(drafts.find(second.page)->form, "other");

        const DraftTicket reloaded{first.draft, newDraftToken(), first.page};
        QCOMPARE(drafts.discard(reloaded), first.draft);
        QVERIFY(!drafts.find(first.draft));
    }

    void theNewestDraftsAreKept()
    {
        AuthorDraftRepository drafts(*m_database, author("Ana"));
        AuthorDraftRepository others(*m_database, author("Beto"));
        others.keep({newDraftToken(), newDraftToken()}, "His", "form");
        m_database->transact([&] {
            for (int count = 0; count <= AuthorDraftRepository::maxCount; ++count)
                drafts.keep({newDraftToken(), newDraftToken()}, QString::number(count), "form");
        });
        QCOMPARE(drafts.titles().size(), AuthorDraftRepository::maxCount);
        QCOMPARE(drafts.titles().back().title, "1");
        QCOMPARE(drafts.newest()->id, drafts.titles().front().id);
        QCOMPARE(others.titles().size(), 1);
    }

    void anAllowanceComesBackEvenly()
    {
        Allowance<char> allowance(60, 1min);
        const auto start = Allowance<char>::Clock::now();
        QVERIFY(allowance.take('a', 60, start));
        QVERIFY(!allowance.take('a', 1, start));
        QVERIFY(allowance.take('b', 1, start));
        QVERIFY(!allowance.take('a', 11, start + 10s));
        QVERIFY(allowance.take('a', 10, start + 10s));
        allowance.giveBack('a', 5);
        QVERIFY(allowance.take('a', 5, start + 10s));
        QVERIFY(!allowance.take('a', 61, start + 1h));
        QVERIFY(allowance.take('a', 60, start + 1h));
    }

private:
    static std::optional<Cause> faultOf(const std::function<void()> &action)
    {
        try {
            action();
            return std::nullopt;
        } catch (const AuthorFault &fault) {
            return fault.cause;
        }
    }
    static LevelDraft draft(const QString &name)
    {
        LevelDraft draft = LevelDraft::fresh();
        draft.level.name = name;
        draft.scoreOnly = true;
        return draft;
    }
    AuthorId author(const QString &name) { return AuthorRepository(*m_database).claim(name, AuthorKey::generate()).id; }
    AuthoredLevels levelsOf(AuthorId author) { return {*m_database, author}; }
    LevelId add(AuthorId author, const QString &name) { return levelsOf(author).save(draft(name)).saved.value().id; }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Database> m_database;
};

RECREO_SUITE(AuthorsTest)
#include "AuthorsTest.moc"
