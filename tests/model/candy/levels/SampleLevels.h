#pragma once

#include "model/arcade/Random.h"
#include "model/arcade/storage/Database.h"
#include "model/candy/levels/store/LevelRepository.h"

#include <QStringList>
#include <QTemporaryDir>

namespace recreo::test {

inline candy::Level sampleLevel(const QString &name, int minScore = 4000)
{
    using enum candy::Color;
    return {name, 8, 8, {Yellow, Blue, Green, Red}, 20, minScore, {{candy::Objective::Type::Explosions, Red, 3, 500}}};
}

/// Short and from few letters, so that names share parts, and differ in case and accents alone.
inline QString randomName(Random &random)
{
    const QStringList parts{"a", "Á", "b", "n", "Ñ", "%", "_", "1", "20", "ß", "糖", "🍬", "\"", "\\", "a b"};
    QString name;
    for (int length = 1 + random.below(6); length > 0; --length)
        name += parts[random.below(int(parts.size()))];
    return name;
}

/// A database with no levels, in a folder of its own.
struct EmptyStore {
    QTemporaryDir folder;
    Database database{folder.path()};
    candy::LevelRepository levels{database};

    EmptyStore() { database.run("PRAGMA synchronous = OFF"); }

    candy::LevelId add(const QString &name) { return levels.add(sampleLevel(name), true); }

    QStringList names() const
    {
        QStringList names;
        for (const candy::StoredLevel &stored : levels.all())
            names << stored.level.name;
        return names;
    }
};

} // namespace recreo::test
