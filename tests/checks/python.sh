#!/usr/bin/env bash
# The Python package from an sdist, a wheel and Git, each in a clean environment outside the checkout.
set -euo pipefail
# shellcheck source=tests/checks/setup.sh
source tests/checks/setup.sh

need "${TEST_PACKAGES[@]}" git patchelf
need_python_tools

root=$PWD
make_scratch
unset PYTHONPATH VOXWORLD_LIBRARY_DIR
export PIP_DISABLE_PIP_VERSION_CHECK=1

snapshot_repository "$scratch/repository"
quietly python -m build --sdist --outdir "$scratch/dist"
tar -xf "$scratch"/dist/*.tar.gz -C "$scratch"
diff -r src "$scratch"/voxworld-*/src || fail "the sdist does not hold all of src/"
skip_optimization
# Inside the source, the build has the same relative paths each time, and so is cached.
export SKBUILD_BUILD_DIR=build
# Other checks build the vector kernels.
export SKBUILD_CMAKE_DEFINE=VOXWORLD_SIMD=OFF
cd "$scratch"

# Installs into a new environment, and makes a chunk there.
try() {
    python -m venv --without-pip "$1"
    quietly pip --python "$1/bin/python" install --no-compile "${@:2}"
    "$1/bin/python" -I "$root/tests/packaging/package/installed.py" "$1"
}

try git "git+file://$scratch/repository"
try sdist --cache-dir cache dist/*.tar.gz
# pip keeps the wheel that it built from the sdist, which saves compiling a third time.
quietly python "$root/bindings/python/repair_wheel.py" "$(find cache -name 'voxworld-*.whl')" dist
try wheel dist/*manylinux*.whl
