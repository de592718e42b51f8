#include "model/breakout/levels/SetSearch.h"

#include "model/arcade/text/Names.h"

namespace recreo::breakout {

SetSearch::SetSearch(const QString &typed) : m_key(searchKey(tidyName(typed))) {}

bool SetSearch::matches(const QString &text) const
{
    return searchKey(text).contains(m_key);
}

std::optional<int> SetSearch::findIn(const LevelSet &set, const Translator &translator) const
{
    if (matches(set.title(translator)))
        return 0;
    for (int index = 0; index < std::ssize(set.levels); ++index) {
        const Level level = set.editableLevel(index, translator);
        if (matches(level.name) || matches(level.author))
            return index;
    }
    return std::nullopt;
}

} // namespace recreo::breakout
