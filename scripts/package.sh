#!/usr/bin/env bash
# Writes dist/mancala-VERSION-TARGET.tar.gz: the three programs, and the site beside the server.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

MANCALA_QUICK='' scripts/web.sh

target=$(rustc --print host-tuple)
game=sound
if [[ $target == *linux* && $(cc -print-file-name=libasound.so) != /* ]]; then
    echo "note: ALSA's development package (libasound2-dev) is missing, so this game has no sound" >&2
    game=gui
fi

step "Building the programs"
cargo build --locked --release --no-default-features --features "$game,cli,server"

version=$("$TARGET_DIR/release/mancala" --version)
name=mancala-${version#* }-$target
folder=$TARGET_DIR/archive/$name
rm -rf "$folder"
mkdir -p "$folder"
cp "$TARGET_DIR"/release/mancala{,-cli,-server} README.md LICENSE "$folder"
cp assets/font/OFL.txt "$folder/LICENSE-font"
cp -R dist/web docs "$folder"
tar -czf "dist/$name.tar.gz" -C "$TARGET_DIR/archive" "$name"
echo "dist/$name.tar.gz"
