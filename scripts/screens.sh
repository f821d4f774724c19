#!/usr/bin/env bash
# Photographs every screen of the web game, into dist/screens/.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

# shellcheck disable=SC2119 # It needs no other package.
need_browser
scripts/web.sh
cargo build --locked --features cli,server --bin mancala-server
MANCALA_PROGRAMS=$TARGET_DIR/debug node tests/browser/screens.js "$@"
