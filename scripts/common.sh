# shellcheck shell=bash
# Shared by the other scripts. All that they say goes to standard error, which keeps the output of --json clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

# shellcheck disable=SC2034 # The scripts that source this file use it.
build_packages=(cmake ninja-build g++ pkgconf verilator qt6-base-dev qt6-multimedia-dev qt6-svg-dev qt6-qpa-plugins
    libgl-dev libqcustomplot-dev libtomlplusplus-dev libzstd-dev libarchive-dev fonts-dejavu-core
    libqscintilla2-qt6-dev libuchardet-dev nlohmann-json3-dev qt6-l10n-tools
    libgraphviz-dev libgmp-dev libgif-dev iverilog binutils-multiarch)

# Installs those of the named Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. If the build fails, install its equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Prints the path of a program from conda-forge, installed under build/tools. Without micromamba it prints nothing,
# except in CI, where no check may be left out.
conda_program() {
    local name=$1 version=$2 prefix=$build/tools/$1-$2
    if [[ ! -x $prefix/bin/$name ]]; then
        if [[ -z ${CI:-} ]] && ! command -v micromamba >/dev/null; then
            echo "There is no micromamba, so the checks that need $name $version are left out." >&2
            return
        fi
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$name=$version" >&2 || return
    fi
    echo "$prefix/bin/$name"
}

# configure FOLDER [CMAKE OPTIONS]
configure() {
    cmake -S "$root" -G Ninja --log-level=WARNING -B "$@" >&2
}

# compile FOLDER TARGET...
compile() {
    cmake --build "$1" --parallel "$(nproc)" --target "${@:2}" >&2
}
