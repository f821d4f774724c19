#!/usr/bin/env bash
# Writes dist/mancala-VERSION-TARGET.tar.gz: the three programs, the site, the docs and deploy/.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

MANCALA_QUICK='' tools/scripts/web.sh

target=$(rustc --print host-tuple)
game=sound
if [[ $target == *linux* && $(cc -print-file-name=libasound.so) != /* ]]; then
    echo "note: ALSA's development package (libasound2-dev) is missing, so this game has no sound" >&2
    game=gui
fi

step "Building the programs"
# A folder of its own, since other flags would make cargo build everything again each time.
cargo build --locked --release --no-default-features --features "$game,cli,server" \
    --target-dir "$TARGET_DIR/package" --config "build.rustflags=[$(path_remaps)]"
programs=("$TARGET_DIR"/package/release/mancala{,-cli,-server})

version=$("${programs[0]}" --version)
name=mancala-${version#* }-$target
folder=$TARGET_DIR/archive/$name
rm -rf "$folder"
mkdir -p "$folder"
cp "${programs[@]}" README.md README.pt-BR.md CHANGELOG.md LICENSE "$folder"
cp assets/font/OFL.txt "$folder/LICENSE-font"
cp -R dist/web docs tools/deploy "$folder"
tar -czf "dist/$name.tar.gz" -C "$TARGET_DIR/archive" "$name"
echo "dist/$name.tar.gz"
