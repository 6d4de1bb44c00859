"""A world."""

from collections.abc import Callable, Mapping
from typing import Any

from numpy.typing import ArrayLike

from ._biomes import BiomeQueries
from ._blocks import BlockQueries
from ._calls import call, callbacks, create, fetch, new
from ._caves import CaveQueries
from ._columns import ColumnQueries
from ._definition import Definition, Source, WorldDefinition, clone
from ._flora import FloraQueries
from ._formulas import FormulaQueries
from ._generated import Finding
from ._interrupts import interruptible
from ._library import CData, core, decode, ffi
from ._maps import MapQueries
from ._meshes import MeshQueries
from ._models import Model
from ._regions import area
from ._reports import findings, new_report
from ._sky import SkyQueries
from ._structures import StructureQueries
from ._textures import TextureQueries
from ._values import FilePath, Integer, instance, nonzero
from ._weather import WeatherQueries


class World(
    ColumnQueries,
    BlockQueries,
    BiomeQueries,
    CaveQueries,
    FloraQueries,
    StructureQueries,
    FormulaQueries,
    SkyQueries,
    WeatherQueries,
    TextureQueries,
    MapQueries,
    MeshQueries,
):
    """A world, which never changes, and which any number of threads may query.

    `definition` is a preset's name, the path of a JSON file, the same as a dict, or a `Definition`. `seed` takes the
    place of its own. `heightmap` is an array of heights, [z, x], that becomes the landform, and `biome_map` an image in
    the biomes' colors. `images` has an array for each name that a formula gives to `image()`. Each may be a file's
    path instead. `models` has a `Model` for entries of the definition's. `cache_bytes` is the room for solved
    continents, and `column_cache_bytes` for the columns that stacked cubes share.
    """

    _is_stripped = False  # of its structures

    def __init__(
        self,
        definition: Source,
        *,
        seed: Integer | str | None = None,
        heightmap: ArrayLike | FilePath | None = None,
        biome_map: ArrayLike | FilePath | None = None,
        images: Mapping[str, ArrayLike | FilePath] | None = None,
        models: Mapping[str, Model] | None = None,
        cache_bytes: Integer | None = None,
        column_cache_bytes: Integer | None = None,
    ) -> None:
        own = Definition(definition, seed=seed, heightmap=heightmap, biome_map=biome_map, images=images, models=models)
        own._refuse_idle_edits()
        self._caches = {"cache_bytes": cache_bytes, "column_cache_bytes": column_cache_bytes}
        options = new("vw_world_options", **nonzero(**self._caches))
        self._world = create(core.vw_world_create, core.vw_world_destroy, own._handle, options)
        self._info = fetch(core.vw_world_describe, self._world)

    @property
    def definition(self) -> Definition:
        """Its definition, to read or save. Edit a `copy()` of that into another world."""
        return WorldDefinition._adopt(clone(core.vw_world_definition(self._world)))

    @property
    def seed(self) -> int:
        """From 0 to 2**64 - 1."""
        return int(self._info.seed)

    @property
    def fingerprint(self) -> int:
        """A hash of its whole definition. Worlds are equal if this is, but for `without_structures()`."""
        return int(self._info.fingerprint)

    @property
    def sea_level(self) -> int:
        """The y of the sea's top block."""
        return int(self._info.sea_level)

    @property
    def ceiling(self) -> int:
        """All blocks lie below this y."""
        return int(self._info.ceiling)

    @property
    def is_reshaped(self) -> bool:
        """Whether density or `caves.hollow` acts, so that the channel `summit` is what shows, and not `top`."""
        return bool(self._info.is_reshaped)

    @property
    def simd(self) -> str:
        """The instruction set that it runs on, which changes no result."""
        return decode(self._info.simd)

    def without_structures(self) -> "World":
        """The same world before any structure or road. A sparse query is far quicker there, as it plans no village.

        It shares this world's caches, definition and fingerprint, but is not equal to it.
        """
        if self._is_stripped or not self.structure_kinds:
            return self
        land = World.__new__(World)
        land._caches, land._world, land._info = self._caches, self._world, self._info
        land._strip()
        return land

    def _strip(self) -> None:
        whole = self._world
        # The new handle points into the old one, which it keeps alive.
        self._world = ffi.gc(core.vw_world_without_structures(whole), lambda _: whole)
        self._is_stripped = True

    @interruptible
    def check(self) -> list[Finding]:
        """Warnings about what is allowed but probably not meant, such as a biome that is almost never on land."""
        report = new_report()
        call(core.vw_world_check, self._world, report)
        return findings(report)

    @interruptible
    def prefetch(self, x: Integer, z: Integer, *, radius: Integer) -> None:
        """Solves the continents near a column now, so that queries there do not wait."""
        call(core.vw_world_prefetch, self._world, x=x, z=z, radius=radius)

    def __setattr__(self, name: str, value: object) -> None:
        # A subclass's attributes are its own affair.
        if type(self) is World and not name.startswith("_"):
            way = "edit world.definition.copy(), and make a new World of that"
            raise AttributeError(f"{name} cannot be set, as a world never changes; {way}")
        super().__setattr__(name, value)

    def walk(
        self,
        x: Integer,
        z: Integer,
        width: Integer,
        depth: Integer,
        *,
        step: Integer = 1,
        visit: Callable[[int, int, int, int], object],
    ) -> None:
        """Orders a job of your own so that it solves no continent twice.

        `visit` gets the x, z, width and depth of pieces that hold each sample once, at the same step.
        """

        def visit_piece(user: CData, piece: CData) -> int:
            visit(piece.x, piece.z, piece.width, piece.depth)
            return int(core.VW_OK)

        with callbacks() as callback:
            visitor = callback("vw_status(void *, const vw_area *)", visit_piece, core.VW_ERROR_ARGUMENT)
            call(core.vw_world_walk, self._world, area(x, z, width, depth, step), visitor, None)

    def __eq__(self, other: object) -> bool:
        return self.__dask_tokenize__() == other.__dask_tokenize__() if isinstance(other, World) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __getstate__(self) -> dict[str, Any]:
        return {"definition": self.definition.copy(), **self._caches, "is_stripped": self._is_stripped}

    def __setstate__(self, state: dict[str, Any]) -> None:
        World.__init__(self, **{key: value for key, value in state.items() if key != "is_stripped"})
        if state.get("is_stripped"):
            self._strip()

    def __dask_tokenize__(self) -> tuple[str, int]:
        return "voxworld.World" + " without structures" * self._is_stripped, self.fingerprint

    def __repr__(self) -> str:
        landform = self.definition["terrain.landform"]
        stripped = " without structures" * self._is_stripped
        return f"<World {landform}{stripped}, seed {self.seed}, fingerprint {self.fingerprint:016x}>"

    def _repr_png_(self) -> bytes:
        """Shows all of an imported heightmap, or else the land around the origin."""
        width, depth, step, middle = 640, 400, 16, [0.0, 0.0]
        definition = self.definition
        settings = definition["terrain.heightmap"]
        heights = definition.attachment(settings["file"]) if definition["terrain.landform"] == "heightmap" else None
        if heights is not None:
            spans = [heights.shape[1] * settings["scale"], heights.shape[0] * settings["scale"] * settings["stretch"]]
            step = int(max(spans[0] / width, spans[1] / depth)) + 1
            middle = [origin + span / 2 for origin, span in zip(settings["origin"], spans, strict=True)]
        x, z = int(middle[0]) - width * step // 2, int(middle[1]) - depth * step // 2
        return self.map(x=x, z=z, width=width, depth=depth, step=step, threads=None)._repr_png_()


def world_handle(world: World) -> CData:
    return instance(world, "world", World)._world
