-- Each of these gives one part of a ranking in order, so that no list has to look through the whole history.
DROP INDEX plays_by_time;
CREATE INDEX plays_by_day ON plays (leaderboard, bot, finished_at / 86400000, rank_key, finished_at) WHERE listed;
DROP INDEX plays_by_account;
CREATE INDEX plays_by_account ON plays (account, leaderboard, bot, rank_key, finished_at) WHERE account IS NOT NULL;
DROP INDEX plays_by_partner;
CREATE INDEX plays_by_partner ON plays (partner, leaderboard, bot, rank_key, finished_at) WHERE partner IS NOT NULL;
DROP INDEX plays_by_guest;
CREATE INDEX plays_by_guest ON plays (guest, leaderboard, bot, rank_key, finished_at) WHERE guest IS NOT NULL;
CREATE INDEX plays_held ON plays (leaderboard, bot, rank_key, finished_at) WHERE listed AND held;
CREATE INDEX plays_of_account ON plays (account, bot) WHERE account IS NOT NULL;
CREATE INDEX contests_by_touch ON contests (json_extract(progress, '$.touched_at')) WHERE deleted_at IS NULL;

-- Each player's best public game on each leaderboard. A key can't be NULL, so 0 and '' stand for nobody.
CREATE TABLE bests (
    account     INTEGER NOT NULL,
    leaderboard TEXT NOT NULL,
    bot         INTEGER NOT NULL,
    partner     INTEGER NOT NULL,
    guest       TEXT NOT NULL,
    rank_key    INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    id          INTEGER NOT NULL, -- the game's
    last_day    INTEGER NOT NULL, -- none of their public games here is from a later day, in UTC
    PRIMARY KEY (account, leaderboard, bot, partner, guest)
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_by_rank ON bests (leaderboard, bot, rank_key, finished_at, id);
CREATE INDEX bests_by_day ON bests (leaderboard, bot, last_day);
CREATE INDEX bests_by_partner ON bests (partner, leaderboard, bot) WHERE partner > 0;

-- A game that is inserted here takes its player's place in `bests`, if it is better.
CREATE VIEW contenders AS SELECT account, leaderboard, bot, partner, guest, rank_key, finished_at, id FROM bests;
CREATE TRIGGER contend INSTEAD OF INSERT ON contenders BEGIN
    INSERT INTO bests VALUES (coalesce(new.account, 0), new.leaderboard, new.bot, coalesce(new.partner, 0),
        coalesce(new.guest, ''), new.rank_key, new.finished_at, new.id, new.finished_at / 86400000)
    ON CONFLICT DO UPDATE SET rank_key = excluded.rank_key, finished_at = excluded.finished_at, id = excluded.id
    WHERE (excluded.rank_key, excluded.finished_at, excluded.id) < (rank_key, finished_at, id);
    UPDATE bests SET last_day = new.finished_at / 86400000
    WHERE account = coalesce(new.account, 0) AND leaderboard = new.leaderboard AND bot = new.bot
        AND partner = coalesce(new.partner, 0) AND guest = coalesce(new.guest, '') AND last_day < new.finished_at / 86400000;
END;

-- When a best game goes, its player's next best comes.
CREATE TRIGGER best_succeed AFTER DELETE ON bests BEGIN
    INSERT INTO contenders SELECT account, leaderboard, bot, partner, guest, rank_key, finished_at, id
    FROM plays INDEXED BY plays_by_account
    WHERE account = old.account AND leaderboard = old.leaderboard AND bot = old.bot
        AND coalesce(partner, 0) = old.partner AND listed AND NOT held
    ORDER BY rank_key, finished_at, id LIMIT 1;
    INSERT INTO contenders SELECT account, leaderboard, bot, partner, guest, rank_key, finished_at, id
    FROM plays INDEXED BY plays_by_guest
    WHERE guest = old.guest AND leaderboard = old.leaderboard AND bot = old.bot AND listed AND NOT held
    ORDER BY rank_key, finished_at, id LIMIT 1;
    UPDATE bests SET last_day = old.last_day
    WHERE account = old.account AND leaderboard = old.leaderboard AND bot = old.bot AND partner = old.partner
        AND guest = old.guest AND last_day < old.last_day;
END;

CREATE TRIGGER best_insert AFTER INSERT ON plays WHEN new.listed AND NOT new.held BEGIN
    INSERT INTO contenders
    VALUES (new.account, new.leaderboard, new.bot, new.partner, new.guest, new.rank_key, new.finished_at, new.id);
END;

CREATE TRIGGER best_update AFTER UPDATE OF finished_at, rank_key, held, void_reason, account, partner, guest ON plays
WHEN old.listed OR new.listed BEGIN
    DELETE FROM bests WHERE old.listed AND leaderboard = old.leaderboard AND bot = old.bot
        AND rank_key = old.rank_key AND finished_at = old.finished_at AND id = old.id;
    INSERT INTO contenders
    SELECT new.account, new.leaderboard, new.bot, new.partner, new.guest, new.rank_key, new.finished_at, new.id
    WHERE new.listed AND NOT new.held;
END;

CREATE TRIGGER best_delete AFTER DELETE ON plays WHEN old.listed BEGIN
    DELETE FROM bests WHERE leaderboard = old.leaderboard AND bot = old.bot
        AND rank_key = old.rank_key AND finished_at = old.finished_at AND id = old.id;
END;

INSERT INTO contenders SELECT account, leaderboard, bot, partner, guest, rank_key, finished_at, id
FROM plays WHERE listed AND NOT held;
