"""Lists each function, key, formula word and preset that is new in a release, but that its client and files leave out.

Usage: check_release.py VOXWORLD_COMMAND tests/releases/RELEASE
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Leaf = tuple[str, Any]
NOT_PARAMETERS = {"$schema", "note", "like", "before", "remove"}


def defaults(schema: dict[str, Any], path: str = "") -> Iterator[Leaf]:
    """Each key's path, with no names or indices, and its absent value."""
    record = schema.get("items", schema)
    if not isinstance(record, dict) or "properties" not in record:
        yield path, schema.get("default")
        return
    for key, child in record["properties"].items():
        if key not in NOT_PARAMETERS:
            yield from defaults(child, f"{path}.{key}")


def values(node: Any, path: str = "") -> Iterator[Leaf]:
    records = [item for item in (node if isinstance(node, list) else [node]) if isinstance(item, dict)]
    if not records:
        yield path, node
    for record in records:
        for key, child in record.items():
            yield from values(child, f"{path}.{key}")


def values_in(releases: list[Path]) -> list[Leaf]:
    files = [file for release in releases for file in release.glob("saved/*.json")]
    return [leaf for file in files for leaf in values(json.loads(file.read_text()))]


def exports_of(releases: list[Path]) -> set[str]:
    return {line.split("@")[0] for release in releases for line in (release / "exports.txt").read_text().split()}


def main() -> None:
    command, release = sys.argv[1], Path(sys.argv[2])
    earlier = [folder for folder in release.parent.iterdir() if folder != release]
    schema = json.loads(subprocess.check_output([command, "schema"]))
    words = json.loads(subprocess.check_output([command, "words", "--json"]))["words"]
    absent = dict(defaults(schema))
    old, new = values_in(earlier), values_in([release])
    texts = " ".join(str(value) for path, value in old + new if not path.endswith(".name"))
    missing = {
        "functions": exports_of([release])
        - exports_of(earlier)
        - set(re.findall(r"(\w+)\(", (release / "client.c").read_text())),
        "keys": set(absent) - set(dict(old)) - {path for path, value in new if value != absent.get(path)},
        "words": {word["name"] for word in words} - set(re.findall(r"\w+", texts)),
        "presets": set(schema["properties"]["extends"]["enum"])
        - {value for path, value in old + new if path == ".extends"},
    }
    if lines := [f"{release} misses {kind}: {' '.join(sorted(names))}" for kind, names in missing.items() if names]:
        sys.exit("\n".join(lines))


if __name__ == "__main__":
    main()
