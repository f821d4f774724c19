#!/usr/bin/env bash
# Checks all that can be read from an APK, dist/mancala.apk or the one given, and the bundle beside it.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh
# shellcheck source=tools/scripts/android-tools.sh
source tools/scripts/android-tools.sh

find_tools zip unzip binutils androguard protobuf-compiler
has dexdump || need_packages dexdump
apk=${1:-$APK}
out=$WORK/verify
rm -rf "$out"
mkdir -p "$out"
unzip -q "$apk" -d "$out"

# expect WHAT PATTERN TEXT
expect() { grep -qE -- "$2" <<<"$3" || fail "$apk: expected $1"; }

# expect_among WHAT NEEDED PRESENT: both are lists, and the first must not be empty.
expect_among() {
    [[ -n $2 ]] || fail "$apk: found no $1 to check"
    local missing
    missing=$(comm -23 <(sort -u <<<"$2") <(sort -u <<<"$3"))
    [[ -z $missing ]] || fail "$apk: unmatched $1:"$'\n'"$missing"
    echo "ok: $(wc -l <<<"$2") $1"
}

step "Checking $apk"
(($(wc -c <"$apk") <= 4000000)) || fail "$apk is over 4 MB"
expect "a v2 signature" 'v2 scheme.*: true' "$(apksigner verify --verbose "$apk")"
zipalign -c 4 "$apk" || fail "$apk is not aligned"
expect "resources.arsc uncompressed, as Android 11 demands" 'Stored.* resources.arsc' "$(unzip -v "$apk")"

badging=$(aapt2 dump badging "$apk")
manifest=$(aapt2 dump xmltree --file AndroidManifest.xml "$apk")
# Under another name it would be installed beside the old app, and without its saves.
expect "the package's name" "^package: name='app.mancala.kalah'" "$badging"
expect "Cargo.toml's version" "versionName='$(crate_version)'" "$badging"
expect "minSdk 24" "^(minS|s)dkVersion:'24'" "$badging"
expect "targetSdk 36" "^targetSdkVersion:'36'" "$badging"
expect "both ARM ABIs and no other" "^native-code: 'arm64-v8a' 'armeabi-v7a'$" "$badging"
expect "an adaptive icon" "^application: .*icon='res/mipmap-anydpi-v26/icon.xml'" "$badging"
expect "an exported activity" ':exported\(.*=(true|.*0xffffffff)' "$manifest"
expect "its compressed libraries to be unpacked" ':extractNativeLibs\(.*=(true|.*0xffffffff)' "$manifest"
permissions=$(sed -n "s/^uses-permission: name='android.permission.\(.*\)'/\1/p" <<<"$badging" | xargs)
[[ $permissions == "INTERNET POST_NOTIFICATIONS ACCESS_NETWORK_STATE RECEIVE_BOOT_COMPLETED" ]] ||
    fail "$apk: expected only the permissions for the network and for notices, and found $permissions"
echo "ok: size, signature, alignment and manifest"

# "CLASS NAME SIGNATURE FLAG..." for each method in the dex.
methods=$(dexdump "$out/classes.dex" | tr -d "'" | awk '
    $1 ~ /^#/ && $3 == "(in" { class = substr($4, 2, length($4) - 3) }
    $1 == "name" { name = $3 }
    $1 == "type" { type = $3 }
    $1 == "access" && type ~ /^\(/ { print class, name, type, $4, $5, $6 }')
activity=$(sed -n "s/^launchable-activity: name='\([^']*\)'.*/\1/p" <<<"$badging" | tr . /)
expect "the manifest's activity in the dex" "^$activity onCreate " "$methods"
expect "the method that Rust calls" '^mancala/Requests ask \(Ljava/lang/String;\[Ljava/lang/String;\)V' "$methods"

# androguard reads both formats with code of its own.
facts=$(androguard axml "$apk" 2>/dev/null)
expect "a manifest that androguard can read" 'package="app.mancala.kalah"' "$facts"
expect "the message of a failure in a process of its own" 'FailureActivity".*process=":failure"' "$facts"
expect "the wish for a voice" 'android.intent.action.TTS_SERVICE' "$facts"
expect "no need of a touch screen" 'touchscreen" android:required="false"' "$facts"
expect "a themed icon" 'E: monochrome' "$(aapt2 dump xmltree --file res/mipmap-anydpi-v26/icon.xml "$apk")"
androguard decompile -o "$out/decompiled" "$apk" >/dev/null 2>&1 || fail "$apk: androguard cannot decompile the dex"
expect_among "activities in the dex" "$(grep -oP '<activity .*?android:name="\K[^"]+' <<<"$facts")" \
    "$(cd "$out/decompiled" && find . -name '*.java' | sed 's|^\./||; s|\.java$||' | tr / .)"
! grep -qa 'com/google\|com\.google' "$out/classes.dex" || fail "$apk names a service of Google's"
natives=$(awk '/NATIVE/ { name = $1 "/" $2; gsub("_", "_1", name); gsub("/", "_", name); print "Java_" name }' <<<"$methods")

for abi in "${ABIS[@]}"; do
    library=$out/lib/$abi/libmancala.so
    for folder in "${MACHINE_FOLDERS[@]}"; do
        ! grep -qaF -- "$folder/" "$library" || fail "$library holds a path of this machine, under $folder"
    done
    symbols=$(readelf --dyn-syms --wide "$library" | sed 's/@.*//')
    expect_among "native methods in $abi" "$natives" "$(awk '$7 ~ /^[0-9]+$/ { print $8 }' <<<"$symbols")"
    # A weak import may be missing: it is how Rust asks whether this Android has a newer function.
    expect_among "imports in $abi" "$(awk '$7 == "UND" && $5 == "GLOBAL" { print $8 }' <<<"$symbols")" \
        "$(allowed_imports | cut -d ' ' -f 2)"
    dynamic=$(readelf --dynamic "$library")
    expect_among "libraries in $abi" "$(sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p' <<<"$dynamic")" \
        "$(allowed_imports | cut -d ' ' -f 1)"
    [[ $dynamic != *TEXTREL* ]] || fail "$library has text relocations, which Android refuses"
    segments=$(readelf --segments --wide "$library")
    [[ $segments != *" TLS "* ]] || fail "$library has ELF thread-locals, which need Android 10"
    expect_among "segments on 16 KB pages in $abi" "$(awk '$1 == "LOAD" { print $NF }' <<<"$segments")" 0x4000
done

step "Checking the bundle"
bundle=${apk%.apk}.aab
entries=$(unzip -Z1 "$bundle")
mkdir "$out/bundle"
unzip -q "$bundle" -d "$out/bundle"
base=$out/bundle/base
expect "a bundle that is signed" '^jar verified' "$(jarsigner -J-Duser.language=en -verify "$bundle")"
[[ $(keytool -printcert -jarfile "$bundle" | grep -m 1 SHA256: | tr -d ':' | tr A-F a-f) == \
    *"$(apksigner verify --print-certs "$apk" | sed -n 's/.*certificate SHA-256 digest: //p')" ]] ||
    fail "$bundle has another key than the APK"

# These follow bundletool's validators: BundleZip, MandatoryFilesPresence and BundleFiles; ResourceTable;
# NativeTargeting; and BundleConfig. Its others are about what a bundle of one module does not have.
allowed='BundleConfig.pb|META-INF/[^/]+|base/(manifest/AndroidManifest.xml|(resources|native).pb|dex/classes.dex|res/.*[^/]|lib/[^/]+/[^/]+.so)'
! grep -vxE "$allowed" <<<"$entries" || fail "$bundle has the entries above, which bundletool refuses"
decoded() { protoc --decode_raw <"$1" | tr -d ' \n'; }
[[ $(decoded "$base/native.pb") == '1{1:"lib/arm64-v8a"2{1{1:3}}}1{1:"lib/armeabi-v7a"2{1{1:2}}}' ]] ||
    fail "$bundle: native.pb does not target both libraries"
expect "bundletool's version in the bundle" '^1\{2:"[0-9]+\.[0-9]+\.[0-9]+"\}$' "$(decoded "$out/bundle/BundleConfig.pb")"

mv "$base/manifest/AndroidManifest.xml" "$base"
(cd "$base" && zip -q -r ../proto.apk AndroidManifest.xml resources.pb res)
aapt2 convert --output-format binary -o "$out/converted.apk" "$out/bundle/proto.apk"
diff <(aapt2 dump resources "$out/converted.apk" | grep -oP '\(file\) \K\S+' | sort) <(sed -n 's|^base/res/|res/|p' <<<"$entries" | sort) ||
    fail "$bundle: its table of resources and its files differ"
contents() {
    aapt2 dump resources "$1"
    for file in $(unzip -Z1 "$apk" '*.xml'); do aapt2 dump xmltree --file "$file" "$1" | grep -v testOnly; done
    for file in $(unzip -Z1 "$apk" '*.png'); do unzip -p "$1" "$file" | sha256sum; done
}
diff <(contents "$apk") <(contents "$out/converted.apk") || fail "$bundle has other resources than the APK"
diff -r "$out/lib" "$base/lib"
cmp "$out/classes.dex" "$base/dex/classes.dex"
echo "ok: the bundle, converted back, is the APK"
