"""Looks as glTF materials."""

from bake.files.json_text import Json
from bake.formats.common.document import PrimitiveOrigin
from bake.model.source import Primitive

_ROUGHNESS = 0.6


def plain_material(name: str | None, colour: tuple[float, float, float, float] | None) -> Json:
    surface: Json = {} if colour is None else {"baseColorFactor": [float(value) for value in colour]}
    material: Json = {} if name is None else {"name": name}
    material["pbrMetallicRoughness"] = {**surface, "metallicFactor": 0.0, "roughnessFactor": _ROUGHNESS}
    if colour is not None and colour[3] < 1:
        material["alphaMode"] = "BLEND"
    return material


def material_of(primitive: Primitive) -> Json | None:
    """Returns the glTF material that the primitive was read with."""
    origin = primitive.origin
    if not isinstance(origin, PrimitiveOrigin) or "material" not in origin.entry:
        return None
    material: Json = origin.document.table("materials")[origin.entry["material"]]
    return material


def base_colour(material: Json) -> tuple[float, float, float, float] | None:
    factor = material.get("pbrMetallicRoughness", {}).get("baseColorFactor")
    if type(factor) is not list or len(factor) != 4 or not all(type(value) in (int, float) for value in factor):
        return None
    red, green, blue, alpha = (float(min(max(value, 0), 1)) for value in factor)
    return red, green, blue, alpha


def is_repainted(primitive: Primitive) -> bool:
    """Tells whether a primitive's colour is no longer the one that it was read with."""
    return primitive.colour is not None and primitive.colour != base_colour(material_of(primitive) or {})
