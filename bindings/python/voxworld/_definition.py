"""A seed and a tree of parameters."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import Array, as_array, converted
from ._calls import (
    Buffer,
    Items,
    Mutable,
    call,
    callbacks,
    create,
    evaluate,
    fetch,
    fetch_text,
    locked,
    new,
    plain,
    read,
)
from ._errors import Error, refusal
from ._json import Json, json_bytes
from ._library import CData, core, decode, ffi, io
from ._models import Model
from ._rasters import Image, colors_of, copy_samples, heights_of, new_raster, raster_state, survey_bytes
from ._reports import new_report, warn_of
from ._snapshots import dict_snapshot, list_snapshot
from ._values import (
    FilePath,
    Integer,
    Real,
    constants,
    file_path,
    formula_text,
    joined_lines,
    numbered_names,
    raw_bytes,
    seed_bits,
    text,
    word,
)

Source: TypeAlias = "str | os.PathLike[str] | Mapping[str, Any] | Definition"

_BRANCHES = core.VW_TYPE_RECORD, core.VW_TYPE_LIST
_GRID_EXTENSIONS = ".tif", ".tiff", ".exr", ".asc", ".hgt", ".png", ".pgm", ".raw", ".r16", ".r32"


def presets() -> tuple[str, ...]:
    """The names of the presets."""
    return numbered_names(core.vw_preset_name)


def schema() -> dict[str, Any]:
    """The JSON Schema of definition files."""
    return dict(json.loads(fetch_text(io.vw_definition_schema)))


@dataclass(frozen=True)
class Parameter:
    """What lies at a path. `min` and `max` bound a number, or a count of children."""

    type: str
    help: str
    min: float
    max: float
    choices: tuple[str, ...]
    list: str | None
    flags: frozenset[str]
    children: tuple[str, ...]


def _parse(document: Json) -> CData:
    return create(io.vw_definition_parse, core.vw_definition_destroy, *json_bytes(document, "definition"), None)


def _parse_for(document: Mapping[str, Any] | bytes, roles: Sequence[str]) -> CData:
    """With a heightmap or a biome map to come, its settings are not idle, though the document does not say so."""
    try:
        return _parse(document)
    except Error as error:
        if error.code != "invalid" or not error.path.startswith(tuple(f"terrain.{role}." for role in roles)):
            raise
    values = json.loads(document) if isinstance(document, bytes) else document
    terrain = dict(values["terrain"])
    for role in roles:
        settings = terrain.get(role, {})
        terrain[role] = {**settings, "file": settings.get("file") or role}
    if "heightmap" in roles:
        terrain["landform"] = "heightmap"
    return _parse({**values, "terrain": terrain})


def clone(handle: CData) -> CData:
    return create(core.vw_definition_clone, core.vw_definition_destroy, handle, None)


def _open(source: Source, roles: Sequence[str] = ()) -> tuple[CData, FilePath | None]:
    """A definition with none of its files yet, and the folder that holds them."""
    if isinstance(source, Definition):
        with source._lock:
            return clone(source._handle), None
    if isinstance(source, Mapping):
        return _parse_for(source, roles), "."
    if isinstance(source, str) and not (Path(source).suffix or os.sep in source):
        return create(core.vw_definition_create, core.vw_definition_destroy, preset=source, allocator=None), None
    if not isinstance(source, str | os.PathLike):
        raise refusal("type", "definition", f"is {source!r:.80}; it must be a preset, a path, a dict or a Definition")
    if Path(source).suffix.lower() in _GRID_EXTENSIONS:
        way = f'write World("overworld-1", heightmap={os.fspath(source)!r})'
        raise refusal("format", "definition", f"{source} is a grid, and not a definition; {way}")
    try:
        with open(source, "rb") as file:
            return _parse_for(file.read(core.VW_DEFINITION_SIZE_LIMIT + 1), roles), Path(source).parent
    except (OSError, ValueError) as error:
        raise Error(f"{source}: cannot be read: {getattr(error, 'strerror', error)}", "file") from None
    except Error as error:
        error.args = (f"{source}: {error}",)
        raise


def _grid_or_file(given: ArrayLike | FilePath, name: str, folder: FilePath | None) -> Array | Image | str:
    """Samples to attach, or the name by which a definition in `folder` finds a file."""
    if isinstance(given, str | os.PathLike):
        path = Path(os.fsdecode(given))
        if folder is not None and Path(os.fsdecode(folder)) != Path():
            path = path.resolve()
            with suppress(ValueError):  # on another drive
                path = Path(os.path.relpath(path, os.path.realpath(os.fsdecode(folder))))
        return path.as_posix()
    if name == "biome_map":
        return colors_of(given, name)
    return given if isinstance(given, Image) else heights_of(given, name)


class Definition(Mutable):
    """Everything that decides a world, to read and edit by path: `definition["terrain.sea_level"] = 40`.

    `source` is a preset's name, the path of a JSON file, the same as a dict, or a definition to copy. `heightmap` is
    an array of heights, [z, x], that becomes the landform, and `biome_map` an image in the biomes' colors.
    `images` has an array for each name that a formula gives to `image()`. Each may be a file's path instead, which a
    saved definition then names. `models` has a `Model` for entries of that list, in place of their files.
    """

    __slots__ = ("_idle",)

    # The earlier value of each setting that was changed while it had no effect. It is replaced, and never changed.
    _idle: Mapping[str, Any]

    def __init__(
        self,
        source: Source,
        *,
        seed: Integer | str | None = None,
        heightmap: ArrayLike | FilePath | None = None,
        biome_map: ArrayLike | FilePath | None = None,
        images: Mapping[str, ArrayLike | FilePath] | None = None,
        models: Mapping[str, Model] | None = None,
    ) -> None:
        arrays = {"heightmap": heightmap, "biome_map": biome_map}
        handle, folder = _open(source, [role for role, array in arrays.items() if array is not None])
        super().__init__(handle)
        self._idle = source._idle if isinstance(source, Definition) else {}
        if seed is not None:
            self.seed = seed
        if heightmap is not None:
            self["terrain.landform"] = "heightmap"
            self._use("terrain.heightmap", _grid_or_file(heightmap, "heightmap", folder))
        if biome_map is not None:
            self._use("terrain.biome_map", _grid_or_file(biome_map, "biome_map", folder))
        if images is not None:
            self._use_images(images, folder)
        if models is not None:
            self._use_models(models)
        given = heightmap, biome_map, *(images or {}).values()
        if folder is not None or any(isinstance(grid, str | os.PathLike) for grid in given):
            self._attach_the_rest(folder or ".")

    def _attach_the_rest(self, folder: FilePath) -> None:
        try:
            self.attach_files(folder)
        except Error as error:
            record = error.path.removesuffix(".file").removeprefix("terrain.")
            if error.code == "file" and error.path in self and self[error.path] == record:
                way = (
                    f"It was made from memory, which a definition does not save; pass {record.partition('.')[0]}= again"
                )
                error.args = (f"{error}. {way}",)
            raise

    @classmethod
    def _adopt(cls, handle: CData) -> Self:
        owner = super()._adopt(handle)
        owner._idle = {}
        return owner

    def _become(self, draft: "Definition") -> None:
        self._handle, self._idle = draft._handle, draft._idle

    def _use(self, record: str, samples: Array | Image | Model | str) -> None:
        key = f"{record}.file"
        if isinstance(samples, str):
            self[key] = samples
            self.attach(samples, None)
            return
        self[key] = self[key] or record.removeprefix("terrain.")
        self.attach(self[key], samples)

    def _use_images(self, images: Mapping[str, ArrayLike | FilePath], folder: FilePath | None) -> None:
        if not isinstance(images, Mapping):
            raise refusal("type", "images", "must be a dict of arrays, by name")
        for name, samples in images.items():
            record = f"images.{name}"
            if record not in self:
                self.insert(record)
            self._use(record, _grid_or_file(samples, record, folder))

    def _use_models(self, models: Mapping[str, Model]) -> None:
        if not isinstance(models, Mapping) or not all(isinstance(model, Model) for model in models.values()):
            raise refusal("type", "models", "must be a dict of voxworld.Model, by name")
        for name, model in models.items():
            if f"models.{name}" not in self:
                self.insert(f"models.{name}")
            self._use(f"models.{name}", model)

    def _file_keys(self, path: str = "") -> Iterator[str]:
        """The path of each text that can name an attachment."""
        parameter = self.describe(path)
        if parameter.flags & {"heights", "picture", "model"}:
            yield path
        for child in parameter.children if parameter.type in ("record", "list", "array") else ():
            keys = list(self._file_keys(f"{path}.{child}" if path else child))
            # Entries are alike, so if one has none, none has.
            if not keys and parameter.type != "record":
                return
            yield from keys

    def _peek(self, path: str) -> CData | None:
        with suppress(Error):
            return fetch(core.vw_definition_describe, self._handle, path=path)
        return None

    def _setting_around(self, path: str) -> str | None:
        """The whole value that a path leads to or into."""
        parts = path.split(".") if isinstance(path, str) else []
        for length in range(1, len(parts) + 1):
            prefix = ".".join(parts[:length])
            if (found := self._peek(prefix)) is not None and found.type not in _BRANCHES:
                return prefix
        return None

    @contextmanager
    def _editing(self, path: str) -> Iterator[None]:
        """Notes an edit that has no effect yet. Later ones may give it one, so only a World refuses it."""
        setting = self._setting_around(path)
        earlier = None if setting is None else self._idle.get(setting, self[setting])
        yield
        idle = {other: value for other, value in self._idle.items() if other != setting and other in self}
        if setting is not None and setting in self:
            try:
                self.check_effect(setting)
            except Error:
                idle[setting] = earlier
        self._idle = idle

    def _refuse_idle_edits(self) -> None:
        for setting, earlier in self._idle.items():
            if self[setting] != earlier:
                self.check_effect(setting)

    @classmethod
    def from_json(cls, document: Json) -> Self:
        """Reads JSON from memory, and opens no file; see `attach` and `attach_files`."""
        return cls._adopt(_parse(document))

    @property
    def seed(self) -> int:
        """From 0 to 2**64 - 1. It can be set from a negative integer or from text too."""
        return int(core.vw_definition_seed(self._handle))

    @seed.setter
    def seed(self, seed: Integer | str) -> None:
        with self._lock:
            core.vw_definition_set_seed(self._handle, seed_bits(seed))

    @property
    @locked
    def fingerprint(self) -> int:
        """A hash of the seed and every value. Equal fingerprints mean equal worlds."""
        return int(fetch(core.vw_definition_fingerprint, self._handle))

    @locked
    def describe(self, path: str = "") -> Parameter:
        """The type, range, help and children of a parameter."""
        found = fetch(core.vw_definition_describe, self._handle, path=path)
        key, children = ffi.new("char[]", core.VW_NAME_CAPACITY), []
        for index in range(found.count):
            call(core.vw_definition_child, self._handle, path, index, key, len(key))
            children.append(decode(key))
        return read(
            Parameter,
            found,
            type=word(found.type, constants("VW_TYPE_")),
            choices=numbered_names(found.choices.__getitem__) if found.choices else (),
            flags=frozenset(name for name, bit in constants("VW_PARAMETER_").items() if found.flags & bit),
            children=tuple(children),
        )

    @locked
    def check_effect(self, path: str) -> None:
        """Raises, and says what to change, if the parameter at a path can have no effect as the others stand."""
        call(core.vw_definition_check_effect, self._handle, path=path)

    @locked
    def __getitem__(self, path: str) -> Any:
        """A value; a read-only list for a tuple or an array; or a read-only dict for a record or entries by name."""
        parameter = self.describe(path)
        if parameter.type in ("choice", "text", "reference"):
            return plain(fetch(core.vw_definition_get_text, self._handle, path))
        if number_type := {"number": float, "integer": int, "flag": bool}.get(parameter.type):
            return number_type(fetch(core.vw_definition_get_number, self._handle, path))
        children = {key: self[f"{path}.{key}" if path else key] for key in parameter.children}
        if parameter.type in ("record", "list"):
            example = f"{path}.KEY" if path else "KEY"
            return dict_snapshot(children, path, f'write definition["{example}"] = value')
        way = f'write definition["{path}.INDEX"] = value, or assign a new list to definition["{path}"]'
        return list_snapshot(children.values(), path, way)

    def __setattr__(self, name: str, value: object) -> None:
        if not hasattr(type(self), name) and not hasattr(self, "__dict__"):
            way = 'write a path, as in definition["terrain.sea_level"] = 10'
            raise AttributeError(f"{name} is not an attribute of a definition; {way}")
        super().__setattr__(name, value)

    @locked
    def __setitem__(self, path: str, value: Any) -> None:
        """Sets a value, replaces an array, or merges a dict key by key. A failure changes nothing.

        A formula is a string, a number or a list of lines.
        """
        if isinstance(value, Mapping):
            self._merge(path, value)
            return
        with self._editing(path):
            self._set(path, value)
            entry, _, key = path.rpartition(".")
            if key == "name" and entry not in self:
                self._follow_renaming(f"{entry}.", f"{entry.rpartition('.')[0]}.{value}.")

    def _follow_renaming(self, old: str, new: str) -> None:
        self._idle = {
            new + path.removeprefix(old) if path.startswith(old) else path: value for path, value in self._idle.items()
        }

    def _merge(self, path: str, values: Mapping[str, Any]) -> None:
        draft = Definition(self)
        for key, child in values.items():
            draft[f"{path}.{key}" if path else key] = child
        # As in JSON, what is switched off in so many words keeps its values for later.
        if values.get("enabled") is False:
            draft._idle = {setting: value for setting, value in draft._idle.items() if setting in self._idle}
        self._become(draft)

    def _set(self, path: str, value: Any) -> None:
        flags = getattr(self._peek(path), "flags", 0)
        if flags & core.VW_PARAMETER_LINES:
            value = (formula_text if flags & core.VW_PARAMETER_FORMULA else joined_lines)(value, path)
        if isinstance(value, str | os.PathLike):
            call(core.vw_definition_set_text, self._handle, path=path, value=text(os.fspath(value), path))
        elif isinstance(value, bool | np.bool_):
            call(core.vw_definition_set_number, self._handle, path=path, value=int(value))
        elif isinstance(value, list | tuple) and all(isinstance(element, Mapping) for element in value):
            self._set_records(path, value)
        else:
            self._set_array(path, as_array(value, path))

    def _set_records(self, path: str, elements: Sequence[Mapping[str, Any]]) -> None:
        parameter, draft = self.describe(path), Definition(self)
        if parameter.type != "array":
            raise refusal("type", path, f"is a {parameter.type}, and not an array")
        for index in reversed(parameter.children):
            del draft[f"{path}.{index}"]
        for number, element in enumerate(elements):
            draft.insert(f"{path}.{number}")
            draft[f"{path}.{number}"] = element
        self._handle = draft._handle

    def _set_array(self, path: str, array: Array) -> None:
        if array.dtype.kind == "U" and array.ndim == 1:
            call(core.vw_definition_set_texts, self._handle, path=path, value=Items(array.tolist()), count=len(array))
            return
        numbers = converted(array, np.float64, path)
        if numbers.ndim == 0:
            call(core.vw_definition_set_number, self._handle, path=path, value=numbers)
        elif numbers.ndim > 2 or (numbers.shape[1:] not in ((), (2,)) and "curve" in self.describe(path).flags):
            raise refusal("argument", path, f"cannot take an array of the shape {numbers.shape}")
        else:
            call(core.vw_definition_set_numbers, self._handle, path=path, value=Buffer(numbers), count=numbers.size)

    @locked
    def __delitem__(self, path: str) -> None:
        """Removes an entry, with every reference to it, or an element."""
        with self._editing(path):
            call(core.vw_definition_remove, self._handle, path=path)

    def __contains__(self, path: str) -> bool:
        try:
            self.describe(path)
        except Error:
            return False
        return True

    __iter__ = None

    @locked
    def insert(self, /, path: str, *, before: str | None = None, like: str | None = None, **values: Any) -> None:
        """Adds an entry or an element, and sets its values: `insert("biomes.oasis", like="jungle", id=10)`."""
        draft = Definition(self)
        with draft._editing(path):
            call(core.vw_definition_insert, draft._handle, path=path, before=before, like=like)
        draft[path] = values
        self._become(draft)

    @locked
    def move(self, path: str, *, before: str | None = None) -> None:
        """Moves an entry or an element ahead of another, or to the end."""
        with self._editing(path):
            call(core.vw_definition_move, self._handle, path=path, before=before)

    @locked
    def attach(self, name: str, samples: ArrayLike | Model | bytes | None, *, maximum: Real = 0) -> None:
        """Gives what a `file` key names: heights, an image, a model, or that file's bytes. None removes it.

        Arrays are copied. `maximum` is the sample that stands for the top of `terrain.heightmap.range`, or for 1 in
        an image. What `heightmap.load()` gave brings its own, and an export's range or a survey's fit.
        """
        if isinstance(samples, Image) and samples.georeference and name == self["terrain.heightmap.file"]:
            samples = survey_bytes(samples, samples.georeference)
        if isinstance(samples, bytes | bytearray | memoryview):
            content = raw_bytes(samples, "samples")
            self._read(io.vw_definition_attach_bytes, text(name, "name"), content, len(content))
            return
        if isinstance(samples, Model):
            call(core.vw_definition_attach_model, self._handle, name=name, model=samples._handle)
            return
        raster = None
        if samples is None:
            call(core.vw_definition_attach_model, self._handle, name=name, model=None)
        else:
            is_image = not isinstance(samples, np.ma.MaskedArray) and as_array(samples, "samples").ndim == 3
            raster = new_raster((colors_of if is_image else heights_of)(samples, "samples"), maximum)
        if isinstance(samples, Image) and samples.maximum and not maximum:
            users = (key for key in self._file_keys() if self[key] == name)
            record = next(users, "terrain.heightmap.file").rpartition(".")[0]
            # A saved world keeps the samples that its digest was taken of, even if those had no white.
            digest, ends = self[f"{record}.digest"], f"{record}.range"
            if digest != decode(fetch(core.vw_raster_describe, raster).digest):
                raster = new_raster(heights_of(samples, "samples"), samples.maximum)
            if samples.height_range and not digest and ends in self and not any(self[ends]):
                self._set(ends, samples.height_range)
        call(core.vw_definition_attach, self._handle, name=name, raster=raster)

    @locked
    def attach_files(self, folder: FilePath) -> None:
        """Reads the files that the definition names and has no samples for."""
        self._read(io.vw_definition_attach_files, file_path(folder, "folder"))

    @locked
    def attach_from(self, read: Callable[[str], bytes | None]) -> None:
        """The same from your own files, as in an archive. `read` gives None for a name that is not there."""
        lent = []

        def lend(user: CData, name: CData, length: CData) -> CData:
            content = read(decode(name))
            if content is None:
                return ffi.NULL
            lent.append(ffi.new("char[]", bytes(content)))
            length[0] = len(lent[-1]) - 1
            return lent[-1]

        with callbacks() as callback:
            reader = callback("void *(void *, const char *, size_t *)", lend, ffi.NULL)
            self._read(io.vw_definition_attach_from, new("vw_file_source", read=reader))

    def _read(self, function: Any, *arguments: Any) -> None:
        report = new_report()
        call(function, self._handle, *arguments, new("vw_load_options", report=report))
        warn_of(report)

    @locked
    def attachment(self, name: str) -> Array | None:
        """A copy of the samples that are attached under a name."""
        raster = evaluate(core.vw_definition_attachment, self._handle, name=name)
        return copy_samples(fetch(core.vw_raster_describe, raster)) if raster else None

    @locked
    def model(self, name: str) -> Model | None:
        """The model that is attached under a name."""
        model = evaluate(core.vw_definition_model, self._handle, name=name)
        return Model._copy(model) if model else None

    @locked
    def to_json(self) -> str:
        """The seed and every value. Attached samples are named, with their digest, and not included."""
        return fetch_text(io.vw_definition_to_json, self._handle)

    def to_dict(self) -> dict[str, Any]:
        """The same as a dict."""
        return dict(json.loads(self.to_json()))

    @locked
    def save(self, path: FilePath) -> None:
        """Writes the same to a file, atomically."""
        call(io.vw_definition_save, self._handle, file_path(path))

    @locked
    def check_output(self, path: FilePath) -> None:
        """Refuses a path that leads to a file that it has read, or that cannot be written. Call it before long work."""
        call(io.vw_check_output, file_path(path), None, self._handle)
        call(io.vw_check_writable, file_path(path), core.VW_OUTPUT_ANY)

    def copy(self) -> Self:
        """An independent copy, which shares attached samples."""
        with self._lock:
            twin = self._adopt(clone(self._handle))
            twin._idle = self._idle
        return twin

    __copy__ = copy

    @locked
    def __getstate__(self) -> dict[str, Any]:
        keys = list(self._file_keys())
        names, digests = [self[key] for key in keys], [f"{key.rpartition('.')[0]}.digest" for key in keys]
        rasters = {name: evaluate(core.vw_definition_attachment, self._handle, name) for name in names}
        return {
            "json": self.to_json(),
            "rasters": {name: raster_state(raster) for name, raster in rasters.items() if raster},
            "models": {name: model for name in names if (model := self.model(name))},
            # JSON records digests that were not asked for, which would then refuse new samples.
            "digests": {digest: self[digest] for digest in digests},
            "idle": self._idle,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__init__(_parse(state["json"]))
        self._idle = state.get("idle", {})
        for path, digest in state["digests"].items():
            self._set(path, digest)
        for name, model in state.get("models", {}).items():
            call(core.vw_definition_attach_model, self._handle, name, model._handle)
        for name, (samples, maximum, source) in state["rasters"].items():
            native = (colors_of if samples.ndim == 3 else heights_of)(samples, name)
            call(core.vw_definition_attach, self._handle, name, new_raster(native, maximum, source))

    def __repr__(self) -> str:
        return f"<Definition {self['terrain.landform']}, seed {self.seed}>"


class WorldDefinition(Definition):
    """The definition of a world. A world never changes, so this refuses every edit. Its copies take them."""

    __slots__ = ()

    def _refuse(self, *arguments: object, **options: object) -> NoReturn:
        way = "edit world.definition.copy(), and make a new World of that"
        raise refusal("type", "world.definition", f"is read-only, as a world never changes; {way}")

    __setitem__ = __delitem__ = insert = move = attach = attach_files = attach_from = _refuse
    seed = property(Definition.seed.fget, _refuse)  # type: ignore[attr-defined]

    def copy(self) -> Any:
        return Definition(self)

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return Definition, (self.copy(),)
