#include "model/breakout/levels/LevelSet.h"

#include "model/breakout/files/SetJson.h"

#include <QJsonDocument>
#include <QResource>

namespace recreo::breakout {
namespace {

// The names in resources/breakout/originals.json, where lupdate does not look.
[[maybe_unused]] constexpr std::array shippedNames{
    QT_TRANSLATE_NOOP("ShippedLevels", "Recreo Originals"), QT_TRANSLATE_NOOP("ShippedLevels", "First Light"),
    QT_TRANSLATE_NOOP("ShippedLevels", "Little Visitor"),   QT_TRANSLATE_NOOP("ShippedLevels", "Sweetheart"),
    QT_TRANSLATE_NOOP("ShippedLevels", "Staircase"),        QT_TRANSLATE_NOOP("ShippedLevels", "Short Fuse"),
    QT_TRANSLATE_NOOP("ShippedLevels", "Temple"),           QT_TRANSLATE_NOOP("ShippedLevels", "Sailing Home"),
    QT_TRANSLATE_NOOP("ShippedLevels", "Butterfly"),        QT_TRANSLATE_NOOP("ShippedLevels", "Comet"),
    QT_TRANSLATE_NOOP("ShippedLevels", "Honey Pots"),       QT_TRANSLATE_NOOP("ShippedLevels", "Crown Jewels"),
    QT_TRANSLATE_NOOP("ShippedLevels", "Switchback"),       QT_TRANSLATE_NOOP("ShippedLevels", "Minefield"),
    QT_TRANSLATE_NOOP("ShippedLevels", "The Keep"),         QT_TRANSLATE_NOOP("ShippedLevels", "Clockwork"),
    QT_TRANSLATE_NOOP("ShippedLevels", "Pinball"),          QT_TRANSLATE_NOOP("ShippedLevels", "Labyrinth"),
    QT_TRANSLATE_NOOP("ShippedLevels", "Last Stand"),
};

QString shownName(const LevelSet &set, const QString &name, const Translator &translator)
{
    return set.isShipped ? translator.translate("ShippedLevels", qUtf8Printable(name)) : name;
}

} // namespace

QString LevelSet::title(const Translator &translator) const
{
    return shownName(*this, name, translator);
}

QString LevelSet::titleOf(int index, const Translator &translator) const
{
    if (levels[index].name.isEmpty())
        return translator.translate("LevelSet", "Level %1").arg(index + 1);
    return shownName(*this, levels[index].name, translator);
}

Level LevelSet::editableLevel(int index, const Translator &translator) const
{
    Level level = levels[index];
    level.name = shownName(*this, level.name, translator);
    return level;
}

LevelSet LevelSet::editableCopy(const Translator &translator) const
{
    LevelSet copy{title(translator), {}};
    for (int index = 0; index < std::ssize(levels); ++index)
        copy.levels.push_back(editableLevel(index, translator));
    return copy;
}

LevelSet shippedSet()
{
    const QByteArray text = QResource(QStringLiteral(":/breakout/originals.json")).uncompressedData();
    LevelSet set = setFromJson(QJsonDocument::fromJson(text).object());
    set.isShipped = true;
    return set;
}

} // namespace recreo::breakout
