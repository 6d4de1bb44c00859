"""Writes the fuzzers' first inputs, and a dictionary of the keys and words that the readers know.

Usage: seed_fuzzers.py VOXWORLD_COMMAND FOLDER
"""

import gzip
import io
import random
import re
import subprocess
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import model_files
import numpy as np
import survey_files
from PIL import Image


def images() -> Iterator[bytes]:
    """Each ends with the byte that picks its extension; see image_fuzz.c."""
    ramp = np.arange(25, dtype="<u2").reshape(5, 5) * 9
    for mode in ("1", "L", "LA", "P", "RGB", "RGBA", "I;16"):
        file = io.BytesIO()
        (Image.fromarray(ramp) if mode == "I;16" else Image.fromarray(ramp.astype("u1")).convert(mode)).save(
            file, "PNG"
        )
        yield file.getvalue() + b"\0"
        yield file.getvalue() + b"\x08"
    yield b"P2\n# a comment\n2 2\n9\n1 2 3 4\n\1"
    yield b"P5 5 5 65535\n" + ramp.tobytes() + b"\1"
    for choice, kind in enumerate(("<u2", "u1", ">u2", "<f4", ">i2"), 2):
        yield ramp.astype(kind).tobytes() + bytes([choice])
    for survey in survey_files.specimens():
        yield survey + b"\7"


def models() -> Iterator[bytes]:
    """Each ends with the count of bytes that come before those to be packed, or 0; see model_fuzz.c."""
    for file in model_files.specimens().values():
        yield file + b"\0"
        if file.startswith(b"MTSM"):
            start = file.index(b"\x78\x9c")
            yield file[:start] + zlib.decompress(file[start:]) + bytes([start])
        elif not file.startswith(b"VOX "):
            yield gzip.decompress(file) + b"\0"


def hex_files(command: str, folder: Path) -> Iterator[bytes]:
    plan = folder / "plan.json"
    subprocess.run([command, "hex", "from-world", "--size", "3,2", "--out", plan], check=True, capture_output=True)
    yield plan.read_bytes()
    for file in [*Path("examples").glob("hex*.json"), *Path("../shared/hex/plans").glob("*.json")]:
        yield file.read_bytes()


def formula_words() -> list[str]:
    """Each built-in name, and each function's parameters as its usage has them."""
    table = Path("src/formula/words.c").read_text()
    return sorted(set(re.findall(r'[A-Z]\("(\w+)"', table)) | set(re.findall(r"\w+=", table)))


def formulas() -> Iterator[bytes]:
    """The strings of the language's tests, which hold every word and every fault; and some that shape a world."""
    yield b"height + at(1, 2, other)\0cone * noise('a', 9)"
    yield b"0:max(density + 9 * noise3('a', 20, 2), 40 * noise3('b', 9, kind='ridged', cell=2) - abs(y - 150))"
    yield b"0:if(mod(y, 9) < 4, density, sin(y / 5) * noise3('a', 7, cell=1, dx=cone, dy=x)) + image('mask')"
    yield b"1:smooth_max(hollow, curve(noise3('a', 12, stretch=3, angle=20), -1: -4, 0.3: 2) - cone / y, 3)"
    yield b"2:noise3('a', 30, cell=8) > hollow / 9 or density < 20"
    for file in sorted(Path("tests/unit/formula").glob("*.c")):
        for text in re.findall(r'"((?:[^"\\\n]|\\.)*[(+*](?:[^"\\\n]|\\.)*)"', file.read_text()):
            yield text.replace("@", "").replace("\\n", "\n").translate(str.maketrans("ABC", "xyz")).encode()


def main() -> None:
    command, folder = sys.argv[1], Path(sys.argv[2])
    (folder / "empty").mkdir(parents=True, exist_ok=True)
    inputs = {
        "definition": [file.read_bytes() for file in sorted(Path("examples").glob("*.json"))],
        "formula": list(formulas()),
        "image": list(images()),
        "model": list(models()),
        "hex": list(hex_files(command, folder)),
        "extremes": [random.Random(seed).randbytes(8 + seed) for seed in range(100)],
        "costs": [random.Random(seed).randbytes(64) for seed in range(40)],
    }
    for name, files in inputs.items():
        (folder / name).mkdir(exist_ok=True)
        for index, content in enumerate(files):
            (folder / name / f"seed-{index}").write_bytes(content)
    schema = subprocess.run([command, "schema"], check=True, capture_output=True, text=True).stdout
    text = schema + "".join(file.read_text() for file in sorted(Path("src/io/hex").rglob("*.c")))
    (folder / "words").write_text(
        "".join(f'"\\"{word}\\""\n' for word in sorted(set(re.findall(r'"(\w{1,40})"', text))))
        + "".join(f'"{word}"\n' for word in formula_words())
    )


if __name__ == "__main__":
    main()
