-- Times are milliseconds since 1970, except the game clock's readings (ticks, turn_at).

CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    version    BIGINT NOT NULL,
    quick      BIGINT NOT NULL,
    started    BIGINT NOT NULL,
    -- The SHA-256 of each seat's secret.
    south      TEXT NOT NULL UNIQUE,
    north      TEXT,
    -- The node that each player is on; 0 when away, and -1 after leaving.
    south_on   BIGINT NOT NULL,
    north_on   BIGINT NOT NULL,
    -- The last four words of the protocol's room message.
    play       TEXT NOT NULL,
    turn_at    BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
-- No index covers a column that a move writes.
CREATE UNIQUE INDEX rooms_north ON rooms (north) WHERE north IS NOT NULL;
CREATE INDEX rooms_waiting ON rooms (quick, created_at) WHERE north IS NULL;

-- Deleted rooms' codes, so that an old link is told apart from a wrong one.
CREATE TABLE expired (code TEXT PRIMARY KEY, deleted_at BIGINT NOT NULL);
CREATE INDEX expired_age ON expired (deleted_at);

CREATE TABLE nodes (id BIGINT PRIMARY KEY, beaten_at BIGINT NOT NULL);

-- One row, whose lock is held to add, fill or delete a room.
CREATE TABLE lobby (rooms BIGINT NOT NULL);
INSERT INTO lobby VALUES (0);

-- One row, whose lock is held for a heartbeat.
CREATE TABLE cluster (newest BIGINT NOT NULL, ticks BIGINT NOT NULL, ticks_at BIGINT NOT NULL);
INSERT INTO cluster VALUES (0, 0, 0);
