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

-- A device that wants a profile's notices.
CREATE TABLE subscriptions (
    -- The SHA-256 of the device's secret.
    device     TEXT PRIMARY KEY,
    profile    BIGINT NOT NULL,
    -- LANGUAGE SITE ENDPOINT KEY AUTH, or empty for a device that collects its notices.
    push       TEXT NOT NULL,
    renewed_at BIGINT NOT NULL
);
CREATE INDEX subscriptions_profile ON subscriptions (profile);

-- What a device has yet to be told, written in the transaction that makes it true. A game has at
-- most its latest news and one warning of time.
CREATE TABLE notices (
    code       TEXT NOT NULL,
    device     TEXT NOT NULL,
    is_warning BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    is_pushed  BIGINT NOT NULL,
    -- A node takes a notice by moving this on, to the time of the next try.
    due_at     BIGINT NOT NULL,
    tries      BIGINT NOT NULL,
    PRIMARY KEY (code, device, is_warning)
);
CREATE INDEX notices_due ON notices (due_at) WHERE is_pushed = 1;
CREATE INDEX notices_device ON notices (device);

-- The one key that signs this server's pushes: PKCS #8, in base64url.
CREATE TABLE push_key (id BIGINT PRIMARY KEY, secret TEXT NOT NULL);

-- A reaction that waits for an absent player of a slow game.
CREATE TABLE reactions (
    code     TEXT NOT NULL,
    profile  BIGINT NOT NULL,
    reaction BIGINT NOT NULL,
    PRIMARY KEY (code, profile)
);
