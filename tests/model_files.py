"""Small model files of every format, written without the product, and what a loaded source measures."""

import base64
import io
import json
import struct
import zipfile
import zlib
from importlib.util import find_spec

import numpy as np
import pytest

from tests.shapes import box, pack_glb

BRICK = box((1, 2, 3), (3, 5, 8))  # 30 cubic units, 62 square units
# An L of area 3 whose fan from the first corner folds over, and would give 4.
L_OUTLINE = [(2, 1), (1, 1), (1, 2), (0, 2), (0, 0), (2, 0)]

_COMPONENTS = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "u4": 5125, "f4": 5126}
_KINDS = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def corners(source):
    """(n, 3, 3): every triangle in the part's frame."""
    placed = [node.mesh.placed_arrays(source.world_matrix(node.name)) for node in source.mesh_nodes]
    return np.concatenate([vertices[triangles] for vertices, triangles in placed])


def volume(source):
    """Signed, so that a mesh read inside out shows."""
    return np.linalg.det(corners(source)).sum() / 6


def area(source):
    a, b, c = corners(source).transpose(1, 0, 2)
    return np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2


def bounds(source):
    return np.array([corners(source).min(axis=(0, 1)), corners(source).max(axis=(0, 1))])


def names(source):
    return [node.name for node in source.mesh_nodes]


def codes(findings):
    return [finding.code for finding in findings]


def prism_faces(outline, height=1):
    """The vertices and polygons of a closed prism along Z."""
    n = len(outline)
    sides = [[i, (i + 1) % n, (i + 1) % n + n, i + n] for i in range(n)]
    return [(x, y, z) for z in (0, height) for x, y in outline], [list(range(n))[::-1], list(range(n, 2 * n)), *sides]


def png(width=1, height=1, shade=90):
    rows = (b"\0" + bytes([shade]) * width) * height
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0), b"IDAT" + zlib.compress(rows), b"IEND")
    body = b"".join(struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + body


class Gltf:
    """A glTF under construction. Change `tree` freely."""

    def __init__(self, **extras):
        self.tree = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": []}]}
        self.binary = b""
        if extras:
            self.tree["extras"] = extras

    def add(self, table, entry):
        self.tree.setdefault(table, []).append(entry)
        return len(self.tree[table]) - 1

    def use(self, extension, required=False):
        for key in ("extensionsUsed", "extensionsRequired")[: 1 + required]:
            self.tree.setdefault(key, []).append(extension)

    def view(self, data, **fields):
        place = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)}
        self.binary += data + bytes(-len(data) % 4)
        return self.add("bufferViews", {**place, **fields})

    def accessor(self, values, dtype="f4", **fields):
        values = np.asarray(values, dtype).reshape(len(values), -1)
        entry = {"componentType": _COMPONENTS[dtype], "count": len(values), "type": _KINDS[values.shape[1]]}
        entry |= {"min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()}
        if "bufferView" not in fields:
            entry["bufferView"] = self.view(values.tobytes())
        return self.add("accessors", {**entry, **fields})

    def primitive(self, shape=BRICK, look=None, **fields):
        entry = {"attributes": {"POSITION": self.accessor(shape[0])}, "indices": self.accessor(shape[1].ravel(), "u2")}
        if look:
            entry["material"] = self.add("materials", {"name": look})
        return {**entry, **fields}

    def textured(self, image, shape=BRICK):
        texture = self.add("textures", {"source": self.add("images", image)})
        material = self.add("materials", {"pbrMetallicRoughness": {"baseColorTexture": {"index": texture}}})
        primitive = self.primitive(shape, material=material)
        primitive["attributes"]["TEXCOORD_0"] = self.accessor(shape[0][:, :2] / 8)
        return primitive

    def node(self, name, *primitives, parent=None, **fields):
        entry = {**({} if name is None else {"name": name}), **fields}
        if primitives:
            entry["mesh"] = self.add("meshes", {"primitives": list(primitives)})
        index = self.add("nodes", entry)
        if parent is None:
            self.tree["scenes"][0]["nodes"].append(index)
        else:
            self.tree["nodes"][parent].setdefault("children", []).append(index)
        return index

    def with_brick(self, name="Brick", **fields):
        self.node(name, self.primitive(), **fields)
        return self

    def _with_buffer(self, **fields):
        return {"buffers": [{"byteLength": len(self.binary), **fields}], **self.tree}

    def glb(self):
        return pack_glb(self._with_buffer(), self.binary)

    def text(self, uri=None):
        uri = uri or "data:application/octet-stream;base64," + base64.b64encode(self.binary).decode()
        return json.dumps(self._with_buffer(uri=uri), ensure_ascii=False, indent=1)


def changed(path, value):
    """A brick whose JSON has `value` at a path such as "nodes.0.mesh"."""
    gltf = Gltf().with_brick()
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    holder = gltf.tree
    for step in steps:
        holder = holder[step]
    holder[last] = value
    return gltf


def draco_gltf(shape=BRICK, **options):
    import DracoPy

    stream = DracoPy.encode(shape[0].astype("f4"), shape[1].astype("u4"), quantization_bits=20, **options)
    gltf = Gltf()
    gltf.use("KHR_draco_mesh_compression", required=True)
    extension = {"KHR_draco_mesh_compression": {"bufferView": gltf.view(stream), "attributes": {"POSITION": 0}}}
    positions = gltf.add("accessors", {"componentType": 5126, "count": len(shape[0]), "type": "VEC3"})
    indices = gltf.add("accessors", {"componentType": 5123, "count": shape[1].size, "type": "SCALAR"})
    gltf.node("Brick", {"attributes": {"POSITION": positions}, "indices": indices, "extensions": extension})
    return gltf


HAS_MESHOPTIMIZER = find_spec("meshoptimizer") is not None
needs_meshoptimizer = pytest.mark.skipif(not HAS_MESHOPTIMIZER, reason="meshoptimizer is an extra on this system")


def meshopt_gltf(name="EXT_meshopt_compression", exponential=False):
    import meshoptimizer

    gltf = Gltf()
    gltf.use(name, required=True)
    vertices, indices = BRICK[0].astype("f4"), BRICK[1].astype("u4").ravel()
    # The exponential filter stores a 24-bit mantissa under an 8-bit exponent: here 4 x times 2⁻².
    stored = ((vertices * 4).astype("i4") | (-2 << 24)).view("f4") if exponential else vertices
    streams = [
        (meshoptimizer.encode_vertex_buffer(stored, 8, 12), 8, 12, "ATTRIBUTES"),
        (meshoptimizer.encode_index_buffer(indices, 36, 8), 36, 2, "TRIANGLES"),
    ]
    for data, count, stride, mode in streams:
        gltf.view(bytes(data))
        view = gltf.tree["bufferViews"][-1]
        stream = {**view, "count": count, "byteStride": stride, "mode": mode}
        if exponential and mode == "ATTRIBUTES":
            stream["filter"] = "EXPONENTIAL"
        view.update(buffer=1, byteLength=count * stride, extensions={name: stream})
    primitive = {"attributes": {"POSITION": gltf.accessor(vertices, bufferView=0)}}
    gltf.node("Brick", {**primitive, "indices": gltf.accessor(indices, "u2", bufferView=1)})
    gltf.tree["buffers"] = [
        {"byteLength": len(gltf.binary)},
        {"byteLength": 999, "extensions": {name: {"fallback": True}}},
    ]
    return gltf


def binary_stl(shape=BRICK, header=b"", count=None):
    facets = b"".join(struct.pack("<12fH", 0, 0, 0, *shape[0][each].ravel(), 0) for each in shape[1])
    return header.ljust(80) + struct.pack("<I", len(shape[1]) if count is None else count) + facets


def text_stl(name="Brick", shape=BRICK):
    lines = [f"solid {name}"]
    for triangle in shape[1]:
        points = [f"   vertex {x:e} {y:e} {z:e}" for x, y, z in shape[0][triangle]]
        lines += [" facet normal 0 0 0", "  outer loop", *points, "  endloop", " endfacet"]
    return "\n".join([*lines, f"endsolid {name}", ""])


def obj(vertices=BRICK[0], faces=BRICK[1], head="o Brick", first=1):
    """With `first` None, the indices are negative."""
    first = -len(vertices) if first is None else first
    lines = [head, *(f"v {x} {y} {z}" for x, y, z in vertices)]
    return "\n".join([*lines, *("f " + " ".join(str(index + first) for index in face) for face in faces), ""])


def ply(vertices=BRICK[0], faces=BRICK[1], layout="ascii"):
    """Red vertices in doubles, and faces with a flag after their corners."""
    lines = ["ply", f"format {layout} 1.0", f"element vertex {len(vertices)}"]
    lines += [
        *(f"property double {axis}" for axis in "xyz"),
        *(f"property uchar {c}" for c in ("red", "green", "blue")),
    ]
    lines += [
        f"element face {len(faces)}",
        "property list uchar int vertex_indices",
        "property short flag",
        "end_header",
    ]
    rows = [("3d3B", (*vertex, 255, 0, 0)) for vertex in vertices] + [(f"B{len(f)}ih", (len(f), *f, 7)) for f in faces]
    if layout == "ascii":
        return "\n".join([*lines, *(" ".join(map(str, row)) for _, row in rows), ""]).encode()
    order = "<" if "little" in layout else ">"
    return "\n".join([*lines, ""]).encode() + b"".join(struct.pack(order + codes, *row) for codes, row in rows)


def mesh_object(number=1, attributes='name="Brick"', shape=BRICK):
    vertices = "".join(f'<vertex x="{x}" y="{y}" z="{z}"/>' for x, y, z in shape[0])
    triangles = "".join(f'<triangle v1="{a}" v2="{b}" v3="{c}"/>' for a, b, c in shape[1])
    mesh = f"<mesh><vertices>{vertices}</vertices><triangles>{triangles}</triangles></mesh>"
    return f'<object id="{number}" {attributes}>{mesh}</object>'


def group_object(number, *components):
    return f'<object id="{number}"><components>{"".join(f"<component {c}/>" for c in components)}</components></object>'


def model_xml(resources=None, items=('objectid="1"',), attributes=""):
    space = "http://schemas.microsoft.com/3dmanufacturing"
    spaces = f'xmlns="{space}/core/2015/02" xmlns:p="{space}/production/2015/06" xmlns:b="{space}/beamlattice/2017/02"'
    build = "".join(f"<item {item}/>" for item in items)
    body = f"<resources>{resources or mesh_object()}</resources><build>{build}</build>"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<model {spaces} {attributes}>{body}</model>'


def three_mf(model=None, others=None, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, text in {"3D/3dmodel.model": model or model_xml(), **(others or {})}.items():
            archive.writestr(zipfile.ZipInfo(name), text, compression)
    return data.getvalue()


def rich_gltf():
    """A tire with a texture, lines, a skin, morphs, animations, instances, a second scene and unknown extensions."""
    gltf = Gltf(type="tire", material="abs", own={"list": [], "none": None})
    tree = gltf.tree
    for name in ("ACME_notes", "MSFT_lod", "KHR_animation_pointer", "EXT_mesh_gpu_instancing", "KHR_lights_punctual"):
        gltf.use(name)
    spare = gltf.node("Spare", gltf.primitive(box((0, 0, 0), (0.7, 0.7, 0.7)), look="Steel"))
    lines = {"attributes": {"POSITION": gltf.accessor([(0, 0, 0), (1, 1, 1)])}, "mode": 1}
    painted = gltf.node("Painted", gltf.textured({"bufferView": gltf.view(png()), "mimeType": "image/png"}), lines)
    joint = gltf.node("Joint", translation=[0, 1, 0], extensions={"KHR_lights_punctual": {"light": 0}})
    skinned = gltf.primitive(targets=[{"POSITION": gltf.accessor(BRICK[0] / 8)}])
    skinned["attributes"] |= {
        "JOINTS_0": gltf.accessor([[0] * 4] * 8, "u1"),
        "WEIGHTS_0": gltf.accessor([[1, 0, 0, 0]] * 8),
    }
    skin = gltf.add("skins", {"joints": [joint], "skeleton": joint})
    morphed = gltf.node("Skinned", skinned, skin=skin, translation=[0, 1, 0])
    instancing = {"attributes": {"TRANSLATION": gltf.accessor([(10, 0, 0), (20, 0, 0)])}}
    gltf.node("Twins", gltf.primitive(), parent=painted, extensions={"EXT_mesh_gpu_instancing": instancing})
    far = gltf.add("nodes", {"name": "Far", "mesh": gltf.add("meshes", {"primitives": [gltf.primitive()]})})
    tree["nodes"][painted]["extensions"] = {"MSFT_lod": {"ids": [far]}}
    tree["scenes"].append({"name": "Other", "nodes": [spare, joint]})
    times = gltf.accessor([0, 1])
    moves = {"input": times, "output": gltf.accessor([(0, 1, 0), (0, 2, 0)])}
    pointer = {"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": f"/nodes/{painted}/scale"}}}
    targets = [{"node": spare, "path": "translation"}, {"node": joint, "path": "translation"}, pointer]
    channels = [
        {"sampler": k, "target": target} for k, target in enumerate([*targets, {"node": morphed, "path": "weights"}])
    ]
    gltf.add(
        "animations",
        {"channels": channels, "samplers": [moves, moves, moves, {"input": times, "output": gltf.accessor([0, 1])}]},
    )
    notes = {"node": joint, "text": gltf.view(b"keep these bytes"), "empty": {}, "none": None}
    tree["extensions"] = {"ACME_notes": notes, "KHR_lights_punctual": {"lights": [{"type": "point"}]}}
    return gltf


def valid_files():
    """One or more of each kind, by file name."""
    vertices, faces = prism_faces(L_OUTLINE)
    nested = model_xml(
        mesh_object() + group_object(2, 'objectid="1" transform="1 0 0 0 1 0 0 0 1 5 0 0"'), ['objectid="2"']
    )
    return {
        "rich.glb": rich_gltf().glb(),
        "rich.gltf": rich_gltf().text().encode(),
        "draco.glb": draco_gltf().glb(),
        **({"meshopt.glb": meshopt_gltf().glb()} if HAS_MESHOPTIMIZER else {}),
        "binary.stl": binary_stl(),
        "text.stl": (text_stl() + text_stl("Other")).encode(),
        "prism.obj": (
            obj(vertices, faces) + "g Lid\nusemtl steel\nvt 0 1\nvn 0 0 1\nf -1/1/1 -2/1/1 -3/1/1\n"
        ).encode(),
        "text.ply": ply(vertices, faces),
        "binary.ply": ply(vertices, faces, "binary_little_endian"),
        "nested.3mf": three_mf(nested, compression=zipfile.ZIP_STORED),
    }
