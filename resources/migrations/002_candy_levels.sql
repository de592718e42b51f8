-- All levels share one order, by position, and the path is those of them that are on_path. Positions are far apart,
-- so a move rewrites one row. A deleted level keeps its row and its scores until it is purged.
-- revision counts edits of the level itself. change is a store-wide stamp, renewed by any write to the row.
CREATE TABLE candy_levels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    change INTEGER NOT NULL,
    position INTEGER NOT NULL,
    on_path INTEGER NOT NULL,
    deleted_at INTEGER,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    board_rows INTEGER NOT NULL,
    board_columns INTEGER NOT NULL,
    colors INTEGER NOT NULL,
    max_moves INTEGER NOT NULL,
    min_score INTEGER NOT NULL,
    objectives BLOB NOT NULL
);

CREATE UNIQUE INDEX candy_levels_by_name ON candy_levels (name_key) WHERE deleted_at IS NULL;

CREATE INDEX candy_levels_by_position ON candy_levels (position);

CREATE INDEX candy_levels_by_change ON candy_levels (change);

CREATE INDEX candy_levels_on_path ON candy_levels (position) WHERE on_path AND deleted_at IS NULL;

CREATE INDEX candy_levels_deleted ON candy_levels (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE VIEW candy_path AS SELECT * FROM candy_levels WHERE on_path AND deleted_at IS NULL;

-- Totals, so that nobody has to count rows.
CREATE TABLE candy_level_store (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    level_count INTEGER NOT NULL DEFAULT 0,
    path_length INTEGER NOT NULL DEFAULT 0,
    last_change INTEGER NOT NULL DEFAULT 0,
    last_purged_change INTEGER NOT NULL DEFAULT 0,
    shipped_digest BLOB NOT NULL DEFAULT x''
);

INSERT INTO candy_level_store (id) VALUES (1);

CREATE TRIGGER candy_level_added AFTER INSERT ON candy_levels BEGIN
    UPDATE candy_level_store
    SET level_count = level_count + 1, path_length = path_length + NEW.on_path, last_change = NEW.change;
END;

CREATE TRIGGER candy_level_changed AFTER UPDATE ON candy_levels BEGIN
    UPDATE candy_level_store
    SET level_count = level_count + (NEW.deleted_at IS NULL) - (OLD.deleted_at IS NULL),
        path_length = path_length + (NEW.on_path AND NEW.deleted_at IS NULL) - (OLD.on_path AND OLD.deleted_at IS NULL),
        last_change = max(last_change, NEW.change);
END;

-- A shipped level is known by its name in the campaign file. as_installed tells whether anyone has edited it.
CREATE TABLE candy_shipped_levels (
    name TEXT PRIMARY KEY,
    level_id INTEGER NOT NULL UNIQUE REFERENCES candy_levels,
    as_installed TEXT NOT NULL
);
