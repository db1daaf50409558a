"""The glTF material of a look that has only a name and a colour."""

from bake.formats.common.json_text import Json

_ROUGHNESS = 0.6


def plain_material(name: str | None, colour: tuple[float, float, float, float] | None) -> Json:
    surface: Json = {} if colour is None else {"baseColorFactor": [float(value) for value in colour]}
    material: Json = {} if name is None else {"name": name}
    material["pbrMetallicRoughness"] = {**surface, "metallicFactor": 0.0, "roughnessFactor": _ROUGHNESS}
    if colour is not None and colour[3] < 1:
        material["alphaMode"] = "BLEND"
    return material
