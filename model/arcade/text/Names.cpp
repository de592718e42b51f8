#include "model/arcade/text/Names.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace recreo {

QString tidyName(const QString &typed)
{
    QString name = typed.normalized(QString::NormalizationForm_C);
    name.removeIf([](QChar c) { return c.category() == QChar::Other_Control && !c.isSpace(); });
    const auto isBlank = [](QChar c) { return c.isSpace() || c.category() == QChar::Other_Format; };
    return std::ranges::all_of(std::as_const(name), isBlank) ? QString() : name.simplified();
}

qsizetype characterCount(QStringView text)
{
    return std::ranges::count_if(text, [](QChar c) { return !c.isLowSurrogate(); });
}

QString cutName(const QString &name, qsizetype maxLength)
{
    return QString::fromStdU32String(name.toStdU32String().substr(0, maxLength)).trimmed();
}

QString numberedName(const QString &name, int number, qsizetype maxLength)
{
    static const QRegularExpression oldNumber(uR"( \(\d{1,6}\)$)"_s);
    const QString suffix = u" (%1)"_s.arg(number);
    return cutName(QString(name).remove(oldNumber), maxLength - suffix.size()) + suffix;
}

QString caseKey(const QString &name)
{
    return name.toCaseFolded().normalized(QString::NormalizationForm_C);
}

QString searchKey(const QString &name)
{
    QString key = name.normalized(QString::NormalizationForm_KD);
    key.removeIf([](QChar c) { return c.category() == QChar::Mark_NonSpacing; });
    return std::move(key).toCaseFolded();
}

} // namespace recreo
