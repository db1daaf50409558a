"""The physics picture of a part or a vehicle, as overlays. It is safe on a worker."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from bake.geometry.arrays import even_sample
from bake.geometry.transform import determinant, invert
from bake.geometry.types import Floats
from bake.model.source import Source
from bake.part.result import PartResult
from editor.present.colours import DARK, ROLE_COLOURS, Colours
from editor.present.i18n import tr
from editor.present.overlays import looks, markers
from editor.present.overlays.colliders import collider_overlays
from editor.present.overlays.layers import DEFAULT_LAYERS
from editor.present.overlays.markers import Marks
from editor.present.overlays.node_meshes import NodeMesh, Subject, node_meshes_of, parts_of
from editor.present.overlays.pieces import Covers, find_covers, piece_marks
from editor.present.overlays.role_labels import role_labels, role_rows
from editor.present.overlays.silhouettes import silhouette_overlays
from editor.present.overlays.weapon_motion import Motions, motions, sweep_marks
from viewport.batching import batch_overlays
from viewport.overlays import Legend, LegendRow, Lines, LitMesh, Overlay, Points, extent, mix_colours, place_points

GLOW = 0.55
VEHICLE_GLOW = 0.3
XRAY_OPACITY = 0.22
_SHADES = (("#ffffff", 0.0), ("#ffffff", 0.3), ("#000000", 0.25), ("#ffffff", 0.15))  # tell apart nodes of one role
_CUT_GREENS = (ROLE_COLOURS["enclosed"], "#d3ee6b", "#075242", "#bff5e6", "#6b8f12", "#4be04b")  # dark beside light


@dataclass(frozen=True)
class Choices:
    """The choices say what to draw. `hidden` and `selection` name nodes of a part, or slots of a vehicle.

    `weapon_cycles` is how far a weapon has been played; None leaves it at rest. `dragged` is a part's source whose bake
    is still to come: the nodes are drawn where it has them. `covers` are the convex pieces found so far; with None, the
    picture waits for them.
    """

    layers: frozenset[str] = DEFAULT_LAYERS
    hidden: frozenset[str] = frozenset()
    selection: frozenset[str] = frozenset()
    colours: Colours = DARK
    weapon_cycles: float | None = None
    dragged: Source | None = None
    covers: Covers | None = None


@dataclass(frozen=True)
class PhysicsScene:
    """A scene is a finished picture. `model_m` are the outermost points of the whole model, hidden nodes included."""

    overlays: tuple[Overlay, ...]
    nodes: tuple[NodeMesh, ...]
    model_m: Floats
    ground_m: float

    def points_of(self, picks: Collection[str]) -> Floats:
        shown = [each for each in self.overlays if isinstance(each, Points) and each.pick in picks]
        return np.concatenate([extent(shown), _outermost_points([node for node in self.nodes if node.pick in picks])])


def _outermost_points(nodes: Sequence[NodeMesh]) -> Floats:
    return extent(LitMesh(node.shape, matrix=node.shape_matrix) for node in nodes)


def _role_solids(nodes: Sequence[NodeMesh], is_part: bool, choices: Choices) -> Iterator[LitMesh]:
    seen = Counter[object]()
    for node in nodes:
        group = node.role if is_part or node.role == "exposed" else (node.role, node.pick)
        colour = ROLE_COLOURS[node.role] if node.role else choices.colours.error
        is_cut_open = is_part and node.role == "enclosed" and "section" in choices.layers
        if is_cut_open:
            colour = _CUT_GREENS[seen[group] % len(_CUT_GREENS)]
        elif not node.sticks_out:
            colour = mix_colours(colour, *_SHADES[seen[group] % len(_SHADES)])
        seen[group] += 1
        glows = (node.role == "enclosed" and not is_cut_open) or node.sticks_out
        glow = (GLOW if is_part else VEHICLE_GLOW) * glows
        yield LitMesh(node.shape, colour, node.shape_matrix, glow=glow, pick=node.pick, edges=True)


def _node_motions(subject: Subject, choices: Choices) -> Motions:
    """Returns the motion of each node that is drawn elsewhere than it was baked."""
    if choices.dragged is None or not isinstance(subject, PartResult):
        return motions(subject, choices.weapon_cycles)
    moved = {}
    for node in subject.source.mesh_nodes:
        baked_at = subject.source.world_matrix(node.name)
        has_its_mesh = node.name in choices.dragged.index_of and choices.dragged.node(node.name).mesh is node.mesh
        if has_its_mesh and 0 < abs(determinant(baked_at)) < np.inf:
            moved[node.name, node.name] = choices.dragged.world_matrix(node.name) @ invert(baked_at)
    return moved


def _own_solids(subject: Subject, moved: Motions, choices: Choices) -> Iterator[LitMesh]:
    for result, matrix, slot in parts_of(subject):
        for name, solids in looks.node_solids(result.source, matrix).items():
            if (pick := slot or name) not in choices.hidden:
                motion = moved.get((pick, name), np.eye(4))
                yield from (replace(solid, pick=pick, matrix=motion @ solid.placement) for solid in solids)


def _pose_node(node: NodeMesh, moved: Motions) -> NodeMesh:
    if (motion := moved.get((node.pick, node.name))) is None:
        return node
    return replace(node, part_matrix=motion @ node.part_matrix, shape_matrix=motion @ node.shape_matrix)


def _mesh(subject: Subject, nodes: Sequence[NodeMesh], moved: Motions, choices: Choices) -> Iterator[LitMesh]:
    layers = choices.layers
    is_part = isinstance(subject, PartResult)
    solids = _own_solids(subject, moved, choices) if "colours" in layers else _role_solids(nodes, is_part, choices)
    for solid in solids:
        if "mesh" not in layers:
            yield replace(solid, opacity=0, glow=0, edges=False)  # still there to be clicked
        elif "xray" in layers:
            yield replace(solid, opacity=XRAY_OPACITY * (1.6 if solid.glow else 1), glow=0, edges=True)
        else:
            yield solid


def _colliders(nodes: Sequence[NodeMesh], is_part: bool, choices: Choices) -> Marks:
    colliding = [node for node in nodes if node.proxy and node.proxy.contact is None]
    contrast = "#ffffff" if choices.colours.is_dark else "#000000"
    for node in colliding:
        assert node.proxy is not None
        solid = node.proxy.shape, node.proxy.points_m
        colour = ROLE_COLOURS[node.role or "exposed"]
        if "mesh" not in choices.layers:
            yield from collider_overlays(*solid, node.part_matrix, colour, 0.4, 1)
            continue
        # Hulls have many edges, and a car has many hulls: they stay faint until selected.
        wire = 0.95 if node.pick in choices.selection or node.role != "exposed" else 0.7 if is_part else 0.2
        skin = 0.07 if is_part or node.pick in choices.selection else 0
        is_alone = len(colliding) == 1 or node.pick in choices.selection  # a hull may lie wholly inside its mesh
        yield from collider_overlays(
            *solid, node.part_matrix, mix_colours(colour, contrast, 0.45), skin, wire, is_alone
        )
    if colliding:
        yield LegendRow("◇", choices.colours.text, tr("Collider (wire outline)"))


def _outside_points(nodes: Sequence[NodeMesh], is_part: bool, colours: Colours) -> Marks:
    points = [
        place_points(even_sample(node.enclosure.outside_m, markers.MOST_MARKED_POINTS), node.part_matrix)
        for node in nodes
        if node.sticks_out and node.enclosure and node.enclosure.outside_m is not None
    ]
    if count := sum(map(len, points)):
        yield Points(np.concatenate(points), colours.error, 11 if is_part and count < 40 else 6, glow=0.6)
        yield LegendRow("•", colours.error, tr("Points that stick out"))


def _open_edges(nodes: Sequence[NodeMesh], colours: Colours) -> Marks:
    open_nodes = [node for node in nodes if len(node.surface.open_edges)]
    if open_nodes:
        ends = [place_points(each.surface.vertices_m[each.surface.open_edges], each.part_matrix) for each in open_nodes]
        edges_m = even_sample(np.concatenate(ends).reshape(-1, 2, 3), markers.MOST_MARKED_EDGES)
        yield Lines(edges_m, colours.error, 2.2, glow=0.3, sectioned=True)
        yield LegendRow("━", colours.error, tr("Open edge"))


def _marks(subject: Subject, nodes: Sequence[NodeMesh], size_m: float, choices: Choices) -> Marks:
    layers = choices.layers
    colours = choices.colours
    is_part = isinstance(subject, PartResult)
    yield from _outside_points(nodes, is_part, colours)
    if "pieces" in layers:  # in place of the baked colliders, since two sets of outlines could not be told apart
        covers = find_covers(subject) if choices.covers is None else choices.covers
        yield from piece_marks(subject, covers, choices.hidden, "labels" in layers, colours)
    elif "colliders" in layers:
        yield from _colliders(nodes, is_part, choices)
    if "edges" in layers:
        yield from _open_edges(nodes, colours)
    mass = markers.mass_of(subject)
    if mass and "inertia" in layers:
        yield from markers.inertia_box(mass)
    if "mounts" in layers:
        yield from markers.hinges(subject, choices.hidden, colours)
        if isinstance(subject, PartResult):
            yield from markers.mounts(subject, size_m, choices.hidden, choices.selection, colours)
    if "silhouettes" in layers:
        yield from silhouette_overlays(subject, "labels" in layers)
    if "sweep" in layers:
        yield from sweep_marks(subject, choices.hidden)
    if mass and "centre" in layers:
        yield from markers.centre_of_mass(mass)


def physics_scene(subject: Subject, choices: Choices) -> PhysicsScene:
    all_nodes = node_meshes_of(subject)
    moved = _node_motions(subject, choices)
    nodes = [_pose_node(node, moved) for node in all_nodes if node.pick not in choices.hidden]
    model_m = _outermost_points(all_nodes)
    size_m, ground_m = (np.ptp(model_m, axis=0).max(), model_m[:, 1].min()) if len(model_m) else (0.03, 0)
    marks = list(_marks(subject, nodes, size_m, choices))
    overlays = [*_mesh(subject, nodes, moved, choices), *(each for each in marks if not isinstance(each, LegendRow))]
    if "labels" in choices.layers:
        is_crowded = not choices.layers.isdisjoint(("silhouettes", "pieces"))  # they bring labels of their own
        overlays += role_labels(nodes, isinstance(subject, PartResult), choices.selection, is_crowded, choices.colours)
        rows = role_rows(nodes, choices.colours) + [each for each in marks if isinstance(each, LegendRow)]
        overlays += [Legend(tuple(rows))] if rows else []
    return PhysicsScene(tuple(batch_overlays(overlays)), tuple(all_nodes), model_m, float(ground_m))
