"""What ties a part to the model it was made from, and how the part is made again from a newer export."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from bake.editing.edit import Edit, EditError, Skipped, Steps, append_edit, replay
from bake.editing.edits.declarations import SetType
from bake.editing.edits.nodes import AddEmpty
from bake.editing.tracking import review_edits
from bake.editing.wheel import apply_keeping_design
from bake.files.disk import read_bytes
from bake.files.stamps import noted_files
from bake.geometry.transform import Transform
from bake.loading.load import (
    ImportOptions,
    ModelFile,
    apply_options,
    read_model,
    with_names_as_in,
    with_nose_settled,
    with_unit_settled,
)
from bake.model import canonical
from bake.model.mounts import required_mounts
from bake.model.source import Source
from bake.support.errors import FileError
from editor.files.assets import LINK_KEY
from editor.files.code_pages import with_code_pages


@dataclass(frozen=True)
class SourceLink:
    """`fitted_edge` is the longest edge, in the file's own unit, that `options.fit` was first applied to.

    `default_poses` holds each mount that the editor placed by itself, as it was first placed. Both keep a re-export
    that changes the bounding box from rescaling the part or shifting its mounts.
    """

    path: Path
    fingerprint: str
    options: ImportOptions = field(default_factory=ImportOptions)
    fitted_edge: float | None = None
    default_poses: Mapping[str, Transform] = field(default_factory=dict, hash=False)
    edits: tuple[Edit, ...] = ()
    neighbours: tuple[Path, ...] = field(default=(), compare=False)  # buffers, textures and libraries, absent ones too
    failures: Mapping[int, EditError] = field(default_factory=dict, compare=False)  # by place in `edits`

    def after(self, edit: Edit, before: Source, after: Source) -> "SourceLink":
        """Returns the link with `edit` on record, which made `after` of `before`."""
        edits = self.edits
        for step in edit.edits if isinstance(edit, Steps) else (edit,):
            edits = append_edit(edits, step)
        placed = {name: after.node(name).transform for name in _empties_placed_by(edit, before, after)}
        return replace(self, edits=edits, default_poses={**self.default_poses, **placed})


@dataclass(frozen=True)
class RebuiltPart:
    source: Source
    link: SourceLink
    skipped: tuple[Skipped, ...]
    applied: tuple[Edit, ...]


def read_fingerprinted(path: Path) -> tuple[ModelFile, str]:
    """Reads a model, whose `files` include those that it names in vain, and hashes all that exist.

    The model is hashed first, so that a write in between makes the next reload see a change.
    """
    data = read_bytes(path)
    with noted_files() as looked_for:
        model = read_model(path)
    absent = [each for each, found in looked_for.items() if found is None and each not in model.files]
    return replace(model, files=(*model.files, *absent)), _fingerprint(data, model.files[1:])


def is_current(link: SourceLink) -> bool:
    """Says whether the files are surely as they were read, without decoding them."""
    if not link.neighbours and link.path.suffix.lower() == ".obj":  # a library that it lacked may be there by now
        return False
    with suppress(FileError):
        return _fingerprint(read_bytes(link.path), link.neighbours) == link.fingerprint
    return False


def _fingerprint(data: bytes, neighbours: Iterable[Path]) -> str:
    return canonical.sha256(b"".join([data, *(read_bytes(each) for each in neighbours if each.exists())]))


def rebuild_part(link: SourceLink, model: ModelFile) -> RebuiltPart:
    """Imports `model` as the link says, and makes its edits again. One that no longer applies stays on record."""
    options, stored_edits = with_code_pages(model, link.options, link.edits)
    link = replace(link, options=options, edits=stored_edits, neighbours=model.files[1:])
    model = with_names_as_in(model, options)
    if present := tuple(name for name in options.only if model.has_node(name)):
        options = replace(options, only=present)  # deleting one of several objects is an edit like any other
    # The link keeps what `auto` came to, so that a re-export is not read in another unit, or turned another way.
    settled = with_nose_settled(model, with_unit_settled(model, options))
    link = replace(
        link, options=replace(link.options, unit=settled.unit, fit=settled.fit, up=settled.up, nose=settled.nose)
    )
    longest = max(model.extent_of(options)) if settled.fit is not None else None
    fitted_edge = None if longest is None else link.fitted_edge or longest
    if options.fit is not None and longest and fitted_edge:
        options = replace(options, fit=options.fit * (longest / fitted_edge))
    source = without_link(apply_options(model, options))
    poses = dict(link.default_poses)
    source = _pin_empties(source, [name for name in required_mounts(source.type) if not model.has_node(name)], poses)
    skipped: list[Skipped] = []
    applied: list[Edit] = []
    edits: list[Edit] = []
    failures = {}
    for place in range(len(link.edits)):
        before = source
        if place == len(edits):
            edits += review_edits(link.edits[place:], before)
        edit = edits[place]
        source, missed = replay(before, [edit], apply_keeping_design)
        source = _pin_empties(source, _empties_placed_by(edit, before, source), poses)
        failed = [each.edit for each in missed]
        applied += [step for step in edit.smaller_edits(before) if step not in failed] if missed else [edit]
        skipped += missed
        if missed:
            failures[place] = missed[0].error
    link = replace(link, fitted_edge=fitted_edge, default_poses=poses, edits=tuple(edits), failures=failures)
    return RebuiltPart(source, link, tuple(skipped), tuple(applied))


def without_link(source: Source) -> Source:
    return replace(source, extras={key: value for key, value in source.extras.items() if key != LINK_KEY})


def _empties_placed_by(edit: Edit, before: Source, after: Source) -> list[str]:
    if not isinstance(edit, SetType | AddEmpty):
        return []
    earlier = {node.name: node.transform for node in before.empties}
    required = required_mounts(after.type)  # a chassis and a battery both have a Mount_Battery, at different places
    return [
        node.name
        for node in after.empties
        if node.parent is None
        and (node.name not in earlier or (node.name in required and node.transform != earlier[node.name]))
    ]


def _pin_empties(source: Source, names: list[str], poses: dict[str, Transform]) -> Source:
    """Puts these empties where `poses` has them, and enters those that it lacks."""
    nodes = [source.node(name) for name in names]
    moved = [replace(node, transform=poses.setdefault(node.name, node.transform)) for node in nodes]
    if moved == nodes:
        return source
    notes = tuple(note for note in source.notes if note.code != "axle-found")  # the mount is not where that says
    return replace(source.with_nodes(*moved), notes=notes)
