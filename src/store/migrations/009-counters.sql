-- Rebuilt with AUTOINCREMENT, so that its counter orders backups even after a class's lines are deleted.
CREATE TABLE new_audit (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    at      INTEGER NOT NULL,
    console INTEGER NOT NULL,
    actor   INTEGER REFERENCES accounts ON DELETE SET NULL,
    action  TEXT NOT NULL,
    class   INTEGER REFERENCES classes,
    subject INTEGER REFERENCES accounts ON DELETE SET NULL,
    detail  TEXT NOT NULL
) STRICT;
INSERT INTO new_audit SELECT * FROM audit;
DROP TABLE audit;
ALTER TABLE new_audit RENAME TO audit;
CREATE INDEX audit_by_subject ON audit (subject) WHERE subject IS NOT NULL;
CREATE INDEX audit_by_actor ON audit (actor) WHERE actor IS NOT NULL;
CREATE INDEX audit_by_class ON audit (class);

-- The idempotency keys of the desk's forms that each sign-in has sent last.
CREATE TABLE handled_forms (
    id          INTEGER PRIMARY KEY,
    sign_in     BLOB NOT NULL REFERENCES desk_sign_ins ON DELETE CASCADE,
    fingerprint BLOB NOT NULL,
    redirect    TEXT NOT NULL,
    UNIQUE (sign_in, fingerprint)
) STRICT;

-- Format 8 wrote a long import's accounts ahead of their class. Those of an interrupted import go.
DELETE FROM accounts WHERE id NOT IN (SELECT account FROM members UNION SELECT account FROM departures)
    AND password IS NULL AND seen_at IS NULL
    AND EXISTS (SELECT 1 FROM settings
                WHERE name = 'drafted_accounts' AND accounts.id BETWEEN value ->> 0 AND value ->> 1)
    AND id NOT IN (SELECT account FROM keys UNION SELECT subject FROM audit WHERE subject IS NOT NULL);
DELETE FROM settings WHERE name = 'drafted_accounts';
