# shellcheck shell=bash
# Shared by the scripts: installing what is missing, and building quietly.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# A need is a Debian package, then a colon and how to tell that it is there: a program, or
# pc=NAME for a pkg-config module. Without the colon only dpkg can tell.
# shellcheck disable=SC2034 # used by the scripts that source this one
{
    build_needs=(gcc:cc libc6-dev make:make cmake:cmake pkg-config:pkg-config
        libjsmn-dev zlib1g-dev:pc=zlib libutf8proc-dev:pc=libutf8proc
        libedit-dev:pc=libedit)
    node_needs=(nodejs:node npm:npm ca-certificates)
    web_needs=("${node_needs[@]}" clang:clang lld:wasm-ld wasi-libc libclang-rt-dev-wasm32
        libjsmn-dev)
    browser_needs=(chromium-headless-shell:chromium-headless-shell
        firefox-esr:firefox-esr webkit2gtk-driver:WebKitWebDriver
        xvfb:Xvfb fonts-dejavu-core)
    test_needs=(ninja-build:ninja libcmocka-dev:pc=cmocka g++:c++ dpkg-dev file:file zsh:zsh
        groff-base:groff jq:jq abigail-tools:abidiff curl:curl bsdutils:script gettext:msgfmt)
    sanitizer_needs=(clang:clang libclang-rt-dev)
    platform_needs=(qemu-user:qemu-i386 gcc-mingw-w64-x86-64-win32:x86_64-w64-mingw32-gcc
        gcc-i686-linux-gnu:i686-linux-gnu-gcc libc6-dev-i386-cross)
    lint_needs=(git:git shellcheck:shellcheck clang-format:clang-format clang-tidy:clang-tidy)
}

say() { echo "arbitro: $*" >&2; }

have() {
    case $1 in
    *:pc=*) pkg-config --exists "${1#*:pc=}" 2>/dev/null ;;
    *:*) command -v "${1#*:}" >/dev/null ;;
    *) ! command -v dpkg-query >/dev/null || [[ $(dpkg-query -s "$1" 2>&1) == *'ok installed'* ]] ;;
    esac
}

# Shows a command's output only if it fails, and keeps it away from standard input.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    echo "$output" >&2
    say "failed: $*"
    return 1
}

need() {
    local item missing=() as_root=()
    for item; do have "$item" || missing+=("${item%%:*}"); done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then as_root=(sudo); fi
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-true}" >/dev/null; then
        say "please install these Debian packages, or your system's like of them: ${missing[*]}"
        return 1
    fi
    say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    # One unreachable source fails the update, and need not stop the install.
    quietly "${as_root[@]}" apt-get update || true
    quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

need_node_modules() {
    if ! node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)'; then
        say "the page needs Node 18 or later, and this is $(node --version)"
        return 1
    fi
    local stamp=$root/node_modules/.installed-lock.json
    cmp -s "$root/package-lock.json" "$stamp" && return
    say "installing the npm packages in package-lock.json"
    quietly npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund
    cp "$root/package-lock.json" "$stamp"
}

# Sets $python_tools to a folder with Python and what builds, checks and tests the package. Debian
# lacks some of them, so they come from conda-forge.
need_python_tools() {
    local tools=(python=3.10 pip python-build scikit-build-core ruff mypy pytest numpy 'gymnasium>=1.1')
    python_tools=$root/build/python-tools/bin
    local stamp=$python_tools/../installed
    [[ -f $stamp && $(<"$stamp") == "${tools[*]}" ]] && return
    if ! command -v micromamba >/dev/null; then
        say "please install micromamba; or, only to use the package, run: pip install $root"
        return 1
    fi
    say "installing from conda-forge into build/python-tools: ${tools[*]}"
    quietly micromamba create --yes --prefix "${python_tools%/bin}" --override-channels \
        --channel conda-forge "${tools[@]}"
    echo "${tools[*]}" >"$stamp"
}

# Builds the source archive in build/python, and the wheel from that.
build_python() {
    need "${build_needs[@]}" ninja-build:ninja
    need_python_tools
    say "building build/python"
    rm -rf "$root/build/python"
    quietly "$python_tools/python" -m build --no-isolation --skip-dependency-check \
        --outdir "$root/build/python" "$root"
}

# Installs that wheel in build/python/installed, where only $PYTHONPATH finds it.
install_python() {
    export PYTHONPATH=$root/build/python/installed PYTHONDONTWRITEBYTECODE=1
    quietly "$python_tools/python" -m pip install --no-index --upgrade --target "$PYTHONPATH" \
        "$root"/build/python/*.whl
}

cores() { getconf _NPROCESSORS_ONLN; }

# Builds build/arbitro. Two runs at once take turns.
build_tool() {
    mkdir -p "$root/build"
    (
        if command -v flock >/dev/null; then flock 9; fi
        [[ -x $root/build/arbitro ]] || say "building, for the first time"
        [[ -f $root/build/cmake_install.cmake ]] || quietly cmake -S "$root" -B "$root/build"
        quietly cmake --build "$root/build" --target arbitro --parallel "$(cores)"
    ) 9>"$root/build/lock"
}

# build_preset PRESET [TARGET...]   builds one of CMakePresets.json, under build/PRESET.
build_preset() {
    say "building build/$1"
    quietly cmake -S "$root" --preset "$1"
    quietly cmake --build "$root/build/$1" -- "${@:2}"
}

test_preset() {
    ctest --test-dir "$root/build/$1" --parallel "$(cores)" --output-on-failure --no-tests=error "${@:2}"
}

# From here on the tests log each answer that they get, for tests/schema/check.mjs.
start_answer_log() {
    export ANSWER_LOG=$root/build/test/answers
    rm -rf "$ANSWER_LOG"
    mkdir "$ANSWER_LOG"
}
