"""What every reader returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bake.formats.common.names import unique_names
from bake.model.findings import Finding
from bake.model.source import Mesh, Node, Source

UNNAMED = "Mesh"  # not the file's name, or renaming the file would change the digest

LeftOutReason = Literal["hidden", "cutter", "helper", "outside", "surface", "backdrop"]


@dataclass(frozen=True, eq=False)
class FileContents:
    """This holds a file as a source, in its own unit and axes and with no declarations.

    `file_names` are the nodes' names before they were made unique. `encoding` is the one that they were read in, or
    None where the format leaves no choice. `up` is the axis that the format or the file declares as up. With
    `is_upright`, the source has already been turned from that axis to +Y. `by_object` is a 3MF without its slicer's
    names and parts, which is how the edits in a source link of version 1 know it. `left_out` says why a mesh
    node, by its unique name, is no part of the model. It stays in `source`, so that `--only` can bring it back.
    """

    source: Source
    unit_m: float
    file_names: Sequence[str | None]
    encoding: str | None = None
    up: str = "y"
    is_upright: bool = False
    by_object: "FileContents | None" = None
    left_out: Mapping[str, LeftOutReason] = field(default_factory=dict)


def flat_reading(
    meshes: Sequence[tuple[str | None, Mesh]],
    unit_m: float = 0.001,
    notes: Sequence[Finding] = (),
    encoding: str | None = None,
) -> FileContents:
    """Makes the contents of a file that has named meshes and no hierarchy."""
    given = [name for name, _ in meshes]
    names, name_notes = unique_names(given, [UNNAMED] * len(given))
    nodes = tuple(Node(name, mesh) for name, (_, mesh) in zip(names, meshes, strict=True))
    return FileContents(Source(nodes, notes=(*name_notes, *notes)), unit_m, given, encoding)
