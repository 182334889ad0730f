-- What lets a student in from a browser, for this class. Readable, because slips can be reprinted.
ALTER TABLE members ADD COLUMN pass TEXT;
CREATE UNIQUE INDEX members_by_pass ON members (pass) WHERE pass IS NOT NULL;

-- A pass can choose the first alias, and no later one. Whoever has set a password has chosen theirs.
ALTER TABLE accounts ADD COLUMN alias_is_chosen INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET alias_is_chosen = password IS NOT NULL OR code IS NULL;
