-- One class's column for one contest: its own, or one that a moved student brought.
CREATE TABLE grade_items (
    contest INTEGER NOT NULL REFERENCES contests,
    class   INTEGER NOT NULL REFERENCES classes,
    weight  REAL NOT NULL,
    scale   REAL, -- set on a brought column, so that the old class's scale no longer affects its rounding
    PRIMARY KEY (contest, class)
) STRICT, WITHOUT ROWID;
CREATE INDEX grade_items_by_class ON grade_items (class);

-- A grade that is set by hand, or an excuse, in one column.
CREATE TABLE rulings (
    contest      INTEGER NOT NULL,
    class        INTEGER NOT NULL,
    account      INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    share        REAL, -- of the scale; NULL excuses the student
    reason       TEXT NOT NULL,
    author_class INTEGER NOT NULL REFERENCES classes, -- whose staff may read the reason
    PRIMARY KEY (contest, class, account),
    FOREIGN KEY (contest, class) REFERENCES grade_items ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX rulings_by_account ON rulings (account);

-- The teams, as a JSON array, that could not set the best score when the student left. Later marks change nothing.
ALTER TABLE carried ADD COLUMN excluded_teams TEXT NOT NULL DEFAULT '[]';
-- Whether the contest was deleted when they left. One that is deleted later stays in their gradebook.
ALTER TABLE carried ADD COLUMN was_deleted INTEGER NOT NULL DEFAULT 0;
UPDATE carried SET was_deleted = (SELECT deleted_at IS NOT NULL FROM contests WHERE id = contest),
    excluded_teams = (SELECT json_group_array(team) FROM (
        SELECT team FROM results WHERE results.contest = carried.contest AND exclusions > 0
        UNION SELECT team FROM entries JOIN exceptions USING (contest, account) JOIN contests ON id = entries.contest
        WHERE entries.contest = carried.contest AND share < 1 AND NOT recorded));

-- Whether one of the team was suspended at the end. Earlier results count that in `exclusions`.
ALTER TABLE results ADD COLUMN suspended INTEGER NOT NULL DEFAULT 0;

INSERT INTO grade_items
SELECT contest, contest_classes.class, coalesce(grading ->> 'weight', 1), NULL
FROM contest_classes JOIN contests ON contests.id = contest JOIN classes ON classes.id = contest_classes.class
WHERE NOT deleted;

INSERT OR IGNORE INTO grade_items
SELECT contest, carried_contests.class, coalesce(grading ->> 'weight', 1), coalesce(grading ->> 'scale', 100)
FROM carried_contests JOIN contests ON id = contest;

-- Format 8 rounded a mark to two places on the contest's scale, and the totals rest on that.
INSERT INTO rulings
SELECT contest, grade_items.class, account,
    round(share * coalesce(grading ->> 'scale', 100) + iif(rules = 1, 0, 1e-11), 2) / coalesce(grading ->> 'scale', 100),
    reason,
    coalesce(
        (SELECT class FROM audit WHERE subject = account AND action = 'contest mark'
             AND substr(detail, -length(exceptions.reason)) = exceptions.reason
             AND class IN (SELECT class FROM contest_classes WHERE contest = exceptions.contest) ORDER BY id DESC),
        (SELECT class FROM participants WHERE (participants.contest, participants.account) = (exceptions.contest, exceptions.account)),
        (SELECT from_class FROM carried_contests carried WHERE (carried.contest, carried.account) = (exceptions.contest, exceptions.account)),
        grade_items.class)
FROM exceptions JOIN grade_items USING (contest) JOIN contests ON contests.id = contest
WHERE reason IS NOT NULL AND grade_items.class IN (
    SELECT class FROM members WHERE members.account = exceptions.account
    UNION SELECT class FROM departures WHERE departures.account = exceptions.account);

-- Whether the class that the student played for gave them a mark below the top grade.
ALTER TABLE exceptions ADD COLUMN marked_down INTEGER NOT NULL DEFAULT 0;
UPDATE exceptions SET marked_down = 1 WHERE share < 1;
ALTER TABLE exceptions DROP COLUMN share;
ALTER TABLE exceptions DROP COLUMN reason;
DELETE FROM exceptions WHERE coalesce(due, attempts, extra_time) IS NULL AND NOT marked_down;

UPDATE contests SET grading = json_remove(grading, '$.weight');
