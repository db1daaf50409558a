"""Any change to a manifest shows in the diff, in words that differ."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bake
from bake.assets.compare import compare
from bake.loading.builtins import ids_of
from bake.model.materials import PART_TYPES
from editor.present.words.differences import difference_row

REFERENCES = [*(ids_of(kind)[1] for kind in PART_TYPES), "builtin:weapon-03", "builtin:track-02"]
GONE = object()


@cache
def baked(reference):
    return bake.derive(bake.load(reference))


def members(value):
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value) if each.name != "source_node_index"}
    if isinstance(value, Mapping):
        return dict(value)
    return dict(enumerate(value)) if isinstance(value, tuple) else {}


def with_member(value, key, member):
    if is_dataclass(value):
        return replace(value, **{key: member})
    kept = {name: each for name, each in {**members(value), key: member}.items() if each is not GONE}
    return kept if isinstance(value, Mapping) else tuple(kept.values())


def changed(value, choose, step):
    """Changes one leaf, or takes one record out of a list."""
    if inner := members(value):
        key = choose(list(inner))
        is_dropped = not is_dataclass(value) and is_dataclass(inner[key]) and choose([False, False, True])
        return with_member(value, key, GONE if is_dropped else changed(inner[key], choose, step))
    if isinstance(value, bool):
        return not value
    if isinstance(value, float):
        return value + step * max(abs(value), 1e-2)
    if isinstance(value, str):
        return f"x{value}"
    return value + 1 if isinstance(value, int) else "x"


def rows_between(result, manifest):
    return [difference_row(each) for each in compare(result, replace(result, manifest=manifest))]


@pytest.mark.parametrize("reference", REFERENCES)
@settings(max_examples=40, deadline=None, derandomize=True)
@given(data=st.data(), step=st.sampled_from([1e-6, -0.01, 2.0]))
def test_any_change_to_a_manifest_shows(reference, data, step):
    result = baked(reference)
    manifest = changed(result.manifest, lambda options: data.draw(st.sampled_from(options)), step)
    assert any(row.before != row.after or row.change for row in rows_between(result, manifest))


def test_a_change_of_magnet_is_named_as_one():
    result = baked("builtin:track-02")
    track = result.manifest
    first, *others = track.magnets
    stronger = replace(track, magnets=(replace(first, strength_n=3.0), *others))
    assert rows_between(result, stronger) == [("MagnetStrip_1", "Magnet · Strength", "1.50 N", "3.00 N", "+1.50 N")]
    assert [row.figure for row in rows_between(result, replace(track, magnets=tuple(others)))] == ["Magnet · Removed"]


def test_the_order_of_a_route_counts():
    result = baked("builtin:track-02")
    route = replace(result.manifest.route, points=result.manifest.route.points[::-1])
    assert [row.figure for row in rows_between(result, replace(result.manifest, route=route))] == [
        "Route · Route point"
    ]
