-- Where each account stands in each exercise that it has tried. The first pass stands, whatever comes after it.
CREATE TABLE work (
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    exercise   TEXT NOT NULL,
    tries      INTEGER NOT NULL, -- up to that pass
    started_at INTEGER NOT NULL,
    passed_at  INTEGER,
    failure    TEXT,             -- JSON, as in course/checker.rs: the last one, until it is passed
    PRIMARY KEY (account, exercise)
) STRICT, WITHOUT ROWID;

-- Homework of the mode 'exercises' names them here, between commas, and has no game.
ALTER TABLE contests ADD COLUMN exercises TEXT;
-- An archived class's work on the exercises counts up to this.
ALTER TABLE classes ADD COLUMN archived_at INTEGER;
-- How many times a bot may play its games.
ALTER TABLE contests ADD COLUMN runs INTEGER NOT NULL DEFAULT 1;
