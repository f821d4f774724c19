#!/usr/bin/env bash
# All that can be checked of the Android app without a device.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# Not in dist/, where it would replace an APK made for players, and the next site would offer it.
export MANCALA_APK=$TARGET_DIR/android/test/mancala.apk
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh
# shellcheck source=tools/scripts/android-tools.sh
source tools/scripts/android-tools.sh

find_tools qemu-user gcc-arm-linux-gnueabihf libc6-dev-armhf-cross

step "Lints for Android"
mkdir -p "$WORK/lint"
compile_java "$WORK/lint" -Xlint:all -Werror
cargo_android armeabi-v7a clippy --package mancala --package mancala-platform -- -D warnings

tools/scripts/android.sh
tools/scripts/android-verify.sh
tools/scripts/android-harness.sh

step "The rules and the engine on 32-bit ARM"
export CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_LINKER=arm-linux-gnueabihf-gcc
export CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_RUNNER="qemu-arm -L /usr/arm-linux-gnueabihf"
cargo_with_std armv7-unknown-linux-gnueabihf test --no-default-features --features std --test library
