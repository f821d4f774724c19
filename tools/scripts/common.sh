# shellcheck shell=bash
# Sourced by every script: moves to the project's root, and finds toolchains.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
# The tests start the programs from other folders.
[[ $TARGET_DIR == /* ]] || TARGET_DIR=$PWD/$TARGET_DIR
CACHE_DIR=${XDG_CACHE_HOME:-$HOME/.cache}/mancala
CROSS_VERSION=1.93.1
export TARGET_DIR

step() { printf '\n==> %s\n' "$*" >&2; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

has cargo || fail "Rust is not installed, or cargo is not on the PATH"

crate_version() { sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1; }

# example NAME [ARGUMENT...]: runs one of the workspace's tools. The arguments go to `cargo run`.
example() { cargo run --quiet --locked --package "mancala-$1" --example "$1" "${@:2}"; }

has_target() { [[ -d $(rustc --print target-libdir --target "$1" 2>/dev/null) ]]; }

# The folders whose names would otherwise be in a program's panic messages, the outermost first.
MACHINE_FOLDERS=("$PWD" "$TARGET_DIR" "$CACHE_DIR" "${RUSTUP_HOME:-$HOME/.rustup}" "${CARGO_HOME:-$HOME/.cargo}/registry/src")

# Prints the flags for rustc that leave those out, as the items of a list in cargo's configuration.
path_remaps() { printf "'''--remap-path-prefix=%s=.''', " "${MACHINE_FOLDERS[@]}"; }

# Prints the folder of conda-forge's Rust, which it installs once for each user.
cross_toolchain() {
    local prefix=$CACHE_DIR/rust-$CROSS_VERSION
    if [[ ! -d $prefix/lib/rustlib/wasm32-unknown-unknown ]]; then
        has micromamba || fail "rustup could not add the target; install rustup or micromamba"
        step "Installing Rust $CROSS_VERSION with its cross targets in $prefix"
        micromamba create -y -p "$prefix" -c conda-forge \
            {rust,rust-src,rust-std-wasm32-unknown-unknown,rust-std-aarch64-linux-android}="$CROSS_VERSION" >&2 ||
            fail "micromamba could not install Rust $CROSS_VERSION"
    fi
    echo "$prefix"
}

# pinned_cargo SUBCOMMAND [ARGUMENT...]: runs the cargo of exactly $CROSS_VERSION, with the sources of
# its standard library. Unstable flags mean the same there on every machine.
pinned_cargo() {
    local rustup=(rustup toolchain install "$CROSS_VERSION" --profile minimal --no-self-update
        --component rust-src --target wasm32-unknown-unknown)
    if [[ ! -d $CACHE_DIR/rust-$CROSS_VERSION/lib/rustlib/src ]] &&
        { rustup "+$CROSS_VERSION" component list --installed 2>/dev/null | grep -q rust-src || "${rustup[@]}" >/dev/null 2>&1; }; then
        rustup run "$CROSS_VERSION" cargo "$@"
    else
        local prefix
        prefix=$(cross_toolchain) || exit
        PATH=$prefix/bin:$PATH cargo "$@"
    fi
}

# cargo_for TARGET SUBCOMMAND [ARGUMENT...]: runs cargo with a toolchain that has the target.
cargo_for() {
    local target=$1 subcommand=$2 path=$PATH
    shift 2
    if ! has_target "$target" && {
        [[ -d $CACHE_DIR/rust-$CROSS_VERSION/lib/rustlib/$target ]] ||
            ! rustup target add "$target" >/dev/null 2>&1
    }; then
        path=$(cross_toolchain)/bin:$PATH || exit
    fi
    # A folder of its own, so that it neither waits for a native build nor disturbs one.
    PATH=$path CARGO_TARGET_DIR=$TARGET_DIR/cross cargo "$subcommand" --locked --target "$target" "$@"
}
