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

step "The debug key signs no release"
export XDG_CONFIG_HOME=$WORK/test/config
unset MANCALA_KEYSTORE MANCALA_KEYSTORE_PASSWORD MANCALA_KEY_ALIAS MANCALA_KEY_PASSWORD
# refused CAUSE COMMAND...
refused() { [[ $("${@:2}" 2>&1 && echo accepted) == *"error: "*"$1"* ]] || fail "not refused: $1"; }
tools/scripts/android.sh
[[ $(unzip -p "$BUNDLE" base/manifest/AndroidManifest.xml | grep -ac testOnly) == 1 ]] || fail "a store would take $BUNDLE"
refused "a key of your own" tools/scripts/android.sh --release
refused "MANCALA_KEYSTORE is not" env MANCALA_KEYSTORE_PASSWORD=secret tools/scripts/android.sh
refused "a debug key" env MANCALA_KEYSTORE="$XDG_CONFIG_HOME/mancala/android-debug.p12" MANCALA_KEYSTORE_PASSWORD=android \
    tools/scripts/android.sh --release

step "A release, here and from a copy in another folder"
export MANCALA_KEYSTORE=$WORK/test/key.p12 MANCALA_KEYSTORE_PASSWORD=throwaway
[[ -f $MANCALA_KEYSTORE ]] || keytool -genkeypair -keystore "$MANCALA_KEYSTORE" -storepass:env MANCALA_KEYSTORE_PASSWORD \
    -alias upload -keyalg RSA -keysize 3072 -dname CN=Tests
tools/scripts/android.sh --release
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
git ls-files -z --cached --others --exclude-standard | tar -c --null -T - | tar -x -C "$copy"
env -u CARGO_TARGET_DIR -u MANCALA_APK TZ=Asia/Tokyo "$copy/build.sh" android --release
cmp "$APK" "$copy/dist/mancala.apk" || fail "the APK is not reproducible"
# The bundle's signature holds the time of signing.
unsigned() { unzip -p "$1" -x 'META-INF/*.RSA'; }
cmp <(unsigned "$BUNDLE") <(unsigned "$copy/dist/mancala.aab") || fail "the bundle is not reproducible"

tools/scripts/android-verify.sh
tools/scripts/android-harness.sh
tools/scripts/android-arm.sh

step "The rules and the engine on 32-bit ARM"
export CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_LINKER=arm-linux-gnueabihf-gcc
export CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_RUNNER="qemu-arm -L /usr/arm-linux-gnueabihf"
cargo_with_std armv7-unknown-linux-gnueabihf test --no-default-features --features std --test library
