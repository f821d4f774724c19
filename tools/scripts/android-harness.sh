#!/usr/bin/env bash
# Plays the app in a desktop JVM: its own Java, and its library built for x86_64, on stand-ins for
# Android. An argument picks the scenes whose names begin with it.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh
# shellcheck source=tools/scripts/android-tools.sh
source tools/scripts/android-tools.sh

[[ $(uname -sm) == "Linux x86_64" ]] || fail "the Android harness needs Linux on x86_64"
find_tools libegl-dev libgles-dev libegl-mesa0 libgl1-mesa-dri libasm-java glslang-tools
chosen=${1:-}
out=$WORK/harness
rm -rf "$out"

MANCALA_SERVER='' build_library x86_64 "$out/lib"
if [[ -z ${MANCALA_PROGRAMS:-} ]]; then
    cargo build --locked --no-default-features --features server --bin mancala-server
fi

step "Playing in a JVM"
functions=" $(grep -oP 'GL_APIENTRY \Kgl\w+' /usr/include/GLES2/gl2.h | tr '\n' ' ')"
cc -std=gnu2x -O -Wall -Wextra -Werror -shared -fPIC "${JNI_HEADERS[@]}" "-DGLES2_FUNCTIONS=\"$functions\"" \
    android/harness/system.c -lEGL -lGLESv2 -o "$out/lib/libsystem.so"
for library in $(allowed_imports | cut -d ' ' -f 1 | sort -u); do ln -s libsystem.so "$out/lib/$library"; done
example android-resources --profile tool -- "$out"
mkdir "$out/classes"
compile_java "$out/classes"
javac -d "$out/later-api" android/later-api/*/*/*.java
java -cp /usr/share/java/asm-all.jar android/harness/Hollow.java "$ANDROID_JAR" "$out/later-api" "$out/classes"
javac -Xlint:all,-deprecation,-classfile -Werror -cp "$out/classes" -d "$out/classes" android/harness/mancala/*.java
cp -R tests/fixtures/devices-1.1/player "$out/veteran"
# Those would lead the game to a server that is not ours.
rm "$out"/veteran/{seats,tab}.txt

cd "$out"
store=(-keystore relay.p12 -storepass throwaway -alias relay)
keytool -genkeypair "${store[@]}" -keyalg EC -dname CN=relay -ext san=ip:127.0.0.1 2>/dev/null
keytool -exportcert "${store[@]}" -rfc >relay.pem

exec 3< <(exec "${MANCALA_PROGRAMS:-$TARGET_DIR/debug}/mancala-server" --listen 127.0.0.1:0 \
    --database sqlite:mancala.db 2>server.log)
server=$!
trap 'kill "$server"' EXIT
read -r -u 3 address || fail "the server did not start: $(cat server.log)"

# scene API_LEVEL SCENE FOLDER [ARGUMENT]. -Xcheck:jni is as strict about calls to Java as Android is.
scene() {
    [[ $2 == "$chosen"* ]] || return 0
    CLASSPATH=classes SSL_CERT_FILE=relay.pem LD_LIBRARY_PATH="${libraries:-$out/lib}" LD_PRELOAD="$out/lib/libsystem.so" \
        java -Xcheck:jni -Djava.awt.headless=true -Djavax.net.ssl.keyStore=relay.p12 \
        -Djavax.net.ssl.keyStorePassword=throwaway mancala.Scenes "$@" 2>&1 | tee -a scenes.log
}
port=${address##*:}
export MESA_GLES_VERSION_OVERRIDE=2.0
scene 24 Life.play player
cp -R player twin 2>/dev/null || true
scene 24 Life.restored player
scene 36 Life.restored twin
# Most phones answer a request for version 2 with a later one.
MESA_GLES_VERSION_OVERRIDE=3.2 scene 34 Life.picture newer version-3
scene 34 Life.picture older version-2
[[ Life.picture != "$chosen"* ]] || cmp version-{2,3}.png || fail "the game looks different with OpenGL ES 3"
scene 34 Life.silent newcomer
MANCALA_FAULT=context scene 24 Life.stopped broken createContext
MANCALA_FAULT=shader scene 24 Life.stopped broken error
MANCALA_FAULT=function scene 24 Life.stopped broken panicked
mkdir no-game && cp lib/libsystem.so no-game
libraries=$out/no-game scene 24 Life.stopped broken UnsatisfiedLinkError
scene 24 Access.talkBack listener
scene 36 Access.talkBack later-listener
scene 30 Access.gamepad viewer
scene 34 Access.largeText reader
scene 30 Access.readAloud child
scene 36 Papers.export veteran
scene 36 Papers.exported veteran
scene 24 Papers.imported heir
scene 36 Papers.organiser teacher "$port"
scene 24 Online.keyboard typist
scene 36 Online.invite host "$port"
scene 24 Days.notices granny "$port"
scene 36 Days.notices grandchild "$port"
scene 24 Online.pupil pupil "$port"
scene 24 Online.stranded stranded
! grep 'WARNING.*\(JNI\|native method\)' scenes.log || fail "the library misuses JNI"

step "The shaders that the game compiled, as GLSL ES 1.00"
for shader in shader-*; do
    [[ $(head -n 1 "$shader") == "#version 100" ]] || fail "$shader is not of version 100"
    glslangValidator "$shader"
done
echo "ok: $(echo shader-* | wc -w) shaders"
