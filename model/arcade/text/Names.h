#pragma once

#include <QString>

namespace recreo {

/// A name as it is stored: composed, on one line, with no stray spaces. Empty if nothing of it is visible.
QString tidyName(const QString &typed);
/// Counts what users call characters: one outside the basic plane is not two.
qsizetype characterCount(QStringView text);
/// The first `maxLength` characters.
QString cutName(const QString &name, qsizetype maxLength);

inline constexpr int firstNameNumber = 2;
/// "Mochi (2)" for "Mochi" or "Mochi (7)", cut to fit in `maxLength` characters.
QString numberedName(const QString &name, int number, qsizetype maxLength);

/// Equal for names that differ only in letter case.
QString caseKey(const QString &name);
/// Equal for names that differ only in letter case and accents.
QString searchKey(const QString &name);

} // namespace recreo
