# shellcheck shell=bash
# Finds and installs missing system packages. Source it, call `need` for each thing, then `install_needed`.

# A shell that was open while rustup was installed has not got it on PATH.
command -v cargo >/dev/null || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

needed_names=() needed_apt=() needed_dnf=() needed_pacman=()

die() {
    printf '%s\n' "$@" >&2
    exit 1
}

has_command() {
    command -v "$1" >/dev/null
}

has_command cargo || die "Clew needs Rust: see https://rustup.rs"

has_c_compiler() {
    echo '#include <stdio.h>' | cc -E - >/dev/null 2>&1
}

has_headers() {
    pkg-config --exists "$1" 2>/dev/null
}

has_library() {
    # Not `grep -q`, whose early exit would fail the pipeline.
    PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -F "$1 " >/dev/null
}

# has_vulkan_manifest GLOB
has_vulkan_manifest() {
    local folder
    for folder in /etc /usr/share /usr/local/share "${XDG_DATA_HOME:-$HOME/.local/share}"; do
        compgen -G "$folder/vulkan/icd.d/$1" >/dev/null && return
    done
    return 1
}

has_vulkan_driver() {
    [[ -n ${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-} ]] || has_vulkan_manifest '*.json'
}

# need NAME APT_PACKAGES DNF_PACKAGES PACMAN_PACKAGES CHECK...
need() {
    "${@:5}" && return
    local packages
    needed_names+=("$1")
    read -ra packages <<<"$2"
    needed_apt+=("${packages[@]}")
    needed_dnf+=("$3")
    needed_pacman+=("$4")
}

need_linker() {
    need "a C compiler" "gcc libc6-dev" gcc gcc has_c_compiler
}

need_game_libraries() {
    need_linker
    need pkg-config pkg-config pkgconf-pkg-config pkgconf has_command pkg-config
    need "ALSA headers" libasound2-dev alsa-lib-devel alsa-lib has_headers alsa
    need "udev headers" libudev-dev systemd-devel systemd-libs has_headers libudev
    need "Wayland headers" libwayland-dev wayland-devel wayland has_headers wayland-client
    need "xkbcommon headers" libxkbcommon-dev libxkbcommon-devel libxkbcommon has_headers xkbcommon
    # These are opened at run time, so the build would not notice their absence.
    need xkbcommon-x11 libxkbcommon-x11-0 libxkbcommon-x11 libxkbcommon-x11 has_library libxkbcommon-x11.so.0
    need X11-xcb libx11-xcb1 libX11-xcb libx11 has_library libX11-xcb.so.1
    need Xcursor libxcursor1 libXcursor libxcursor has_library libXcursor.so.1
    need Xi libxi6 libXi libxi has_library libXi.so.6
    need Xrandr libxrandr2 libXrandr libxrandr has_library libXrandr.so.2
    need "the Vulkan loader" libvulkan1 vulkan-loader vulkan-icd-loader has_library libvulkan.so.1
}

need_any_vulkan_driver() {
    need "a Vulkan driver" mesa-vulkan-drivers mesa-vulkan-drivers vulkan-driver has_vulkan_driver
}

need_virtual_display() {
    need "a software Vulkan driver" mesa-vulkan-drivers mesa-vulkan-drivers vulkan-swrast \
        has_vulkan_manifest 'lvp_icd*.json'
    need Xvfb xvfb xorg-x11-server-Xvfb xorg-server-xvfb has_command Xvfb
    need xauth xauth xorg-x11-xauth xorg-xauth has_command xauth
    need xdotool xdotool xdotool xdotool has_command xdotool
    need xclip xclip xclip xclip has_command xclip
    need ImageMagick imagemagick ImageMagick imagemagick has_command import
}

has_alsa_pulse_plugin() {
    compgen -G '/usr/lib*/alsa-lib/*pcm_pulse.so' >/dev/null || compgen -G '/usr/lib/*/alsa-lib/*pcm_pulse.so' >/dev/null
}

need_sound_server() {
    need PulseAudio pulseaudio pulseaudio pulseaudio has_command pulseaudio
    need parec pulseaudio-utils pulseaudio-utils libpulse has_command parec
    need "ALSA's PulseAudio plugin" libasound2-plugins alsa-plugins-pulseaudio alsa-plugins has_alsa_pulse_plugin
}

need_pdf_tools() {
    need Poppler poppler-utils poppler-utils poppler has_command pdftoppm
    need qpdf qpdf qpdf qpdf has_command qpdf
    need ZBar zbar-tools zbar zbar has_command zbarimg
}

install_needed() {
    if ((${#needed_names[@]})) && [[ $(uname) == Linux && -z ${CLEW_SKIP_SETUP:-} ]]; then
        echo "Clew needs these, which are missing:" >&2
        printf '  - %s\n' "${needed_names[@]}" >&2
        if has_command apt-get; then install_with_apt; else explain_manual_install; fi
    fi
    needed_names=() needed_apt=() needed_dnf=() needed_pacman=()
}

install_with_apt() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        has_command sudo || die "Run this as root, then try again:" \
            "  apt-get update && apt-get install ${needed_apt[*]}"
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing with apt: ${needed_apt[*]}" >&2
    # One broken third-party source fails the update, though the lists that matter arrive.
    "${apt[@]}" update >&2 || echo "Some package lists did not update; trying those that did." >&2
    "${apt[@]}" install --yes --no-install-recommends "${needed_apt[@]}" >&2
}

explain_manual_install() {
    die "Install them and try again:" \
        "  Fedora:  sudo dnf install ${needed_dnf[*]}" \
        "  Arch:    sudo pacman -S --needed ${needed_pacman[*]}" \
        "  Others:  your system's packages for the list above" \
        "If they are installed where this check cannot see them, set CLEW_SKIP_SETUP=1."
}
