-- Run at every start, after the migrations. Earlier servers work whether or not these exist, so
-- they get no migration number: a server refuses a database with a number that it does not know.

CREATE INDEX IF NOT EXISTS rooms_expiry ON rooms (expires_at);

-- Rooms whose first game has no move. SQLite uses it only for a query with this very condition.
CREATE INDEX IF NOT EXISTS rooms_unplayed ON rooms (created_at) WHERE play LIKE '1 %. %';

-- The keys that lately left the quick-match queue, so that their other sockets stop searching too.
CREATE TABLE IF NOT EXISTS queue_exits (seat_key TEXT PRIMARY KEY, left_at BIGINT NOT NULL);
