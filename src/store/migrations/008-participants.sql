-- A late arrival's duel in which they made fewer than two turns. It is worth nothing.
ALTER TABLE duels ADD COLUMN unplayed INTEGER NOT NULL DEFAULT 0;

-- A pass of the quiz for Desliza números counts for the exercise that asks the same.
INSERT INTO work (account, exercise, tries, started_at, passed_at)
SELECT account, 'move-board', tries, passed_at, passed_at FROM quizzes WHERE game = 'desliza' AND passed_at IS NOT NULL
ON CONFLICT DO UPDATE SET started_at = min(started_at, excluded.started_at), failure = NULL,
    passed_at = min(coalesce(passed_at, excluded.passed_at), excluded.passed_at);

-- A student who was taken out of a class, as `members` had them. They get it back if they return.
CREATE TABLE departures (
    class       INTEGER NOT NULL REFERENCES classes,
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name        TEXT,
    given_name  TEXT,
    family_name TEXT,
    student_id  TEXT,
    email       TEXT,
    username    TEXT,
    canvas_id   TEXT,
    section     TEXT,
    pass        TEXT, -- opens nothing from here
    joined_at   INTEGER NOT NULL,
    left_at     INTEGER NOT NULL,
    PRIMARY KEY (class, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX departures_by_account ON departures (account);

-- The contests whose grades a moved student took along to `class`.
CREATE TABLE carried (
    contest    INTEGER NOT NULL REFERENCES contests,
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    class      INTEGER NOT NULL REFERENCES classes,
    from_class INTEGER NOT NULL REFERENCES classes, -- the contest's class that they were in
    moved_at   INTEGER NOT NULL,                    -- when they left that one
    PRIMARY KEY (contest, account, class)
) STRICT, WITHOUT ROWID;
CREATE INDEX carried_by_account ON carried (account);
CREATE INDEX carried_by_class ON carried (class);

-- Each student's part in an ended contest. Grades are read from here, and never from today's class.
CREATE TABLE participants (
    contest INTEGER NOT NULL REFERENCES contests,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    class   INTEGER NOT NULL REFERENCES classes,
    duty    TEXT NOT NULL,    -- 'due', 'not-due' or 'due-by-own-deadline'
    played  INTEGER NOT NULL,
    earned  REAL,             -- as in `results`, with their late work
    hold    TEXT,             -- why it isn't final: 'extended' or 'waiting'
    PRIMARY KEY (contest, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX participants_by_account ON participants (account);
CREATE INDEX participants_extended ON participants (contest) WHERE hold = 'extended';

-- The score that is graded, which leaves out games with no move. NULL if no game counts.
ALTER TABLE results ADD COLUMN earned REAL;
-- How many reasons there are not to take this row as its class's best score.
ALTER TABLE results ADD COLUMN exclusions INTEGER NOT NULL DEFAULT 0;
UPDATE results SET earned = score WHERE counts;

-- A contest that has ended keeps the first rules, and so the grades that it gave.
UPDATE contests SET rules = 2 WHERE NOT ended;

INSERT INTO participants (contest, account, class, duty, played, earned)
SELECT contest, account, class, 'due', 1, earned FROM entries JOIN results USING (contest, team);

INSERT OR IGNORE INTO participants (contest, account, class, duty, played)
SELECT contests.id, members.account, members.class, 'due', 0
FROM contests JOIN contest_classes ON contest_classes.contest = contests.id
    JOIN members ON members.class = contest_classes.class
WHERE recorded AND joined_at <= progress ->> '$.phase.at'
ORDER BY contest_classes.rowid;

UPDATE participants SET hold = 'extended' WHERE EXISTS (
    SELECT 1 FROM exceptions WHERE exceptions.contest = participants.contest
        AND exceptions.account = participants.account AND due > unixepoch() * 1000);

-- A deadline that is still to come includes its minute.
UPDATE exceptions SET due = due + 59999 WHERE due % 60000 = 0 AND due > unixepoch() * 1000;
UPDATE contests SET progress = json_set(progress, '$.phase.until', (progress ->> '$.phase.until') + 59999)
WHERE duration IS NULL AND (progress ->> '$.phase.until') % 60000 = 0;

-- Homework has a phase of its own while it is open, and always knows its deadline and when it was set.
UPDATE contests SET progress = json_set(json_remove(progress, '$.phase.round'), '$.phase.is', 'open')
WHERE duration IS NULL AND progress ->> '$.phase.is' = 'round';
UPDATE contests SET progress = json_set(progress,
    '$.deadline', coalesce(progress ->> '$.phase.until', progress ->> '$.deadline', progress ->> '$.phase.at'),
    '$.set_at', coalesce(progress ->> '$.touched_at', 0),
    '$.opened_at', coalesce(progress ->> '$.touched_at', 0),
    '$.rounds_begun', 1)
WHERE duration IS NULL;

UPDATE contests SET progress = json_set(progress, '$.rounds_begun', CASE
    WHEN progress ->> '$.phase.is' = 'round' OR progress ->> '$.phase.started' THEN progress ->> '$.phase.round'
    WHEN progress ->> '$.phase.round' IS NOT NULL THEN (progress ->> '$.phase.round') - 1
    ELSE coalesce((SELECT max(round) FROM plays WHERE contest = contests.id), progress ->> '$.break_length' > 0)
    END)
WHERE duration IS NOT NULL;

-- The old default was remembered with a teacher's scale, though they never chose it.
UPDATE accounts SET last_grading = json_set(last_grading, '$.rule', 'standard') WHERE last_grading ->> 'rule' <> 'part';

ALTER TABLE accounts ADD COLUMN code_used_at INTEGER;

-- The first admin's code is no longer stored.
DELETE FROM settings WHERE name = 'first_admin_code';

-- What the term's grades are out of. NULL until its teacher says.
ALTER TABLE classes ADD COLUMN scale REAL;
ALTER TABLE classes ADD COLUMN shows_grades INTEGER NOT NULL DEFAULT 0;

ALTER TABLE accounts ADD COLUMN seen_at INTEGER;
UPDATE accounts SET seen_at = (SELECT max(started_at) FROM plays WHERE account = accounts.id);

CREATE TABLE desk_sign_ins (
    hash            BLOB PRIMARY KEY, -- of the cookie
    account         INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    access_serial   INTEGER NOT NULL,
    password_serial INTEGER NOT NULL,
    key             TEXT,
    stays           INTEGER NOT NULL,
    expires_at      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX participants_waiting ON participants (class) WHERE hold = 'waiting';
CREATE INDEX audit_by_class ON audit (class);

-- A puzzle outside any contest.
CREATE TABLE puzzles (
    play    INTEGER PRIMARY KEY REFERENCES plays ON DELETE CASCADE,
    account INTEGER REFERENCES accounts ON DELETE CASCADE,
    level   INTEGER NOT NULL,
    day     INTEGER, -- of a daily puzzle, counted from 0001-01-01 as 1
    board   BLOB NOT NULL -- its start, without how it was turned
) STRICT;

CREATE INDEX puzzles_by_account ON puzzles (account, board) WHERE account IS NOT NULL;
CREATE INDEX puzzles_by_day ON puzzles (day) WHERE day IS NOT NULL;

INSERT INTO settings VALUES ('daily_secret', hex(randomblob(16)));

-- One for each player of a game, once their reviews have been wanted.
CREATE TABLE reviews (
    account   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    play      INTEGER NOT NULL REFERENCES plays ON DELETE CASCADE,
    decisions INTEGER, -- NULL until it has been reviewed
    mistakes  INTEGER,
    PRIMARY KEY (account, play)
) STRICT, WITHOUT ROWID;

CREATE INDEX reviews_by_play ON reviews (play);
CREATE INDEX reviews_awaited ON reviews (account, play) WHERE decisions IS NULL;

CREATE TABLE mistakes (
    account    INTEGER NOT NULL,
    play       INTEGER NOT NULL,
    number     INTEGER NOT NULL, -- of the move
    board      TEXT NOT NULL, -- its tiles, as JSON
    days_right INTEGER NOT NULL DEFAULT 0,
    answered   INTEGER, -- the last day
    due        INTEGER, -- a day, or NULL once it is done
    PRIMARY KEY (account, play, number),
    FOREIGN KEY (account, play) REFERENCES reviews ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE guided (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    PRIMARY KEY (account, mode)
) STRICT, WITHOUT ROWID;

-- Where the QR code on their last printed slip leads.
ALTER TABLE members ADD COLUMN slip_link TEXT;

-- An assistant runs the class's live contests and helps its students, and changes nothing else.
ALTER TABLE teachers ADD COLUMN assists INTEGER NOT NULL DEFAULT 0;
-- See store/class_deletion.rs.
ALTER TABLE classes ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;

-- Like `work`, for what a student did while in one class. Homework is graded from here.
CREATE TABLE class_work (
    class      INTEGER NOT NULL REFERENCES classes,
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    exercise   TEXT NOT NULL,
    tries      INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    passed_at  INTEGER,
    failure    TEXT,
    passed_by  INTEGER REFERENCES accounts ON DELETE SET NULL, -- their partner, if the pass was the partner's
    taken_back INTEGER, -- the time of a pass that staff took back
    PRIMARY KEY (class, account, exercise)
) STRICT, WITHOUT ROWID;
CREATE INDEX class_work_by_account ON class_work (account);
CREATE INDEX class_work_by_partner ON class_work (passed_by) WHERE passed_by IS NOT NULL;

-- A pass from before a student joined stays only where homework has already counted it.
INSERT OR IGNORE INTO class_work (class, account, exercise, tries, started_at, passed_at, failure)
SELECT class, account, exercise, tries, started_at, passed_at, failure FROM members JOIN work USING (account)
WHERE coalesce(passed_at, joined_at) >= joined_at OR EXISTS (
    SELECT 1 FROM contest_classes JOIN contests ON id = contest
    WHERE contest_classes.class = members.class AND instr(',' || exercises || ',', ',' || exercise || ','));

-- The last tries at an exercise, and its passes, with their code.
CREATE TABLE tries (
    id          INTEGER PRIMARY KEY,
    class       INTEGER REFERENCES classes, -- NULL for a student who is in none
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    exercise    TEXT NOT NULL,
    at          INTEGER NOT NULL,
    failure     TEXT, -- as in `work`; NULL for a pass
    language    TEXT, -- this and the next two are NULL if no code was sent
    fingerprint BLOB, -- of the code without its spacing and comments
    source      TEXT
) STRICT;
CREATE INDEX tries_by_student ON tries (account, class, exercise);
CREATE INDEX tries_by_class ON tries (class, exercise, fingerprint, account, at) WHERE failure IS NULL;
