# shellcheck shell=bash disable=SC2034
# What ./run and the checks share. Source it from the project's root.

JOBS=$(getconf _NPROCESSORS_ONLN)
# What outlives a checkout. Each entry is named by its content or version, so checkouts can share it.
export VOXWORLD_CACHE=${VOXWORLD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/voxworld}
BUILD_PACKAGES=(gcc libc6-dev make cmake libxxhash-dev libjansson-dev libpng-dev zlib1g-dev libtiff-dev libopenexr-dev)
TEST_PACKAGES=("${BUILD_PACKAGES[@]}" ccache ninja-build libcmocka-dev libstb-dev python3-venv locales)
CLANG_PACKAGES=("${TEST_PACKAGES[@]}" clang)
VIEWER_PACKAGES=("${BUILD_PACKAGES[@]}" g++ ninja-build pkg-config libglfw3-dev libepoxy-dev libcglm-dev libimgui-dev
    libstb-dev libgl1 libgl1-mesa-dri libglx-mesa0)

fail() {
    echo "run: $*" >&2
    exit 1
}

# Runs a command while no other runs for the same file or folder. Only the checks, which need Linux, depend on that.
in_turn() {
    if command -v flock >/dev/null; then (flock 9 && "${@:2}" 9<&-) 9<"$1"; else "${@:2}"; fi
}

missing_packages() {
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) == installed* ]] || echo "$package"
    done
}

# Installs the Debian packages that are missing. Elsewhere it can only list them.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
    elif [[ -n $(missing_packages "$@") ]]; then
        in_turn /var/lib/dpkg install_missing "$@"
    fi
    if command -v ccache >/dev/null; then
        # With relative paths, a file that is compiled with the same flags in any build or checkout is compiled once.
        export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
        # Otherwise ccache preprocesses each new file before it is compiled.
        export CCACHE_DEPEND=1
    fi
}

install_missing() {
    local missing as_root=()
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "install these packages as root, then try again: ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing missing packages${as_root[*]:+ with sudo}: ${missing[*]}"
    local install=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends
        -o DPkg::Lock::Timeout=300 "${missing[@]}")
    # The lists of packages are renewed only if they are absent or stale.
    "${install[@]}" &>/dev/null && return
    "${as_root[@]}" apt-get -qq update
    "${install[@]}" >/dev/null
}

need_sanitizers() {
    need "${CLANG_PACKAGES[@]}"
    need "libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev"
}

# Fills the folder $VOXWORLD_CACHE/NAME with a command, unless that has been done. The folder is its last argument.
cached() {
    mkdir -p "$VOXWORLD_CACHE/$1"
    in_turn "$VOXWORLD_CACHE/$1" fill_once "$VOXWORLD_CACHE/$1" "${@:2}"
}

fill_once() {
    [[ ! -e $1/.complete ]] || return 0
    find "$1" -mindepth 1 -delete
    "${@:2}" "$1"
    touch "$1/.complete"
}

# Debian's sources stand in for the releases that CMake would fetch. apt works in a folder of its own.
download_sources() (
    cd "$1" || exit
    mkdir -p lists/partial
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" "Component: main" | sort -u >sources.list
    local apt=(apt-get -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$PWD/lists"
        -o Dir::Cache="$PWD")
    quietly "${apt[@]}" update
    quietly "${apt[@]}" source --download-only jansson libpng1.6 zlib
    for name in jansson libpng zlib; do
        mkdir $name
        tar -xf "$name"*.orig.tar.*[z2] -C $name --strip-components 1
    done
    rm -r lists
)

install_python_tools() {
    echo "Installing Python tools into $1"
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet --disable-pip-version-check --no-compile -r tests/requirements.txt
}

# Puts the Python tools on the PATH, from an environment of the project's own.
need_python_tools() {
    need python3-venv
    local name
    name=python-$(python3 --version | cat - tests/requirements.txt | cksum | cut -d' ' -f1)
    cached "$name" install_python_tools
    PATH=$VOXWORLD_CACHE/$name/bin:$PATH
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        fail "this failed: $*"
    }
}

# Older sanitizers crash at random under the wide address randomization of newer kernels.
at_fixed_addresses() {
    if setarch -R true 2>/dev/null; then setarch -R "$@"; else "$@"; fi
}

# Builds a preset. Further arguments go to its configuration.
build() {
    mkdir -p "build/$1"
    in_turn "build/$1" configure_and_build "$@"
}

configure_and_build() {
    echo "Building build/$1"
    quietly cmake --preset "$@"
    quietly cmake --build --preset "$1" --parallel "$JOBS"
}

# Sets `scratch` to a folder outside the checkout, which is removed at the end.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# From here on, CMake builds copies in the scratch folder, which must ask for optimization but do not get it.
skip_optimization() {
    export CMAKE_C_COMPILER_LAUNCHER=$PWD/tests/packaging/unoptimized.sh CCACHE_BASEDIR=$scratch TMPDIR=$scratch
}

# Makes a Git repository of the files as they are now, so that neither uncommitted work nor a missing .git matters.
snapshot_repository() {
    local snapshot=(git --git-dir "$1/.git" -c user.name=check -c user.email=check@localhost -c commit.gpgsign=false)
    git init --quiet --initial-branch main "$1"
    "${snapshot[@]}" --work-tree . add --all
    "${snapshot[@]}" --work-tree . commit --quiet --no-verify --message Snapshot
    git -C "$1" reset --quiet --hard
}

# Each name ends with a zero byte.
c_files() {
    find include src tests examples bindings/js/native \( -name '*.[ch]' -o -name '*.cpp' \) -not -path '*/target/*' \
        -not -path 'tests/releases/*.h' -print0
}
