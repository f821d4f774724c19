#!/usr/bin/env bash
# Measures the figures in the docs. Run it on a machine that is otherwise idle.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh

web() {
    MANCALA_QUICK='' MANCALA_SERVER='' tools/scripts/web.sh
    # These only serve the files and choose the player's moves, so their speed is in no figure.
    cargo build --locked --features cli,server --bin mancala-cli --bin mancala-server
    MANCALA_PROGRAMS=$TARGET_DIR/debug node tests/browser/bench/main.js "$@"
}

if (($# == 0)); then
    for part in web engine coach server sizes; do tools/scripts/bench.sh $part; done
    exit
fi
# All at once, so that sudo is asked for once.
need_browser postgresql
part=$1
shift
step "Benchmarks: $part"
case $part in
web) web "$@" ;;
engine) tools/scripts/bench-engine.sh "$@" ;;
coach) cargo test --locked --release --package mancala-coach most_moves -- --ignored --nocapture ;;
server) tools/scripts/bench-server.sh "$@" ;;
sizes) cargo run --locked --release --package mancala-fuzz --example sizes ;;
*) fail "usage: ./build.sh bench [web|engine|coach|server|sizes [ARGUMENT...]]" ;;
esac
