#pragma once

class QString;

namespace recreo {

class Database;

/// Reads only the mark in its header.
bool isRecreoDatabase(const QString &path);

/// The number of the last file in `resources/migrations`.
int latestSchemaVersion();

/// Applies the migrations that `database` lacks, all or none, after keeping a copy of it.
/// It writes nothing to a file that is damaged, another program's or a newer release's.
void migrate(Database &database);

} // namespace recreo
