#!/usr/bin/env bash
# Every check, the cheapest first. --full adds the long ones.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

case "$*" in
"") full=false ;;
--full) full=true ;;
*) fail "usage: ./build.sh test [--full]" ;;
esac

# The tests expect the default builds, and must never reach a real server or database.
unset MANCALA_QUICK MANCALA_SERVER MANCALA_SITE MANCALA_DATABASE

packages=(shellcheck postgresql libasound2-dev openssl g++ "${DESKTOP_PACKAGES[@]}")
if $full; then packages+=(firefox-esr webkit2gtk-driver libreoffice-calc-nogui); fi
need_browser "${packages[@]}"
for tool in fmt:rustfmt clippy:clippy; do
    cargo "${tool%:*}" --version >/dev/null 2>&1 || rustup component add "${tool#*:}"
done

# Nothing is built twice in one run, so incremental data would only cost time and disk.
export CARGO_INCREMENTAL=0
site=(--manifest-path web/site/Cargo.toml)

step "Formats, and the lints and types of the scripts"
cargo fmt --check
cargo fmt --check "${site[@]}"
cargo fmt --check --manifest-path .ci/fuzz/Cargo.toml
cargo fmt --check --manifest-path benches/wasm/Cargo.toml
rustfmt --check --edition 2024 patches/fontdue/lib.rs
shellcheck -x build.sh .ci/run scripts/*.sh
npm run --silent check

step "The rules and the engine as no_std"
cargo build --locked --no-default-features

for features in "" std cli gui sound server sound,cli,server; do
    step "Clippy with features: ${features:-none}"
    cargo clippy --locked --all-targets --no-default-features --features "$features" -- -D warnings
done
step "Clippy on wasm, and on the site's writer"
cargo_for wasm32-unknown-unknown clippy --bin mancala -- -D warnings
cargo_for wasm32-unknown-unknown clippy --lib --no-default-features --features searcher -- -D warnings
cargo clippy --locked "${site[@]}" --target-dir "$TARGET_DIR/site" --examples -- -D warnings

# The fuzzer compiles the library's modules with features of its own, so it can break unseen.
step "Clippy on the fuzzer"
cargo clippy --locked --manifest-path .ci/fuzz/Cargo.toml --target-dir "$TARGET_DIR/fuzz" --bins --examples -- -D warnings

step "Rust tests, on SQLite and PostgreSQL"
scripts/with-postgres.sh cargo test --locked --all-features

scripts/web.sh

step "Games in Chromium and on the desktop"
export MANCALA_PROGRAMS=$TARGET_DIR/debug
node --test --test-reporter spec --test-concurrency 2 tests/browser/*.test.js

if $full; then
    step "Long Rust tests"
    scripts/with-postgres.sh cargo test --locked --release --all-features -- --ignored
    step "Fuzzing"
    scripts/fuzz.sh
    scripts/bench.sh sizes
    step "Android"
    scripts/android-test.sh
    step "The package, cargo install, other browsers, a spreadsheet, and kills during saves"
    scripts/package.sh
    node --test --test-reporter spec --test-concurrency 1 tests/browser/long/*.test.js
    scripts/deploy-test.sh
fi
step "All passed in $((SECONDS / 60)) min $((SECONDS % 60)) s"
