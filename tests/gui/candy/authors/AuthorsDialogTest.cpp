#include "controller/candy/CandyGame.h"
#include "controller/candy/authors/Authors.h"
#include "model/candy/authors/AuthorRepository.h"
#include "tests/support/gui/Driver.h"

#include <QListWidget>

using namespace recreo;
using namespace recreo::candy;
using namespace recreo::test;

class AuthorsDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aNameIsFoundAndReleased()
    {
        Driver app(makeGame);
        app.start(Driver::Start::Home);
        openAuthors(app.services().storage, &app.window());
        QVERIFY(app.text("noAuthors").startsWith("Nobody holds a name."));
        QVERIFY(!app.get("release").isEnabled());

        Database database(app.dataFolder());
        AuthorRepository authors(database);
        database.transact([&] {
            for (const char *name : {"Beto", "<b>Ángel %1</b>"})
                authors.claim(name, AuthorKey::generate());
        });
        const auto &list = app.get<QListWidget>("authorList");
        QTRY_COMPARE_WITH_TIMEOUT(list.count(), 2, 60'000);
        app.type("angel");
        QCOMPARE(list.count(), 1);
        QCOMPARE(list.item(0)->text(), "<b>Ángel %1</b> · 0 levels");
        QCOMPARE(app.flaws(), QStringList());

        app.click("release");
        app.click("cancel");
        app.settle();
        QCOMPARE(authors.claims().size(), 2);
        app.click("release");
        app.click("confirm");
        app.settle();
        QCOMPARE(authors.claims().size(), 1);
        QVERIFY(authors.holderOf("Beto"));
        QCOMPARE(app.text("noAuthors"), "No name matches the filter.");
    }
};

RECREO_SUITE(AuthorsDialogTest)
#include "AuthorsDialogTest.moc"
