"""The places in a part's extras that name a node."""

from collections.abc import Collection, Mapping
from dataclasses import replace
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
    if (design := design_of(source)) and (layers := [each for each in design.layers if each.node in new_names]):
        for layer in layers:
            design = design.with_layer(layer.key, node=new_names[layer.node])
        changed[DESIGN_KEY] = design_to_json(design)
    return source.with_extras(**changed)


def without_design_of(source: Source, names: Collection[str]) -> Source:
    """Drops the wheel design if it made one of these nodes, so that no slider can overwrite what is done to them."""
    design = design_of(source)
    if design is None or not any(design.layer(key).node in names for key in design.layer_keys):
        return source
    return replace(source, extras={key: value for key, value in source.extras.items() if key != DESIGN_KEY})
