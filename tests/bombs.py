"""Files past the limits on input, for the tests and the benchmark of refusing them."""

import struct
import zipfile

from tests import model_files as files
from tests.model_files import Gltf, changed, group_object, mesh_object, model_xml, three_mf
from tests.shapes import pack_glb


def bombs():
    """Small files that claim to be huge, and a word of each refusal."""
    instanced = Gltf()
    many = instanced.add("accessors", {"componentType": 5126, "type": "VEC3", "count": 250_001})
    instanced.with_brick(extensions={"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": many}}})
    sparse = changed("accessors.0", {"componentType": 5126, "type": "VEC3", "count": 2**31})
    shared = changed("accessors.1", {"componentType": 5125, "type": "SCALAR", "count": 3_000_003})
    shared.node("Twice", mesh=0)
    shared.node("Thrice", mesh=0)
    draco = files.draco_gltf(preserve_order=True)
    draco.binary = draco.binary[:11] + b"\xff\xff\xff\x7f" + draco.binary[15:]  # the stream's own count of faces
    meshopt = Gltf().with_brick()
    stream = {"buffer": 0, "byteLength": 8, "count": 2**27, "byteStride": 64, "mode": "ATTRIBUTES"}
    meshopt.tree["bufferViews"][0]["extensions"] = {"EXT_meshopt_compression": stream}
    overlapping = Gltf().with_brick()
    overlapping.view(bytes(1 << 20))
    overlapping.tree["bufferViews"] += overlapping.tree["bufferViews"][-1:] * 3000
    doubling = mesh_object(0) + "".join(group_object(k + 1, *[f'objectid="{k}"'] * 2) for k in range(60))
    zipped = bytearray(three_mf())
    struct.pack_into("<I", zipped, zipped.rindex(b"PK\x01\x02") + 24, 400 << 20)
    return {
        "instances.glb": (instanced.glb(), "3,000,000"),
        "sparse.glb": (sparse.glb(), "too large"),
        "shared.glb": (shared.glb(), "3,000,000"),
        "draco.glb": (draco.glb(), "3,000,000"),
        "meshopt.glb": (meshopt.glb(), "too large"),
        "views.glb": (overlapping.glb(), "too large"),
        "nodes.glb": (pack_glb({"asset": {"version": "2.0"}, "nodes": [{}] * 100_001}), "100,000"),
        "lists.gltf": (b'{"asset": {}, "extras": [' + b"[]," * 4_000_000 + b"0]}", "4,000,000"),
        "count.stl": (files.binary_stl(count=2**32 - 1), "3,000,000"),
        "count.ply": (files.ply().replace(b"face 12", b"face 4000000000"), "3,000,000"),
        "polygon.ply": (files.ply(faces=[[0, 1, 2] * 1_000_001]), "3,000,000"),
        "polygon.obj": ((files.obj() + "f" + " 1 2 3" * 1_000_001).encode(), "3,000,000"),
        "doubling.3mf": (three_mf(model_xml(doubling, ['objectid="60"'])), "100,000"),
        "zip.3mf": (bytes(zipped), "too large"),
        "bzip.3mf": (three_mf(compression=zipfile.ZIP_BZIP2), "damaged"),
    }
