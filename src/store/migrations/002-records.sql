-- A session remembers these two counters, and ends when the one that it depends on has moved.
ALTER TABLE accounts ADD COLUMN access_serial INTEGER NOT NULL DEFAULT 0;   -- resets and suspensions
ALTER TABLE accounts ADD COLUMN password_serial INTEGER NOT NULL DEFAULT 0; -- new passwords

-- Format 1 kept no joining dates, so its members count from their account's creation.
ALTER TABLE members ADD COLUMN joined_at INTEGER NOT NULL DEFAULT 0;
UPDATE members SET joined_at = (SELECT created_at FROM accounts WHERE id = account);

-- `rules` is the game's version, and `mode_rules` the mode's.
ALTER TABLE plays ADD COLUMN mode TEXT NOT NULL DEFAULT 'race';
ALTER TABLE plays ADD COLUMN mode_rules INTEGER NOT NULL DEFAULT 1;
ALTER TABLE plays ADD COLUMN start BLOB; -- a rescue's first board, as in game/opening.rs

-- Rebuilt so that what may have to change is an index or can be NULL, which needs no further rebuilding.
CREATE TABLE new_contests (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    class    INTEGER NOT NULL REFERENCES classes,
    game     TEXT,
    size     TEXT,
    mode     TEXT NOT NULL,
    rules    INTEGER NOT NULL, -- the version of how its mode deals and adds up
    bots     INTEGER NOT NULL,
    games    INTEGER NOT NULL, -- rounds, attempts or games for each bot
    boards   INTEGER NOT NULL DEFAULT 1, -- games in each of those
    duration INTEGER,          -- of a round; NULL for homework
    progress TEXT NOT NULL,    -- JSON: phase, seeds, starts and freeze
    ended    INTEGER NOT NULL DEFAULT 0,
    recorded INTEGER NOT NULL DEFAULT 0 -- whether `results` holds its result; a start fills in those that lack one
) STRICT;
INSERT INTO new_contests (id, name, name_key, class, game, size, mode, rules, bots, games, duration, progress, ended)
SELECT id, name, name_key, class, game, size, 'race', 1, bots, games, duration, progress, ended FROM contests;
DROP TABLE contests;
ALTER TABLE new_contests RENAME TO contests;
CREATE UNIQUE INDEX contests_by_name ON contests (name_key, class);
CREATE INDEX contests_by_class ON contests (class);
CREATE INDEX contests_unrecorded ON contests (id) WHERE NOT recorded;

-- An ended contest's result. A row names nobody, so it stays when its students are removed or deleted.
CREATE TABLE results (
    contest      INTEGER NOT NULL REFERENCES contests,
    team         INTEGER NOT NULL, -- as in `entries`
    class        INTEGER NOT NULL REFERENCES classes, -- the class that it played for
    score        REAL NOT NULL,    -- as shown and graded
    points       INTEGER NOT NULL, -- what it is ranked by, before any mean or rounding
    tiebreak     INTEGER NOT NULL,
    reached_at   INTEGER NOT NULL,
    largest_tile INTEGER,
    counts       INTEGER NOT NULL, -- whether any game of theirs isn't void
    PRIMARY KEY (contest, team)
) STRICT, WITHOUT ROWID;

CREATE INDEX entries_by_account ON entries (account);
CREATE INDEX tokens_by_account ON tokens (account);
CREATE INDEX audit_by_subject ON audit (subject) WHERE subject IS NOT NULL;
CREATE INDEX audit_by_actor ON audit (actor) WHERE actor IS NOT NULL;
CREATE INDEX accounts_by_creator ON accounts (created_by) WHERE created_by IS NOT NULL;
