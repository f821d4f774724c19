#!/usr/bin/env bash
# Writes the static site to dist/web/.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

target=wasm32-unknown-unknown
# Even when it optimizes for size, LLVM inlines `#[inline]` functions up to a cost of 325. A lower
# limit saves about 9 KB of download, and the engine's hot code is inlined regardless.
profile=(--profile web --config "target.$target.rustflags=['-Cllvm-args=-inlinehint-threshold=100']")
if [[ -n ${MANCALA_QUICK:-} ]]; then
    profile=(--profile quick --config 'profile.quick.inherits="release"'
        --config profile.quick.opt-level=1 --config profile.quick.incremental=true)
fi

step "Building the web game"
# The page supplies the functions that the crates leave undefined. The rest saves 3 KB of download.
link=(-Clink-arg=--import-undefined -Clink-arg=--compress-relocations -Clink-arg=-O2)
built=$(cargo_for $target rustc "${profile[@]}" --bin mancala --message-format json-render-diagnostics -- "${link[@]}")

# The scripts come from the very sources that were compiled, so the two halves always match.
crate_folder() { sed -n "s|.*\"manifest_path\":\"\([^\"]*/$1-[0-9][^\"]*\)/Cargo.toml\".*|\1|p" <<<"$built" | tail -n 1; }

step "Writing dist/web"
rm -rf dist/web.new
cargo run --quiet --locked --manifest-path web/site/Cargo.toml --target-dir "$TARGET_DIR/site" --example site -- \
    dist/web.new "$TARGET_DIR/cross/$target/${profile[1]}/mancala.wasm" \
    "$(crate_folder miniquad)/js/gl.js" "$(crate_folder sapp-jsutils)/js/sapp_jsutils.js"
rm -rf dist/web
mv dist/web.new dist/web
