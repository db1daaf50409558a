"""Parts, vehicles and tracks in their own colours. Loads no Qt; shapes are made once for each mesh."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from bake.geometry.transform import multiply
from bake.geometry.types import Floats
from bake.geometry.weld import weld
from bake.model.source import Mesh, Node, Primitive, Source
from bake.part.result import PartResult
from bake.track.markers import KILL_ZONE_NAME
from bake.track.result import TrackResult
from bake.vehicle.assembly import Assembly
from viewport.overlays import Colour, Solid, hex_colour, rgb
from viewport.shape import Shape

PLAIN_COLOUR = "#b4bac4"
# For a model that brings no colours. Textures are not drawn.
MATERIAL_COLOURS = {
    "rubber": "#3a3c41",
    "hard_rubber": "#33353a",
    "silicone": "#d8dde2",
    "carbon": "#2f3338",
    "wood": "#b98a56",
    "copper": "#c87a48",
    "steel": "#8d949e",
    "titanium": "#9a958e",
    "asphalt": "#4a4d53",
    "dirt": "#866647",
    "mud": "#5f4932",
    "sand": "#d6c08d",
    "grass": "#5a9a48",
    "moss": "#4d7a3f",
    "snow": "#eef3f8",
    "ice_sheet": "#b9def0",
    "water_surface": "#4a8fcb",
    "magnet_floor": "#b8464b",
}

_shapes: WeakKeyDictionary[Mesh, list[tuple[Primitive, Shape]]] = WeakKeyDictionary()
_joined: WeakKeyDictionary[Source, list[Solid]] = WeakKeyDictionary()


def _shapes_of(mesh: Mesh) -> list[tuple[Primitive, Shape]]:
    if mesh not in _shapes:
        made = []
        for primitive in mesh.primitives:
            vertices, triangles = Mesh((primitive,), mesh.instances).placed(np.eye(4))
            if len(triangles) and np.isfinite(vertices).all():
                columns, triangles = weld(np.ascontiguousarray(vertices.T), triangles)
                made.append((primitive, Shape.of(columns.T, triangles)))
        _shapes[mesh] = made
    return _shapes[mesh]


def _look(primitive: Primitive, node: Node, source: Source) -> tuple[Colour, float]:
    if primitive.colour is None:
        return MATERIAL_COLOURS.get(node.material or str(source.extras.get("material")), PLAIN_COLOUR), 1.0
    linear = np.nan_to_num(primitive.colour).clip(0, 1)
    encoded = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
    return hex_colour(encoded), max(float(linear[3]), 0.15)


def node_solids(source: Source, matrix: Floats | None = None) -> dict[str, list[Solid]]:
    """Returns solids by node name, which is also each solid's `pick`."""
    solids = {}
    for node in source.mesh_nodes:
        assert node.mesh is not None
        world = source.world_matrix(node.name)
        world = world if matrix is None else multiply(matrix, world)
        looks = ((shape, *_look(primitive, node, source)) for primitive, shape in _shapes_of(node.mesh))
        solids[node.name] = [Solid(shape, colour, world, opacity, pick=node.name) for shape, colour, opacity in looks]
    return solids


def joined(solids: Iterable[Solid]) -> list[Solid]:
    """Merges solids of plain colours into one for each opacity, which is far cheaper to draw."""
    groups: dict[float, list[Solid]] = {}
    for solid in solids:
        groups.setdefault(solid.opacity, []).append(solid)
    made = []
    for opacity, group in groups.items():
        shape = Shape.joined([(each.shape, np.eye(4) if each.matrix is None else each.matrix) for each in group])
        colours = np.array([rgb(each.colour) for each in group], np.float32)
        by_vertex = np.repeat(colours, [len(each.shape.positions_m) for each in group], axis=0)
        made.append(Solid(shape, group[0].colour, opacity=opacity, vertex_colours=by_vertex))
    return made


def _whole(source: Source) -> list[Solid]:
    if source not in _joined:
        is_track = source.type == "track"
        nodes = (
            solids for name, solids in node_solids(source).items() if not (is_track and KILL_ZONE_NAME.fullmatch(name))
        )
        _joined[source] = joined(solid for solids in nodes for solid in solids)
    return _joined[source]


def part_solids(result: PartResult, matrix: Floats | None = None, pick: Hashable | None = None) -> list[Solid]:
    return [replace(solid, matrix=matrix, pick=pick) for solid in _whole(result.source)]


def vehicle_solids(assembly: Assembly) -> dict[str, list[Solid]]:
    """Returns solids by slot, which is also their `pick`. Each matrix takes its part to the vehicle's frame."""
    return {part.slot: part_solids(part.result, part.matrix, part.slot) for part in assembly.parts}


def track_solids(track: TrackResult | Source) -> list[Solid]:
    return list(_whole(track if isinstance(track, Source) else track.source))
