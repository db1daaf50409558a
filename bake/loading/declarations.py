"""Reads an author's declarations from a file's root, scene and nodes, and resolves each node's material."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bake.files.json_text import Json, dump_json, parse_json
from bake.files.limits import Refusal
from bake.formats.common.document import document_of, own_extras
from bake.formats.common.reading import FileContents
from bake.loading.looks import look_names, matched_looks, weighed_material
from bake.loading.own_names import read_own_names
from bake.model.findings import Finding
from bake.model.manifest import MANIFEST_VERSION
from bake.model.material_names import spelled_material
from bake.model.materials import MAGNET_STRENGTH_KEY, material_id
from bake.model.source import Node, Source
from bake.support.errors import phrase
from bake.support.typed_values import meant_keyword, meant_number

VERSION_KEY = "open4wd_version"
EDITOR_MARK = "open4wd_editor"

# A declaration's JSON shape: `float` is any number, a list holds the shape of its items, a dict that of its fields.
_ACTUATOR = {
    "pivot_node": str,
    "rotation_axis": [float],
    "weapon_max_angle_deg": float,
    "motion_curve": str,
    "speed_weight": float,
    "phase_offset_deg": float,
    "mesh_node": str,
    "chain": [str],
}
COMMON_SHAPES: Json = {"type": str, "material": str, "materials": [{"mesh_node": str, "material": str}]}
DECLARED_BY_TYPE: dict[str, Json] = {
    "motor": {"torque_ratio": float},
    "battery": {"configured_output_w": float},
    "chip": {"skill_slots": [{"skill": str, "allocation_pct": float}]},
    "weapon": {
        "passive": bool,
        "weapon_mechanism": str,
        "weapon_main_mesh_node": str,
        "weapon_actuators": [_ACTUATOR],
        "projectile_independent_durability": bool,
    },
    "track": {"physics": {}, "track": {}, "weather": {}, "collision": {}},
}
DECLARATION_SHAPES: Json = {
    **COMMON_SHAPES,
    **{key: shape for shapes in DECLARED_BY_TYPE.values() for key, shape in shapes.items()},
    MAGNET_STRENGTH_KEY: float,
    EDITOR_MARK: object,
}
_WRONG_TYPE = {
    str: phrase("The declaration {place} must be text, not {value:.60}"),
    float: phrase("The declaration {place} must be a number, not {value:.60}"),
    bool: phrase("The declaration {place} must be true or false, not {value:.60}"),
    list: phrase("The declaration {place} must be a list, not {value:.60}"),
    dict: phrase("The declaration {place} must be an object, not {value:.60}"),
}


def is_derived(key: str) -> bool:
    """Tells whether baking writes this root extra."""
    return key == VERSION_KEY or key.startswith(("auto_", "physics_manifest"))


def file_extras(source: Source) -> Json:
    """Returns the part-level extras as the file has them: the root's, then the scene's declarations."""
    document = document_of(source)
    extras = {key: value for key, value in own_extras(document.tree).items() if not is_derived(key)}
    for key, value in own_extras(document.scene).items():
        if key in DECLARATION_SHAPES and extras.get(key) is None:
            extras[key] = _from_blender(value, DECLARATION_SHAPES[key])
    return extras


def _from_blender(value: Any, shape: Any) -> Any:
    """Converts a Blender property back: a number, list or object from text, and a boolean from 0 or 1."""
    if shape is float:
        return meant_number(value)
    if shape is bool and type(value) is int and value in (0, 1):
        return bool(value)
    if isinstance(shape, list | dict) and isinstance(value, str) and len(value) < 1_000_000:
        import ast

        with suppress(Refusal):
            return parse_json(value.encode())
        with suppress(Refusal, ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            return parse_json(dump_json(ast.literal_eval(value.strip())))
    return value


def _check_shape(value: Any, shape: Any, place: str) -> None:
    kind = shape if isinstance(shape, type) else type(shape)
    found = float if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 1e300 else type(value)
    if found is not kind:
        remedy = phrase("Correct it in the file's extras, or in Blender's custom properties")
        raise Refusal(_WRONG_TYPE[kind], remedy, place=place, value=json.dumps(value, ensure_ascii=False))
    if isinstance(shape, list):
        for index, item in enumerate(value):
            _check_shape(item, shape[0], f"{place}[{index}]")
    elif isinstance(shape, dict):
        for key, inner in shape.items():
            if value.get(key) is not None:
                _check_shape(value[key], inner, f"{place}.{key}".lstrip("."))


def check_declarations(extras: Json) -> None:
    """Refuses a declaration of the wrong JSON type. Another type's keys are the author's own, and may hold anything."""
    _check_shape(extras, {**COMMON_SHAPES, **DECLARED_BY_TYPE.get(str(extras.get("type")), {})}, "")


def with_declarations(reading: FileContents, overrides: Mapping[str, str], assign: Mapping[str, str]) -> Source:
    """Gives the source its part-level extras, and each node its material where anything names one."""
    source = reading.source
    extras = {**file_extras(source), **overrides}
    if isinstance(extras.get("type"), str):
        extras["type"] = meant_keyword(extras["type"])
    check_declarations(extras)
    root = own_extras(document_of(source).tree)
    is_baked = root.get(VERSION_KEY) == MANIFEST_VERSION
    spelled = material_id if is_baked else spelled_material  # the game knows no other spellings
    if extras.get("material"):
        extras["material"] = spelled(extras["material"])
    listed = {entry.get("mesh_node"): entry.get("material") for entry in extras.pop("materials", None) or ()}
    source = replace(source, extras=extras)
    if not (is_baked or root.get("material")) and any(map(look_names, source.mesh_nodes)):
        source = replace(source, looks=matched_looks(source, read_own_names()))

    def material_of(node: Node, file_name: str | None) -> str | None:
        named = assign.get(node.name) or listed.get(node.name) or listed.get(file_name or node.name)
        named = named or _own_material(node) or entity_material(source, node, extras.get("type"))
        if named:
            return spelled(named)
        return weighed_material(source, node) if source.looks else None

    nodes = tuple(
        node if node.mesh is None else replace(node, material=material_of(node, file_name))
        for node, file_name in zip(source.nodes, reading.file_names, strict=True)
    )
    notes = [
        Finding("warning", "material-entry-unused", values={"name": str(name)})
        for name in listed
        if name not in source.index_of
    ]
    notes += _overruled_materials(source, listed, assign)
    marked = {**own_extras(document_of(source).scene), **root}
    if marked.get(VERSION_KEY, MANIFEST_VERSION) != MANIFEST_VERSION:
        version = json.dumps(marked[VERSION_KEY], ensure_ascii=False)[:40]
        notes.append(Finding("warning", "other-version", values={"version": version, "current": MANIFEST_VERSION}))
    if "material" in overrides and not any(node.mesh and node.material in (None, extras["material"]) for node in nodes):
        notes.append(Finding("info", "part-material-unused", values={"name": extras["material"]}))
    return replace(source, nodes=nodes, notes=(*source.notes, *notes))


def _overruled_materials(source: Source, listed: Json, assign: Mapping[str, str]) -> Iterator[Finding]:
    """An export comes back from Blender with its list, which wins over a property that was set there."""
    for node in source.mesh_nodes:
        own = node.extras.get("material")
        entry = listed.get(node.name)
        if own and entry and node.name not in assign and spelled_material(str(own)) != spelled_material(entry):
            yield Finding("warning", "material-overruled", node.name, {"own": str(own), "listed": entry})


def _own_material(node: Node) -> str | None:
    material: str | None = node.extras.get("material")
    if material is not None:
        _check_shape(material, str, f"{node.name}.material")
    return material


def entity_material(source: Source, node: Node, asset_type: str | None) -> str | None:
    """Returns the material of the nearest track entity above `node`."""
    while asset_type == "track" and node.parent is not None:
        node = source.node(node.parent)
        if "entity_type" in node.extras and (material := _own_material(node)):
            return material
    return None
