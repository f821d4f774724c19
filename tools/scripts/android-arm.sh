#!/usr/bin/env bash
# Plays the APK's two libraries under qemu-user, on the cores of the cheapest phones.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh
# shellcheck source=tools/scripts/android-tools.sh
source tools/scripts/android-tools.sh

find_tools unzip qemu-user gcc-{aarch64-linux-gnu,arm-linux-gnueabi} libc6-dev-{arm64,armel}-cross
out=$WORK/arm
rm -rf "$out"
unzip -q "$APK" 'lib/*' -d "$out"

# play ABI SYSTEM QEMU CORE: two games, each in a process of its own, which must both be in the saves.
play() {
    local folder=$out/lib/$1 library
    "$2-gcc" -std=gnu2x -O -Wall -Werror -rdynamic "${JNI_HEADERS[@]}" android/harness/arm.c \
        -Wl,--no-as-needed -lm -o "$folder/arm"
    for library in $(allowed_imports | cut -d ' ' -f 1 | sort -u); do
        "$2-gcc" -shared -x c /dev/null -o "$folder/$library"
    done
    for _ in first second; do
        timeout 600 "$3" -cpu "$4" -L "/usr/$2" -E "LD_LIBRARY_PATH=$folder" "$folder/arm" "$folder/libmancala.so" \
            "$folder/saves" >>"$folder/heard" || fail "$1 did not finish a game: see $folder/heard"
    done
    [[ $(grep -o '"rival":"hard"' "$folder/saves/history.txt" | wc -l) == 2 ]] || fail "$1 did not save both games"
    echo "ok: two games in $1, the last with $(tail -n 1 "$folder/heard")"
}

step "Playing on ARM"
play arm64-v8a aarch64-linux-gnu qemu-aarch64 cortex-a53
# Android passes floats in integer registers there, as Debian's armel does.
play armeabi-v7a arm-linux-gnueabi qemu-arm cortex-a7
