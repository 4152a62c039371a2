# shellcheck shell=bash
# Sourced by the other scripts: makes sure that the machine has what they need.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

# Prints a line for the user.
say() {
    echo "recreio: $*" >&2
}

# Prints a line for the user, and gives up.
fail() {
    say "$@"
    exit 1
}

# Whether the program $1 is on the path.
has() {
    command -v "$1" >/dev/null
}

# Whether this system takes Debian's packages.
uses_apt() {
    has apt-get && has dpkg-query
}

# Installs the Debian packages given, with sudo unless this is root.
install_packages() {
    local sudo=()
    if [ "$(id -u)" -ne 0 ]; then
        has sudo || fail "ask an administrator to run: apt-get install $*"
        sudo=(sudo)
    fi
    say "installing missing system packages${sudo[*]:+ with sudo}: $*"
    # One broken source fails the update, yet the others may have all that is needed.
    "${sudo[@]}" apt-get update -qq >&2 || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >&2 ||
        fail "could not install: $*"
}

# Takes pairs of a Debian package and a command that succeeds where its content is present.
# Installs the missing packages on Debian and Ubuntu, and names them elsewhere.
need() {
    local missing=()
    while [ $# -gt 0 ]; do
        (eval "$2") >/dev/null 2>&1 || missing+=("$1")
        shift 2
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    uses_apt || fail "please install your system's equivalent of: ${missing[*]}"
    install_packages "${missing[@]}"
}

# Whether the Debian package $1 is installed. Other systems are taken to bring it with GTK.
is_installed() {
    ! uses_apt || [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1") =~ (^|$'\n')installed ]]
}

# Makes sure of a Rust that is new enough.
need_rust() {
    has cargo || PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    local wanted found
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    has cargo || fail "Rust $wanted or later is needed: see https://rustup.rs"
    found=$(cargo --version | cut -d ' ' -f 2)
    printf '%s\n' "$wanted" "$found" | sort --version-sort --check=quiet ||
        fail "Rust $wanted or later is needed, and this is $found: see https://rustup.rs"
}

# Makes sure of all that building and running take, and of any more pairs for `need`.
need_to_build() {
    need_rust
    need \
        gcc 'has cc' \
        libc6-dev 'is_installed libc6-dev' \
        pkg-config 'has pkg-config' \
        libgtk-4-dev 'pkg-config --exists gtk4' \
        libasound2-dev 'pkg-config --exists alsa' \
        libasound2-plugins 'is_installed libasound2-plugins' \
        libglib2.0-dev-bin 'has glib-compile-resources' \
        librsvg2-common 'is_installed librsvg2-common' \
        shared-mime-info 'is_installed shared-mime-info' \
        adwaita-icon-theme 'is_installed adwaita-icon-theme' \
        fonts-dejavu-core 'is_installed fonts-dejavu-core' \
        "$@"
    pkg-config --atleast-version=4.8 gtk4 ||
        fail "GTK 4.8 or later is needed (Debian 12, Ubuntu 24.04)," \
            "and this is $(pkg-config --modversion gtk4)"
}

# Makes sure of all that the tests take, and of any more pairs for `need`.
need_to_test() {
    # PulseAudio conflicts with pipewire-alsa, and a test is not worth a desktop's sound system.
    need_to_build \
        fonts-noto-color-emoji 'is_installed fonts-noto-color-emoji' \
        xvfb 'has Xvfb && has xvfb-run' \
        xauth 'has xauth' \
        openbox 'has openbox' \
        xdotool 'has xdotool' \
        x11-utils 'has xwininfo' \
        x11-xkb-utils 'has setxkbmap' \
        poppler-utils 'has pdftoppm' \
        librsvg2-bin 'has rsvg-convert' \
        heif-gdk-pixbuf 'is_installed heif-gdk-pixbuf' \
        libavif-gdk-pixbuf 'is_installed libavif-gdk-pixbuf' \
        iproute2 'has ip' \
        xclip 'has xclip' \
        libglib2.0-bin 'has gio' \
        gsettings-desktop-schemas 'is_installed gsettings-desktop-schemas' \
        pulseaudio 'has pulseaudio || is_installed pipewire-alsa' \
        pulseaudio-utils 'has parec && has pactl' \
        dbus 'has dbus-daemon' \
        libdbus-1-dev 'pkg-config --exists dbus-1' \
        at-spi2-core 'test -e /usr/share/dbus-1/services/org.a11y.Bus.service' \
        "$@"
}
