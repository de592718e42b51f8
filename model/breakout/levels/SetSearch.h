#pragma once

#include "model/breakout/levels/LevelSet.h"

namespace recreo::breakout {

/// What a user typed to find a set by its name, or by a level's name or author. Case and accents do not count.
class SetSearch {
public:
    SetSearch() = default;
    explicit SetSearch(const QString &typed);

    /// It then matches everything.
    bool isEmpty() const { return m_key.isEmpty(); }
    bool matches(const QString &text) const;
    /// The first level that matches, or the very first if the set's own name does.
    std::optional<int> findIn(const LevelSet &set, const Translator &translator) const;

private:
    QString m_key;
};

} // namespace recreo::breakout
