"""The places in a part's extras that name a node."""

from collections.abc import Mapping
from typing import Any

from bake.generators.wheel_design import DESIGN_KEY, design_of, design_to_json
from bake.model.source import Source

_ACTUATOR_KEYS = ("pivot_node", "mesh_node", "chain")


def _followed(value: Any, new_names: Mapping[str, str]) -> Any:
    if isinstance(value, list):
        return [_followed(each, new_names) for each in value]
    if isinstance(value, dict):
        return {key: _followed(each, new_names) if key in _ACTUATOR_KEYS else each for key, each in value.items()}
    return new_names.get(value, value) if isinstance(value, str) else value


def with_references_renamed(source: Source, new_names: Mapping[str, str]) -> Source:
    keys = [key for key in ("weapon_main_mesh_node", "weapon_actuators") if key in source.extras]
    changed = {key: _followed(source.extras[key], new_names) for key in keys}
    # A layer that is joined to another node is gone, and does not become that node.
    renamed = {old for old, new in new_names.items() if new not in source.index_of}
    if (design := design_of(source)) and (layers := [each for each in design.layers if each.node in renamed]):
        for layer in layers:
            design = design.with_layer(layer.key, node=new_names[layer.node])
        changed[DESIGN_KEY] = design_to_json(design)
    return source.with_extras(**changed)
