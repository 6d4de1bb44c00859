import os
import re
import shutil
from pathlib import Path


def test_a_failure_shows_only_the_digests_that_differ(voxworld, root, tmp_path):
    recorded = re.search(r"probe_noise, \{0x(\w+)", (root / "src/selftest/core.c").read_text())[1]
    library = Path(shutil.copy(Path(voxworld.path).parents[1] / "lib/libvoxworld.so.1", tmp_path))
    library.write_bytes(library.read_bytes().replace(bytes.fromhex(recorded)[::-1], bytes(8)))
    environment = {**os.environ, "LD_LIBRARY_PATH": str(tmp_path), "VOXWORLD_SIMD": "scalar"}
    result = voxworld("selftest", code=1, env=environment)
    assert result.stdout == f"error: noise/0/scalar: {recorded}, but the recorded digest is {0:016}\n"
    assert re.search(r"\b1 of \d+ digests differ", result.stderr)
