#pragma once

#include <QHash>
#include <QString>

namespace recreo::web {

struct Asset {
    QByteArray contentType;
    QByteArray bytes;
};

/// The embedded styles, scripts and pictures, by their paths under "/static".
QHash<QString, Asset> loadAssets();

} // namespace recreo::web
