-- A name on the web pages. Once it is released it has no key, and the next to claim it takes its levels too.
CREATE TABLE web_authors (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    key_hash BLOB UNIQUE
);

-- deleted_change is the level's stamp after its author deleted it. They cannot bring back what an administrator did.
CREATE TABLE web_levels (
    level_id INTEGER PRIMARY KEY REFERENCES candy_levels ON DELETE CASCADE,
    author_id INTEGER NOT NULL REFERENCES web_authors,
    deleted_change INTEGER
);

CREATE INDEX web_levels_by_author ON web_levels (author_id);

CREATE VIEW web_live_levels AS
SELECT level_id, author_id FROM web_levels JOIN candy_levels ON id = level_id WHERE deleted_at IS NULL;

-- A form that is not saved yet. writer is the page that stored it last, and the newest draft has the highest rowid.
CREATE TABLE web_drafts (
    author_id INTEGER NOT NULL REFERENCES web_authors,
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    title TEXT NOT NULL,
    form BLOB NOT NULL,
    UNIQUE (author_id, id)
);
