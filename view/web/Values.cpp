#include "view/web/Values.h"

namespace recreo::web {

Values &Values::text(const char *name, const QString &text)
{
    if (text.isEmpty())
        return flag(name, false);
    m_data[name] = text.toStdString();
    return *this;
}

Values &Values::flag(const char *name, bool isOn)
{
    m_data[name] = isOn;
    return *this;
}

Values &Values::section(const char *name, Values values)
{
    m_data[name] = std::move(values.m_data);
    return *this;
}

Values &Values::append(const char *name, Values item)
{
    constexpr std::size_t usualLength = 12;
    if (!m_data.get(name))
        m_data[name] = kainjow::mustache::data::type::list;
    // The library's own push_back() makes a deep copy of the item, and one of each earlier item as the list grows.
    auto &items = const_cast<kainjow::mustache::list &>(m_data[name].list_value());
    items.reserve(usualLength);
    items.push_back(std::move(item.m_data));
    return *this;
}

} // namespace recreo::web
