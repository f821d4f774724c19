#!/usr/bin/env bash
# Writes dist/mancala.apk, dist/mancala.aab, and dist/assetlinks.json for the site. docs/android.md has the settings.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh
# shellcheck source=tools/scripts/android-tools.sh
source tools/scripts/android-tools.sh

[[ $# -le 1 && ${1:-} =~ ^(--release|)$ ]] || fail "usage: ./build.sh android [--release]"
is_release=${1:-}
# Files are taken in one order on every machine.
export LC_COLLATE=C
out=$WORK/apk
debug_store=${XDG_CONFIG_HOME:-$HOME/.config}/mancala/android-debug.p12

# Not in the cache: with this key lost, an update means uninstalling, and losing the saves.
use_debug_key() {
    [[ -z $is_release ]] || fail "a release needs a key of your own in MANCALA_KEYSTORE (docs/publishing.md)"
    [[ -z ${MANCALA_KEYSTORE_PASSWORD:-}${MANCALA_KEY_ALIAS:-}${MANCALA_KEY_PASSWORD:-} ]] ||
        fail "a key's password or alias is set, but MANCALA_KEYSTORE is not"
    if [[ ! -f $debug_store ]]; then
        step "Making a debug key in $debug_store"
        mkdir -p "${debug_store%/*}"
        (umask 077 && keytool -genkeypair -keystore "$debug_store" -storetype PKCS12 -storepass android \
            -alias debug -keyalg RSA -keysize 3072 -validity 20000 -dname "CN=Mancala debug")
    fi
    export MANCALA_KEYSTORE=$debug_store MANCALA_KEYSTORE_PASSWORD=android
}

# Sets `alias` and `is_debug`. The signers read passwords from the environment, where ps cannot.
choose_key() {
    [[ -n ${MANCALA_KEYSTORE:-} ]] || use_debug_key
    [[ -f $MANCALA_KEYSTORE ]] || fail "MANCALA_KEYSTORE names no file: $MANCALA_KEYSTORE"
    [[ -n ${MANCALA_KEYSTORE_PASSWORD:-} ]] || fail "MANCALA_KEYSTORE needs MANCALA_KEYSTORE_PASSWORD"
    export MANCALA_KEY_PASSWORD=${MANCALA_KEY_PASSWORD:-$MANCALA_KEYSTORE_PASSWORD}
    local listing
    listing=$(keytool -J-Duser.language=en -list -v -keystore "$MANCALA_KEYSTORE" -storepass:env MANCALA_KEYSTORE_PASSWORD \
        ${MANCALA_KEY_ALIAS:+-alias "$MANCALA_KEY_ALIAS"} 2>&1) || fail "cannot use $MANCALA_KEYSTORE: ${listing%%$'\n'*}"
    alias=$(sed -n 's/^Alias name: //p' <<<"$listing")
    [[ $alias != *$'\n'* ]] || fail "$MANCALA_KEYSTORE holds several keys: name one in MANCALA_KEY_ALIAS"
    is_debug=$(grep -iE '^Owner: .*CN=(Mancala|Android) debug' <<<"$listing" || true)
    [[ -z $is_release || -z $is_debug ]] || fail "$MANCALA_KEYSTORE holds a debug key, which must not sign a release"
}

compile_resources() {
    cp -R android/res "$out"
    example android-resources --profile tool -- "$out"
    (cd "$out" && aapt2 compile -o compiled res/*/*)
}

# link_resources FOLDER [FLAG...]: unpacks the linked manifest and resources into FOLDER.
link_resources() {
    local version major minor patch
    version=$(crate_version)
    IFS=.+- read -r major minor patch _ <<<"$version"
    # Debian's aapt2 is older than <queries>, which it keeps with a warning. Any other warning is a fault.
    aapt2 link --warn-manifest-validation -I "$FRAMEWORK" --manifest "$out/AndroidManifest.xml" -o "$out/linked.zip" "${@:2}" \
        --min-sdk-version "$MIN_SDK" --target-sdk-version "$TARGET_SDK" \
        --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch)) "$out"/compiled/* \
        2>"$out/link.log" || fail "aapt2: $(cat "$out/link.log")"
    ! grep -v 'unexpected element <queries>' "$out/link.log" || fail "aapt2 found a fault in the manifest or the resources"
    unzip -q "$out/linked.zip" -d "$1"
}

# pack FOLDER: zips it as FOLDER.zip, with nothing of the time or the machine. Android 11 reads the
# table of resources only if it is not compressed.
pack() {
    find "$1" -type f -exec chmod 644 {} + -exec touch -t 198101010000 {} +
    (cd "$1" && find . -type f | LC_ALL=C sort | zip -q -X -n .arsc:.png "$1.zip" -@)
}

write_apk() {
    link_resources "$out/contents"
    pack "$out/contents"
    zipalign 4 "$out/contents.zip" "$out/unsigned.apk"
    apksigner sign --ks "$MANCALA_KEYSTORE" --ks-key-alias "$alias" --ks-pass env:MANCALA_KEYSTORE_PASSWORD \
        --key-pass env:MANCALA_KEY_PASSWORD --out "$out/signed.apk" "$out/unsigned.apk"
    mv "$out/signed.apk" "$APK"
}

write_bundle() {
    local base=$out/bundle/base
    # A store refuses a bundle that is marked for tests, so a debug key cannot become the app's.
    [[ -z $is_debug ]] || sed -i.bak 's/<application/& android:testOnly="true"/' "$out/AndroidManifest.xml"
    mkdir -p "$base"/{manifest,dex}
    link_resources "$base" --proto-format
    mv "$base/AndroidManifest.xml" "$base/manifest"
    cp "$out/contents/classes.dex" "$base/dex"
    cp -R "$out/contents/lib" "$out/native.pb" "$base"
    cp "$out/BundleConfig.pb" "$out/bundle"
    pack "$out/bundle"
    jarsigner -keystore "$MANCALA_KEYSTORE" -storepass:env MANCALA_KEYSTORE_PASSWORD -keypass:env MANCALA_KEY_PASSWORD \
        "$out/bundle.zip" "$alias" >"$out/jarsigner.log" || fail "$(cat "$out/jarsigner.log")"
    mv "$out/bundle.zip" "$BUNDLE"
}

make_dex() {
    compile_java "$out/classes"
    if [[ -n $DX_JAR ]]; then
        java -cp "$DX_JAR" com.android.dx.command.Main --dex --min-sdk-version="$MIN_SDK" \
            --output="$out/contents/classes.dex" "$out/classes"
    else
        d8 --release --min-api "$MIN_SDK" --lib "$ANDROID_JAR" --output "$out/contents" "$out"/classes/*/*.class
    fi
}

# From Android 12, a site's links open an app unasked only if the site vouches for its key.
write_asset_links() {
    local quote='"' fingerprint store=${MANCALA_STORE_FINGERPRINT:-}
    fingerprint=$(apksigner verify --print-certs "$APK" |
        sed -n 's/.*certificate SHA-256 digest: //p' | sed '1!d; s/../&:/g; s/:$//' | tr a-f A-F)
    cat >"$(dirname "$APK")/assetlinks.json" <<END
[{
  "relation": ["delegate_permission/common.handle_all_urls"],
  "target": {
    "namespace": "android_app",
    "package_name": "$(sed -n 's/.* package="\(.*\)".*/\1/p' android/AndroidManifest.xml)",
    "sha256_cert_fingerprints": ["$fingerprint"${store:+, $quote$store$quote}]
  }
}]
END
}

[[ ${MANCALA_STORE_FINGERPRINT:-} =~ ^(([0-9A-F]{2}:){31}[0-9A-F]{2}|)$ ]] ||
    fail "MANCALA_STORE_FINGERPRINT must be a SHA-256 as the store shows it, like 3A:0F:…"
find_tools zip unzip
choose_key
rm -rf "$out"
mkdir -p "$out"/{classes,compiled,contents} "$(dirname "$APK")"

step "Compiling the resources and the activity"
compile_resources
make_dex
for abi in "${ABIS[@]}"; do build_library "$abi" "$out/contents/lib/$abi"; done

step "Packing and signing"
write_apk
write_bundle
write_asset_links
for file in "$APK" "$BUNDLE"; do echo "$file ($(($(wc -c <"$file") / 1000)) KB)"; done
[[ -z $is_debug ]] || echo "These have a debug key, for trying the app. To publish it, see docs/publishing.md."
[[ -n ${MANCALA_APK:-} ]] || echo "The next ./build.sh web offers the APK for download."
