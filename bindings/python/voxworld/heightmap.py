"""Operations on your own grids of heights, indexed [z, x], and their files.

A void is a sample with no height: NaN, or masked. Calls refuse a grid that has one, unless they say otherwise.
Sample [j, i] is at (x + i * step, z + j * step). A `border` of samples serves only as neighbors, and is left out of the
result, so tiles that overlap by a border of 1 agree along their edges.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Array, Floats, Records, as_array, converted, extent, points, shaped
from ._calls import Buffer, call, callbacks, create, fetch, fetch_array, new, progress_callback, read
from ._errors import refusal
from ._library import CData, CFunction, core, ffi, io
from ._rasters import Georeference, Image, copy_samples, georeference_of, grid_of, heights_of, save_true_heights
from ._reports import findings, new_report, warn_of
from ._textures import Texturing, Vegetation, image_flags, vegetation_options, weight_options
from ._values import (
    FilePath,
    Integer,
    Real,
    choice,
    constants,
    file_path,
    flag_bits,
    instance,
    nonzero,
    raw_bytes,
    seed_bits,
)
from ._world import World, world_handle

__all__ = [
    "Drainage",
    "Eroded",
    "Georeference",
    "Image",
    "drain",
    "erode",
    "fill_voids",
    "load",
    "normals",
    "remap",
    "resample",
    "sample",
    "save",
    "save_normal_map",
    "slopes",
    "smooth",
    "texture_weights",
    "triplanar_weights",
    "vegetation",
]


def _compute(function: CFunction, grid: CData, dtype: Any, /, **arguments: Any) -> Array:
    """Calls a function that writes an item for each sample of the inner grid."""
    depth, width = (max(side - 2 * max(grid.border, 0), 0) for side in (grid.depth, grid.width))
    result = np.empty((depth, width), dtype)
    call(function, grid, **arguments, result=Buffer(result), capacity=depth * width)
    return result


def sample(heights: ArrayLike, x: ArrayLike, z: ArrayLike, *, step: Real = 1) -> Floats:
    """The bilinear height at any positions, from the first sample. The edge continues, and beside a void it is NaN."""
    places = points(np.float64, x=x, z=z)
    result = np.empty(places.shape[:-1], np.float32)
    call(core.vw_heightmap_sample, grid_of(heights, step), Buffer(places), result.size, Buffer(result), result.size)
    return result


def resample(heights: ArrayLike, *, width: Integer, depth: Integer) -> Floats:
    """A grid of another size, with the same four corners."""
    result = np.empty(extent(depth=depth, width=width), np.float32)
    call(core.vw_heightmap_resample, grid_of(heights), width, depth, Buffer(result), result.size)
    return result


def slopes(heights: ArrayLike, *, step: Real = 1, border: Integer = 0) -> Floats:
    """Rise over run; 1 is 45 degrees."""
    return _compute(core.vw_heightmap_slopes, grid_of(heights, step, border=border), np.float32)


def normals(heights: ArrayLike, *, step: Real = 1, border: Integer = 0) -> Floats:
    """Unit normals, with a last axis of (x, y, z)."""
    return _compute(core.vw_heightmap_normals, grid_of(heights, step, border=border), (np.float32, 3))


def smooth(heights: ArrayLike, *, strength: Real = 1, passes: Integer = 1) -> Floats:
    """Moves each sample `strength` of the way to the mean of its 3 x 3 block, `passes` times."""
    grid = grid_of(heights)
    return _compute(core.vw_heightmap_smooth, grid, np.float32, strength=strength, passes=passes, allocator=None)


def remap(heights: ArrayLike, knots: ArrayLike) -> Floats:
    """Passes each height through a smooth curve of 2 to 16 (old, new) knots. Voids stay."""
    pairs = shaped(knots, np.float64, "knots", "count", 2)
    return _compute(core.vw_heightmap_remap, grid_of(heights), np.float32, knots=Buffer(pairs), count=len(pairs))


def fill_voids(heights: ArrayLike) -> Floats:
    """Spans each void with a smooth surface."""
    return _compute(core.vw_heightmap_fill_voids, grid_of(heights), np.float32, allocator=None)


def _ground(heights: ArrayLike, step: Real | None, stretch: Real | None, sea_level: Real | None) -> Image:
    """True heights, with what is known of them. What is given comes before what an image knows."""
    if not isinstance(heights, Image):
        heights = Image(heights_of(heights, "heights"), "raw", 32, None, 0, 0, [])
    if heights.height_range and heights.maximum:
        true = np.interp(heights.samples, (0, heights.maximum), heights.height_range)
        heights = replace(heights, samples=true, maximum=0, height_range=None)
    given: dict[str, Any] = {"step": step, "stretch": stretch, "sea_level": sea_level}
    return replace(heights, **{name: value for name, value in given.items() if value is not None})


@dataclass(frozen=True, eq=False)
class Drainage:
    """Where water goes on a grid. It ends at an outlet: a sample on the edge, or one of the sea."""

    filled: Floats
    """The heights, with each hollow level to its brim."""
    direction: NDArray[np.uint8]
    """1 for east, 2 for southeast, 4 for south and so on to 128; 0 at an outlet."""
    drained_area: Floats
    """The area of the cells that drain through here, this one included."""
    basin: NDArray[np.uint32]
    """The flat index of the outlet at which its water ends."""


def drain(
    heights: ArrayLike, *, step: Real | None = None, stretch: Real | None = None, sea_level: Real | None = None
) -> Drainage:
    """Follows the water by steepest descent, and out of each hollow by its lowest pass.

    `stretch` is the distance between rows over `step`. An `Image` of a survey or an export gives both, and its sea
    level. Otherwise they are 1, 1 and none.
    """
    ground = _ground(heights, step, stretch, sea_level)
    grid, known = grid_of(ground, ground.step), {"sea_level": ground.sea_level, **nonzero(stretch=ground.stretch)}
    kinds = {"filled": np.float32, "direction": np.uint8, "drained_area": np.float32, "basin": np.uint32}
    maps: dict[str, Array] = {name: np.empty((grid.depth, grid.width), kind) for name, kind in kinds.items()}
    buffers = {name: Buffer(array) for name, array in maps.items()}
    call(
        core.vw_heightmap_drain,
        grid,
        new("vw_drainage", capacity=grid.depth * grid.width, **known, **buffers),
    )
    return Drainage(**maps)


@dataclass(frozen=True, eq=False, kw_only=True)
class Eroded(Image):
    """Ground after erosion: its `samples` are the original, less `wear`, plus `sediment`.

    It keeps the step, the sea level and a survey's place. So give the whole of it to `save`, `drain`, `erode` or a
    `World`.
    """

    drained_area: Floats = field(repr=False)
    """As in `Drainage`."""
    wear: Floats = field(repr=False)
    """How far below the original ground the rock was worn."""
    sediment: Floats = field(repr=False)
    """The thickness of silt and scree that lies on that rock."""


def _is_gray(image: Image) -> bool:
    """Terrain programs write floats from 0 to 1, which tell no more of slopes than levels do."""
    if image.maximum:
        return not image.height_range
    return image.step is None and bool(image.samples.min() >= 0 and image.samples.max() <= 1)


def erode(
    heights: ArrayLike,
    *,
    step: Real | None = None,
    stretch: Real | None = None,
    sea_level: Real | None = None,
    steps: Integer | None = None,
    incision: Real | None = None,
    deposition: Real | None = None,
    slumping: Real | None = None,
    talus: Real | None = None,
    creep: Real | None = None,
    seed: Integer | str = 0,
    progress: Callable[[float], object] | None = None,
) -> Eroded:
    """Cuts valleys, silts up their floors, and lets ground slide that is steeper than `talus`.

    `step` is the distance between samples, in the unit of the heights, and `stretch` that between rows over it. An
    `Image` of a survey or an export gives both, and the sea level. Any other setting that is None has a default.
    `progress` is told the share that is done. An exception from it stops the erosion.
    """
    if isinstance(heights, Image) and _is_gray(heights):
        raise refusal("argument", "heights", "has only levels of gray; scale its samples to true heights first")
    ground = _ground(heights, step, stretch, sea_level)
    if ground.step is None:
        raise refusal("argument", "step", "is needed, as erosion depends on true slopes")
    grid, usual = grid_of(ground, ground.step), fetch(core.vw_erosion_defaults)
    given = {
        "steps": steps,
        "incision": incision,
        "deposition": deposition,
        "slumping": slumping,
        "talus": talus,
        "creep": creep,
    }
    settings = {name: getattr(usual, name) if value is None else value for name, value in given.items()}
    settings |= {"sea_level": ground.sea_level, "seed": seed_bits(seed), **nonzero(stretch=ground.stretch)}
    names = "drained_area", "wear", "sediment"
    arrays = {name: np.empty((grid.depth, grid.width), np.float32) for name in ("samples", *names)}
    eroded = Eroded(**{item.name: getattr(ground, item.name) for item in fields(Image)} | arrays)
    maps, count = {name: Buffer(arrays[name]) for name in names}, eroded.samples.size
    with callbacks() as callback:
        told = progress_callback(callback, progress)
        erosion = new("vw_erosion", capacity=count, progress=told, **maps, **settings)
        call(core.vw_heightmap_erode, grid, erosion, Buffer(eroded.samples), count)
    return eroded


def triplanar_weights(normals: ArrayLike, *, threshold: Real = 0.5, fade: Real = 0.5, sharpness: Integer = 4) -> Floats:
    """The share of a texture to project along each axis. It is all y up to the slope `threshold`."""
    vectors = converted(normals, np.float32, "normals")
    if vectors.shape[-1:] != (3,):
        raise refusal("argument", "normals", f"has the shape {vectors.shape}; it must end in 3")
    result, count = np.empty_like(vectors), vectors.size // 3
    blend = {"threshold": threshold, "fade": fade, "sharpness": sharpness}
    call(core.vw_triplanar_weights, Buffer(vectors), count, **blend, weights=Buffer(result), capacity=count)
    return result


def texture_weights(
    heights: ArrayLike,
    world: World | None = None,
    *,
    texturing: Texturing | None = None,
    x: Real = 0,
    z: Real = 0,
    step: Real = 1,
    border: Integer = 0,
) -> NDArray[np.uint8]:
    """As `World.texture_weights`, with these heights as the landform. Without a world, it goes by bands."""
    handle = None if world is None else world_handle(world)
    options = weight_options(texturing or (None if world else Texturing("bands")), world)
    grid = grid_of(heights, step, x=x, z=z, border=border)
    return _compute(core.vw_heightmap_weights, grid, (np.uint8, 4), world=handle, options=options)


def vegetation(
    heights: ArrayLike,
    world: World,
    layer: Vegetation,
    *,
    x: Real = 0,
    z: Real = 0,
    step: Real = 1,
    border: Integer = 0,
    origin: ArrayLike = (0, 0, 0),
) -> Records:
    """As `World.vegetation`, on these heights."""
    grid, handle = grid_of(heights, step, x=x, z=z, border=border), world_handle(world)
    options = vegetation_options(layer, world, origin)
    return fetch_array(core.vw_heightmap_vegetation, grid, handle, options, guess=1 << 15)


def load(
    path: FilePath,
    *,
    content: bytes | None = None,
    colors: bool = False,
    width: Integer | None = None,
    depth: Integer | None = None,
    bits: Literal[8, 16, 32] | None = None,
    signed: bool = False,
    byte_order: Literal["auto", "little", "big"] = "auto",
    no_data: Real | None = None,
    keep_voids: bool = False,
    flip: bool = False,
    packing: Literal["auto", "red", "terrarium", "terrain_rgb"] = "auto",
    literal: bool = False,
) -> Image:
    """Reads heights from a PNG, TIFF, EXR, Esri ASCII, PGM or raw file, or with `colors` the RGBA of a PNG.

    What is not said is inferred; `literal` ignores alpha and an export's notes, and infers no marker, sea or packing.
    Given the file's `content`, `path` only names it.
    """
    packings = {
        "auto": 0,
        "red": core.VW_IMAGE_RED,
        "terrarium": core.VW_IMAGE_TERRARIUM,
        "terrain_rgb": core.VW_IMAGE_TERRAIN_RGB,
    }
    report = new_report()
    options = new(
        "vw_image_options",
        report=report,
        kind=core.VW_RASTER_COLORS if colors else core.VW_RASTER_HEIGHTS,
        flags=image_flags(flip)
        | choice(packing, "packing", packings)
        | flag_bits(
            (signed, core.VW_IMAGE_SIGNED),
            (no_data is not None, core.VW_IMAGE_NO_DATA),
            (literal, core.VW_IMAGE_LITERAL),
            (keep_voids, core.VW_IMAGE_KEEP_VOIDS),
        ),
        byte_order=choice(byte_order, "byte_order", constants("VW_BYTE_ORDER_")),
        no_data=0 if no_data is None else no_data,
        **nonzero(width=width, depth=depth, bits=bits),
    )
    if content is None:
        image = create(io.vw_image_load, io.vw_image_destroy, file_path(path), options)
    else:
        given = raw_bytes(content, "content")
        image = create(io.vw_image_parse, io.vw_image_destroy, file_path(path), given, len(given), options)
    warn_of(report)
    with image:
        info = fetch(io.vw_image_describe, image)
        order = {core.VW_BYTE_ORDER_LITTLE: "little", core.VW_BYTE_ORDER_BIG: "big"}.get(info.byte_order)
        ends = ffi.new("double[2]")
        call(io.vw_image_range, image, ends, ends + 1)
        noted = (ends[0], ends[1]) if ends[0] < ends[1] else None
        return read(
            Image,
            info,
            samples=copy_samples(info),
            byte_order=order,
            findings=findings(report),
            height_range=noted,
            cell_size=(info.cell_width, info.cell_depth) if info.cell_width else None,
            georeference=georeference_of(image),
            step=info.step or None,
            sea_level=None if np.isnan(info.sea_level) else info.sea_level,
        )


def _white_of(heights: ArrayLike) -> float:
    """The value that stands for white, where no range is given."""
    if isinstance(heights, Image) and heights.maximum:
        return heights.maximum
    values = heights_of(heights, "heights")
    dtype = heights.dtype if isinstance(heights, np.ma.MaskedArray) else as_array(heights, "heights").dtype
    if dtype == np.uint8:
        return 255
    if dtype.kind in "iu" or not values.size:
        return 65535
    if 0 <= values.min() <= values.max() <= 1:
        return 1
    fewest_levels = 32
    if 0 < np.ptp(values) < fewest_levels and (values % 1).any():
        span = f"({values.min():g}, {values.max():g})"
        raise refusal("range", "height_range", f"is needed, as rounding would flatten heights that span only {span}")
    return 65535


def _is_as_surveyed(image: Image) -> bool:
    """Whether a GeoTIFF of it would say all that it knows."""
    width, depth = image.cell_size or (1, 1)
    return image.sea_level == 0 and bool(np.allclose((image.step or 0, image.stretch), (width, depth / width)))


def save(
    path: FilePath,
    heights: ArrayLike,
    *,
    height_range: tuple[Real, Real] | None = None,
    flip: bool = False,
    notes: bool | None = None,
    georeference: Georeference | None = None,
) -> None:
    """Writes .png, .pgm, .r16 or .raw, whose 16 bits span `height_range`; or the floats as .tif, .exr or .r32.

    Without a range white stays white: an `Image`'s own, 255 in uint8, or 1 in floats from 0 to 1. `Eroded` ground is
    spanned. Other heights keep their values, rounded. A .tif lies where `georeference` says, or else where an `Image`
    did. `notes` also writes `a.png.json`, where `load` finds the size, the range, and an `Image`'s step and sea level.
    By default only `Eroded` ground gets them, unless a GeoTIFF says it all.
    """
    name = os.fsdecode(path).lower()
    image = heights if isinstance(heights, Image) else None
    if georeference is None and image and name.endswith((".tif", ".tiff")):
        georeference = image.georeference
    place = georeference and instance(georeference, "georeference", Georeference)
    is_eroded = isinstance(heights, Eroded)
    if notes is None:
        notes = bool(image and is_eroded and not (place and _is_as_surveyed(image)))
    if notes and image and image.maximum and image.height_range and height_range is None:
        height_range = image.height_range
        heights = image = _ground(image, None, None, None)
    are_true = bool(height_range is not None or place or is_eroded or (image and image.cell_size))
    if height_range is None and name.endswith((".r32", ".tif", ".tiff", ".exr")):
        height_range = 0, 1
    elif height_range is None and image and is_eroded:
        height_range = np.floor(image.samples.min()), np.floor(image.samples.max()) + 1
    low, high = (0, _white_of(heights)) if height_range is None else height_range
    if not are_true and not notes:
        call(io.vw_heightmap_save, grid_of(heights), file_path(path), low=low, high=high, flags=image_flags(flip))
        return
    flags = image_flags(flip) | flag_bits((notes, core.VW_IMAGE_NOTES))
    # Levels of gray say nothing of slopes.
    ground = image if image and not image.maximum else None
    known = {"stretch": ground.stretch, "sea_level": ground.sea_level} if ground else {}
    grid = grid_of(heights, ground.step if ground else None)
    save_true_heights(path, grid, place, low=low, high=high, flags=flags, **known)


def save_normal_map(path: FilePath, normals: ArrayLike, *, flip: bool = False, green_down: bool = False) -> None:
    """Writes unit normals as a PNG. Green points up the image, as OpenGL has it, unless `green_down`."""
    vectors = shaped(normals, np.float32, "normals", "depth", "width", 3)
    depth, width = vectors.shape[:2]
    call(io.vw_normal_map_save, Buffer(vectors), width, depth, file_path(path), image_flags(flip, green_down))
