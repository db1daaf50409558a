"""Turns a document's images into ones that the game takes: PNG for other kinds, and smaller if asked."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO

from bake.formats.common.document import GltfDocument
from bake.formats.gltf import extensions
from bake.formats.gltf.images import open_image, read_header
from bake.game.limits import IMAGE_TYPES, KEPT_IMAGE_EDGE_PX
from bake.game.track_rules import MOST_LARGE_TEXTURES, SMALL_TEXTURE_PX
from bake.support import progress
from bake.support.errors import phrase

MOST_DECODED_PIXELS = 16_384**2
JPEG_QUALITY = 92
_OTHER_IMAGE_EXTENSIONS = ("EXT_texture_webp", "EXT_texture_avif", "MSFT_texture_dds")


def use_plain_sources(document: GltfDocument) -> None:
    """Points each texture at its image directly. One that has a PNG or JPEG to fall back on keeps that."""
    for texture in document.table("textures"):
        for name in _OTHER_IMAGE_EXTENSIONS:
            if "source" in (extension := texture.get("extensions", {}).pop(name, {})):
                texture.setdefault("source", extension["source"])
        if texture.get("extensions") == {}:
            del texture["extensions"]
    extensions.undeclare(document.tree, *_OTHER_IMAGE_EXTENSIONS)


def longest_allowed_edge_px(document: GltfDocument) -> int:
    is_crowded_track = document.tree["extras"].get("type") == "track" and (
        len(document.table("images")) > MOST_LARGE_TEXTURES
    )
    return SMALL_TEXTURE_PX if is_crowded_track else KEPT_IMAGE_EDGE_PX


def oversized_count(document: GltfDocument) -> int:
    """Counts the images that shrinking would change. KTX2 cannot be decoded here."""
    headers = (read_header(document.views[image["bufferView"]]) for image in document.table("images"))
    limit_px = longest_allowed_edge_px(document)
    return sum(each.media_type != "image/ktx2" and max(each.width_px, each.height_px) > limit_px for each in headers)


def convert_images(document: GltfDocument, *, shrink: bool) -> None:
    """An image that cannot be decoded stays as it is, for pre-flight to name."""
    images = document.table("images")
    for done, image in enumerate(images):
        progress.report(phrase("Converting textures"), done / len(images))
        data = document.views[image["bufferView"]]
        media_type, width_px, height_px = read_header(data)
        edge_px = max(width_px, height_px)
        wanted_px = min(edge_px, longest_allowed_edge_px(document)) if shrink else edge_px
        is_wanted = media_type in IMAGE_TYPES and wanted_px == edge_px
        if not is_wanted and media_type not in (None, "image/ktx2") and width_px * height_px <= MOST_DECODED_PIXELS:
            with suppress(OSError, ValueError):
                document.views[image["bufferView"]] = _encode_image(bytes(data), wanted_px)
        if media_type:
            image["mimeType"] = read_header(document.views[image["bufferView"]]).media_type


@lru_cache(maxsize=4)
def _encode_image(data: bytes, edge_px: int) -> bytes:
    file = BytesIO()
    with open_image(data) as image:
        is_jpeg = image.format == "JPEG"
        pixels = image.convert("RGBA" if image.has_transparency_data else "RGB")
    pixels.thumbnail((edge_px, edge_px))
    pixels.save(file, "JPEG" if is_jpeg else "PNG", quality=JPEG_QUALITY)
    return file.getvalue()
