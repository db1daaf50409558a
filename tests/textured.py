"""Models with a texture, as an exporter writes them."""

import io

import numpy as np
from PIL import Image

from bake.formats.common.document import GltfDocument, PrimitiveOrigin
from bake.model.source import Mesh, Node, Primitive

# Red and green above blue and white.
QUARTERS = np.array([[(255, 0, 0, 255), (0, 255, 0, 255)], [(0, 0, 255, 255), (255, 255, 255, 255)]], np.uint8)


def textured_node(name, shape, pixels, uvs, use=None, **material):
    """`use` adds to the material's baseColorTexture. `pixels` may be an image file's bytes."""
    file = io.BytesIO(pixels if isinstance(pixels, bytes) else b"")
    if not isinstance(pixels, bytes):
        Image.fromarray(pixels).save(file, "PNG")
    document = GltfDocument({})
    image = document.add("images", {"mimeType": "image/png", "bufferView": document.add_view(file.getvalue())})
    texture = {"index": document.add("textures", {"source": image}), **(use or {})}
    entry = {"name": "Livery", "pbrMetallicRoughness": {"baseColorTexture": texture}, **material}
    origin = PrimitiveOrigin(document, {"material": document.add("materials", entry)})
    vertices, triangles = shape
    attributes = {"TEXCOORD_0": np.asarray(uvs, np.float32)}
    primitive = Primitive(np.float32(vertices), np.int32(triangles), "Livery", None, attributes, origin)
    return Node(name, Mesh((primitive,)))
