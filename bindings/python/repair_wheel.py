"""Makes a Linux wheel fit to pass on: `python repair_wheel.py WHEEL FOLDER`. It needs auditwheel, patchelf and cc.

auditwheel copies in every library that the wheel links to, whatever its license. So this keeps out JBIG-KIT, which is
under the GPL, adds the notices of libtiff's other codecs, and refuses a library that it knows no notice for.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from auditwheel.wheeltools import InWheel

# third-party-notices.md covers these, and the wheel has that already.
COVERED = re.compile(r"lib(jansson|png\d*|z|tiff|OpenEXR\w*|Imath|Iex|IlmThread|jbig)")

# Codecs under permissive licenses, each with the pattern of its Debian package.
CODECS = {
    "libdeflate": "libdeflate[0-9]*",
    "libjpeg": "libjpeg*[0-9]*",
    "libLerc": "liblerc[0-9]*",
    "liblzma": "liblzma[0-9]*",
    "libsharpyuv": "libsharpyuv[0-9]*",
    "libwebp": "libwebp[0-9]*",
    "libzstd": "libzstd[0-9]*",
}

# What libtiff calls. JBIG packs only black and white pages, and with this every such page fails to decode.
NO_JBIG_MESSAGE = "this wheel has no JBIG"
NO_JBIG = f"""
const char *jbg_strerror(void) {{ return "{NO_JBIG_MESSAGE}"; }}
int jbg_dec_in(void) {{ return -1; }}
""" + "".join(
    f"long jbg_{name}(void) {{ return 0; }}\n"
    for name in ("dec_free", "dec_getimage", "dec_getsize", "dec_init", "enc_free", "enc_init", "enc_out", "newlen")
)


def notices_of(codec: str) -> str:
    """Debian's files name the Apache license by its path, and that license asks for its whole text."""
    folders = list(Path("/usr/share/doc").glob(CODECS[codec])) if codec in CODECS else []
    files = [folder / name for folder in sorted(folders) for name in ("copyright", "NOTICE")]
    text = "\n".join(file.read_text("utf-8") for file in files if file.exists())
    apache = Path("/usr/share/common-licenses/Apache-2.0")
    return text + "\n" + apache.read_text("utf-8") if str(apache) in text else text


def add_notices(root: Path) -> None:
    licenses = next(root.glob("*.dist-info")) / "licenses"
    for library in sorted(root.glob("*.libs/*")):
        name = re.split(r"[-.]", library.name)[0]
        if name == "libjbig" and NO_JBIG_MESSAGE.encode() not in library.read_bytes():
            sys.exit(f"{library.name} is under the GPL. Build the wheel with a libtiff that has --disable-jbig.")
        if COVERED.fullmatch(name):
            continue
        if not (text := notices_of(name)):
            sys.exit(
                f"The wheel would contain {library.name}, and no notice for it was found. Build it with a libtiff that "
                "lacks that codec, or with no libtiff: python -m build -C cmake.define.VOXWORLD_TIFF=OFF"
            )
        (licenses / f"{name}.txt").write_text(text, "utf-8")


def repair(wheel: Path, folder: Path) -> Path:
    with TemporaryDirectory() as scratch:
        compiler = [os.environ.get("CC", "cc"), "-shared", "-fPIC", "-xc", "-", "-Wl,-soname,libjbig.so.0"]
        subprocess.run([*compiler, "-o", f"{scratch}/libjbig.so.0"], input=NO_JBIG, text=True, check=True)
        search = os.pathsep.join(filter(None, [scratch, os.environ.get("LD_LIBRARY_PATH")]))
        auditwheel = [sys.executable, "-m", "auditwheel", "repair", "--wheel-dir", scratch, str(wheel)]
        subprocess.run(auditwheel, env=os.environ | {"LD_LIBRARY_PATH": search}, check=True)
        repaired = next(Path(scratch).glob("*.whl"))
        with InWheel(repaired, repaired) as root:
            add_notices(Path(root))
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(repaired, folder / repaired.name))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print(repair(Path(sys.argv[1]), Path(sys.argv[2])))
