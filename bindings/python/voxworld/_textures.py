"""A world for smooth terrain: texture weights, vegetation, and tiles for game engines."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Records, extent
from ._calls import Buffer, Items, call, callbacks, fetch_array, new, progress_callback
from ._catalog import Key, WorldBase
from ._errors import refusal
from ._generated import Channel, Finding, WeightMethod
from ._interrupts import interruptible_area
from ._library import CData, core, io
from ._regions import area
from ._reports import findings, new_report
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
    seed_bits,
    several,
)

Layer = Literal[
    "height",
    "weights",
    "normals",
    "biome",
    "water",
    "slope",
    "flow",
    "forest",
    "formula",
    "trees",
    "plants",
    "structures",
    "markers",
]
Textures = Iterable[str] | Mapping[str, str | Iterable[str]]


@dataclass(frozen=True)
class Texturing:
    """How to share the ground among four textures. What is None is fitted to the world or the grid."""

    method: WeightMethod = "climate"
    biome_channels: Mapping[Key, Channel] | None = None
    """For "biomes": the channels of those that are not to take their default."""
    band_heights: tuple[float, float, float] | None = None
    """For "bands": where the middle, high and peak bands start."""
    band_softness: float | None = None
    band_channels: tuple[Channel, Channel, Channel, Channel] = "red", "green", "blue", "alpha"
    rock_slope: float = 0.9
    rock_softness: float | None = None
    rock_channel: Channel | None = None


@dataclass(frozen=True, kw_only=True)
class Vegetation:
    """A layer of plants: a candidate in each cell of `spacing` blocks, and what it must meet."""

    spacing: float
    layer: int | str = 0
    """With the world's seed, this decides every random choice."""
    jitter: float = 1
    water_clearance: float = 0
    min_wetness: float = 0
    max_wetness: float = 1
    min_grassiness: float = 0
    max_slope: float | None = None
    min_scale: float = 1
    max_scale: float | None = None
    type_count: int = 1
    texturing: Texturing | None = None
    """Grassiness is the green share of these weights."""


def weight_options(texturing: Texturing | None, world: WorldBase | None) -> CData:
    if texturing is None:
        return None
    instance(texturing, "texturing", Texturing)
    channels = constants("VW_CHANNEL_")
    by_biome = np.zeros(len(world.biomes.names) if world else 0, np.uint8)
    if world:
        for key, channel in (texturing.biome_channels or {}).items():
            by_biome[world.biomes[key].id] = choice(channel, "biome_channels", channels)
    return new(
        "vw_weight_options",
        method=choice(texturing.method, "method", constants("VW_WEIGHTS_")),
        biome_channels=Buffer(by_biome),
        biome_channel_count=len(by_biome),
        band_heights=(0, 0, 0) if texturing.band_heights is None else texturing.band_heights,
        band_channels=[choice(channel, "band_channels", channels) for channel in texturing.band_channels],
        rock_channel=choice(texturing.rock_channel or "default", "rock_channel", channels),
        **nonzero(**{name: getattr(texturing, name) for name in ("band_softness", "rock_slope", "rock_softness")}),
    )


def vegetation_options(layer: Vegetation, world: WorldBase, origin: ArrayLike) -> CData:
    instance(layer, "layer", Vegetation)
    given: dict[str, Any] = {field.name: getattr(layer, field.name) for field in fields(layer)}
    given |= nonzero(**{name: given[name] for name in ("max_wetness", "max_slope", "min_scale", "max_scale")})
    given |= nonzero(type_count=layer.type_count) | {"layer": seed_bits(layer.layer, "layer")}
    return new("vw_vegetation_options", weights=weight_options(given.pop("texturing"), world), origin=origin, **given)


def _rules(textures: Textures | None) -> Items:
    if textures is None:
        return Items()
    if isinstance(textures, Mapping):
        rules = [(name, ground) for name in textures for ground in several(textures[name], "textures") or [None]]
    else:
        rules = [(name, None) for name in several(textures, "textures")]
    if not rules:
        raise refusal("argument", "textures", "is empty")
    return Items(rules)


def image_flags(flip: bool, green_down: bool = False) -> int:
    return flag_bits((flip, core.VW_IMAGE_FLIP), (green_down, core.VW_IMAGE_GREEN_DOWN))


class TextureQueries(WorldBase):
    @interruptible_area
    def ground_weights(
        self,
        *,
        x: Integer,
        z: Integer,
        width: Integer,
        depth: Integer,
        step: Integer = 1,
        textures: Textures = ("sand", "grass", "soil", "rock"),
        blend: Integer | None = None,
    ) -> NDArray[np.uint8]:
        """Weights that sum to 255, indexed [z, x, texture], by the material of each column's top block.

        A texture is a material or a kind of ground: "sand", "grass", "soil", "rock", "snow", "gravel" or "road". A dict
        gives each name any of those. A border fades over `blend` samples; 1 keeps it hard.
        """
        rules = _rules(textures)
        count = len({str(name) for name, _ in rules})
        weights = np.empty((*extent(depth=depth, width=width), count), np.uint8)
        given = {"textures": rules, "count": len(rules), **nonzero(blend=blend)}
        region = area(x, z, width, depth, step)
        call(io.vw_sample_ground_weights, self._world, region, **given, weights=Buffer(weights), capacity=weights.size)
        return weights

    @interruptible_area
    def texture_weights(
        self,
        *,
        x: Integer,
        z: Integer,
        width: Integer,
        depth: Integer,
        step: Integer = 1,
        texturing: Texturing | None = None,
    ) -> NDArray[np.uint8]:
        """Four weights that sum to 255, indexed [z, x, texture], by climate, biomes or bands of height."""
        weights = np.empty((*extent(depth=depth, width=width), 4), np.uint8)
        region, options = area(x, z, width, depth, step), weight_options(texturing, self)
        call(core.vw_sample_weights, self._world, region, options, Buffer(weights), weights.size // 4)
        return weights

    @interruptible_area
    def vegetation(
        self,
        layer: Vegetation,
        *,
        x: Integer,
        z: Integer,
        width: Integer,
        depth: Integer,
        step: Integer = 1,
        origin: ArrayLike = (0, 0, 0),
    ) -> Records:
        """The plants from an area's first sample up to its last, relative to `origin`.

        They are records of position, normal, yaw, scale, type and random.
        """
        region, options = area(x, z, width, depth, step), vegetation_options(layer, self, origin)
        return fetch_array(core.vw_sample_vegetation, self._world, region, options, guess=1 << 15)

    def export(
        self,
        path: FilePath,
        layer: Layer | None = None,
        *,
        x: Integer,
        z: Integer,
        width: Integer,
        depth: Integer,
        step: Integer = 1,
        tiles_x: Integer = 1,
        tiles_z: Integer = 1,
        height_range: tuple[Real, Real] | None = None,
        textures: Textures | None = None,
        blend: Integer | None = None,
        gray: bool = False,
        texturing: Texturing | None = None,
        formula: str | None = None,
        bits: Literal[8, 16] | None = None,
        engine: Literal["unity", "unreal", "godot"] | None = None,
        flip: bool = False,
        green_down: bool = False,
        abut: bool = False,
        progress: Callable[[float], object] | None = None,
    ) -> list[Finding]:
        """Writes tiles for a game engine, of which the area is the northwest one, and returns notes on the files.

        The layer is "height", or "formula" if there is one. Weights are those of `ground_weights`, or with `texturing`
        those of `texture_weights`; `gray` gives each texture a file. `height_range` is also a mask's black and white. A
        list goes to .csv or .json, in the axes of an `engine`.

        Tiles share their edge samples, unless they `abut`, as Unreal 5 joins them. `progress` is told the share that is
        done. An exception from it stops the export.
        """
        report, (low, high) = new_report(), (0, 0) if height_range is None else height_range
        rules = _rules(textures)
        with callbacks() as callback:
            options = new(
                "vw_export_options",
                layer=layer,
                weights=weight_options(texturing, self),
                progress=progress_callback(callback, progress),
                report=report,
                low=low,
                high=high,
                flags=image_flags(flip, green_down) | flag_bits((abut, core.VW_IMAGE_ABUT)),
                formula=formula,
                engine=engine,
                rules=rules,
                rule_count=len(rules),
                is_gray=flag_bits((gray, 1)),
                **nonzero(tiles_x=tiles_x, tiles_z=tiles_z, blend=blend, bits=bits),
            )
            call(io.vw_export, self._world, area(x, z, width, depth, step), file_path(path), options)
        return findings(report)
