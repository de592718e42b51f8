#include "model/arcade/text/ApplicationLanguage.h"

#include <QCoreApplication>
#include <QLibraryInfo>

using namespace Qt::StringLiterals;

namespace recreo {

void ApplicationLanguage::set(Language language)
{
    if (m_language == language)
        return;
    m_language = language;
    QLocale::setDefault(localeOf(language));

    QCoreApplication::removeTranslator(&m_qt);
    if (m_qt.load(u"qtbase_"_s + languageCode(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);

    m_recreo = Translator(language); // The old catalogue uninstalls itself.
    QCoreApplication::installTranslator(m_recreo.m_catalogue.get());
}

} // namespace recreo
