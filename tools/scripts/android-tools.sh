# shellcheck shell=bash
# Sourced after common.sh and packages.sh: finds or fetches what builds an APK, and builds its library.

MIN_SDK=24
TARGET_SDK=36
APK=${MANCALA_APK:-dist/mancala.apk}
BUNDLE=${APK%.apk}.aab
WORK=${TARGET_DIR:?}/android
ABIS=(arm64-v8a armeabi-v7a)
export TARGET_SDK APK BUNDLE ABIS

# Debian 11 was the last to carry a dexer and an android.jar.
OLD_SUITE=bullseye
OLD_PACKAGES=(
    "8fc128db7c27253d963eb9b33de79b197162a4749d2ba69019b2fd0664cbd7fe dalvik-exchange 10.0.0+r36-1"
    "8af1b6df556971dda0a6da3536ea526a838e0c363afcdd454213d8bce94793e3 libandroid-23-java 6.0.1+r72-6"
)

# Prints the folder of the path that has the highest version in it, of those that exist.
newest_folder() {
    local path
    for path; do [[ ! -e $path ]] || dirname "$path"; done | sort -V | tail -n 1
}

# Downloads through apt, from the system's own mirror, but with lists that the system never sees.
download_old_packages() {
    local folder=$1 mirror line name version wanted=()
    # shellcheck disable=SC2016 # These are apt's variables.
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$' || true)
    [[ -n $mirror ]] || fail "apt knows no Debian mirror: set ANDROID_HOME or MANCALA_ANDROID_DEBS (docs/android.md)"
    mkdir -p "$folder/lists/partial"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $OLD_SUITE main" >"$folder/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder")
    for line in "${OLD_PACKAGES[@]}"; do
        read -r _ name version <<<"$line"
        wanted+=("$name=$version")
    done
    (cd "$folder" && "${apt[@]}" update && "${apt[@]}" download "${wanted[@]}") ||
        fail "apt could not get ${wanted[*]}: set ANDROID_HOME or MANCALA_ANDROID_DEBS (docs/android.md)"
}

unpack_old_packages() {
    local prefix=$1 line sum name version file
    step "Fetching a dexer and android.jar into $prefix"
    rm -rf "$prefix.new"
    local debs=${MANCALA_ANDROID_DEBS:-$prefix.new/debs}
    [[ -n ${MANCALA_ANDROID_DEBS:-} ]] || download_old_packages "$debs"
    for line in "${OLD_PACKAGES[@]}"; do
        read -r sum name version <<<"$line"
        file=$debs/${name}_${version}_all.deb
        sha256sum --check --status <<<"$sum  $file" || fail "$file is missing, or its SHA-256 is not $sum"
        mkdir -p "$prefix.new"
        dpkg-deb --extract "$file" "$prefix.new"
    done
    rm -rf "$prefix.new/debs"
    mv "$prefix.new" "$prefix"
}

# Installs what is missing, with the given Debian packages, and sets ANDROID_JAR, FRAMEWORK and NDK.
find_tools() {
    local sdk=${ANDROID_HOME:-/nonexistent} packages=("$@") build_tools platform
    build_tools=$(newest_folder "$sdk"/build-tools/*/d8)
    platform=$(newest_folder "$sdk"/platforms/android-{3[6-9],[4-9][0-9]}*/android.jar)
    NDK=$(newest_folder "$sdk"/ndk/*/toolchains/llvm/prebuilt/*/bin/llvm-ar)
    has javac || packages+=(default-jdk-headless)
    [[ -n $NDK ]] || packages+=(clang lld)
    if [[ -n $build_tools && -n $platform ]]; then
        need_packages ${packages[@]+"${packages[@]}"}
        PATH=$build_tools:$PATH
        ANDROID_JAR=$platform/android.jar
        FRAMEWORK=$ANDROID_JAR
        DX_JAR=
    else
        has apt-get || fail "set ANDROID_HOME to an SDK with build-tools and platform $TARGET_SDK (docs/android.md)"
        need_packages aapt android-framework-res zipalign apksigner ${packages[@]+"${packages[@]}"}
        local prefix=$CACHE_DIR/android-$OLD_SUITE
        [[ -d $prefix ]] || unpack_old_packages "$prefix"
        ANDROID_JAR=$prefix/usr/share/java/com.android.android-23.jar
        FRAMEWORK=/usr/share/android-framework-res/framework-res.apk
        DX_JAR=$prefix/usr/share/java/com.android.dx.jar
    fi
    local jdk
    jdk=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")
    JNI_HEADERS=("-I$jdk/include" "-I$jdk/include/linux")
    export ANDROID_JAR FRAMEWORK DX_JAR JNI_HEADERS
}

# As cargo_for, but where no toolchain has the target's standard library, that is built too.
cargo_with_std() {
    local target=$1 subcommand=$2
    shift 2
    if has_target "$target" || rustup target add "$target" >/dev/null 2>&1 ||
        [[ -d $(cross_toolchain)/lib/rustlib/$target ]]; then
        cargo_for "$target" "$subcommand" "$@"
    else
        RUSTC_BOOTSTRAP=1 cargo_for "$target" "$subcommand" -Zbuild-std=std,panic_abort,panic_unwind "$@"
    fi
}

# compile_java FOLDER [FLAG...]. Java 8 is the newest that can have Android's classes for the JDK's.
compile_java() {
    javac -Xlint:-options "${@:2}" -source 8 -target 8 -bootclasspath "$ANDROID_JAR" \
        -sourcepath android/later-api -implicit:none -d "$1" android/java/*/*.java
}

rust_target() {
    case $1 in
    arm64-v8a) echo aarch64-linux-android ;;
    armeabi-v7a) echo armv7-linux-androideabi ;;
    x86_64) echo x86_64-linux-android ;;
    esac
}

# Prints "LIBRARY SYMBOL" for all that the game may take from Android.
allowed_imports() { awk '!/^#/ { for (i = 2; i <= NF; i++) print $1, $i }' android/link/imports.txt; }

# Without the NDK: empty libraries to link against. On a phone, Android's own take their place.
make_stubs() {
    local target=$1 folder=$2 library
    local clang=(clang "--target=$target$MIN_SDK" -w -fno-builtin -fPIC -nostdlib)
    mkdir -p "$folder"
    for library in $(allowed_imports | cut -d ' ' -f 1 | sort -u); do
        allowed_imports |
            awk -v library="$library" '$1 == library { print "void " $2 "(void) {}" }' |
            "${clang[@]}" -shared -fuse-ld=lld "-Wl,-soname,$library" -x c - -o "$folder/$library"
    done
    "${clang[@]}" -O -c android/link/unwind.c -o "$folder/unwind.o"
    rm -f "$folder/libunwind.a"
    ar rcs "$folder/libunwind.a" "$folder/unwind.o"
}

# cargo_android ABI SUBCOMMAND [ARGUMENT...]: cargo on the game's library, with a linker, and a C
# compiler for ring.
cargo_android() {
    local target subcommand=$2 stubs=$WORK/stubs/$1 flags
    local -x TARGET_CC TARGET_AR TARGET_CFLAGS
    target=$(rust_target "$1")
    shift 2
    if [[ -n $NDK ]]; then
        TARGET_CC=$NDK/${target/armv7/armv7a}$MIN_SDK-clang TARGET_AR=$NDK/llvm-ar
        flags="'-Clinker=$TARGET_CC'"
    else
        # There are no C headers for Android here, and ring can do without them.
        TARGET_CC=clang TARGET_AR=ar
        TARGET_CFLAGS="--target=$target$MIN_SDK -ffreestanding -fbuiltin -nostdlibinc -DRING_CORE_NOSTDLIBINC=1"
        make_stubs "$target" "$stubs"
        flags="'-Clinker=ld.lld', '-Clinker-flavor=ld', '-Lnative=$stubs'"
    fi
    flags="[$(path_remaps) $flags]"
    cargo_with_std "$target" "$subcommand" --config "target.$target.rustflags=$flags" --lib "$@"
}

# build_library ABI FOLDER: writes FOLDER/libmancala.so.
build_library() {
    local abi=$1 folder=$2 flag flags=()
    step "Building the game for $abi"
    # With -zdefs, an import that Android lacks fails here, and not when a phone loads the game.
    for flag in -zdefs --error-limit=0 -z{max,common}-page-size=16384 --hash-style=both -soname=libmancala.so; do
        flags+=("-Clink-arg=${NDK:+-Wl,}$flag")
    done
    # The core of most cheap phones can misread an address after one sequence of instructions.
    [[ $abi != arm64-v8a ]] || flags+=("-Clink-arg=${NDK:+-Wl,}--fix-cortex-a53-843419")
    cargo_android "$abi" rustc --profile android --crate-type cdylib -- "${flags[@]}"
    mkdir -p "$folder"
    cp "$TARGET_DIR/cross/$(rust_target "$abi")/android/libmancala.so" "$folder"
}
