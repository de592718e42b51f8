#include "model/arcade/storage/Migrations.h"

#include "model/arcade/storage/Database.h"

#include <QDir>
#include <QLockFile>
#include <QResource>

using namespace Qt::StringLiterals;

namespace recreo {
namespace {

constexpr int applicationId = 0x52435245; // "RCRE"

QFileInfoList migrationFiles()
{
    return QDir(u":/migrations"_s).entryInfoList(QDir::Files, QDir::Name);
}

int numberOf(const QFileInfo &migration)
{
    return migration.fileName().section(u'_', 0, 0).toInt();
}

int checkedSchemaVersion(Database &database)
{
    Statement header = database.run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                                    "FROM pragma_application_id, pragma_user_version");
    header.next();
    const int version = header.get<int>(1);
    const bool isEmpty = version == 0 && header.get<int>(2) == 0;
    if (version > latestSchemaVersion())
        throw StorageError(StorageError::Cause::Newer, database.path());
    if (!isEmpty && header.get<int>(0) != applicationId)
        throw StorageError(StorageError::Cause::Damaged, database.path());
    return version;
}

void applyMigration(Database &database, const QFileInfo &migration)
{
    // QtSql takes one statement at a time, and triggers hold semicolons, so a blank line parts statements.
    const QString script = QString::fromUtf8(QResource(migration.filePath()).uncompressedData());
    for (const QString &statement : script.trimmed().split(u";\n\n"_s))
        database.run(statement);
    database.run(u"PRAGMA user_version = %1"_s.arg(numberOf(migration)));
}

} // namespace

bool isRecreoDatabase(const QString &path)
{
    constexpr int applicationIdOffset = 68;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(applicationIdOffset) &&
           file.read(sizeof applicationId).toHex().toInt(nullptr, 16) == applicationId;
}

int latestSchemaVersion()
{
    return numberOf(migrationFiles().constLast());
}

void migrate(Database &database)
{
    if (checkedSchemaVersion(database) == latestSchemaVersion())
        return;

    // Neither the copy nor the switch to WAL can run in a transaction, so copies that start together queue here.
    QLockFile turn(database.path() + ".lock"_L1);
    if (!turn.lock())
        throw StorageError(StorageError::Cause::Unwritable, database.path());
    const int version = checkedSchemaVersion(database);
    if (version == latestSchemaVersion())
        return;

    if (version > 0) {
        database.verify();
        const QString copy = u"%1.version-%2"_s.arg(database.path(), QString::number(version));
        QFile::remove(copy);
        database.run("VACUUM INTO ?", copy);
    }
    database.run("PRAGMA journal_mode = WAL");
    database.transact([&] {
        database.run(u"PRAGMA application_id = %1"_s.arg(applicationId));
        for (const QFileInfo &migration : migrationFiles()) {
            if (numberOf(migration) > version)
                applyMigration(database, migration);
        }
    });
}

} // namespace recreo
