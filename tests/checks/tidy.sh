#!/usr/bin/env bash
# clang-tidy on all C. Kernels are read as their plain form and a vector form.
set -euo pipefail
# shellcheck source=tests/checks/setup.sh
source tests/checks/setup.sh

need "${CLANG_PACKAGES[@]}" clang-tidy
need_python_tools
quietly cmake --preset clang -B build/tidy -DVOXWORLD_ASSERTS=ON
python tests/tools/tidy.py build/tidy "$@"
