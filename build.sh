#!/usr/bin/env bash
# Builds, serves, checks and packages Mancala. docs/building.md has the details.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools/scripts/common.sh"

usage() {
    cat <<'END'
Usage: ./build.sh COMMAND

  serve [FLAGS]      Build the web game and serve it on 127.0.0.1:8080; FLAGS go to mancala-server
  web                Write the static site to dist/web/, and dist/mancala-web.zip
  android            Build dist/mancala.apk and dist/mancala.aab
  android --release  The same, but only with a key of your own
  store              Make the pictures of the store listing
  package            Build dist/mancala-VERSION-TARGET.tar.gz: the three programs and the site
  test               Check formats, lints and types, and run the tests
  test --quick       Only what needs no browser or database
  test --full        Also the long tests
  screens [WORDS]    Photograph every screen into dist/screens/: tiny, tiny-wide, phone, sideways or desktop; flat; pocket; large
  bench [PART]       Measure every figure in the docs, or those of one part: web, engine, coach, server or sizes
  lab COMMAND        Measure or tune an engine
END
}

serve() {
    tools/scripts/web.sh
    step "Building the server"
    cargo build --locked --release --no-default-features --features server --bin mancala-server
    local flags=()
    [[ " $*" == *" --web"* ]] || flags+=(--web dist/web)
    [[ -z ${MANCALA_SERVER:-} ]] || flags+=(--allow-server "$MANCALA_SERVER")
    step "Serving; Ctrl+C stops"
    exec "$TARGET_DIR/release/mancala-server" ${flags[@]+"${flags[@]}"} "$@"
}

command=${1:-}
shift || true
case $command in
serve) serve "$@" ;;
web | android | package | test | screens | bench) exec "tools/scripts/$command.sh" "$@" ;;
store) exec tools/scripts/screens.sh --store ;;
lab) example lab --release -- "$@" ;;
help | -h | --help) usage ;;
*)
    usage >&2
    exit 2
    ;;
esac
