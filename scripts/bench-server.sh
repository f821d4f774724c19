#!/bin/sh
# The load figures of docs/server.md: 1,000 and 10,000 players, on SQLite and on PostgreSQL.
# Arguments go to the benchmark, for instance --seconds 10.
set -eu
cd "$(dirname "$0")/.."

load() {
    cargo bench --quiet --no-default-features --features server --bench server-load -- "$@"
}

if [ -z "${MANCALA_TEST_POSTGRES:-}" ]; then
    exec scripts/with-postgres.sh scripts/bench-server.sh "$@"
fi
for players in 1000 10000; do
    load --players "$players" "$@"
    load --players "$players" --postgres "$@"
done
