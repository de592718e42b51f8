#include "model/arcade/text/Translator.h"

#include <QCoreApplication>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace recreo {

Translator::Translator(Language language) : m_catalogue(std::make_shared<QTranslator>()), m_locale(localeOf(language))
{
    if (!m_catalogue->load(u":/translations/recreo_%1.qm"_s.arg(languageCode(language))))
        qFatal("The translations were not built into this program");
}

QString Translator::translate(const char *context, const char *text, const char *disambiguation, int n) const
{
    if (!m_catalogue)
        return QCoreApplication::translate(context, text, disambiguation, n);

    QString result = m_catalogue->translate(context, text, disambiguation, n);
    if (result.isEmpty())
        result = QString::fromUtf8(text);
    if (n >= 0)
        result.replace("%Ln"_L1, locale().toString(n)).replace("%n"_L1, QString::number(n));
    return result;
}

} // namespace recreo
