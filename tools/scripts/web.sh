#!/usr/bin/env bash
# Writes the static site to dist/web/.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

target=wasm32-unknown-unknown

# The standard library is compiled afresh, small and with every panic a bare trap. That leaves out
# the panics' messages, the code that formats them and the paths of this machine: 28 KB of download.
compile() {
    RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zunstable-options -Cpanic=immediate-abort ${vectors:-}" CARGO_TARGET_DIR=$TARGET_DIR/cross \
        pinned_cargo rustc --locked --target $target --profile web \
        -Zbuild-std=std,panic_abort -Zbuild-std-features=optimize_for_size "$@"
}
profile=web
if [[ -n ${MANCALA_QUICK:-} ]]; then
    profile=quick
    compile() {
        cargo_for $target rustc --profile quick --config 'profile.quick.inherits="release"' \
            --config profile.quick.opt-level=1 --config profile.quick.incremental=true "$@"
    }
fi
# The scripts supply the functions that the crates leave undefined.
link=(-Clink-arg=--import-undefined -Clink-arg=-O2)
wasm=$TARGET_DIR/cross/$target/$profile/mancala.wasm
solver=$TARGET_DIR/cross/solver.wasm
plain_solver=$TARGET_DIR/cross/plain-solver.wasm

# build_solver FILE
build_solver() {
    compile --lib --crate-type cdylib --no-default-features --features searcher \
        --config=profile.$profile.package.mancala-{core,coach}.opt-level=3 -- -Copt-level=3 "${link[@]}" \
        -Clink-arg=--compress-relocations
    # Cargo gives every module the same name.
    cp "$wasm" "$1"
}

step "Building the solver for speed, with vector instructions and without"
vectors=-Ctarget-feature=+simd128 build_solver "$solver"
build_solver "$plain_solver"

step "Building the web game, for size"
# The site's writer splits it into parts by its symbols and relocations, and leaves those out.
# The page never searches deeply, so a quarter of the usual stack is ample.
built=$(compile --bin mancala --message-format json-render-diagnostics -- "${link[@]}" \
    -Cstrip=debuginfo -Clink-arg=--emit-relocs -Clink-arg=-zstack-size=262144)

# The scripts come from the very sources that were compiled, so the two halves always match.
crate_folder() { sed -n "s|.*\"manifest_path\":\"\([^\"]*/$1-[0-9][^\"]*\)/Cargo.toml\".*|\1|p" <<<"$built" | tail -n 1; }

step "Writing dist/web"
rm -rf dist/web.new
example site --profile tool -- dist/web.new "$wasm" "$solver" "$plain_solver" \
    "$(crate_folder miniquad)/js/gl.js" "$(crate_folder sapp-jsutils)/js/sapp_jsutils.js"
rm -rf dist/web
mv dist/web.new dist/web
