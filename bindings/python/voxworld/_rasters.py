"""Arrays that become part of a definition."""

import os
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import Array, as_array, shaped
from ._calls import Buffer, call, create, fetch, new, read
from ._errors import refusal
from ._generated import Finding
from ._library import CData, core, ffi, io
from ._values import FilePath, Real, file_path, nonzero


@dataclass(frozen=True)
class Georeference:
    """Where a survey lies on the Earth."""

    transform: tuple[float, ...]
    """GDAL's six numbers, for a grid of `width` by `depth`."""
    width: int
    depth: int
    height_unit: float
    """Meters in the unit of the file's heights."""
    keys: tuple[int, ...] = field(default=(), repr=False)
    """With `numbers` and `text`, the GeoTIFF keys that name the coordinate system."""
    numbers: tuple[float, ...] = field(default=(), repr=False)
    text: bytes = b""


@dataclass(frozen=True, eq=False)
class Image:
    """The samples of a file, with their own values. It stands for them wherever an array is taken."""

    samples: Array = field(repr=False)
    format: str
    bits: int
    byte_order: str | None
    """A raw file's, as given or found."""
    maximum: float
    """The value of white; 0 for meters, signed samples and floats."""
    void_count: int
    findings: list[Finding]
    """What was inferred, and any warnings."""
    height_range: tuple[float, float] | None = None
    """The heights of black and white, by the notes that an export wrote beside the file."""
    cell_size: tuple[float, float] | None = None
    """A survey's meters between samples, along x and z. Its samples are meters too."""
    georeference: Georeference | None = field(default=None, repr=False)
    step: float | None = None
    """The distance between samples along x, by the file's notes or its `cell_size`."""
    stretch: float = 1
    """The distance between rows over `step`."""
    sea_level: float | None = None
    """An export's, or 0 for a survey with ground above that."""

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.samples, dtype, copy=copy)

    def with_samples(self, samples: ArrayLike) -> "Image":
        """The same ground with other samples, such as `smooth` or `resample` gave. It keeps its range and its place."""
        array = heights_of(samples, "samples")
        sides = zip(self.samples.shape, array.shape, strict=False)
        z, x = ((old - 1) / (new - 1) if min(old, new) > 1 else 1 for old, new in sides)
        return Image(
            **{item.name: getattr(self, item.name) for item in fields(Image)}
            | {
                "samples": array,
                "cell_size": self.cell_size and (self.cell_size[0] * x, self.cell_size[1] * z),
                "step": self.step and self.step * x,
                "stretch": self.stretch * z / x,
            }
        )


def heights_of(value: ArrayLike, name: str) -> Array:
    """A grid of heights, [z, x], whose masked samples are voids. True is 1, as in a painted mask."""
    if isinstance(value, np.ma.MaskedArray):
        return np.where(np.ma.getmaskarray(value), np.float32("nan"), heights_of(value.data, name))
    if isinstance(value, str | os.PathLike):
        raise refusal("type", name, f"is a path; read it first, with heightmap.load({os.fspath(value)!r})")
    array = as_array(value, name)
    return shaped(array.view(np.uint8) if array.dtype == bool else array, np.float32, name, "depth", "width")


def grid_of(heights: ArrayLike, step: Real | None = None, **place: Real) -> CData:
    array = heights_of(heights, "heights")
    depth, width = array.shape
    return new("vw_heightmap", heights=Buffer(array), width=width, depth=depth, **nonzero(step=step), **place)


def colors_of(value: ArrayLike, name: str) -> Array:
    """RGB or RGBA pixels, [z, x], as RGBA."""
    array = as_array(value, name)
    if array.shape[2:] != (3,):
        return shaped(array, np.uint8, name, "depth", "width", 4)
    rgb = shaped(array, np.uint8, name, "depth", "width", 3)
    return np.dstack([rgb, np.full(rgb.shape[:2], 255, np.uint8)])


def new_raster(samples: Array, maximum: Real = 0, source: str = "") -> CData:
    options = new(
        "vw_raster_options",
        samples=Buffer(samples),
        source=file_path(source) if source else None,
        width=samples.shape[1],
        depth=samples.shape[0],
        kind=core.VW_RASTER_COLORS if samples.ndim == 3 else core.VW_RASTER_HEIGHTS,
        maximum=maximum,
    )
    return create(core.vw_raster_create, core.vw_raster_destroy, options)


def copy_samples(info: CData) -> Array:
    """The samples that a vw_raster_info or a vw_image_info describes."""
    dtype = np.dtype((np.uint8, 4) if info.kind == core.VW_RASTER_COLORS else np.float32)
    flat = np.frombuffer(ffi.buffer(info.samples, info.width * info.depth * dtype.itemsize), dtype)
    return flat.reshape(info.depth, info.width, *dtype.shape).copy()


def georeference_of(image: CData) -> Georeference | None:
    place = fetch(io.vw_image_georeference, image)
    if not place.width:
        return None
    keys = tuple(place.keys[i] for i in range(place.key_count))
    numbers = tuple(place.numbers[i] for i in range(place.number_count))
    text = bytes(ffi.buffer(place.text, len(ffi.string(place.text))))
    return read(Georeference, place, transform=tuple(place.transform), keys=keys, numbers=numbers, text=text)


def save_true_heights(path: FilePath, grid: CData, place: Georeference | None, **settings: Any) -> None:
    options = new("vw_save_options", **settings)
    if place is None:
        call(io.vw_heightmap_save_with, grid, file_path(path), options)
        return
    keys, numbers = ffi.new("uint16_t[]", place.keys), ffi.new("double[]", place.numbers)
    text = ffi.new("char[]", place.text)
    struct = new(
        "vw_georeference",
        width=place.width,
        depth=place.depth,
        height_unit=place.height_unit,
        key_count=len(keys),
        number_count=len(numbers),
    )
    struct.keys, struct.numbers, struct.text = keys, numbers, text
    struct.transform = shaped(place.transform, np.float64, "transform", 6).tolist()
    options.georeference = struct
    call(io.vw_heightmap_save_with, grid, file_path(path), options)


def survey_bytes(heights: ArrayLike, place: Georeference) -> bytes:
    """A file of them, in meters so that no height is rounded."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "survey.tif")
        save_true_heights(path, grid_of(heights), replace(place, height_unit=1))
        return path.read_bytes()


def raster_state(raster: CData) -> tuple[Array, float, str]:
    """What new_raster() needs to make it again."""
    info = fetch(core.vw_raster_describe, raster)
    return copy_samples(info), info.maximum, str(ffi.string(info.source), "utf-8", "surrogateescape")
