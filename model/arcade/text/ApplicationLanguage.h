#pragma once

#include "model/arcade/text/Translator.h"

#include <QTranslator>

namespace recreo {

/// Sets the language of tr(), of Qt's own texts and of QLocale(), for as long as it lives.
class ApplicationLanguage {
public:
    explicit ApplicationLanguage(Language language) { set(language); }

    void set(Language language);

private:
    std::optional<Language> m_language;
    Translator m_recreo;
    QTranslator m_qt;
};

} // namespace recreo
