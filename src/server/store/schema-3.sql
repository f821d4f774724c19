-- It runs in one transaction.

-- Rooms from version 1 had empty terms.
UPDATE rooms SET terms = CASE quick WHEN 0 THEN 'invite' ELSE 'quick' END || ' false host - false true'
WHERE terms = '';

-- Set by the sweep when a game is kept past expires_at, and cleared when expires_at moves.
ALTER TABLE rooms ADD COLUMN idle_until BIGINT;
CREATE INDEX rooms_idle ON rooms (idle_until) WHERE idle_until IS NOT NULL;
DROP INDEX rooms_expiry;
CREATE INDEX rooms_expiry ON rooms ((coalesce(idle_until, expires_at)));
-- The same for a tournament that is not over.
ALTER TABLE events ADD COLUMN idle_until BIGINT;
DROP INDEX events_expiry;
CREATE INDEX events_expiry ON events ((coalesce(idle_until, expires_at)));

-- The players who have yet to come back after a restore: 1 for South, plus 2 for North.
ALTER TABLE rooms ADD COLUMN missing BIGINT NOT NULL DEFAULT 0;
