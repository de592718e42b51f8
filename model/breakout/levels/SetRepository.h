#pragma once

#include "model/breakout/levels/SetSearch.h"

namespace recreo {
class Database;
}

namespace recreo::breakout {

enum class SetId : qint64 {};
enum class LevelId : qint64 {};

enum class Shift { Earlier = -1, Later = 1 };

struct SetSummary {
    SetId id{};
    QString name;
    int levelCount = 0;
};

struct StoredSet {
    LevelSet contents;
    /// One for each level.
    std::vector<LevelId> levelIds;
};

/// The sets that users made or imported. Names differ, ignoring case. What is deleted is only hidden, and can return.
class SetRepository {
public:
    explicit SetRepository(Database &database) : m_database(database) {}

    struct Added {
        SetId id{};
        QString name;
        /// False if the same set was there already.
        bool isNew = true;
    };

    /// By name.
    std::vector<SetSummary> all() const;
    /// Those whose own name matches come first.
    std::vector<SetSummary> matching(const SetSearch &search) const;
    std::optional<SetId> find(const QString &name) const;
    std::optional<StoredSet> load(SetId id) const;

    /// A name that is taken gets a number: "Maze (2)".
    Added add(const LevelSet &set);
    /// As add(), but it adds nothing if an earlier call stored the same set.
    Added addOnce(const LevelSet &set);
    /// An empty set is added if none has that name.
    SetId findOrAdd(const QString &name);
    void rename(SetId id, const QString &name);
    void setDeleted(SetId id, bool deleted);

    /// At the end of the set, which comes back if it was deleted meanwhile.
    LevelId append(SetId set, const Level &level);
    /// The level and its set come back if they were deleted meanwhile.
    void update(LevelId id, const Level &level);
    /// Trades places with its neighbor, if it has one that way.
    void shift(LevelId id, Shift way);
    void setDeleted(LevelId id, bool deleted);

private:
    /// The first of "name", "name (2)" and so on that no set has, or whose set `accepts`.
    template <typename Predicate>
    QString firstName(const QString &name, Predicate accepts) const;
    /// Moves the level to a new set if its own is now past the limit, which no file or saved game may be.
    void spillIfOverfull(LevelId id);
    void insertLevels(SetId set, const std::vector<Level> &levels);

    Database &m_database;
};

} // namespace recreo::breakout
