# shellcheck shell=bash
# Sourced after common.sh by the scripts that need more than Rust.

# What the native game needs to draw on a virtual display.
# shellcheck disable=SC2034 # The scripts that source this one use it.
DESKTOP_PACKAGES=(xvfb xauth xdotool libgl1 libgl1-mesa-dri libglx-mesa0 libegl1 libxi6 libxkbcommon0)

# Installs those of the Debian packages that are missing, asking for sudo at most once.
need_packages() {
    if ! has dpkg-query; then
        echo "note: not a Debian system, so taking these as installed: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    step "Installing ${missing[*]}"
    local install="apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends ${missing[*]}"
    if ((EUID == 0)); then
        sh -c "$install"
    elif ! has sudo || ! sudo sh -c "$install"; then
        fail "some packages are missing. Run this, then try again:"$'\n'"  sudo sh -c '$install'"
    fi
}

# Installs node, Chromium and the given packages in one go, then the npm packages.
need_browser() {
    local packages=("$@")
    has node || packages+=(nodejs)
    has npm || packages+=(npm)
    [[ -n ${CHROMIUM:-} ]] || has chromium || packages+=(chromium)
    need_packages ${packages[@]+"${packages[@]}"}
    # Debian 12's node is too old for Playwright. npm carries node itself as a package.
    local newer=$CACHE_DIR/node
    if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
        [[ -x $newer/node_modules/.bin/node ]] || npm install --silent --prefix "$newer" node@20
        PATH=$newer/node_modules/.bin:$PATH
    fi
    [[ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]] || npm ci --silent --prefix tests
}
