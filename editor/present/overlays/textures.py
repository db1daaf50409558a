"""A primitive's base-colour texture, decoded for the view."""

import hashlib
import math
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from bake.files.json_text import Json
from bake.formats.common.document import GltfDocument, PrimitiveOrigin
from bake.formats.gltf.images import open_image, read_header
from bake.formats.gltf.looks import material_of
from bake.geometry.types import Singles
from bake.model.source import Primitive
from viewport.texture import Alpha, Texture, Wrap

LONGEST_DRAWN_EDGE_PX = 2048
LONGEST_DECODED_EDGE_PX = 8192
MOST_TEXELS_IN_A_FILE = 16 * LONGEST_DRAWN_EDGE_PX**2
LEAST_BLENDED_SHARE = 0.1  # with fewer half-clear texels it is a decal, and a cutout needs no sorting
_WRAPS: dict[object, Wrap] = {33071: "clamp", 33648: "mirror"}
_NEAREST = 9728
_MALFORMED = (AttributeError, LookupError, TypeError, ValueError, OverflowError)

# Keyed by content, so that a re-export with the same image decodes and uploads nothing.
_decoded: WeakValueDictionary[tuple[object, ...], Texture] = WeakValueDictionary()


def texture_of(primitive: Primitive) -> tuple[Texture, Singles] | None:
    """Returns a primitive's texture and each vertex's place on it, or None if it has none that can be drawn."""
    material = material_of(primitive)
    if material is None or not isinstance(primitive.origin, PrimitiveOrigin):
        return None
    try:
        older = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness", {})
        use = material.get("pbrMetallicRoughness", {}).get("baseColorTexture") or older["diffuseTexture"]
        uvs = _uvs(primitive, use)
        texture = _texture(primitive.origin.document, use["index"], material)
    except _MALFORMED:  # looks never decide whether a model opens
        return None
    return (texture, uvs) if texture else None


def _uvs(primitive: Primitive, use: Json) -> Singles:
    change = use.get("extensions", {}).get("KHR_texture_transform", {})
    given = primitive.attributes[f"TEXCOORD_{change.get('texCoord', use.get('texCoord', 0))}"]
    angle = change.get("rotation", 0)
    turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    scaled = given.reshape(len(primitive.positions), 2) * np.array(change.get("scale", (1, 1)), float)
    uvs = scaled @ turn + np.array(change.get("offset", (0, 0)), float)
    return np.asarray(np.nan_to_num(uvs).clip(-1e6, 1e6), np.float32)


def _texture(document: GltfDocument, index: int, material: Json) -> Texture | None:
    entry = document.table("textures")[index]
    sampler = document.table("samplers")[entry["sampler"]] if "sampler" in entry else {}
    wraps = _WRAPS.get(sampler.get("wrapS"), "repeat"), _WRAPS.get(sampler.get("wrapT"), "repeat")
    is_blocky = sampler.get("magFilter") == _NEAREST
    mode = str(material.get("alphaMode"))
    cutoff = float(material.get("alphaCutoff", 0.5))
    images = document.table("images")
    edge_px = min(LONGEST_DRAWN_EDGE_PX, math.isqrt(MOST_TEXELS_IN_A_FILE // max(len(images), 1)))
    for holder in (entry, *entry.get("extensions", {}).values()):  # WebP and AVIF are named in an extension
        if "source" not in holder:
            continue
        data = document.views[images[holder["source"]]["bufferView"]]
        key = hashlib.sha256(data).digest(), wraps, is_blocky, mode, cutoff, edge_px
        if known := _decoded.get(key):
            return known
        if (pixels := _pixels(bytes(data), edge_px, mode in ("MASK", "BLEND"))) is not None:
            made = Texture.of(pixels, alpha=_settle_alpha(pixels, mode, cutoff), wraps=wraps, is_blocky=is_blocky)
            _decoded[key] = made
            return made
    return None


def _pixels(data: bytes, edge_px: int, keeps_alpha: bool) -> Any:
    header = read_header(data)
    if not 0 < max(header.width_px, header.height_px) <= LONGEST_DECODED_EDGE_PX:
        return None
    try:
        image = open_image(data)
        if image.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
            image = image.point(lambda value: value / 256)
        image = image.convert("RGBA" if keeps_alpha else "RGB")
    except Exception:  # KTX2, or a damaged image; Pillow's errors share no base
        return None
    image.thumbnail((edge_px, edge_px))
    return np.array(image.convert("RGBA"))


def _settle_alpha(pixels: Any, mode: str, cutoff: float) -> Alpha:
    """Says how the opacity is drawn, and applies a mask's cutoff to it."""
    opacity = pixels[..., 3]
    if mode == "MASK":
        opacity[:] = np.where(opacity >= cutoff * 255, 255, 0)
    if opacity.min() == 255:
        return "opaque"
    return "blend" if ((opacity > 8) & (opacity < 247)).mean() > LEAST_BLENDED_SHARE else "cutout"
