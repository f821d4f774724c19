#!/usr/bin/env bash
# Checks today's code against every released version. Takes the parts to run, or runs them all.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/releases.sh
source scripts/releases.sh

all_parts=(library tool server online elements profile)
(($#)) || set -- "${all_parts[@]}"
for part; do
    [[ " ${all_parts[*]} " == *" $part "* ]] || fail "no part is called $part: try ${all_parts[*]}"
done

PROJECT=$PWD
unset MANCALA_SERVER MANCALA_SITE MANCALA_DATABASE
# As in test.sh, so that the two share what they have built.
export CARGO_INCREMENTAL=0 MANCALA_PROGRAMS=$TARGET_DIR/debug

# Builds the three programs, and the one that uses the library, in the current checkout.
build_programs() { cargo build --locked --all-features --bins --example released-library; }

# Run in a release's checkout: first gives it today's copy of the program that uses the library.
build_released_programs() {
    local copy=examples/released-library
    if ! diff -r "$PROJECT/tests/released/library" $copy >/dev/null 2>&1; then
        rm -rf $copy
        mkdir -p examples
        cp -R "$PROJECT/tests/released/library" $copy
    fi
    build_programs
    # The list of what the library exported.
    cargo doc --locked --all-features --lib --no-deps
}

check() {
    local run=(node --experimental-websocket --test --test-reporter spec)
    case $1 in
    server) scripts/with-postgres.sh "${run[@]}" tests/browser/released/server.test.js ;;
    *) "${run[@]}" "tests/browser/released/$1.test.js" ;;
    esac
}

need_browser postgresql libasound2-dev
for commit in "${RELEASES[@]}"; do
    step "Building release ${commit:0:7}, unless it is in the cache"
    in_release "$commit" build_released_programs
    in_release "$commit" build_site_once
done

step "Building today's programs"
build_programs
if [[ $* =~ online|elements|profile ]]; then scripts/web.sh; fi

failed=()
for commit in "${RELEASES[@]}"; do
    MANCALA_RELEASE=$(release_folder "$commit")
    export MANCALA_RELEASE
    for part; do
        step "Against release ${commit:0:7}: $part"
        check "$part" || failed+=("$part")
    done
done
((${#failed[@]} == 0)) || fail "against the releases, these failed: ${failed[*]}"
step "Against the releases, these passed in $SECONDS s: $*"
