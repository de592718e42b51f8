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
    // Where four digits go ungrouped, as in Spain, Qt 6.4 writes nine million as "9000.000".
    // Argentina has the same separators and always groups.
    const QLocale usual(language == Language::Spanish ? u"es_AR"_s : u"en_US"_s);
    const QLocale system = QLocale::system();
    const bool alwaysGroups = system.toString(1000).contains(system.groupSeparator());
    return system.language() == usual.language() && alwaysGroups ? system : usual;
}

} // namespace recreo
