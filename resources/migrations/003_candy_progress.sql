-- round_score is the best in the player's current round, or NULL if the level is not yet passed in it.
CREATE TABLE candy_passes (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    level_id INTEGER NOT NULL REFERENCES candy_levels ON DELETE CASCADE,
    best_score INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    round_score INTEGER,
    PRIMARY KEY (player_id, level_id)
) WITHOUT ROWID;

CREATE INDEX candy_passes_by_level ON candy_passes (level_id);

CREATE TABLE candy_rounds (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    round INTEGER NOT NULL
);

-- An attempt holds its own copy of the level and outlives it, so level_id is no foreign key.
-- is_open marks the one that was on screen when the program closed.
CREATE TABLE candy_attempts (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    level_id INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    document TEXT NOT NULL,
    UNIQUE (player_id, level_id)
);
