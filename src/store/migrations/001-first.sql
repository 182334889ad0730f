-- Times are milliseconds since 1970 in UTC. A *_key column holds a name folded for comparing.

PRAGMA application_id = 1380270930; -- "RECR"

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE accounts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    login      TEXT NOT NULL UNIQUE,
    login_key  TEXT NOT NULL,
    alias      TEXT NOT NULL,
    alias_key  TEXT NOT NULL UNIQUE,
    role       TEXT NOT NULL CHECK (role IN ('student', 'teacher', 'admin')),
    password   TEXT, -- an argon2 hash
    code       TEXT, -- the unused one-time code, readable because slips can be reprinted
    suspended  INTEGER NOT NULL DEFAULT 0,
    language   TEXT,
    look       TEXT,
    letters    TEXT,
    left_as    TEXT, -- the name under which it last left a class ('' if none), to tell who a later list's id means
    created_by INTEGER REFERENCES accounts ON DELETE SET NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX accounts_by_login_key ON accounts (login_key);

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    public_key  TEXT NOT NULL,
    added_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX keys_by_account ON keys (account);

CREATE TABLE tokens (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    hash       BLOB NOT NULL UNIQUE,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE quizzes (
    account   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game      TEXT NOT NULL,
    tries     INTEGER NOT NULL,
    passed_at INTEGER,
    PRIMARY KEY (account, game)
) STRICT;

CREATE TABLE classes (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    code     TEXT UNIQUE, -- set while students can sign up
    archived INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE teachers (
    class   INTEGER NOT NULL REFERENCES classes,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (class, account)
) STRICT;

-- Who a student is belongs to the class whose roster said so, and other classes' staff never see it.
CREATE TABLE members (
    class       INTEGER NOT NULL REFERENCES classes,
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    managed     INTEGER NOT NULL, -- whether this class's teachers have power over the account
    name        TEXT,
    given_name  TEXT,
    family_name TEXT,
    student_id  TEXT,
    email       TEXT,
    username    TEXT,
    canvas_id   TEXT,
    section     TEXT,
    PRIMARY KEY (class, account)
) STRICT;
CREATE INDEX members_by_account ON members (account);

CREATE TABLE contests (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    class    INTEGER NOT NULL REFERENCES classes,
    game     TEXT NOT NULL,
    size     TEXT NOT NULL,
    bots     INTEGER NOT NULL,
    games    INTEGER NOT NULL, -- rounds, attempts or games for each bot
    duration INTEGER,          -- of a round; NULL for homework
    progress TEXT NOT NULL,    -- JSON: phase, seeds and freeze
    ended    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE entries (
    contest INTEGER NOT NULL REFERENCES contests,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    team    INTEGER NOT NULL, -- the same for both members of a pair
    PRIMARY KEY (contest, account)
) STRICT;

CREATE TABLE plays (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    rules       INTEGER NOT NULL,
    game        TEXT NOT NULL,
    size        TEXT NOT NULL,
    leaderboard TEXT NOT NULL,
    seed        INTEGER NOT NULL,
    account     INTEGER REFERENCES accounts ON DELETE CASCADE,
    partner     INTEGER REFERENCES accounts ON DELETE SET NULL,
    guest       TEXT,
    bot         INTEGER NOT NULL,
    practice    INTEGER NOT NULL,
    ranked      INTEGER NOT NULL,
    contest     INTEGER REFERENCES contests,
    round       INTEGER NOT NULL,
    started_at  INTEGER NOT NULL,
    scored_at   INTEGER NOT NULL,
    finished_at INTEGER,
    elapsed     INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    rank_key    INTEGER NOT NULL, -- score and tiebreak in one number; the lowest ranks first
    held        INTEGER NOT NULL, -- finished while its contest was frozen, and not revealed yet
    void_reason TEXT,
    record      BLOB NOT NULL,
    listed      INTEGER GENERATED ALWAYS AS (finished_at IS NOT NULL AND ranked AND moves > 0 AND void_reason IS NULL)
) STRICT;
CREATE INDEX plays_by_rank ON plays (leaderboard, bot, rank_key, finished_at) WHERE listed;
CREATE INDEX plays_by_time ON plays (leaderboard, bot, finished_at) WHERE listed;
CREATE INDEX plays_by_account ON plays (account, leaderboard, bot, rank_key) WHERE account IS NOT NULL;
CREATE INDEX plays_by_partner ON plays (partner) WHERE partner IS NOT NULL;
CREATE INDEX plays_by_guest ON plays (guest, leaderboard, bot, rank_key) WHERE guest IS NOT NULL;
CREATE INDEX plays_by_contest ON plays (contest) WHERE contest IS NOT NULL;
CREATE INDEX plays_unfinished ON plays (id) WHERE finished_at IS NULL;

-- How many public games each band of rank keys holds, so that finding one's place doesn't count every game.
CREATE TABLE tallies (
    leaderboard TEXT NOT NULL,
    bot         INTEGER NOT NULL,
    band        INTEGER NOT NULL,
    games       INTEGER NOT NULL,
    PRIMARY KEY (leaderboard, bot, band)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER tally_insert AFTER INSERT ON plays WHEN new.listed AND NOT new.held BEGIN
    INSERT INTO tallies VALUES (new.leaderboard, new.bot, new.rank_key >> 10, 1)
    ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TRIGGER tally_update AFTER UPDATE OF finished_at, rank_key, held, void_reason ON plays BEGIN
    UPDATE tallies SET games = games - 1
    WHERE old.listed AND NOT old.held AND leaderboard = old.leaderboard AND bot = old.bot AND band = old.rank_key >> 10;
    INSERT INTO tallies SELECT new.leaderboard, new.bot, new.rank_key >> 10, 1 WHERE new.listed AND NOT new.held
    ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TRIGGER tally_delete AFTER DELETE ON plays WHEN old.listed AND NOT old.held BEGIN
    UPDATE tallies SET games = games - 1
    WHERE leaderboard = old.leaderboard AND bot = old.bot AND band = old.rank_key >> 10;
END;

-- People are referred to and never named, so deleting an account removes it from here too.
CREATE TABLE audit (
    id      INTEGER PRIMARY KEY,
    at      INTEGER NOT NULL,
    console INTEGER NOT NULL,
    actor   INTEGER REFERENCES accounts ON DELETE SET NULL,
    action  TEXT NOT NULL,
    class   INTEGER REFERENCES classes,
    subject INTEGER REFERENCES accounts ON DELETE SET NULL,
    detail  TEXT NOT NULL
) STRICT;
