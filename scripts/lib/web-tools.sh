# shellcheck shell=bash
# Installs the tools for the web build into the user's cache. Source it from the repository's root, after system.sh.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/clew/tools
PATH=$tools/bin:$PATH

TRUNK_VERSION=0.21.14
# Older ones break the reference types that rustc emits.
OLDEST_WASM_OPT=116
OLDEST_NODE=20

version_of() {
    "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p
}

# has_version COMMAND OLDEST
has_version() {
    local found
    found=$(version_of "$1") && printf '%s\n' "$2" "$found" | sort -VC
}

# from_conda PACKAGE_SPEC COMMAND...
from_conda() {
    has_command micromamba || return
    local prefix=$tools/conda/$2 command
    echo "Installing $1 from conda-forge into $tools" >&2
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$1" >&2 || return
    # Links, so that the package's dependencies do not shadow the system's programs.
    mkdir -p "$tools/bin"
    for command in "${@:2}"; do ln -sf "$prefix/bin/$command" "$tools/bin/"; done
    hash -r
}

# from_cargo CRATE VERSION COMMAND [CARGO OPTIONS]
from_cargo() {
    echo "Building $1 $2 into $tools" >&2
    cargo install --locked --force --root "$tools" --version "$2" --bin "$3" "${@:4}" "$1"
    hash -r
}

install_wasm_target() {
    [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] || rustup target add wasm32-unknown-unknown
}

install_build_tools() {
    need_linker
    install_needed
    install_wasm_target

    if ! has_version trunk "$TRUNK_VERSION" && ! from_conda "trunk>=$TRUNK_VERSION" trunk; then
        from_cargo trunk "$TRUNK_VERSION" trunk
    fi

    if ! has_version wasm-opt "$OLDEST_WASM_OPT" && ! from_conda "binaryen>=$OLDEST_WASM_OPT" wasm-opt; then
        need "a C++ compiler" g++ gcc-c++ gcc has_command c++
        install_needed
        from_cargo wasm-opt "^0.$OLDEST_WASM_OPT" wasm-opt
    fi

    # The program and the crate must be the very same version.
    local locked
    locked=$(grep -A1 '^name = "wasm-bindgen"' Cargo.lock | grep -oE '[0-9]+(\.[0-9]+)+')
    # Unoptimised, it takes seconds longer to run and minutes less to build.
    [[ $(version_of wasm-bindgen) == "$locked" ]] || from_cargo wasm-bindgen-cli "$locked" wasm-bindgen --debug
}

has_chromium() {
    [[ -n ${CHROMIUM:-} ]] || has_command chromium || has_command chromium-browser || has_command google-chrome
}

has_firefox() {
    has_command firefox || has_command firefox-esr
}

has_node() {
    has_version node "$OLDEST_NODE" && has_command npm
}

install_test_tools() {
    need_linker
    need Chromium chromium chromium chromium has_chromium
    need Firefox firefox-esr firefox firefox has_firefox
    need "WebKit's driver" webkit2gtk-driver webkitgtk6.0 webkitgtk-6.0 has_command WebKitWebDriver
    need_virtual_display
    has_command geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver ^0.36 geckodriver --debug
    if ! has_node && ! from_conda "nodejs>=$OLDEST_NODE" node npm; then
        need Node.js "nodejs npm" "nodejs npm" "nodejs npm" has_node
    fi
    install_needed
    has_node || die "The browser tests need Node.js $OLDEST_NODE or later, with npm."
}
