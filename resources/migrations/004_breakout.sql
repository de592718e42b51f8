-- The sets that users made or imported for Bricks. A deleted row stays, so that deleting can be undone.
CREATE TABLE breakout_sets (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
);

CREATE UNIQUE INDEX breakout_sets_by_name ON breakout_sets (name_key) WHERE NOT deleted;

-- The bricks are 18 lines of 14 letters.
CREATE TABLE breakout_levels (
    id INTEGER PRIMARY KEY,
    set_id INTEGER NOT NULL REFERENCES breakout_sets,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    author TEXT NOT NULL,
    bricks TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX breakout_levels_by_set ON breakout_levels (set_id, position, deleted);
