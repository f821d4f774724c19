#!/usr/bin/env bash
# Installs the archive as docs/operating.md says, and tests it through the proxy that it ships.
# All of it happens in namespaces with their own /opt, /var/lib and network, which has only loopback.
set -euo pipefail
# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools/scripts/packages.sh
source tools/scripts/packages.sh

if [[ ${1:-} != --inside ]]; then
    need_browser caddy systemd iproute2
    exec unshare --map-root-user --net --mount tools/scripts/deploy-test.sh --inside
fi

archive=dist/mancala-$(crate_version)-$(rustc --print host-tuple).tar.gz
[[ -f $archive ]] || fail "$archive is missing: run ./build.sh package"
ip link set lo up
mount -t tmpfs none /opt
mount -t tmpfs none /var/lib
mkdir /opt/mancala /var/lib/{mancala,mancala-backups,caddy}
tar -xzf "$archive" -C /opt/mancala --strip-components 1 --no-same-owner

step "The units, by systemd's verifier"
# It exits with 0 after a warning, such as a key that it does not know.
complaints=$(systemd-analyze verify /opt/mancala/deploy/*.{service,timer} 2>&1) || fail "$complaints"
[[ $complaints != *mancala* ]] || fail "$complaints"

step "A game and a crowd, through the proxy"
export XDG_DATA_HOME=/var/lib XDG_CONFIG_HOME=/var/lib MANCALA_HOST=localhost
caddy run --config /opt/mancala/deploy/Caddyfile 2>/var/lib/caddy/log &
proxy=$!
trap 'kill "$proxy"' EXIT
# For localhost, Caddy is its own authority.
export NODE_EXTRA_CA_CERTS=/var/lib/caddy/pki/authorities/local/root.crt
until [[ -f $NODE_EXTRA_CA_CERTS ]]; do
    ((SECONDS < 60)) || fail "the proxy did not start: $(cat /var/lib/caddy/log)"
    sleep 0.2
done
ulimit -n 8192
node --experimental-websocket --test --test-reporter spec tests/browser/deploy/*.test.js
