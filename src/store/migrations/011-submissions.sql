-- Each distinct file that a student has sent, byte for byte.
CREATE TABLE sources (
    id          INTEGER PRIMARY KEY,
    language    TEXT NOT NULL,
    fingerprint BLOB NOT NULL, -- of the code without its spacing and comments
    bytes       BLOB NOT NULL
) STRICT;
CREATE INDEX sources_by_fingerprint ON sources (fingerprint);

-- An append-only log, in the order of `id`. Only the `source` of older failures is ever cleared.
CREATE TABLE submissions (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    at           INTEGER NOT NULL,
    exercise     TEXT NOT NULL,
    verdict      TEXT NOT NULL CHECK (verdict IN ('failed', 'passed', 'revoked', 'restored')),
    submitter    INTEGER REFERENCES accounts ON DELETE SET NULL, -- NULL for what staff did
    source       INTEGER REFERENCES sources,
    failure      TEXT,   -- JSON, as in course/checker.rs
    reason       TEXT,   -- of a revocation
    merged_count INTEGER -- set on one entry that stands for the failures that format 8 only counted
) STRICT;
CREATE INDEX submissions_by_submitter ON submissions (submitter, at, source) WHERE submitter IS NOT NULL;
CREATE INDEX submissions_by_source ON submissions (source) WHERE source IS NOT NULL;
CREATE INDEX submissions_prunable ON submissions (submitter, exercise) WHERE verdict = 'failed' AND source IS NOT NULL;

-- A student's move to another class. Deleting the row undoes what the move carried.
CREATE TABLE transfers (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    account         INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    from_class      INTEGER NOT NULL REFERENCES classes,
    to_class        INTEGER NOT NULL REFERENCES classes,
    at              INTEGER NOT NULL,
    last_submission INTEGER NOT NULL, -- the end of the log at that moment
    is_reversible   INTEGER NOT NULL
) STRICT;
CREATE INDEX transfers_by_account ON transfers (account);
CREATE INDEX transfers_by_target ON transfers (to_class);

-- For whom an entry of the log counts, and in which class.
CREATE TABLE submission_authors (
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    class      INTEGER NOT NULL, -- a key can't be NULL, so 0 stands for no open class
    exercise   TEXT NOT NULL,
    submission INTEGER NOT NULL REFERENCES submissions,
    transfer   INTEGER REFERENCES transfers ON DELETE CASCADE, -- NULL if it was made in this class
    PRIMARY KEY (account, class, exercise, submission)
) STRICT, WITHOUT ROWID;
CREATE INDEX submission_authors_by_submission ON submission_authors (submission);
CREATE INDEX submission_authors_by_transfer ON submission_authors (transfer) WHERE transfer IS NOT NULL;

-- An entry goes with its last author, and a source with its last entry.
CREATE TRIGGER delete_orphan_submission AFTER DELETE ON submission_authors BEGIN
    DELETE FROM submissions
    WHERE id = old.submission AND NOT EXISTS (SELECT 1 FROM submission_authors WHERE submission = old.submission);
END;
CREATE TRIGGER delete_orphan_source AFTER DELETE ON submissions BEGIN
    DELETE FROM sources WHERE id = old.source AND NOT EXISTS (SELECT 1 FROM submissions WHERE source = old.source);
END;
CREATE TRIGGER delete_pruned_source AFTER UPDATE OF source ON submissions BEGIN
    DELETE FROM sources WHERE id = old.source AND NOT EXISTS (SELECT 1 FROM submissions WHERE source = old.source);
END;

-- From here on, format 8's `tries`, `class_work` and `work` become the log.

INSERT INTO sources (language, fingerprint, bytes)
SELECT DISTINCT language, fingerprint, CAST(source AS BLOB) FROM tries WHERE source IS NOT NULL;

-- What each class knew of each exercise. Class 0 has what only the account's own record knew.
CREATE TEMP TABLE summaries AS
SELECT class, account, exercise, tries, started_at, passed_at, failure, passed_by, taken_back, NULL AS revoked_at
FROM class_work
UNION ALL
SELECT 0, account, exercise, tries, started_at, passed_at, failure, NULL, NULL, NULL FROM work
WHERE NOT EXISTS (SELECT 1 FROM class_work known WHERE (known.account, known.exercise) = (work.account, work.exercise)
                  AND (work.passed_at IS NULL OR work.passed_at IN (known.passed_at, known.taken_back)));

-- One row for each entry, author and class. `rank` orders the entries of one millisecond.
CREATE TEMP TABLE entries_to_log (
    class, account, submitter, exercise, at, rank, verdict, source, failure, merged_count
);
CREATE INDEX temp.entries_to_log_by_student ON entries_to_log (account, class, exercise);

INSERT INTO entries_to_log
SELECT coalesce(class, 0), account, account, exercise, at,
    row_number() OVER (PARTITION BY class, account, exercise, at ORDER BY id),
    iif(failure IS NULL, 'passed', 'failed'),
    (SELECT id FROM sources WHERE fingerprint = tries.fingerprint AND language = tries.language
         AND bytes = CAST(tries.source AS BLOB)),
    failure, NULL
FROM tries;

-- A pass with no try of the student's own: their partner's, or one from before code was kept.
INSERT INTO entries_to_log
SELECT pass.class, pass.account, iif(pass.tries > 0 AND passed_by IS NULL, pass.account, passed_by), pass.exercise,
    pass.at, coalesce(min(shared.rank), 1), 'passed', shared.source, NULL, NULL
FROM (SELECT *, passed_at AS at FROM summaries UNION SELECT *, taken_back FROM summaries) pass
    LEFT JOIN entries_to_log shared ON (shared.account, shared.exercise, shared.at, shared.verdict)
        = (passed_by, pass.exercise, pass.at, 'passed')
WHERE pass.at IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM entries_to_log own
    WHERE (own.account, own.class, own.exercise, own.at, own.verdict) = (pass.account, pass.class, pass.exercise, pass.at, 'passed'))
GROUP BY pass.class, pass.account, pass.exercise, pass.at;

-- The audit log has the time of a revocation. It follows every pass that no longer stands, and precedes one that does.
UPDATE summaries SET revoked_at = min(coalesce(passed_at - 1, 1 << 62), max(
    coalesce((SELECT max(at) FROM audit WHERE action = 'class reset-exercise' AND detail = summaries.exercise
              AND subject IN (SELECT account FROM class_work pair WHERE pair.exercise = summaries.exercise
                              AND pair.taken_back = summaries.taken_back
                              AND coalesce(pair.passed_by, pair.account) = coalesce(summaries.passed_by, summaries.account))),
             taken_back),
    coalesce((SELECT max(at) FROM entries_to_log own
              WHERE (own.account, own.class, own.exercise) = (summaries.account, summaries.class, summaries.exercise)
                  AND verdict = 'passed' AND at < coalesce(passed_at, 1 << 62)), 0)))
WHERE taken_back IS NOT NULL;

INSERT INTO entries_to_log
SELECT class, account, NULL, exercise, revoked_at, 1 << 30, 'revoked', NULL, NULL, NULL
FROM summaries WHERE revoked_at IS NOT NULL;

INSERT INTO entries_to_log
SELECT class, account, account, exercise, started_at, 0, 'failed', NULL, failure, max(0, tries - logged_count)
FROM (SELECT summaries.*, min(own.at) AS first_logged_at,
          count(*) FILTER (WHERE submitter = summaries.account AND at <= coalesce(passed_at, at)
                               AND NOT coalesce(at > taken_back AND at <= revoked_at, 0)) AS logged_count
      FROM summaries LEFT JOIN entries_to_log own USING (account, class, exercise)
      GROUP BY summaries.rowid)
WHERE tries > logged_count OR started_at < first_logged_at;

-- Work from while a class was archived counts in no class.
UPDATE entries_to_log SET class = 0 WHERE at > (SELECT archived_at FROM classes WHERE id = class AND archived);

-- The copies of one entry, for a partner or in another class, get one id.
CREATE TEMP TABLE numbered_entries AS
SELECT *, dense_rank() OVER (ORDER BY at, rank, exercise, verdict, submitter, source, failure, merged_count) AS id
FROM entries_to_log;

INSERT INTO submissions (id, at, exercise, verdict, submitter, source, failure, merged_count)
SELECT DISTINCT id, at, exercise, verdict, submitter, source, failure, merged_count FROM numbered_entries;
INSERT INTO submission_authors SELECT DISTINCT account, class, exercise, id, NULL FROM numbered_entries;

DROP TABLE numbered_entries;
DROP TABLE entries_to_log;
DROP TABLE summaries;
DROP TABLE tries;
DROP TABLE class_work;
DROP TABLE work;

-- The contests that a transfer brought into its class's gradebook.
CREATE TABLE new_carried (
    transfer        INTEGER NOT NULL REFERENCES transfers ON DELETE CASCADE,
    contest         INTEGER NOT NULL REFERENCES contests,
    from_class      INTEGER NOT NULL REFERENCES classes, -- the contest's class that the student was in
    last_submission INTEGER NOT NULL,                    -- the end of the log when they left that class
    PRIMARY KEY (transfer, contest)
) STRICT, WITHOUT ROWID;

INSERT INTO transfers (account, from_class, to_class, at, last_submission, is_reversible)
SELECT account, from_class, class, max(moved_at), 0, 0 FROM carried GROUP BY account, class ORDER BY 4;
INSERT INTO new_carried
SELECT transfers.id, contest, carried.from_class, coalesce(last_submission_by_time.id, 0)
FROM carried JOIN transfers ON transfers.account = carried.account AND to_class = class
    JOIN (SELECT moved_at, (SELECT max(id) FROM submissions WHERE at <= moved_at) AS id
          FROM (SELECT DISTINCT moved_at FROM carried)) last_submission_by_time USING (moved_at);
DROP TABLE carried;
ALTER TABLE new_carried RENAME TO carried;
CREATE INDEX carried_by_contest ON carried (contest);

CREATE VIEW carried_contests AS
SELECT carried.*, account, to_class AS class FROM carried JOIN transfers ON id = transfer;

-- Format 8 erased a deleted class's copy of the work that a moved student's grade rests on.
INSERT OR IGNORE INTO submission_authors
SELECT account, from_class, exercise, submission, NULL
FROM carried_contests JOIN submission_authors USING (account, class) JOIN contests ON contests.id = contest
WHERE submission <= last_submission AND from_class IN (SELECT id FROM classes WHERE deleted)
    AND instr(',' || exercises || ',', ',' || exercise || ',');
