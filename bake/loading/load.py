"""From a path or a builtin's id to a source, in two steps: read the file, then apply the import options."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from importlib import import_module
from os import fspath
from pathlib import Path
from typing import Any

import numpy as np

from bake.files.disk import AnyPath, read_bytes, refusals_of
from bake.files.limits import Refusal
from bake.files.text import codec_name
from bake.formats import READERS
from bake.formats.common.document import document_of, is_saved_part
from bake.formats.common.names import join_names
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.reading import FileContents, LeftOutReason
from bake.formats.gltf import container
from bake.geometry.transform import multiply
from bake.geometry.types import Floats, Vec3, vec3
from bake.loading import framing
from bake.loading.builtins import builtin_path, is_builtin
from bake.loading.declarations import file_extras, with_declarations
from bake.loading.framing import DIRECTIONS, UNITS_M, UP_AXES
from bake.loading.heading import Heading, find_heading
from bake.loading.looks import look_names
from bake.loading.picking import backdrops, engine_helpers, left_out_notes, picked_meshes, with_only
from bake.loading.sizes import AUTO_UNIT, Sizing, sizing_for, unit_notes
from bake.model.findings import Finding
from bake.model.material_names import spelled_material
from bake.model.materials import MATERIALS, PART_TYPES, material_id
from bake.model.mounts import FIND_AXLE, NOSED_TYPES, mesh_bounds, required_mounts, with_default_mounts
from bake.model.source import Source
from bake.support import progress
from bake.support.errors import phrase

ASSET_TYPES = (*PART_TYPES, "track")
AUTO_NOSE = "auto"
NOSES = (AUTO_NOSE, *DIRECTIONS)
AXLES = ("x", "y", "z")
UNITS = (*UNITS_M, AUTO_UNIT)

MODEL_SUFFIXES = tuple(READERS)
MODEL_PATTERNS = " ".join(f"*{suffix}" for suffix in READERS)  # for a file dialog
_CHOOSE = phrase("Choose from: {choices}")
_CHOOSE_OR_DECODE = phrase("Choose from: {choices}. If these read wrongly as {encoding}, change that (--encoding)")
_UNKNOWN = phrase("“{value}” is not a known {option}")
_FIT_RANGE_MM = (1e-3, 1e7)


@dataclass(frozen=True)
class ImportOptions:
    """An option that is None is left to the file. `fit` and `shell` are in mm; `axle` and `nose` are the file's axes.

    `only` names the nodes to keep. `by_object` keeps a 3MF's nodes as an old source link knows them.
    `code_page` is the encoding that a source link has its names in. Unlike `encoding`, it gives way to Unicode.
    """

    type: str | None = None
    material: str | None = None
    assign: Mapping[str, str] = field(default_factory=dict, hash=False)
    unit: str | None = None
    fit: float | None = None
    up: str | None = None
    axle: str | None = None
    encoding: str | None = None
    by_object: bool | None = None
    only: tuple[str, ...] = ()
    code_page: str | None = None
    nose: str | None = None
    shell: float | None = None

    def to_json(self) -> dict[str, Any]:
        values = {**vars(self), "assign": dict(self.assign) or None, "only": list(self.only) or None}
        return {name: value for name, value in values.items() if value is not None}

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "ImportOptions":
        """Reads stored options, without those that are unknown or of the wrong type. `apply_options` checks values."""
        kinds: dict[str, Any] = {each.name: str for each in fields(ImportOptions)}
        kinds |= {"assign": dict, "fit": int | float, "shell": int | float, "by_object": bool, "only": list}
        options = ImportOptions(**{k: v for k, v in stored.items() if k in kinds and isinstance(v, kinds[k])})
        return replace(options, only=tuple(map(str, options.only)))


@dataclass(frozen=True, eq=False)
class ModelFile:
    """This is a file as it was read, to try options on. `files` are the model and the neighbours that it used."""

    path: Path
    files: tuple[Path, ...]
    reading: FileContents = field(repr=False)
    _headings: dict[object, Heading] = field(default_factory=dict, init=False, repr=False)

    @property
    def declared_type(self) -> str | None:
        declared_type = str(file_extras(self.reading.source).get("type")).strip().lower()
        return declared_type if declared_type in ASSET_TYPES else None

    @property
    def declared_material(self) -> str | None:
        material = spelled_material(str(file_extras(self.reading.source).get("material")))
        return material if material in MATERIALS else None

    @property
    def default_unit(self) -> str | None:
        """Names the file's own unit. It is None for a 3MF in microns or feet."""
        return next((name for name, metres in UNITS_M.items() if metres == self.reading.unit_m), None)

    @property
    def default_up(self) -> str:
        return self.reading.up

    @property
    def node_names(self) -> tuple[str, ...]:
        """Only mesh nodes are named."""
        return tuple(node.name for node in self.reading.source.mesh_nodes)

    @cached_property
    def left_out(self) -> Mapping[str, LeftOutReason]:
        """Says why each mesh node that is no part of the model is left out. A part that the editor saved has none."""
        if is_saved_part(document_of(self.reading.source).tree):
            return {}
        shown = [name for name in self.node_names if name not in self.reading.left_out]
        helpers = [] if self.declared_type else engine_helpers(shown)
        return {**self.reading.left_out, **dict.fromkeys(helpers, "helper")}

    @cached_property
    def _backdrops(self) -> Mapping[str, LeftOutReason]:
        return dict.fromkeys(backdrops(self.kept_source), "backdrop")

    def left_out_with(self, options: ImportOptions) -> Mapping[str, LeftOutReason]:
        """Adds a body's backdrops if it has the option `nose`. A part that was stored without it keeps them."""
        is_car = options.nose is not None and (options.type or self.declared_type) == "body"
        return {**self.left_out, **self._backdrops} if is_car else self.left_out

    def kept_names(self, options: ImportOptions) -> tuple[str, ...]:
        """Names the mesh nodes that loading keeps. One that is left out comes back by name, or with a group of such."""
        left_out = self.left_out_with(options)
        if not options.only:
            return tuple(name for name in self.node_names if name not in left_out)
        picked = [node.name for node in picked_meshes(self.reading.source, options.only)]
        named = set(options.only)
        return tuple(name for name in picked if name in named or name not in left_out) or tuple(picked)

    @cached_property
    def kept_source(self) -> Source:
        """Returns the source as it was read, without what is no part of the model."""
        return with_only(self.reading.source, self.kept_names(ImportOptions()))

    def has_node(self, name: str) -> bool:
        return name in self.reading.source.index_of

    @cached_property
    def has_unreadable_names(self) -> bool:
        source = self.reading.source
        names = (name for node in source.nodes for name in (node.name, *look_names(node)))
        return any("\ufffd" in name for name in names)

    @property
    def doubtful_encoding(self) -> str | None:
        """Names the encoding that the names were read in, unless it is Unicode and reads them all."""
        encoding = self.reading.encoding
        return encoding if encoding and (not encoding.startswith("utf") or self.has_unreadable_names) else None

    @cached_property
    def extent(self) -> Vec3:
        """Returns the bounding box's edges, in the file's own unit and axes."""
        low, high = mesh_bounds(self.kept_source)
        return vec3(high - low)

    def extent_of(self, options: ImportOptions) -> Vec3:
        """Returns the `extent` of the nodes that these options keep."""
        if not options.only and self.left_out_with(options) == self.left_out:
            return self.extent
        low, high = mesh_bounds(with_only(self.reading.source, self.kept_names(options)))
        return vec3(high - low)

    def heading(self, options: ImportOptions) -> Heading:
        """Finds the top and the nose of what these options keep, in the file's axes. The first call takes a while."""
        kept, part_type, _ = key = self.kept_names(options), options.type or self.declared_type, options.up
        if key not in self._headings:
            source = framing.turn_source(with_only(self.reading.source, kept), _turn_to_file(self))
            up = options.up or self.default_up
            self._headings[key] = find_heading(source, part_type, up, is_up_known=options.up is not None)
        return self._headings[key]

    @property
    def unit_when_unasked(self) -> str | None:
        """The unit is `auto` unless the file has a type and its mounts, as a saved part has: then its size is meant."""
        is_part = self.declared_type is not None and all(map(self.has_node, required_mounts(self.declared_type)))
        return None if is_part else AUTO_UNIT


def load(
    source: AnyPath,
    *,
    type: str | None = None,
    material: str | None = None,
    assign: Mapping[str, str] | None = None,
    unit: str | None = None,
    fit: float | None = None,
    up: str | None = None,
    axle: str | None = None,
    nose: str | None = None,
    shell: float | None = None,
    encoding: str | None = None,
    only: str | Iterable[str] | None = None,
) -> Source:
    """Reads a model file or a builtin such as "builtin:tire-01". Raises `FileError` for a bad file or option."""
    names = (only,) if isinstance(only, str) else tuple(only or ())
    options = ImportOptions(type, material, dict(assign or {}), unit, fit, up, axle, encoding, only=names, nose=nose)
    with refusals_of(source):
        options = _validate_options(replace(options, shell=shell))  # before a long read
    return apply_options(read_model(source, options.encoding), options)


def _path_of(reference: AnyPath) -> Path:
    return builtin_path(fspath(reference)) if is_builtin(reference) else Path(reference)


def read_model(reference: AnyPath, encoding: str | None = None) -> ModelFile:
    """Reads a file with the reader that is registered for its suffix. Without `encoding`, that of text is detected."""
    path = _path_of(reference)
    progress.report(phrase("Reading the file"), 0.0)
    data = read_bytes(path)
    with refusals_of(reference):
        reader = READERS.get(".glb" if data.startswith(container.MAGIC) else path.suffix.lower())
        if reader is None:
            raise Refusal(phrase("It is not a kind of model that can be read"), _CHOOSE, choices=", ".join(READERS))
        if not data:
            raise Refusal(phrase("The file is empty"), phrase("Copy or export it again"))
        if data.startswith(b"version https://git-lfs"):
            raise Refusal(phrase("It is a Git LFS pointer, not the model itself"), phrase("Run “git lfs pull”"))
        neighbours = Neighbours(path, len(data))
        with np.errstate(all="ignore"):  # each reader checks what comes out
            reading = import_module(reader).read(data, neighbours, encoding)
    progress.report(phrase("Reading the file"), 1.0)
    return ModelFile(path, (path, *neighbours.paths), reading)


def root_extras(reference: AnyPath) -> dict[str, Any]:
    """Reads a glTF file's root extras exactly as they are stored, derived values included."""
    with refusals_of(reference):
        extras = container.unpack(read_bytes(_path_of(reference)))[0].get("extras")
    return extras if isinstance(extras, dict) else {}


def size_m(model: ModelFile, options: ImportOptions) -> Vec3:
    """Returns the bounding box's edges as `apply_options` would leave them."""
    with refusals_of(model.path):
        options = with_unit_settled(model, _validate_options(options))
        factor = _scale_factor(model, options)
        return vec3((np.abs(turn_of(model, options)) * model.extent_of(options)).sum(axis=1) * factor)


def _has_nose(model: ModelFile, options: ImportOptions) -> bool:
    return options.nose is not None and (options.type or model.declared_type) in (*NOSED_TYPES, None)


def with_nose_settled(model: ModelFile, options: ImportOptions) -> ImportOptions:
    """Replaces `auto` by the nose and the up axis that it comes to."""
    if options.nose != AUTO_NOSE or not _has_nose(model, options):
        return options
    heading = model.heading(options)
    return replace(options, up=heading.up, nose=heading.nose)


def _turn_to_file(model: ModelFile) -> Floats:
    """Returns the turn that undoes the reader's own."""
    return framing.turn_for("z" if model.reading.is_upright else "y").T


def turn_of(model: ModelFile, options: ImportOptions) -> Floats:
    """Returns the 3 × 3 turn from the model as it was read to the part's frame."""
    options = with_nose_settled(model, options)
    up = options.up or model.default_up
    nose = options.nose if _has_nose(model, options) else None
    if nose and nose[-1] == up[-1]:
        cause = phrase("Its nose cannot point along {axis}, which is its up axis")
        raise Refusal(cause, phrase("Choose another up axis or nose (--up, --nose)"), axis=up[-1].upper())
    return multiply(framing.turn_for(up, nose), _turn_to_file(model))


def apply_options(model: ModelFile, options: ImportOptions) -> Source:
    """Puts the model in the part's frame, with its declarations. It is read again if it needs another encoding."""
    with refusals_of(model.path):
        options = _validate_options(options)
        model = with_names_as_in(model, options)
        if options.by_object and model.reading.by_object:
            model = replace(model, reading=model.reading.by_object)
        _check_names(model, options)
        overrides = {key: value for key, value in (("type", options.type), ("material", options.material)) if value}
        is_auto = options.unit == AUTO_UNIT and options.fit is None
        options = with_unit_settled(model, options)
        factor = _scale_factor(model, options)
        source = _without_unwanted(with_declarations(model.reading, overrides, options.assign), model, options)
        source = framing.scale_source(source, factor)
        turn = turn_of(model, options)
    if is_auto and (longest := max(model.extent_of(options))):
        notes = unit_notes(source.type, Sizing(options.unit, options.fit), longest, model.reading.unit_m, factor)
        source = replace(source, notes=(*notes, *source.notes))
    if model.doubtful_encoding:
        source = replace(source, notes=(*source.notes, _encoding_note(model)))
    mounts = []
    if _has_nose(model, options):  # mounts that already fit a car stay, and the model turns over them
        mounts = framing.forward_mounts(framing.turn_source(source, turn_of(model, ImportOptions())))
        if options.nose == AUTO_NOSE:
            source = replace(source, notes=(*source.notes, _heading_note(model.heading(options))))
    source = framing.turn_source(source, turn).with_nodes(*mounts)
    axle = FIND_AXLE
    if options.axle:
        axle = framing.direction_name(framing.turn_for(options.up or model.default_up)[:, AXLES.index(options.axle)])
        axle = axle if axle == "-z" else axle[-1]
    source = replace(source, path=model.path, unit_m=None if options.fit else factor)
    if options.shell is not None:
        from bake.loading.shelling import with_shell  # SciPy takes long to import

        with refusals_of(model.path):
            source = with_shell(source, options.shell / 1000)
    return with_default_mounts(source, axle)


def _without_unwanted(source: Source, model: ModelFile, options: ImportOptions) -> Source:
    """Warns of each node that the author asked for, with the whole file or with a group, and does not get."""
    kept = set(model.kept_names(options))
    reasons = model.left_out_with(options)
    asked = picked_meshes(source, options.only) if options.only else source.mesh_nodes
    notes = left_out_notes({node.name: reasons[node.name] for node in asked if node.name not in kept})
    return replace(with_only(source, kept), notes=(*notes, *source.notes))


def _heading_note(heading: Heading) -> Finding:
    values = {"up": heading.up.upper(), "nose": heading.nose.upper()}
    return Finding("info", "nose-found", values=values | ({} if heading.is_sure else {"variant": "unsure"}))


def _encoding_note(model: ModelFile) -> Finding:
    if model.has_unreadable_names:
        return Finding("warning", "encoding", values={"variant": "unreadable", "encoding": model.reading.encoding})
    return Finding("info", "encoding", values={"variant": "legacy", "encoding": model.reading.encoding})


def with_names_as_in(model: ModelFile, options: ImportOptions) -> ModelFile:
    """Reads the model again if the options give another encoding."""
    encoding = options.encoding or (model.doubtful_encoding and options.code_page)
    if not encoding or model.reading.encoding in (None, encoding):
        return model
    with refusals_of(model.path):
        return read_model(model.path, _codec_name(encoding))


def with_unit_settled(model: ModelFile, options: ImportOptions) -> ImportOptions:
    """Replaces `auto` by the unit or `fit` that it comes to. A `fit` that is given wins, as over any unit."""
    if options.unit != AUTO_UNIT:
        return options
    if options.fit is not None:
        return replace(options, unit=None)
    sizing = sizing_for(options.type or model.declared_type, max(model.extent_of(options)), model.reading.unit_m)
    return replace(options, unit=sizing.unit, fit=sizing.fit)


def _check_names(model: ModelFile, options: ImportOptions) -> None:
    meshes = set(model.node_names)
    groups = {name for name in set(options.only) - meshes if picked_meshes(model.reading.source, [name])}
    for name in (*options.assign, *(name for name in options.only if name not in groups)):
        if name not in meshes:
            cause = phrase("It has no mesh node “{name}”")
            remedy = _CHOOSE_OR_DECODE if model.doubtful_encoding else _CHOOSE
            raise Refusal(
                cause, remedy, name=name, choices=join_names(model.node_names), encoding=model.reading.encoding
            )


def _scale_factor(model: ModelFile, options: ImportOptions) -> float:
    """Returns the metres per unit of the file. A model without any size ignores `fit`, and keeps its unit."""
    if options.fit is not None and 1e-30 < (longest := max(model.extent_of(options))) < math.inf:
        return options.fit / 1000 / longest
    return UNITS_M[options.unit] if options.unit else model.reading.unit_m


def _validate_options(options: ImportOptions) -> ImportOptions:
    """Gives the options their standard spelling, and refuses an unknown value."""
    fit = options.fit
    if fit is not None and not (isinstance(fit, int | float) and _FIT_RANGE_MM[0] <= fit <= _FIT_RANGE_MM[1]):
        cause = phrase("It cannot be fitted to {size} mm")
        raise Refusal(cause, phrase("Give a positive size in millimetres"), size=fit)

    def spell_choice(option: str, value: object, choices: Iterable[str]) -> str:
        spell = {"material": spelled_material, "up": spelled_up, "nose": spelled_nose}.get(option, material_id)
        spelled = spell(str(value))
        if spelled not in choices:
            raise Refusal(_UNKNOWN, _CHOOSE, value=value, option=option, choices=", ".join(choices))
        return spelled

    allowed = {"type": ASSET_TYPES, "material": MATERIALS, "unit": UNITS, "up": UP_AXES, "axle": AXLES, "nose": NOSES}
    given = {name: value for name in allowed if (value := getattr(options, name)) is not None}
    spelled: dict[str, Any] = {name: spell_choice(name, value, allowed[name]) for name, value in given.items()}
    assign = {name: spell_choice("material", value, MATERIALS) for name, value in options.assign.items()}
    encoding = None if options.encoding is None else _codec_name(options.encoding)
    return replace(options, assign=assign, encoding=encoding, **spelled)


def spelled_up(text: str) -> str:
    return text.strip().lower().replace("−", "-").removeprefix("+")


def spelled_nose(text: str) -> str:
    spelled = spelled_up(text)
    return "+" + spelled if spelled in AXLES else spelled


def _codec_name(encoding: str) -> str:
    if name := codec_name(encoding):
        return name
    raise Refusal(_UNKNOWN, phrase("Name one such as utf-8, big5, shift_jis or gbk"), value=encoding, option="encoding")
