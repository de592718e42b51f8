#include "tests/support/core/Program.h"
#include "tests/support/core/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace recreo::test;

class BreakoutCommandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    Finished breakout(const QStringList &arguments, const QString &language = "en") const
    {
        return runProgram("recreo", QStringList{"breakout"} + arguments +
                                        QStringList{"--data-dir", m_folder->filePath("data"), "--lang", language});
    }

    /// Its second level has nothing to break.
    QString sampleSet() const
    {
        const auto level = [](const QByteArray &name, char brick) {
            const QByteArray empty = QByteArray(14, '.') + "\r\n";
            return "Level:\r\nJos\xe9\r\n" + name + "\r\nBricks:\r\n" + QByteArray(15, brick) + "\r\n" +
                   empty.repeated(17) + "Bonus:\r\n" + empty.repeated(18);
        };
        return writeFile(m_folder->filePath("S.O.S."), level("First", 'a') + level("Vault", 'E') + level("", 'k'));
    }

    QJsonArray listed() const { return QJsonDocument::fromJson(breakout({"list", "--json"}).output.toUtf8()).array(); }

private slots:
    void init() { m_folder.emplace(); }

    void importedLevelsAreListedAfterTheShippedOnesAndOnlyOnce()
    {
        const qsizetype shipped = listed().size();
        QVERIFY(shipped >= 15);
        const Finished first = breakout({"import", sampleSet()});
        QCOMPARE(first.status, 0);
        QCOMPARE(first.output, "Imported 2 levels in 1 set.\n");
        QVERIFY(first.messages.contains("Vault"));

        const Finished second = breakout({"import", sampleSet()});
        QCOMPARE(second.status, 0);
        QCOMPARE(second.output, "Nothing was imported. 1 set was already here.\n");

        const QJsonArray levels = listed();
        QCOMPARE(levels.size(), shipped + 2);
        QCOMPARE(levels[shipped].toObject(),
                 (QJsonObject{{"set", "S.O.S."}, {"number", 1}, {"name", "First"}, {"author", "José"}}));
        QVERIFY(breakout({"list"}).output.simplified().endsWith("S.O.S. 2 Level 2 José"));
    }

    void aBadFileFailsWithoutHoldingUpTheGoodOnes()
    {
        const QString bad = writeFile(m_folder->filePath("notes"), "\nShopping list");
        const Finished run = breakout({"import", bad, m_folder->filePath("absent"), sampleSet()}, "es");
        QCOMPARE(run.status, 1);
        QVERIFY(run.messages.contains(bad + ": Línea 2"));
        QVERIFY(run.messages.contains("absent: No se puede leer"));
        QCOMPARE(listed().last()["set"], "S.O.S.");
    }

    void wrongUsageHasItsOwnStatus()
    {
        QCOMPARE(breakout({"import"}).status, 2);
        QCOMPARE(breakout({"list", "extra"}).status, 2);
    }
};

RECREO_SUITE(BreakoutCommandsTest)
#include "BreakoutCommandsTest.moc"
