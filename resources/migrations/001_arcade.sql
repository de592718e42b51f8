-- AUTOINCREMENT, so that a running copy never mistakes a new player for a deleted one.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    last_visit INTEGER NOT NULL
);

CREATE TABLE high_scores (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player_id, game)
);

CREATE TABLE saves (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    slot TEXT NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (player_id, game, slot)
);

-- An empty language follows the system.
CREATE TABLE settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    language TEXT NOT NULL,
    music_volume INTEGER NOT NULL,
    effects_volume INTEGER NOT NULL,
    reduce_motion INTEGER NOT NULL,
    full_screen INTEGER NOT NULL
);
