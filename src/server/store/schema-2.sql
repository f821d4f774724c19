-- Profiles, terms, clocks, finished games and tournaments. It runs in one transaction.

-- Some databases of version 1 have these already.
CREATE INDEX IF NOT EXISTS rooms_expiry ON rooms (expires_at);
CREATE TABLE IF NOT EXISTS queue_exits (seat_key TEXT PRIMARY KEY, left_at BIGINT NOT NULL);
DROP INDEX IF EXISTS rooms_unplayed;
DROP INDEX rooms_waiting;

-- The columns of text are spelled by columns.rs. Empty terms are those of version 1.
ALTER TABLE rooms ADD COLUMN terms TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN players TEXT NOT NULL DEFAULT '- -';
ALTER TABLE rooms ADD COLUMN clock TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN standby BIGINT NOT NULL DEFAULT 0;
-- The rest repeat what is above, for the indexes. An ordinary move changes none of them.
ALTER TABLE rooms ADD COLUMN south_profile BIGINT;
ALTER TABLE rooms ADD COLUMN north_profile BIGINT;
ALTER TABLE rooms ADD COLUMN check_at BIGINT;
ALTER TABLE rooms ADD COLUMN unplayed BIGINT NOT NULL DEFAULT 0;
-- The game whose queue the room is a place in, while it has no guest.
ALTER TABLE rooms ADD COLUMN queue TEXT;
UPDATE rooms SET unplayed = 1 WHERE play LIKE '1 %. %';
UPDATE rooms SET queue = 'kalah' WHERE quick = 1 AND north IS NULL;
CREATE INDEX rooms_south_profile ON rooms (south_profile) WHERE south_profile IS NOT NULL;
CREATE INDEX rooms_north_profile ON rooms (north_profile) WHERE north_profile IS NOT NULL;
CREATE INDEX rooms_checks ON rooms (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX rooms_unplayed ON rooms (created_at) WHERE unplayed = 1;
CREATE INDEX rooms_queue ON rooms (queue, created_at) WHERE queue IS NOT NULL;

-- Who is on the node, as of its last beat.
ALTER TABLE nodes ADD COLUMN census TEXT NOT NULL DEFAULT '';

CREATE TABLE profiles (
    id           BIGINT PRIMARY KEY,
    secret_hash  TEXT NOT NULL UNIQUE,
    name         TEXT NOT NULL,
    seen_at      BIGINT NOT NULL,
    -- Quick matches abandoned lately, and when the last one was.
    abandons     BIGINT NOT NULL DEFAULT 0,
    abandoned_at BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX profiles_age ON profiles (seen_at);

CREATE TABLE ratings (
    profile     BIGINT NOT NULL,
    game        TEXT NOT NULL,
    rating      DOUBLE PRECISION NOT NULL,
    deviation   DOUBLE PRECISION NOT NULL,
    volatility  DOUBLE PRECISION NOT NULL,
    games       BIGINT NOT NULL,
    -- Games begun, less games in which the opponent began.
    first_moves BIGINT NOT NULL,
    played_at   BIGINT NOT NULL,
    -- 1 while it may be on the leaderboard.
    listed      BIGINT NOT NULL,
    PRIMARY KEY (profile, game)
);
CREATE INDEX ratings_leaders ON ratings (game, rating DESC) WHERE listed = 1;
CREATE INDEX ratings_age ON ratings (played_at) WHERE listed = 1;

-- A finished game, written in the transaction that ends it.
CREATE TABLE games (
    -- The time at which it ended, shifted up by 20 random bits.
    id           BIGINT PRIMARY KEY,
    code         TEXT NOT NULL,
    terms        TEXT NOT NULL,
    -- As in the room when the game ended.
    play         TEXT NOT NULL,
    south        BIGINT,
    north        BIGINT,
    -- 'S', 'N' or 'draw'.
    winner       TEXT NOT NULL,
    -- 1 if it changed the ratings.
    counted      BIGINT NOT NULL
);
CREATE INDEX games_south ON games (south, id) WHERE south IS NOT NULL;
CREATE INDEX games_north ON games (north, id) WHERE north IS NOT NULL;
CREATE INDEX games_of_nobody ON games (id) WHERE south IS NULL AND north IS NULL;

-- Two rows for each pair that has finished a game, one from each side.
CREATE TABLE opponents (
    profile   BIGINT NOT NULL,
    opponent  BIGINT NOT NULL,
    wins      BIGINT NOT NULL,
    losses    BIGINT NOT NULL,
    draws     BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    blocked   BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (profile, opponent)
);

-- A tournament. Its games are rooms, and no other table holds typed text.
CREATE TABLE events (
    code       TEXT PRIMARY KEY,
    version    BIGINT NOT NULL,
    -- The SHA-256 of the organiser's secret.
    organiser  TEXT NOT NULL UNIQUE,
    -- Spelled by tournament_text.rs.
    body       TEXT NOT NULL,
    -- 1 while a game of it may end, or be paired, with nobody there.
    in_motion  BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE INDEX events_expiry ON events (expires_at);
CREATE INDEX events_in_motion ON events (code) WHERE in_motion = 1;
