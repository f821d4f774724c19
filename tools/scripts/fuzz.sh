#!/usr/bin/env bash
# Fuzzes each parser, or those named, for SECONDS (20 by default), from the fixtures and what earlier runs found.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

seconds=${1:-20}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "usage: tools/scripts/fuzz.sh [SECONDS [PARSER...]]"
parsers=(notation ogn links saves exports requests replies class-lists routes rows worker uci)
parsers+=(nodes seals previews packs)
(($# < 2)) || parsers=("${@:2}")

step "Building the fuzzer"
# The parsers are safe Rust, so they need coverage but no sanitizer, and hence no nightly compiler.
# Naming the target keeps these flags away from the build scripts.
coverage=(-Cpasses=sancov-module -Cdebug-assertions
    -Cllvm-args=-sanitizer-coverage-{level=4,inline-8bit-counters,pc-table,trace-compares})
host=$(rustc --print host-tuple)
RUSTFLAGS=${coverage[*]} cargo build --locked --package mancala-fuzz --example parsers \
    --features libfuzzer-sys/link_libfuzzer --target "$host" --target-dir "$TARGET_DIR/fuzz"

examples() {
    case $1 in
    notation) cut -f 1 tests/vectors/moves.tsv && printf '%s\n' kalah4.S.36 kalah5npt.S.1 mangala4.S.12 ouri4 oware4.S.6625 avalanche4.N.1 '<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>' ;;
    ogn) printf '%s\n' '[Variant "Oware Abapa"] 1. F f {a} (1... a) 2. B e+2 *' '[FEN "0-0-1-0-3-2-0-1-1-0-1-0-24-15-S"] Fc' ;;
    links) cut -f 1 tests/fixtures/links-?.tsv ;;
    saves) grep -hv '^mancala' tests/fixtures/{save-1,save-progress,devices-2.0/*}/*.txt tests/fixtures/seats-?.txt ;;
    exports) cat tests/fixtures/export-*.txt ;;
    class-lists) printf '%s\n' 'Nº;Nome;Turma' '1. Ana Lima' 'Ana, Bia e Caio.' '[10:15, 12/03/2026] Rita: João' ;;
    routes)
        cut -f 1 tests/fixtures/links-?.tsv
        printf '%s\n' 'exercise '{run,kalah-chain' 65','316 1 0 rated',daily:20815,run:2:after:7} 'mistakes kalah4.S.54' \
            'review oware4.S.1122 S easy 2' 'analysis kalah4.S.36 N' {online,tournament,organiser}' 16843009' \
            'position-editor analysis kalah4 S 4 4 4 4 4 4 0 4 4 4 4 4 4 0' 'daily-sheet 2' 'rival-sheet toucan' \
            'analysis kalah4.S.36 S true 1. C F {a} (1... A a) 2. b' 'exercise '{course:2021,set:5001,daily:9:oware} \
            '?puzzles=2001,kalah-chain,x' 'set-homework-sheet oware 5001' {course,strength}'-sheet oware' 'rival-sheet owl3'
        ;;
    rows) cat tests/fixtures/database-[23].sql | tr '\n' ';' | grep -o "'[^']* [^']*'" | tr -d "'" ;;
    worker) echo 0123456789 ;;
    uci) printf '%s\n' 'startpos moves FfBe' 'fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves A' ;;
    nodes) printf '%s\n' ACDEFH s:ACDEFH:3 r:ACDEFH:1:2 p:7 p:7:ACDEFH 'ACDEFH 3000 12 1 0 2' ;;
    seals) printf '%s\n' 'mancala-backup '{0,1,2}" $(head -c 512 /dev/zero | sha256sum | cut -c -64)" ;;
    previews) printf '%s\n' '/?join=ACDEFH&lang=es;pt-BR,en;https;/mancala/' '/index.html?event=A;en;http;' ;;
    packs) sed -sn 2,4p assets/puzzles*.txt && echo '{1} has {0} {0|seed|seeds}' ;;
    requests | replies)
        cut -d ' ' -f 3- tests/fixtures/protocol-2.txt | sed 's/[$][A-Z]*/ACDEFH/g'
        cut -d ' ' -f 2- tests/fixtures/messages-2*.txt
        ;;
    esac
}

for parser in "${parsers[@]}"; do
    step "Fuzzing $parser"
    work=$TARGET_DIR/fuzz/$parser
    mkdir -p "$work/corpus"
    count=0
    while IFS= read -r line; do
        count=$((count + 1))
        printf '%s' "$line" >"$work/corpus/example-$count"
    done < <(examples "$parser")
    MANCALA_PARSER=$parser "$TARGET_DIR/fuzz/$host/debug/examples/parsers" "$work/corpus" \
        -max_total_time="$seconds" -timeout=10 -artifact_prefix="$work/" -verbosity=0 -print_final_stats=1
done
