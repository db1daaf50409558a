"""From the names of a model's looks (its glTF, MTL, 3MF or COLLADA materials) to the game's materials, and back."""

from collections.abc import Mapping

from bake.files.json_text import copy_json
from bake.formats.common.document import GltfDocument
from bake.formats.gltf.looks import plain_material
from bake.formats.gltf.meshes import TRIANGLES
from bake.loading.own_names import ONLY_A_COLOUR
from bake.model.material_names import add_material_label, exact_material, is_labelled, matched_material, name_key
from bake.model.materials import MATERIALS
from bake.model.source import Node, Source


def look_names(node: Node) -> list[str]:
    primitives = node.mesh.primitives if node.mesh else ()
    return list(dict.fromkeys(each.look_name for each in primitives if each.look_name))


def matched_looks(source: Source, own_names: Mapping[str, str]) -> dict[str, str | None]:
    """Matches each look to a material or None. The user's own names come after the ids, and before other spellings."""
    own = {name_key(name): material for name, material in own_names.items()}
    names = dict.fromkeys(name for node in source.mesh_nodes for name in look_names(node))
    return {name: exact_material(name) or own.get(name_key(name)) or matched_material(name) for name in names}


def look_material(source: Source, name: str | None) -> str | None:
    """Returns the material that a look stands for. A part's paint called "Sand" is only a colour."""
    material = source.looks.get(name or "") or matched_material(name or "")
    return material if material in MATERIALS and MATERIALS[material].is_allowed_in(source.type or "") else None


def look_materials(source: Source, node: Node) -> list[str]:
    return list(dict.fromkeys(filter(None, (look_material(source, name) for name in look_names(node)))))


def weighed_material(source: Source, node: Node) -> str | None:
    """Returns the first material that the node's looks stand for, which is its own if it goes by them."""
    return next(iter(look_materials(source, node)), None)


def goes_by_looks(source: Source, node: Node) -> bool:
    """Tells whether the node has the material that the names of its looks give it, and not one that was declared."""
    if not any(name in source.looks for name in look_names(node)):
        return False
    return node.material == weighed_material(source, node) and not node.extras.get("material")


def unmatched_looks(source: Source, node: Node) -> list[str]:
    names = look_names(node) if goes_by_looks(source, node) else []
    return [name for name in names if not look_material(source, name) and source.looks.get(name) != ONLY_A_COLOUR]


def label_looks(document: GltfDocument, materials: Mapping[str, str | None], *, only_renew: bool = False) -> None:
    """Names each node's looks after its material, by which it survives a program that drops all extras.

    `materials` is by node name. A mesh or a look that serves several materials is copied for each. With
    `only_renew`, just the labels of an earlier export are brought up to date.
    """
    first_names = [str(each.get("name") or "") for each in document.table("materials")]
    if only_renew and not any(map(is_labelled, first_names)):
        return
    meshes = _Copies(document, "meshes")
    looks = _Copies(document, "materials")
    unpainted: dict[str, int] = {}
    for node in document.table("nodes"):
        material = materials.get(node["name"]) or ""
        if "mesh" not in node or material not in MATERIALS:
            continue
        node["mesh"], is_new = meshes.index_for(node["mesh"], material)
        if not is_new:
            continue
        primitives = document.table("meshes")[node["mesh"]]["primitives"]
        faces = [each for each in primitives if each.get("mode", TRIANGLES) >= TRIANGLES]
        names = [first_names[each["material"]] if "material" in each else "" for each in faces]
        is_told = next(filter(None, map(matched_material, names)), None) == material
        stays = is_told or (only_renew and not any(map(is_labelled, names)))
        for primitive, name in zip(faces, names, strict=True):
            if "material" in primitive:
                wanted = name if stays else add_material_label(name, material)
                primitive["material"], _ = looks.index_for(primitive["material"], wanted)
                if wanted:
                    document.table("materials")[primitive["material"]]["name"] = wanted
            elif not stays:
                if material not in unpainted:
                    unpainted[material] = document.add(
                        "materials", plain_material(add_material_label(None, material), None)
                    )
                primitive["material"] = unpainted[material]


class _Copies:
    """Gives an entry of a table to its first purpose, and a copy of it as it was to each other one."""

    def __init__(self, document: GltfDocument, table: str) -> None:
        self._document = document
        self._table = table
        self._originals = [copy_json(each) for each in document.table(table)]
        self._given: dict[int, dict[str, int]] = {}

    def index_for(self, index: int, purpose: str) -> tuple[int, bool]:
        """Returns the entry's index for `purpose`, and whether that is its first use."""
        given = self._given.setdefault(index, {})
        if purpose in given:
            return given[purpose], False
        given[purpose] = self._document.add(self._table, copy_json(self._originals[index])) if given else index
        return given[purpose], True
