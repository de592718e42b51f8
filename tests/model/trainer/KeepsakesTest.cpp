#include "model/trainer/folder/Keepsakes.h"
#include "tests/support/core/Suite.h"
#include "tests/support/trainer/TestPokedex.h"

using namespace recreo::test;
using namespace recreo::trainer;

class KeepsakesTest : public QObject {
    Q_OBJECT

private slots:
    void twoFilesOfOneNameAreBothKeptAndARerunAddsNone()
    {
        const TestPokedex folder;
        folder.write("Cove/Pet001.dat", "same");
        folder.write("Peak/Pet001.dat", "same");
        for (int run = 0; run < 2; ++run) {
            Keepsakes bill(folder.root(), "Dir de Bill");
            bill.add(folder.path("Cove/Pet001.dat"), "Cove");
            bill.add(folder.path("Peak/Pet001.dat"), "Peak");
            QCOMPARE(folder.files("Dir de Bill"), QStringList({"Pet001 (Peak).dat", "Pet001.dat"}));
        }
    }

    void aFolderSpelledOtherwiseIsUsedAndNothingInItIsOverwritten()
    {
        const TestPokedex folder;
        folder.write("Pet", "new");
        folder.write("Dir De Bill/Pet", "old");
        QFile::link(folder.path("elsewhere"), folder.path("Dir De Bill/Pet (Cove)"));
        Keepsakes(folder.root(), "Dir de Bill").add(folder.path("Pet"), "Cove");
        QCOMPARE(readFile(folder.path("Dir De Bill/Pet")), "old");
        QCOMPARE(readFile(folder.path("Dir De Bill/Pet (Cove 2)")), "new");
        QCOMPARE(folder.files("."), QStringList({"Dir De Bill", "Pet"}));
    }

    void clearingDeletesOnlyRegularVisibleFiles()
    {
        const TestPokedex folder;
        for (const char *file : {"medallas/won.jpg", "medallas/.gitkeep", "medallas/album/old.jpg", "precious"})
            folder.write(file, "x");
        QFile::link(folder.path("precious"), folder.path("medallas/link"));
        Keepsakes(folder.root(), "medallas").clear();
        QCOMPARE(folder.files("medallas"), QStringList({".gitkeep", "album", "link"}));
        QCOMPARE(folder.files("medallas/album"), QStringList{"old.jpg"});
        QVERIFY(QFile::exists(folder.path("precious")));
    }

    void aFolderThatIsALinkIsRefused()
    {
        const TestPokedex folder;
        folder.write("Documents/precious", "x");
        folder.write("Ada/metadata", "x");
        Keepsakes medals(folder.path("Ada"), "medallas");
        QFile::link(folder.path("Documents"), folder.path("Ada/medallas"));
        QVERIFY_THROWS_EXCEPTION(FileError, medals.clear());
        QVERIFY_THROWS_EXCEPTION(FileError, medals.add(folder.path("Ada/metadata"), "Cove"));
        QVERIFY_THROWS_EXCEPTION(FileError, Keepsakes(folder.path("Ada"), "medallas"));
        QCOMPARE(folder.files("Documents"), QStringList{"precious"});
    }
};

RECREO_SUITE(KeepsakesTest)
#include "KeepsakesTest.moc"
