"""Closed, outward-wound meshes, and parts made of them, for every test. All lengths are metres.

A shape is `(vertices, triangles)`. Solids of revolution turn about X, the default hinge axis.
"""

import json
import struct

import numpy as np

from bake.geometry.transform import Transform
from bake.model.source import Mesh, Node, Source

MM = 1e-3


def _quads(grid):
    """Two triangles for each cell of a 2-D array of vertex numbers."""
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
    return np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)


def prism(outline, x0, x1):
    """From x0 to x1, over a convex counter-clockwise outline of (y, z) points."""
    count = len(outline)
    vertices = np.column_stack([np.repeat([x0, x1], count), np.tile(outline, (2, 1))]).astype(float)
    rim = np.arange(count + 1) % count
    fan = np.column_stack([np.zeros(count - 2, int), rim[1:-2], rim[2:-1]])
    return vertices, np.vstack([_quads(np.array([rim, rim + count])), fan[:, ::-1], fan + count])


def box(low, high):
    return prism([(low[1], low[2]), (high[1], low[2]), (high[1], high[2]), (low[1], high[2])], low[0], high[0])


def polygon(radius, sides):
    turn = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    return np.column_stack([np.cos(turn), np.sin(turn)]) * radius


def disc(radius, x0, x1, sides=48):
    return prism(polygon(radius, sides), x0, x1)


def revolve(profile, sides=48):
    """A closed clockwise profile of (x, radius) points, turned about X."""
    x, radius = np.asarray(profile, float).T
    vertices = np.column_stack([np.repeat(x, sides), (radius[:, None, None] * polygon(1, sides)).reshape(-1, 2)])
    return vertices, _quads(np.pad(np.arange(len(vertices)).reshape(-1, sides), (0, 1), mode="wrap"))


def ring(inner, outer, x0, x1, sides=48):
    return revolve([(x0, inner), (x0, outer), (x1, outer), (x1, inner)], sides)


def ball(radius, rings=16):
    """4 × rings × (rings − 1) triangles, with poles on X."""
    latitude = np.linspace(0, np.pi, rings + 1)
    width = np.sin(latitude)
    width[-1] = 0
    vertices, triangles = revolve(radius * np.column_stack([-np.cos(latitude), width]), 2 * rings)
    vertices, merged = np.unique(vertices + 0.0, axis=0, return_inverse=True)
    triangles = merged.ravel()[triangles]
    return vertices, triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]


def wedge(width=0.06, height=0.025, length=0.12):
    """A ramp that rises towards the rear, +Z."""
    return prism([(0, -length / 2), (height, length / 2), (0, length / 2)], -width / 2, width / 2)


def lopsided():
    """A tetrahedron with no symmetry, so that a swapped or mis-signed tensor entry shows."""
    corners = np.array([(2, -1, 4), (27, 3, 9), (-3, 19, 6), (8, 5, 37)]) * MM
    return corners, np.array([(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)])


def bumpy_body(triangle_count):
    """A car-sized, mirror-symmetric blob of about this many triangles, with hills that hide one another."""
    vertices, triangles = ball(1, round((triangle_count / 4) ** 0.5 + 0.5))
    x, y, z = vertices.T
    swell = 1 + 0.12 * np.cos(7 * x) * np.sin(5 * z + 1) + 0.08 * np.sin(9 * y + 3 * z)
    return vertices * swell[:, None] * (0.035, 0.015, 0.06), triangles


def joined(*shapes):
    starts = np.cumsum([0, *(len(vertices) for vertices, _ in shapes)])
    triangles = [shape[1] + start for shape, start in zip(shapes, starts[:-1], strict=True)]
    return np.vstack([vertices for vertices, _ in shapes]), np.vstack(triangles)


def inside_out(shape):
    return shape[0], shape[1][:, ::-1]


def moved(shape, offset):
    return shape[0] + offset, shape[1]


def node(name, shape=None, material=None, parent=None, extras=None, **transform):
    """A mesh node or an empty; `transform` takes translation_m, rotation and scale."""
    mesh = None if shape is None else Mesh.of(*shape)
    return Node(name, mesh, material, Transform(**transform), parent, extras or {})


def part(part_type, *nodes, **extras):
    """A source of ABS unless `material` says otherwise. None leaves a declaration out."""
    declared = {"type": part_type, "material": "abs", **extras}
    return Source(nodes, {key: value for key, value in declared.items() if value is not None})


def tire(*inner):
    """A rubber tread of radius 16 mm and width 12 mm round the given nodes, by default an aluminium hub."""
    inner = inner or (node("Hub", ring(3 * MM, 11.5 * MM, -5 * MM, 5 * MM), "aluminum"),)
    return part("tire", node("Tire", ring(12 * MM, 16 * MM, -6 * MM, 6 * MM), "rubber"), *inner, node("Mount_Tire"))


def spoke(reach, half_width=1 * MM):
    """A blade along +Y whose tip is `reach` from the X axis."""
    return prism([(7 * MM, -MM), (reach, 0), (7 * MM, MM)], -half_width, half_width)


def pack_glb(document, binary=b""):
    chunks = [(b"JSON", json.dumps(document).encode(), b" "), (b"BIN\0", binary, b"\0")]
    padded = [(kind, data + pad * (-len(data) % 4)) for kind, data, pad in chunks if data]
    body = b"".join(struct.pack("<I", len(data)) + kind + data for kind, data in padded)
    return b"glTF" + struct.pack("<II", 2, len(body) + 12) + body


def unpack_glb(data):
    """The JSON document and the binary chunk."""
    end = 20 + int.from_bytes(data[12:16], "little")
    return json.loads(data[20:end]), data[end + 8 :]


def glb(source):
    """A source made by `part` as an unbaked file, written without the product's writer."""
    binary, views, accessors, meshes, nodes = bytearray(), [], [], [], []

    def accessor(array, **described):
        views.append({"buffer": 0, "byteOffset": len(binary), "byteLength": array.nbytes})
        binary.extend(array.tobytes())
        accessors.append({"bufferView": len(views) - 1, "count": len(array), **described})
        return len(accessors) - 1

    def primitive(each):
        bounds = {"min": each.positions.min(axis=0).tolist(), "max": each.positions.max(axis=0).tolist()}
        positions = accessor(each.positions.astype("<f4"), componentType=5126, type="VEC3", **bounds)
        indices = accessor(each.triangles.astype("<u4").ravel(), componentType=5125, type="SCALAR")
        return {"attributes": {"POSITION": positions}, "indices": indices}

    for each in source.nodes:
        pose = each.transform
        entry = {"name": each.name, "translation": pose.translation_m, "rotation": pose.rotation, "scale": pose.scale}
        if children := [index for index, child in enumerate(source.nodes) if child.parent == each.name]:
            entry["children"] = children
        if each.extras:
            entry["extras"] = dict(each.extras)
        if each.mesh:
            entry["mesh"] = len(meshes)
            meshes.append({"primitives": [primitive(one) for one in each.mesh.primitives]})
        nodes.append(entry)
    assigned = [{"mesh_node": each.name, "material": each.material} for each in source.nodes if each.material]
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [index for index, each in enumerate(source.nodes) if each.parent is None]}],
        "nodes": nodes,
        "meshes": meshes,
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(binary)}],
        "extras": {**source.extras, "materials": assigned},
    }
    return pack_glb(document, bytes(binary))


def saved(source, path):
    """Writes `glb(source)` and gives the path back."""
    path.write_bytes(glb(source))
    return path
