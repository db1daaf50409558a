"""Misspelt declarations. Extras also hold the keys of other programs, so only a near miss is pointed out."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from bake.files.typed_json import MOST_KEY_WARNINGS
from bake.formats.common.document import document_of, own_extras
from bake.loading.declarations import COMMON_SHAPES, DECLARATION_SHAPES, DECLARED_BY_TYPE, file_extras
from bake.model.findings import Finding
from bake.model.materials import MAGNET_STRENGTH_KEY
from bake.model.source import Source
from bake.support.keys import misspelt_key

# Shaped as in `DECLARED_BY_TYPE`. The weather has a rule of its own, which names every unknown key.
_TRACK_SECTIONS = {
    "physics": dict.fromkeys(("gravity_direction", "gravity_strength_m_s2")),
    "track": {"route": [dict.fromkeys(("name", "width_m"))], **dict.fromkeys(("type", "lap_mode", "checkpoints"))},
    "collision": {"ground_cell_m": None},
}
_PART_NODE = dict.fromkeys(("material", MAGNET_STRENGTH_KEY))
_TRACK_NODE = _PART_NODE | dict.fromkeys(("entity_type", "physics", "destructible", "open4wd_full_size"))


def _slips(value: Any, shape: Any, place: str, node: str | None) -> Iterator[Finding]:
    if isinstance(shape, list) and isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _slips(item, shape[0], f"{place.removesuffix('.')}[{index}].", node)
    elif isinstance(shape, dict) and isinstance(value, Mapping):
        for key, inner in value.items():
            if key in shape:
                yield from _slips(inner, shape[key], f"{place}{key}.", node)
            elif key not in DECLARATION_SHAPES:
                meant = misspelt_key(key, tuple(shape))
                if meant and value.get(meant) is None:
                    yield Finding("warning", "declaration-unknown", node, {"field": place + key, "nearest": meant})


def _all_slips(source: Source) -> Iterator[Finding]:
    is_track = source.type == "track"
    shape = COMMON_SHAPES | DECLARED_BY_TYPE.get(str(source.type), {}) | (_TRACK_SECTIONS if is_track else {})
    # The source keeps neither a scene's unknown properties nor the list of materials.
    declared = {**own_extras(document_of(source).scene), **file_extras(source), **source.extras}
    yield from _slips(declared, shape, "", None)
    for node in source.nodes:
        if node.extras and node.in_scene:
            yield from _slips(node.extras, _TRACK_NODE if is_track else _PART_NODE, f"{node.name}: ", node.name)


def spelling_findings(source: Source) -> list[Finding]:
    return list(islice(_all_slips(source), MOST_KEY_WARNINGS))
