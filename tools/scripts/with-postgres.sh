#!/bin/sh
# Runs a command beside a throwaway PostgreSQL on loopback, and then removes it. The command gets
#   MANCALA_TEST_POSTGRES     its URL
#   MANCALA_TEST_POSTGRES_CTL pg_ctl for it, as in: "$MANCALA_TEST_POSTGRES_CTL" restart
set -eu

fail() {
    echo "with-postgres.sh: $*" >&2
    exit 1
}
[ $# -gt 0 ] || fail "usage: with-postgres.sh COMMAND [ARGUMENT...]"

# Debian keeps the server's programs off the PATH.
initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
[ -x "$initdb" ] || fail "PostgreSQL is not installed (Debian: apt-get install postgresql)"

# Not under TMPDIR, which the postgres user may be unable to enter.
dir=$(mktemp -d /tmp/mancala-postgres.XXXXXX)
clean_up() {
    "$dir/ctl" stop --mode=immediate >/dev/null 2>&1 || true
    rm -rf "$dir"
}
trap clean_up EXIT
trap 'exit 130' INT TERM HUP

random() { od -An -N"$1" -t"$2" /dev/urandom | tr -d ' \n'; }
password=$(random 16 x1)
mkdir "$dir/own"
echo "$password" >"$dir/own/password"

# PostgreSQL refuses to run as root.
as_owner=
if [ "$(id -u)" = 0 ]; then
    owner=nobody
    if id postgres >/dev/null 2>&1; then owner=postgres; fi
    chmod 711 "$dir"
    chmod 700 "$dir/own"
    chown -R "$owner" "$dir/own"
    as_owner="setpriv --reuid=$(id -u "$owner") --regid=$(id -g "$owner") --clear-groups"
fi

cat >"$dir/ctl" <<EOF
#!/bin/sh
cd "$dir/own" && exec $as_owner "$(dirname "$initdb")/pg_ctl" --pgdata=data --log=log --silent "\$@"
EOF
chmod 700 "$dir/ctl"

"$dir/ctl" initdb --options="--username=mancala --pwfile=password --auth=password \
    --encoding=UTF8 --locale=C --no-sync" || fail "initdb failed"

tries=0
while :; do
    # Below the ports that the system hands out, so that none takes it during a restart.
    port=$((20000 + $(random 2 u2) % 10000))
    cat >"$dir/own/data/postgresql.auto.conf" <<EOF
listen_addresses = '127.0.0.1'
port = $port
unix_socket_directories = ''
max_connections = 300
EOF
    if "$dir/ctl" start 2>/dev/null; then break; fi
    tries=$((tries + 1))
    [ "$tries" -lt 5 ] || fail "PostgreSQL did not start: $(tail -n 5 "$dir/own/log")"
done

export MANCALA_TEST_POSTGRES="postgres://mancala:$password@127.0.0.1:$port/postgres"
export MANCALA_TEST_POSTGRES_CTL="$dir/ctl"
"$@"
