#pragma once

#include "model/arcade/text/Language.h"

#include <memory>

class QTranslator;

namespace recreo {

/// What the model words its faults and descriptions with. Cheap to copy, and safe on any thread.
class Translator {
public:
    /// Speaks whichever language the application has at the time of each call.
    Translator() = default;
    /// Always speaks `language`, for a server that answers in several at once.
    explicit Translator(Language language);

    /// As QCoreApplication::translate(). Pass literals, so that lupdate finds them.
    QString translate(const char *context, const char *text, const char *disambiguation = nullptr, int n = -1) const;
    QLocale locale() const { return m_locale.value_or(QLocale()); }

private:
    friend class ApplicationLanguage;

    std::shared_ptr<QTranslator> m_catalogue;
    std::optional<QLocale> m_locale;
};

} // namespace recreo
