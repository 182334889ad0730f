-- JSON, as in store/grading.rs. NULL is the default: out of 100, relative to the best score.
ALTER TABLE contests ADD COLUMN grading TEXT;
ALTER TABLE accounts ADD COLUMN last_grading TEXT;
ALTER TABLE contests ADD COLUMN deleted_at INTEGER;
ALTER TABLE classes ADD COLUMN aliases_locked INTEGER NOT NULL DEFAULT 0;

-- A name is unique in each of its contest's classes, among those that aren't deleted.
DROP INDEX contests_by_name;
CREATE INDEX contests_by_name ON contests (name_key);

-- All of a contest's classes. `contests.class` is the first.
CREATE TABLE contest_classes (
    class   INTEGER NOT NULL REFERENCES classes,
    contest INTEGER NOT NULL REFERENCES contests,
    PRIMARY KEY (class, contest)
) STRICT;
CREATE INDEX contest_classes_by_contest ON contest_classes (contest);
INSERT INTO contest_classes SELECT class, id FROM contests;

-- What a teacher has set for one student in one contest.
CREATE TABLE exceptions (
    contest    INTEGER NOT NULL REFERENCES contests,
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    due        INTEGER,
    attempts   INTEGER,
    extra_time INTEGER, -- in percent of a round
    share      REAL,    -- a grade set by hand, as a share of the scale
    reason     TEXT,    -- of that grade or, with no share, of an excuse
    PRIMARY KEY (contest, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX exceptions_by_account ON exceptions (account);
CREATE INDEX exceptions_by_due ON exceptions (due) WHERE due IS NOT NULL;
