"""Runs clang-tidy over a build's sources, or those whose paths hold one of the given words.

Usage: tidy.py BUILD_FOLDER [WORD...]

A clean result is remembered in $VOXWORLD_CACHE, by the digest of all that clang-tidy would read.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# A kernel's vector forms differ only inside the vector header, and the wide ones include a huge immintrin.h.
WIDE_FORMS = ("VWI_ISA=avx2", "VWI_ISA=avx512")

Entry = dict[str, str]  # of compile_commands.json


def output_of(words: list[str], folder: str = ".") -> str:
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False).stdout


@functools.cache
def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@functools.cache
def settings_for(folder: Path) -> str:
    return output_of(["clang-tidy", "--version"]) + output_of(["clang-tidy", "--dump-config", str(folder / "any.c")])


def included_files(entry: Entry) -> list[Path]:
    """The source and its headers, which the compiler lists as a rule for Make. Empty if it cannot."""
    words = shlex.split(entry["command"])
    at = words.index("-o")
    rule = output_of([*words[:at], *words[at + 2 :], "-M"], entry["directory"])
    return [Path(entry["directory"], name) for name in shlex.split(rule.replace("\\\n", " "))[1:]]


def digest_of(entry: Entry, files: list[Path]) -> str:
    """It is the same in any checkout and build folder."""
    parts = [settings_for(Path(entry["file"]).parent), entry["command"], *(f"{f} {file_digest(f)}" for f in files)]
    places = "|".join(re.escape(str(place)) for place in (entry["directory"], Path.cwd()))
    return hashlib.sha256(re.sub(places, "", "\n".join(parts)).encode()).hexdigest()


def run_tidy(entry: Entry) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "compile_commands.json").write_text(json.dumps([entry]))
        words = ["clang-tidy", "--quiet", "-p", folder, entry["file"]]
        result = subprocess.run(words, capture_output=True, text=True, check=False)
    if result.returncode:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def is_clean(entry: Entry) -> bool:
    cache = os.environ.get("VOXWORLD_CACHE")
    if not cache or not (files := included_files(entry)):
        return run_tidy(entry)
    mark = Path(cache, "tidy", digest_of(entry, files))
    if mark.exists():
        return True
    if not run_tidy(entry):
        return False
    mark.parent.mkdir(parents=True, exist_ok=True)
    mark.touch()
    return True


def without_repeats(entries: list[Entry]) -> list[Entry]:
    """Keeps one kernel of each wide form."""
    repeats = [entry for form in WIDE_FORMS for entry in [e for e in entries if form in e["command"]][1:]]
    return [entry for entry in entries if entry not in repeats]


def main() -> int:
    words = sys.argv[2:] or [""]
    entries = json.loads(Path(sys.argv[1], "compile_commands.json").read_text())
    entries = without_repeats([entry for entry in entries if any(word in entry["file"] for word in words)])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = sum(pool.map(is_clean, entries))
    print(f"clang-tidy: {clean} of {len(entries)} compilations are clean")
    return 0 if entries and clean == len(entries) else 1


if __name__ == "__main__":
    sys.exit(main())
