#include "Rig.h"
#include "model/arcade/storage/Database.h"
#include "model/breakout/files/Import.h"
#include "tests/support/core/Program.h"
#include "tests/support/core/Suite.h"

#include <QTemporaryDir>

using namespace recreo;
using namespace recreo::breakout;
using namespace recreo::test;

class SetFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    static QByteArray grid(const QByteArrayList &rows)
    {
        QByteArray text;
        for (int row = 0; row < Wall::rows; ++row)
            text += rows.value(row).leftJustified(Wall::columns, '.') + '\n';
        return text;
    }

    static QByteArray level(const QByteArrayList &bricks, const QByteArrayList &bonuses = {},
                            const QByteArray &name = "One")
    {
        return "Level:\nAna\n" + name + "\nBricks:\n" + grid(bricks) + "Bonus:\n" + grid(bonuses);
    }

    SetFile read(const QByteArray &text, const QString &name = "Mine") const
    {
        return readSetFile(writeFile(m_folder->filePath(name), text));
    }

    Wall converted(const QByteArrayList &bricks, const QByteArrayList &bonuses = {}) const
    {
        return read(level(bricks, bonuses)).set.levels.at(0).wall;
    }

    QString faultIn(const QByteArray &text) const
    {
        const SetFile file = read(text);
        return file.fault && file.set.levels.empty() ? describe(*file.fault, Translator(Language::English)) : QString();
    }

private slots:
    void init() { m_folder.emplace(); }

    void aWallNeedsABlueBrickWithinReach()
    {
        QCOMPARE(check(wallOf({"GRP*"}))->cause, WallFault::Cause::NoBlueBrick);
        QVERIFY(!check(wallOf({"BG#", "#G#"})));
        // A diagonal is no way in, and the ceiling is no way round.
        QCOMPARE(check(wallOf({"B#.B", "#.."}))->cells, (std::vector<Cell>{{0, 0}}));
        QCOMPARE(check(wallOf({"B", "##############"}, 16))->cause, WallFault::Cause::WalledOff);
    }

    void aStoredSetNeverOutgrowsWhatAFileHolds()
    {
        Database database(m_folder->path());
        SetRepository sets(database);
        const Level level{"One", "Ana", wallOf({"B"})};
        const SetId full = sets.add({"Full", std::vector(LevelSet::maxLevels, level)}).id;
        const LevelId first = sets.load(full)->levelIds.front();
        sets.setDeleted(first, true);
        sets.append(full, level);
        sets.setDeleted(first, false);
        QCOMPARE(std::ssize(sets.load(full)->levelIds), LevelSet::maxLevels);
        QCOMPARE(sets.load(sets.find("Full (2)").value())->levelIds, std::vector{first});
    }

    void eachLetterBecomesItsBrick()
    {
        QCOMPARE(converted({"E#@*.Alw 5", "", "abcdefghijk", "vxyz!"}), wallOf({"###*", "", "BBBBBBBBBBB", "BBBBB"}));
    }

    void aBonusMakesOnlyAPlainBrickPink() { QCOMPARE(converted({"aa.E*"}, {".?+b5"}), wallOf({"BP.#*"})); }

    void walledOffBlueBricksBecomeGreen() { QCOMPARE(converted({"a#a", "#"}), wallOf({"G#B", "#"})); }

    void aLevelAlwaysKeepsABlueBrickWithinReach()
    {
        QCOMPARE(converted({"a#aa", "#"}, {"..??"}), wallOf({"G#BP", "#"}));
        QCOMPARE(converted({"**"}), wallOf({"B*"}));
    }

    void aLevelWithNothingToBreakIsSkippedAndNamed()
    {
        Database database(m_folder->path());
        const ImportReport report =
            importSets(database, {read(level({"a"}) + level({"a#", "#"}, {}, "Vault") + level({}, {}, ""))});
        QCOMPARE(report.addedLevels, 1);
        QCOMPARE(report.details({}), (QStringList{"Mine: skipped level 2, “Vault”, which has nothing to break.",
                                                  "Mine: skipped level 3, which has nothing to break."}));
    }

    void filesAsTheyAreReallySavedReadTheSame()
    {
        const QByteArray clean = level({"ab*E"}, {".?"}, "Pel\xe9") + level({"k"}, {}, "");
        const LevelSet expected = read(clean).set;
        QCOMPARE(expected.titleOf(0, {}), "Pelé");
        QCOMPARE(expected.titleOf(1, {}), "Level 2");
        QCOMPARE(expected.levels[0].author, "Ana");

        const auto with = [&](const char *before, const char *after) {
            return QByteArray(clean).replace(before, after);
        };
        for (const QByteArray &text :
             QByteArrayList{"Version: 1.00\n" + clean, "\n" + clean + "\n \n\n", clean.chopped(1), with("\n", "\r\n"),
                            with("\n", "\r"), with(".\n", ".a\n"), with("\n", "  \n"), with("\n", "\n  "),
                            with("Level:", "\nLEVEL:"), with(".\n", ".\n\n"),
                            "\xef\xbb\xbf" + QString::fromLatin1(clean).toUtf8()})
            QCOMPARE(read(text).set, expected);
    }

    void aFaultNamesItsCauseAndPlace()
    {
        const QByteArray good = level({"a"});
        QCOMPARE(faultIn("Dear diary"), "Line 1: an LBreakout set should have “Level:” here.");
        QCOMPARE(faultIn(good + QByteArray(good).replace("Bonus:", "Extra:")),
                 "Line 64: an LBreakout set should have “Bonus:” here.");
        QCOMPARE(faultIn(QByteArray(good).replace("a...", "a")), "Line 5: each grid needs 18 rows of 14 characters.");
        QCOMPARE(faultIn(good.chopped(30)), "Line 39: the file ends in the middle of a level.");
        QCOMPARE(faultIn(""), "It has no levels.");
        QCOMPARE(faultIn(level({"E"})), "None of its levels has a brick to break.");
        QVERIFY(faultIn(level({"a"}, {}, QByteArray(400, 'n'))).startsWith("Level 1: its name"));
        QVERIFY(faultIn(good.repeated(5001)).contains("more than 5000 levels"));
        QVERIFY(faultIn(QByteArray(9 << 20, ' ')).contains("larger than 8 MiB"));
        QVERIFY(faultIn("{\n\"format\": }").startsWith("Line 2: this is not valid JSON"));
        QCOMPARE(faultIn("{}"), "It is not a set of Bricks levels.");
        QCOMPARE(readSetFile(m_folder->path()).fault->cause, FileFault::Cause::Unreadable);
    }

    void anExportedSetComesBackWhole()
    {
        const LevelSet set{"Año <b>1</b>", {{"日本", "Zoë", wallOf({"BGRP*#"})}, {{}, {}, wallOf({"B"}, 17)}}};
        const QString path = m_folder->filePath("set.json");
        QVERIFY(!writeSetFile(path, set));
        QCOMPARE(readSetFile(path).set, set);

        const QByteArray text = readFile(path);
        QCOMPARE(read("\xef\xbb\xbf" + text).set, set);
        QVERIFY(faultIn(QByteArray(text).replace("BGRP", "GGRP")).startsWith("Level 1: Add at least one blue brick"));
        QVERIFY(faultIn(QByteArray(text).replace("B....", "B..?.")).startsWith("Level 2: “rows”"));
        QVERIFY(faultIn(QByteArray(text).replace("\"version\": 1", "\"version\": 2")).startsWith("A newer Recreo"));
        QVERIFY(writeSetFile(m_folder->filePath("missing/set.json"), set));
    }

    void importingTwiceAddsNothingButANamesakeIsKept()
    {
        Database database(m_folder->path());
        const std::vector files{read(level({"a"})), read(level({"aa"}))};
        QCOMPARE(importSets(database, files).addedSets, 2);
        const ImportReport again = importSets(database, files);
        QCOMPARE(again.addedSets, 0);
        QCOMPARE(again.knownSets, 2);
        QCOMPARE(SetRepository(database).all().back().name, "Mine (2)");
    }

    void aDeletedSetComesBackBesideItsNamesake()
    {
        Database database(m_folder->path());
        SetRepository sets(database);
        const SetId first = sets.add(*setOf(wallOf({"B"}))).id;
        sets.setDeleted(first, true);
        QCOMPARE(sets.add({"TEST", {}}).name, "TEST");
        sets.setDeleted(first, false);
        QCOMPARE(sets.load(first)->contents.name, "Test (2)");
        QCOMPARE(sets.load(first)->contents.levels.size(), 1U);
    }
};

RECREO_SUITE(SetFileTest)
#include "SetFileTest.moc"
