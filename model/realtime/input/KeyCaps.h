#pragma once

#include <QJsonObject>
#include <QLocale>
#include <QMap>

namespace recreo::realtime {

/// What is printed on the key at each place. Qt cannot be asked, so it is learnt from the keys that are pressed.
class KeyCaps {
public:
    /// Starts from the usual keyboard of that territory.
    explicit KeyCaps(QLocale::Territory territory = QLocale::system().territory());

    Qt::Key at(Qt::Key place) const { return m_caps.value(place, place); }
    /// Says whether this was news.
    bool learn(Qt::Key place, Qt::Key cap);

    QJsonObject toJson() const;
    void restore(const QJsonObject &saved);

private:
    QMap<Qt::Key, Qt::Key> m_caps;
};

} // namespace recreo::realtime
