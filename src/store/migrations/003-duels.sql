ALTER TABLE accounts ADD COLUMN takes_challenges INTEGER;

-- A duel is a row of `plays` with no owner. It has one row here, and its two players are in `seats`.
CREATE TABLE duels (
    play         INTEGER PRIMARY KEY REFERENCES plays ON DELETE CASCADE,
    late         INTEGER NOT NULL, -- a late arrival's, worth one point at most
    rated        INTEGER NOT NULL,
    cause        TEXT,             -- of its ending
    winner       INTEGER,          -- a side; NULL for a draw, and until it ends
    rating_order INTEGER UNIQUE    -- given to a rated one once its result is public
) STRICT;

-- A seat that names nobody was a deleted account's.
CREATE TABLE seats (
    play    INTEGER NOT NULL REFERENCES plays ON DELETE CASCADE,
    side    INTEGER NOT NULL, -- 0 moves first
    account INTEGER REFERENCES accounts ON DELETE SET NULL,
    partner INTEGER REFERENCES accounts ON DELETE SET NULL,
    guest   TEXT,
    house   INTEGER,          -- a house player's level
    bot     INTEGER NOT NULL,
    clock   INTEGER NOT NULL, -- all the time that it was given
    PRIMARY KEY (play, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_account ON seats (account, bot) WHERE account IS NOT NULL;
CREATE INDEX seats_by_partner ON seats (partner) WHERE partner IS NOT NULL;
CREATE INDEX seats_by_guest ON seats (guest) WHERE guest IS NOT NULL;
