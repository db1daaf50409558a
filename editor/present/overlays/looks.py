"""Parts, vehicles and tracks in their own colours. Shapes are made once for each mesh."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from bake.formats.gltf.looks import material_of
from bake.formats.primitives import srgb_from_linear
from bake.geometry.transform import multiply
from bake.geometry.types import Floats
from bake.geometry.weld import weld
from bake.model.source import Mesh, Node, Primitive, Source
from bake.part.result import PartResult
from bake.track.markers import KILL_ZONE_NAME
from bake.track.result import TrackResult
from bake.vehicle.assembly import Assembly
from editor.present.overlays.textures import texture_of
from viewport.overlays import Colour, Colours, LitMesh, hex_colour, rgb
from viewport.shape import Shape
from viewport.texture import Texture

PLAIN_COLOUR = "#b4bac4"
WHITE = "#ffffff"
LEAST_OPACITY = 0.15  # clear glass is still there to be seen
# For a mesh that has no look at all, such as an STL file's.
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

_drawn: WeakKeyDictionary[Mesh, list[tuple[Primitive, LitMesh]]] = WeakKeyDictionary()
_joined: WeakKeyDictionary[Source, list[LitMesh]] = WeakKeyDictionary()


def colour_of(primitive: Primitive, node: Node, source: Source) -> Colour:
    """Returns a primitive's base colour. A look that states none is white, as glTF has it."""
    if primitive.colour is not None:
        return hex_colour(srgb_from_linear(np.array(primitive.colour)))
    if primitive.look_name is not None or material_of(primitive) is not None or "COLOR_0" in primitive.attributes:
        return WHITE
    return MATERIAL_COLOURS.get(node.material or str(source.extras.get("material")), PLAIN_COLOUR)


def _opacity(primitive: Primitive) -> float:
    material = material_of(primitive)
    if primitive.colour is None or (material is not None and material.get("alphaMode") != "BLEND"):
        return 1.0
    return max(LEAST_OPACITY, primitive.colour[3])


def _vertex_colours(primitive: Primitive) -> Colours | None:
    """Returns a primitive's vertex colours in sRGB, multiplied by its base colour."""
    given = primitive.attributes.get("COLOR_0")
    if given is None or given.shape not in ((len(primitive.positions), 3), (len(primitive.positions), 4)):
        return None
    return srgb_from_linear(given[:, :3] * np.array(primitive.colour or (1, 1, 1))[:3])


def _solid(primitive: Primitive, instances: Floats | None) -> LitMesh | None:
    """Makes a primitive's solid in its node's frame, still without its colour, which can depend on the node."""
    vertices, triangles = Mesh((primitive,), instances).placed_arrays(np.eye(4))
    if not len(triangles) or not np.isfinite(vertices).all():
        return None
    columns, welded = weld(np.ascontiguousarray(vertices.T), triangles)
    shape = Shape.of(columns.T, welded)
    colours = _vertex_colours(primitive)
    texture, uvs = texture_of(primitive) or (None, None)
    if colours is not None or texture is not None:
        shape = shape.unweld(triangles)
        shape = replace(shape, origins=shape.origins % len(primitive.positions))  # instances share their attributes
    return LitMesh(shape, opacity=_opacity(primitive), vertex_colours=colours, texture=texture, uvs=uvs)


def _solids_of(mesh: Mesh) -> list[tuple[Primitive, LitMesh]]:
    if mesh not in _drawn:
        _drawn[mesh] = [(each, solid) for each in mesh.primitives if (solid := _solid(each, mesh.instances))]
    return _drawn[mesh]


def node_solids(source: Source, matrix: Floats | None = None) -> dict[str, list[LitMesh]]:
    """Returns solids by node name, which is also each solid's `pick`."""
    solids = {}
    for node in source.mesh_nodes:
        assert node.mesh is not None
        world = source.world_matrix(node.name)
        world = world if matrix is None else multiply(matrix, world)
        solids[node.name] = [
            replace(solid, colour=colour_of(primitive, node, source), matrix=world, pick=node.name)
            for primitive, solid in _solids_of(node.mesh)
        ]
    return solids


def _colours_as_drawn(solid: LitMesh) -> Colours:
    if solid.vertex_colours is None:
        return np.broadcast_to(np.array(rgb(solid.colour)), solid.shape.positions_m.shape)
    return solid.vertex_colours[solid.shape.origins]


def join_solids(solids: Iterable[LitMesh]) -> list[LitMesh]:
    """Merges solids into one for each opacity and texture, which is far cheaper to draw."""
    groups: dict[tuple[float, Texture | None], list[LitMesh]] = {}
    for solid in solids:
        groups.setdefault((solid.opacity, solid.texture), []).append(solid)
    made = []
    for (opacity, texture), group in groups.items():
        shape = Shape.join([(each.shape, each.placement) for each in group])
        colours = np.concatenate([_colours_as_drawn(each) for each in group], dtype=np.float32)
        places = [each.uvs[each.shape.origins] for each in group if texture and each.uvs is not None]
        uvs = np.concatenate(places) if places else None
        made.append(LitMesh(shape, group[0].colour, opacity=opacity, vertex_colours=colours, texture=texture, uvs=uvs))
    return made


def _whole_model_solids(source: Source) -> list[LitMesh]:
    if source not in _joined:
        is_track = source.type == "track"
        nodes = (
            solids for name, solids in node_solids(source).items() if not (is_track and KILL_ZONE_NAME.fullmatch(name))
        )
        _joined[source] = join_solids(solid for solids in nodes for solid in solids)
    return _joined[source]


def part_solids(result: PartResult, matrix: Floats | None = None, pick: Hashable | None = None) -> list[LitMesh]:
    return [replace(solid, matrix=matrix, pick=pick) for solid in _whole_model_solids(result.source)]


def vehicle_solids(assembly: Assembly) -> dict[str, list[LitMesh]]:
    """Returns solids by slot, which is also their `pick`. Each matrix takes its part to the vehicle's frame."""
    return {part.slot: part_solids(part.result, part.matrix, part.slot) for part in assembly.parts}


def track_solids(track: TrackResult | Source) -> list[LitMesh]:
    return list(_whole_model_solids(track if isinstance(track, Source) else track.source))
