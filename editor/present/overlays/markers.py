"""What the physics view adds to the model: mounts, the hinge, the centre of mass, the inertia box and findings."""

from collections.abc import Collection, Iterator

import numpy as np

from bake.geometry.arrays import even_sample
from bake.geometry.mass import MassProperties
from bake.model.findings import Finding
from bake.model.mounts import hinge_mount
from bake.part.figures import equal_inertia_box
from bake.part.result import PartResult
from editor.present import units
from editor.present.colours import Colours
from editor.present.i18n import tr
from editor.present.overlays.node_meshes import Subject, parts_of
from editor.present.overlays.style import CENTRE_COLOUR, INERTIA_COLOUR
from viewport import primitives
from viewport.overlays import AXIS_COLOURS, Callout, LegendRow, Lines, LitMesh, Overlay, Points, place_points, rgb

Marks = Iterator[Overlay | LegendRow]
MOST_MARKED_POINTS = 2_000
MOST_MARKED_EDGES = 100_000
MOST_EMPTIES = 200
_AXES = np.stack([np.zeros((3, 3)), np.eye(3)], axis=1)
_AXIS_COLOURS = np.array([rgb(colour) for colour in AXIS_COLOURS])
_ORIGIN = np.zeros((1, 3))


def hinges(subject: Subject, hidden: Collection[str], colours: Colours) -> Marks:
    segments = []
    for result, matrix, slot in parts_of(subject):
        manifest = result.manifest
        if manifest and slot not in hidden and (mount := hinge_mount(manifest.type, manifest.mounts)):
            frame = mount.matrix()
            corners = np.array([manifest.geometry.aabb_min_m, manifest.geometry.aabb_max_m])
            middle = (corners.mean(axis=0) - frame[:3, 3]) @ frame[:3, 0]
            size = corners[1] - corners[0]
            half = size @ np.abs(frame[:3, 0]) / 2 + size.max() * (0.12 if slot else 0.3)
            ends = np.array([[min(middle - half, 0), 0, 0], [max(middle + half, 0), 0, 0]])
            segments.append(place_points(ends, matrix @ frame))
    if segments:
        yield Lines(np.array(segments), colours.text, 1.5, glow=0.5, dashed=True)
        yield LegendRow("╌", colours.text, tr("Hinge axis"))


def mounts(
    result: PartResult, size_m: float, hidden: Collection[str], selection: Collection[str], colours: Colours
) -> Marks:
    """Draws mounts and the part's other empties. A selected one shows its name and its axes."""
    source = result.source
    parents = {node.parent for node in source.nodes}
    known = result.manifest.mounts if result.manifest else {}
    empties = [node.name for node in source.empties if node.name in known or node.name not in parents]
    names = [name for name in {*empties[:MOST_EMPTIES], *selection} - set(hidden) if name in source.index_of]
    for name in sorted(name for name in names if source.node(name).mesh is None):
        frame = source.world_matrix(name)
        is_selected = name in selection
        if not np.isfinite(frame).all():
            continue
        colour = colours.text if name in known or is_selected else colours.muted
        yield Points(_ORIGIN, colour, 13 if is_selected else 10, frame, marker="ring", pick=name)
        if is_selected:
            frame = frame / np.maximum([*np.linalg.norm(frame[:3, :3], axis=0) / (size_m / 6), 1], 1e-30)
            yield Lines(_AXES, width_px=2, matrix=frame, glow=1, colours=_AXIS_COLOURS)
            yield Callout(frame[:3, 3], name, colour, "◎", priority=9, pick=name, beside=True)
    if known.keys() & names:
        yield LegendRow("◎", colours.text, tr("Mount"))


def mass_of(subject: Subject) -> MassProperties | None:
    if isinstance(subject, PartResult):
        return subject.manifest.geometry.mass_properties() if subject.manifest else None
    return subject.mass if subject.mass.mass_kg else None


def centre_of_mass(mass: MassProperties) -> Marks:
    yield Points(mass.centroid_m[None], CENTRE_COLOUR, 17, marker="quartered")
    text = tr("Centre of mass ({mass})").format(mass=units.GRAMS(mass.mass_kg * 1000))
    yield LegendRow("◕", CENTRE_COLOUR, text)


def inertia_box(mass: MassProperties) -> Marks:
    pose, size_m = equal_inertia_box(mass)
    matrix = pose * (*np.divide(size_m, 2), 1)
    yield LitMesh(primitives.box(), INERTIA_COLOUR, matrix, opacity=0.16, sectioned=False)
    yield Lines(primitives.box().creases_m, INERTIA_COLOUR, 2, matrix, glow=0.6)
    text = tr("Box of equal inertia ({size})").format(size=units.MM.vector(size_m, " × "))
    yield LegendRow("□", INERTIA_COLOUR, text)


def finding_overlays(finding: Finding, colours: Colours) -> list[Overlay]:
    colour = colours.accent if finding.severity == "info" else colours.severity(finding.severity)
    marks: list[Overlay] = []
    if finding.edges_m is not None:
        marks.append(Lines(even_sample(finding.edges_m, MOST_MARKED_EDGES), colour, 4, glow=1))
    if finding.points_m is not None:
        marks.append(Points(even_sample(finding.points_m, MOST_MARKED_POINTS), colour, 16, marker="ring"))
    return marks
