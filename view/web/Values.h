#pragma once

#include <QString>

#include <kainjow/mustache.hpp>

namespace recreo::web {

/// What fills a template. Text is escaped on its way into the page.
class Values {
public:
    /// Empty text also skips a section of that name.
    Values &text(const char *name, const QString &text);
    Values &number(const char *name, qint64 number) { return text(name, QString::number(number)); }
    Values &flag(const char *name, bool isOn);
    /// Shows the section of that name once.
    Values &section(const char *name, Values values);
    /// Shows the section of that name once more.
    Values &append(const char *name, Values item);

    const kainjow::mustache::data &data() const { return m_data; }

private:
    kainjow::mustache::data m_data;
};

} // namespace recreo::web
