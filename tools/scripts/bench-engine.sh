#!/usr/bin/env bash
# Measures the figures in docs/figures.md.
#
#     bench-engine.sh [speed [PEER] | threads | wasm | levels | perfect]
#
# PEER is another solver's command. It is given the rules as its last argument and the rows that
# `lab bench` reads, and must answer in the same form. Without it, only the node counts in the table are compared.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cli() { cargo run --quiet --locked --release --no-default-features --features cli --bin mancala-cli -- "$@"; }
lab() { example lab --release -- "$@"; }

# speed_in RULES TABLE [PEER...]
speed_in() {
    local rules=$1 positions ours theirs
    positions=$(tail -n +2 "tests/vectors/$2")
    step "The solver in $rules: nodes and processor seconds"
    ours=$(lab bench --rules "$rules" <<<"$positions")
    echo "$ours"
    awk -F '\t' -v ours="$(tail -n 1 <<<"$ours" | cut -f 2)" '
        { nodes += $3 } END { printf "CMancala searches %.1f times as many nodes\n", nodes / ours }' <<<"$positions"
    (($# > 2)) || return 0
    theirs=$("${@:3}" "$rules" <<<"$positions")
    paste <(sed -n '1p;$p' <<<"$ours") <(sed -n '1p;$p' <<<"$theirs") | awk -F '\t' '
        function row(name, a, b) { printf "%s: %.2f s against %.2f s, %.1f times as fast\n", name, a, b, b / a }
        { row($1, $3, $6); ours += $3; theirs += $6 } END { row("both", ours, theirs) }'
}

speed() {
    speed_in kalah4 bench.tsv "$@"
    speed_in avalanche4 bench-avalanche.tsv "$@"
}

threads() {
    step "Kalah with five seeds, on one thread and on two, tables included"
    for count in 1 2; do cli solve --seeds 5 --memory 4000 --threads $count; done
}

# Prints what a command prints, then its processor seconds in the quickest of five runs.
timed() {
    local TIMEFORMAT='%U %S'
    for _ in {1..5}; do { time "$@"; } 2>&1 | xargs; done | awk '{ print $1, $2 + $3 }' | sort -n -k 2 | sed -n 1p
}

wasm() {
    local package=(--quiet --package mancala-engine-bench --example engine-bench) native web
    step "WebAssembly against native: the endgame table and the same positions"
    cargo build --locked "${package[@]}" --release
    for vectors in +simd128 -simd128; do
        RUSTFLAGS=-Ctarget-feature=$vectors \
            cargo_for wasm32-unknown-unknown build "${package[@]}" --profile web --config profile.web.opt-level=3
        native=$(timed "$TARGET_DIR/release/examples/engine-bench")
        web=$(timed node --print '
            const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
            String(new WebAssembly.Instance(module).exports.solve_all())
        ' "$TARGET_DIR/cross/wasm32-unknown-unknown/web/examples/engine-bench.wasm")
        [[ ${native% *} == "${web% *}" ]] || fail "the nodes differ: $native and $web"
        awk '{ printf "%s, %d nodes: native %.2f s, wasm %.2f s, %.2f times as long\n", $1, $2, $3, $5, $5 / $3 }' \
            <<<"$vectors $native $web"
    done
}

levels() {
    step "Matches, with no thinking time"
    cli match easy random --millis 0 --seed 1
    cli match medium easy --millis 0 --seed 1
    cli match hard medium --millis 0 --seed 1
    cli match perfect hard --millis 0 --seed 1 --games 200
    step "Results kept, with no thinking time"
    lab accuracy --millis 0 --seed 1 --count 500
}

perfect() {
    step "Perfect's proofs"
    lab verify
    lab sample
    for rules in kalah4 avalanche4; do
        lab verify-starts --rules $rules
        lab sample --rules $rules --fair --games 400
    done
}

case ${1:-all} in
all) for part in speed threads wasm levels perfect; do $part; done ;;
speed | threads | wasm | levels | perfect) "$@" ;;
*) fail "usage: ./build.sh bench engine [speed [PEER] | threads | wasm | levels | perfect]" ;;
esac
