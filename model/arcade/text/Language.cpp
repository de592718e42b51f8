#include "model/arcade/text/Language.h"

using namespace Qt::StringLiterals;

namespace recreo {

QString languageCode(Language language)
{
    return language == Language::Spanish ? u"es"_s : u"en"_s;
}

std::optional<Language> languageFromCode(QStringView code)
{
    const QString base = code.trimmed().toString().replace(u'_', u'-').section(u'-', 0, 0).toLower();
    for (const Language language : {Language::English, Language::Spanish}) {
        if (base == languageCode(language))
            return language;
    }
    return std::nullopt;
}

Language systemLanguage()
{
    for (const QString &code : QLocale::system().uiLanguages()) {
        if (const auto language = languageFromCode(code))
            return *language;
    }
    return Language::English;
}

QLocale localeOf(Language language)
{
    const QLocale usual(languageCode(language));
    return QLocale::system().language() == usual.language() ? QLocale::system() : usual;
}

} // namespace recreo
