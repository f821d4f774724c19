#!/usr/bin/env bash
# Plays the game's Android library, built for x86_64, in a desktop JVM.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh
# shellcheck source=tools/scripts/android-tools.sh
source tools/scripts/android-tools.sh

[[ $(uname -sm) == "Linux x86_64" ]] || fail "the Android harness needs Linux on x86_64"
find_tools "${DESKTOP_PACKAGES[@]}" libgles2 libx11-dev
out=$WORK/harness
rm -rf "$out"

MANCALA_SERVER='' build_library x86_64 "$out/lib"
if [[ -z ${MANCALA_PROGRAMS:-} ]]; then
    cargo build --locked --no-default-features --features server --bin mancala-server
fi

step "Playing in a JVM"
cc -std=gnu2x -O -Wall -Wextra -Werror -shared -fPIC android/harness/system.c -lX11 -l:libGLESv2.so.2 \
    -o "$out/lib/libsystem.so"
for library in $(allowed_imports | cut -d ' ' -f 1 | sort -u); do ln -s libsystem.so "$out/lib/$library"; done
javac -Xlint:all -Werror -sourcepath android/java:android/harness:android/later-api -d "$out/classes" android/harness/mancala/*.java

cd "$out"
store=(-keystore relay.p12 -storepass throwaway -alias relay)
keytool -genkeypair "${store[@]}" -keyalg EC -dname CN=relay -ext san=ip:127.0.0.1 2>/dev/null
keytool -exportcert "${store[@]}" -rfc >relay.pem

exec 3< <(exec "${MANCALA_PROGRAMS:-$TARGET_DIR/debug}/mancala-server" --listen 127.0.0.1:0 \
    --database sqlite:mancala.db 2>server.log)
server=$!
trap 'kill "$server"' EXIT
read -r -u 3 address || fail "the server did not start: $(cat server.log)"

# -Xcheck:jni is as strict about the library's calls to Java as Android is.
scene() {
    xvfb-run --auto-servernum --server-args "-screen 0 1200x1200x24" \
        env CLASSPATH=classes SSL_CERT_FILE=relay.pem LD_LIBRARY_PATH="$out/lib" LD_PRELOAD="$out/lib/libsystem.so" \
        java -Xcheck:jni -Djava.awt.headless=true -Djavax.net.ssl.keyStore=relay.p12 \
        -Djavax.net.ssl.keyStorePassword=throwaway mancala.Scenes "$@" 2>&1 | tee -a scenes.log
}
scene play player
scene relaunch player
scene computer newcomer
scene failure stranded
scene invite host "${address##*:}"
scene screens explorer "${address##*:}"
scene tournament pupil "${address##*:}"
! grep 'WARNING.*\(JNI\|native method\)' scenes.log || fail "the library misuses JNI"
