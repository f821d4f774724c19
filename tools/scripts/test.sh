#!/usr/bin/env bash
# Every check, and how long each took. --quick runs only the tests that need no browser, database or
# program and are not named `slow_`. --full adds the long ones.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh

depth=${1:-}
[[ $# -le 1 && $depth =~ ^(--quick|--full|)$ ]] || fail "usage: ./build.sh test [--quick | --full]"

# The tests expect the default builds, and must never reach a real server or database.
unset MANCALA_QUICK MANCALA_SERVER MANCALA_SITE MANCALA_DATABASE
export MANCALA_PROGRAMS=$TARGET_DIR/debug
[[ $depth != --full ]] || export MANCALA_FULL=1

logs=$(mktemp -d)
trap 'wait; printf "\n%s\n%5d s  in all\n" "$(cat "$logs/times")" $SECONDS; rm -r "$logs"' EXIT

# timed NAME COMMAND...
timed() {
    local start=$SECONDS
    step "$1"
    "${@:2}"
    printf '%5d s  %s\n' $((SECONDS - start)) "$1" >>"$logs/times"
}

# meanwhile NAME COMMAND...: for a step that would leave a core idle. Its output waits for `collect`.
meanwhile() {
    timed "$1, meanwhile" "${@:2}" >"$logs/meanwhile" 2>&1 &
    job=$!
}

collect() {
    local status=0
    wait "$job" || status=$?
    cat "$logs/meanwhile"
    return $status
}

install() {
    local packages=(libasound2-dev)
    [[ $depth == --quick ]] || packages+=(shellcheck postgresql openssl unzip "${DESKTOP_PACKAGES[@]}")
    [[ $depth != --full ]] || packages+=(g++ firefox-esr webkit2gtk-driver libreoffice-calc-nogui)
    if [[ $depth == --quick ]]; then need_packages "${packages[@]}"; else need_browser "${packages[@]}"; fi
    for tool in fmt:rustfmt clippy:clippy; do
        cargo "${tool%:*}" --version >/dev/null 2>&1 || rustup component add "${tool#*:}"
    done
}

lint_rust() {
    cargo fmt --all --check
    cargo clippy --locked --workspace --all-features --all-targets -- -D warnings
}

lint_the_rest() {
    shellcheck -x build.sh .ci/run tools/scripts/*.sh
    npm run --silent --prefix tests check
    # The rules and the engine as no_std, and the code that only a browser has.
    cargo_for wasm32-unknown-unknown clippy --no-default-features -- -D warnings
    cargo_for wasm32-unknown-unknown clippy --package mancala --package mancala-platform --features searcher -- -D warnings
}

# Always the same packages, since any other choice would build their dependencies again.
rust=(cargo test --locked --workspace --all-features --no-fail-fast
    --exclude=mancala-{android-resources,engine-bench,fuzz,server-load,site})
# The server's tests from outside are in `cases`, and mostly wait.
server_tests() { tools/scripts/with-postgres.sh "${rust[@]}" --lib -- cases:: --test-threads 6; }
browser_tests() { node --experimental-websocket --test --test-reporter spec --test-timeout 1200000 "$@"; }

timed "Installing" install
if [[ $depth == --quick ]]; then
    meanwhile "Formats and clippy" lint_rust
    timed "Rust tests" "${rust[@]}" --quiet --lib --test architecture -- --skip cases:: --skip simulation:: --skip ::slow_
    collect
    exit
fi

# Nothing is built twice in one run, so incremental data would only cost time and disk.
export CARGO_INCREMENTAL=0
meanwhile "The site" tools/scripts/web.sh
timed "Formats and clippy" lint_rust
timed "Building the tests" "${rust[@]}" --no-run
collect
meanwhile "The server, on SQLite and PostgreSQL" server_tests
timed "Lints and types of the scripts, and clippy on wasm" lint_the_rest
collect
# The browsers often wait, and the Rust tests take whatever time they leave.
meanwhile "Rust tests" nice -n 19 "${rust[@]}" -- --skip cases::
timed "Games in Chromium and on the desktop" browser_tests --test-concurrency 3 tests/browser/*.test.js
collect

if [[ $depth == --full ]]; then
    timed "Long Rust tests" tools/scripts/with-postgres.sh "${rust[@]}" --release -- --ignored
    timed "Fuzzing" tools/scripts/fuzz.sh
    timed "Large inputs" tools/scripts/bench.sh sizes
    timed "Android" tools/scripts/android-test.sh
    timed "The package" tools/scripts/package.sh
    timed "Installs, other browsers, a spreadsheet, kills during saves" \
        browser_tests --test-concurrency 1 tests/browser/long/*.test.js
    timed "The units and the proxy" tools/scripts/deploy-test.sh
fi
step "All passed"
