# shellcheck shell=bash
# Sourced after common.sh. Builds the released versions from the project's history, in the cache.
# Each step either finishes or leaves nothing that looks finished, so a stopped build resumes.

# Every released commit, the oldest first.
RELEASES=(c3cc6d1ca9e9520e25ba2e4700b8e493baf5ecdf)
# shellcheck disable=SC2034 # The scripts that source this one use it.
LATEST_RELEASE=${RELEASES[${#RELEASES[@]} - 1]}

# Prints the folder of a release's checkout, which has a dist/ and a target/ of its own.
release_folder() { echo "$CACHE_DIR/releases/${1:0:7}"; }

unpack_release() {
    local commit=$1 folder=$2
    git cat-file -e "$commit^{commit}" 2>/dev/null ||
        fail "the released commit ${commit:0:7} is not in this copy of the project." \
            "Use a git clone with the whole history; a shallow one needs: git fetch --unshallow"
    rm -rf "$folder.partial"
    mkdir "$folder.partial"
    git archive "$commit" | tar -x -C "$folder.partial"
    mv "$folder.partial" "$folder"
}

# in_release COMMIT COMMAND [ARGUMENT...]: runs a command in that release's checkout.
in_release() (
    folder=$(release_folder "$1")
    mkdir -p "$(dirname "$folder")"
    # All of a user's clones share the cache, so they take turns.
    exec 9>"$folder.lock"
    flock 9
    [[ -d $folder ]] || unpack_release "$1" "$folder"
    cd "$folder" || exit
    # What is cached must not depend on the settings of whichever run came first.
    unset CARGO_TARGET_DIR MANCALA_QUICK MANCALA_SERVER MANCALA_SITE
    CARGO_INCREMENTAL=0 "${@:2}"
)

# Run in a release's checkout: builds its optimized and compressed site, with its own script.
build_site_once() {
    # That script renames dist/web into place as its last step.
    [[ -d dist/web ]] || scripts/web.sh
}
