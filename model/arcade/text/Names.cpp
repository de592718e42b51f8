#include "model/arcade/text/Names.h"

#include <algorithm>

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
