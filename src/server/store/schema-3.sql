-- It runs in one transaction.

-- Rooms from version 1 had empty terms.
UPDATE rooms SET terms = CASE quick WHEN 0 THEN 'invite' ELSE 'quick' END || ' false host - false true'
WHERE terms = '';

-- Set by the sweep when a game is kept past expires_at, and cleared when expires_at moves.
ALTER TABLE rooms ADD COLUMN idle_until BIGINT;
CREATE INDEX rooms_idle ON rooms (idle_until) WHERE idle_until IS NOT NULL;
DROP INDEX rooms_expiry;
CREATE INDEX rooms_expiry ON rooms ((coalesce(idle_until, expires_at)));

-- SQLite zeroes the overflow pages of a row that it deletes, but may leave copies of a row's first
-- 4,061 bytes in the pages that it has moved from. The padding keeps the names out of those.
ALTER TABLE events RENAME TO old_events;
CREATE TABLE events (
    code       TEXT PRIMARY KEY,
    version    BIGINT NOT NULL,
    organiser  TEXT NOT NULL UNIQUE,
    in_motion  BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    -- As for a room, while the tournament is not over.
    idle_until BIGINT,
    padding    TEXT NOT NULL
        DEFAULT (replace(replace('................', '.', '................'), '.', '................')),
    body       TEXT NOT NULL
);
INSERT INTO events (code, version, organiser, body, in_motion, expires_at) SELECT * FROM old_events;
DROP TABLE old_events;
CREATE INDEX events_expiry ON events ((coalesce(idle_until, expires_at)));
CREATE INDEX events_in_motion ON events (code) WHERE in_motion = 1;

-- Beside codes, this table now has the longer names of deleted profiles and tournaments.
DROP INDEX expired_age;
CREATE INDEX expired_codes ON expired (deleted_at) WHERE length(code) = 6;
CREATE INDEX expired_names ON expired (deleted_at) WHERE length(code) <> 6;

-- The players who have yet to come back after a restore: 1 for South, plus 2 for North.
ALTER TABLE rooms ADD COLUMN missing BIGINT NOT NULL DEFAULT 0;

-- What the leaderboard asks of a player: see rating.rs.
ALTER TABLE ratings ADD COLUMN days BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN full_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN proved_at BIGINT NOT NULL DEFAULT 0;
-- The rated games that the two have played in full.
ALTER TABLE opponents ADD COLUMN full_games BIGINT NOT NULL DEFAULT 0;
DROP INDEX ratings_age;
CREATE INDEX ratings_age ON ratings (proved_at) WHERE listed = 1;

-- The stored games give all four, so whoever has earned a place keeps it. A full game is no agreed
-- draw, and has either no ending such as S-resigned, or 20 moves after its record's second dot.
CREATE TABLE full_games AS
SELECT CASE side WHEN 'S' THEN south ELSE north END AS player,
       CASE side WHEN 'S' THEN north ELSE south END AS other,
       CASE WHEN play LIKE '% kalah%' THEN 'kalah' WHEN play LIKE '% oware%' THEN 'oware'
            ELSE 'avalanche' END AS variant,
       id >> 20 AS ended_at
FROM games, (SELECT 'S' AS side UNION ALL SELECT 'N') AS sides
WHERE counted = 1 AND play NOT LIKE '% agreed %'
AND (play NOT LIKE '% _-%' OR play LIKE '%.%.____________________% _-%');

UPDATE ratings SET days = played.days, full_at = played.last
FROM (SELECT player, variant, count(DISTINCT ended_at / 86400000) AS days, max(ended_at) AS last
      FROM full_games GROUP BY player, variant) AS played
WHERE player = profile AND variant = game;

UPDATE ratings SET proved_at = proofs.last
FROM (SELECT player, variant, max(ended_at) AS last FROM full_games
      JOIN ratings ON profile = other AND game = variant AND days >= 3
      GROUP BY player, variant) AS proofs
WHERE player = profile AND variant = game;

UPDATE opponents SET full_games = met.games
FROM (SELECT player, other, count(*) AS games FROM full_games GROUP BY player, other) AS met
WHERE player = profile AND other = opponent;
DROP TABLE full_games;

-- A rating that nothing has proved keeps its points, but is provisional again.
UPDATE ratings SET deviation = 150 WHERE proved_at = 0 AND deviation < 150;
UPDATE ratings SET listed = 0 WHERE listed = 1 AND (days < 3 OR proved_at = 0 OR 4 > (
    SELECT count(*) FROM opponents JOIN ratings AS theirs ON theirs.profile = opponent
    WHERE opponents.profile = ratings.profile AND full_games > 0
    AND theirs.game = ratings.game AND theirs.days >= 3
));
