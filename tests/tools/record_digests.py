"""Writes the digests of new selftest subjects, which are 0x0 in the source, from the scalar build's output.

Usage: record_digests.py COMMAND [SOURCE...]

Released digests never change. Naming source files records all of theirs again, for subjects not yet released.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

SEEDS = (0, 42, 2**64 - 1)
SUBJECT = re.compile(r'(\{"(?P<name>[\w.-]+)",\s*(?:NULL|"(?P<preset>[\w-]+)"),\s*\w+,\s*)\{(?P<old>0x[^}]*)\}')


def measure(command: str) -> dict[str, str]:
    scalar = {**os.environ, "VOXWORLD_SIMD": "scalar"}
    output = subprocess.run([command, "selftest", "--json"], capture_output=True, check=False, env=scalar).stdout
    return {finding["path"]: finding["message"][:16] for finding in json.loads(output)["findings"]}


def record(source: Path, digests: dict[str, str], replaces_all: bool) -> None:
    def replace(match: re.Match[str]) -> str:
        if not replaces_all and match["old"].split(",")[0] != "0x0":
            return match[0]
        subject = ".".join(part for part in (match["preset"], match["name"]) if part)
        seeds = SEEDS if match["old"].count("0x") == len(SEEDS) else [42]
        return match[1] + "{" + ", ".join("0x" + digests[f"{subject}/{seed}/scalar"] for seed in seeds) + "}"

    text = source.read_text()
    if (recorded := SUBJECT.sub(replace, text)) != text:
        source.write_text(recorded)


def main() -> None:
    digests = measure(sys.argv[1])
    named = [Path(name) for name in sys.argv[2:]]
    for source in named or Path("src/selftest").glob("*.c"):
        record(source, digests, bool(named))


if __name__ == "__main__":
    main()
