#!/usr/bin/env bash
# The load figures of docs/figures.md, on SQLite and on PostgreSQL. With arguments, it makes only the
# runs that they ask for, on each database: for instance --lists, or --players 1000 --seconds 10.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

[[ -n ${MANCALA_TEST_POSTGRES:-} ]] || exec tools/scripts/with-postgres.sh tools/scripts/bench-server.sh "$@"

cargo build --locked --quiet --release --no-default-features --features server --bin mancala-server
load() { example server-load --release -- "$@"; }

on_both() {
    load "$@"
    load "$@" --postgres
}

if (($# > 0)); then
    on_both "$@"
    exit
fi
load --players 15000
load --players 30000 --nodes 2 --postgres
on_both --seats
on_both --audience
on_both --lists
on_both --pairing
