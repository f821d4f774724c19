#!/usr/bin/env bash
# Writes dist/mancala.apk, and dist/assetlinks.json for the site. docs/android.md has the settings.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh
# shellcheck source=tools/scripts/android-tools.sh
source tools/scripts/android-tools.sh

(($# == 0)) || fail "usage: ./build.sh android"
out=$WORK/apk

# Sets `key` to apksigner's flags. It reads passwords from the environment, where ps cannot.
choose_key() {
    if [[ -z ${MANCALA_KEYSTORE:-} ]]; then
        # Not in the cache: with this key lost, an update means uninstalling, and losing the saves.
        local store=${XDG_CONFIG_HOME:-$HOME/.config}/mancala/android-debug.p12
        if [[ ! -f $store ]]; then
            step "Making a debug key in $store"
            mkdir -p "${store%/*}"
            (umask 077 && keytool -genkeypair -keystore "$store" -storetype PKCS12 -storepass android \
                -alias debug -keyalg RSA -keysize 3072 -validity 20000 -dname "CN=Mancala debug")
        fi
        key=(--ks "$store" --ks-pass pass:android)
        return
    fi
    [[ -f $MANCALA_KEYSTORE ]] || fail "MANCALA_KEYSTORE names no file: $MANCALA_KEYSTORE"
    [[ -n ${MANCALA_KEYSTORE_PASSWORD:-} ]] || fail "MANCALA_KEYSTORE needs MANCALA_KEYSTORE_PASSWORD"
    local alias=${MANCALA_KEY_ALIAS:-} answer
    answer=$(keytool -list -keystore "$MANCALA_KEYSTORE" -storepass:env MANCALA_KEYSTORE_PASSWORD \
        ${alias:+-alias "$alias"} 2>&1) || fail "cannot use $MANCALA_KEYSTORE: $answer"
    key=(--ks "$MANCALA_KEYSTORE" --ks-pass env:MANCALA_KEYSTORE_PASSWORD ${alias:+--ks-key-alias "$alias"})
    [[ -z ${MANCALA_KEY_PASSWORD:-} ]] || key+=(--key-pass env:MANCALA_KEY_PASSWORD)
}

link_resources() {
    local version major minor patch
    version=$(crate_version)
    IFS=.+- read -r major minor patch _ <<<"$version"
    cp -R android/res "$out"
    example android-resources --profile tool -- "$out"
    aapt2 compile --dir "$out/res" -o "$out/res.zip"
    aapt2 link -I "$FRAMEWORK" --manifest "$out/AndroidManifest.xml" -o "$out/unaligned.apk" \
        --min-sdk-version "$MIN_SDK" --target-sdk-version "$TARGET_SDK" \
        --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch)) "$out/res.zip"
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
    local fingerprint
    fingerprint=$(apksigner verify --print-certs "$APK" |
        sed -n 's/.*certificate SHA-256 digest: //p' | sed '1!d; s/../&:/g; s/:$//' | tr a-f A-F)
    cat >"$(dirname "$APK")/assetlinks.json" <<END
[{
  "relation": ["delegate_permission/common.handle_all_urls"],
  "target": {
    "namespace": "android_app",
    "package_name": "$(sed -n 's/.* package="\(.*\)".*/\1/p' android/AndroidManifest.xml)",
    "sha256_cert_fingerprints": ["$fingerprint"]
  }
}]
END
}

find_tools zip
choose_key
rm -rf "$out"
mkdir -p "$out"/{classes,contents} "$(dirname "$APK")"

step "Compiling the resources and the activity"
link_resources
make_dex
for abi in "${ABIS[@]}"; do build_library "$abi" "$out/contents/lib/$abi"; done

step "Packing and signing"
(cd "$out/contents" && zip -q -r -X -D -9 ../unaligned.apk .)
zipalign 4 "$out/unaligned.apk" "$out/unsigned.apk"
apksigner sign "${key[@]}" --out "$out/signed.apk" "$out/unsigned.apk"
mv "$out/signed.apk" "$APK"
write_asset_links
echo "$APK ($(($(wc -c <"$APK") / 1000)) KB)"
[[ -n ${MANCALA_APK:-} ]] || echo "The next ./build.sh web offers it for download."
