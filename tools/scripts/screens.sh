#!/usr/bin/env bash
# Photographs every screen of the web game, into dist/screens/. --store makes the pictures of
# the store listing instead.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh

# shellcheck disable=SC2119 # It needs no other package.
need_browser
tools/scripts/web.sh
cargo build --locked --features cli,server --bin mancala-server
script=screens.js
[[ ${1:-} != --store ]] || script=store-pictures.js
MANCALA_PROGRAMS=$TARGET_DIR/debug node --experimental-websocket "tests/browser/$script" "$@"
