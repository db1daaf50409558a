"""Budgets: a team's own limits for each type of asset."""

from collections.abc import Iterable, Iterator, Mapping

from bake.deriving import BakeResult
from bake.files.disk import AnyPath
from bake.files.typed_json import read_typed_json, wrong_value
from bake.loading.load import ASSET_TYPES
from bake.model.findings import Finding
from bake.part.figures import colliders, size_m
from bake.part.result import PartResult
from bake.support.errors import FileError, phrase
from bake.support.keys import is_remark, refuse_unknown_keys
from bake.support.typed_values import meant_number

BUDGETS_FORMAT = 1
TRACK_LIMITS = ("max_colliders", "max_triangles", "min_size_mm", "max_size_mm", "max_file_bytes")
CHANGE_LIMITS = ("max_mass_change_pct", "max_inertia_change_pct", "max_drag_change_pct")
PART_LIMITS = ("min_mass_g", "max_mass_g", "max_grazing", *TRACK_LIMITS, *CHANGE_LIMITS)

Amounts = Mapping[str, float]  # a limit's key is "min_" or "max_", then the key of the amount that is used
Budgets = Mapping[str, Amounts]  # by type


def read_budgets(path: AnyPath) -> Budgets:
    budgets = read_typed_json(path, BUDGETS_FORMAT, ASSET_TYPES)
    for asset_type, limits in budgets.items():
        if not isinstance(limits, dict):
            raise wrong_value(path, asset_type, limits, phrase('Give it limits, such as {{"max_triangles": 20000}}'))
        refuse_unknown_keys(path, limits, TRACK_LIMITS if asset_type == "track" else PART_LIMITS, asset_type)
        budgets[asset_type] = {key: meant_number(limit) for key, limit in limits.items() if not is_remark(key)}
        for key, limit in budgets[asset_type].items():
            if type(limit) not in (int, float) or limit < 0:
                remedy = phrase("Write a number of 0 or more, such as 1500 or 0.6, without a unit")
                raise wrong_value(path, f"{asset_type}.{key}", limit, remedy)
    if not any(budgets.values()):
        remedy = phrase('Give a type some, such as "tire": {{"max_mass_g": 20}}')
        raise FileError(path, phrase("It sets no limit, so everything would pass"), remedy)
    return budgets


def strictest_limits(budgets: Iterable[Budgets], asset_type: str | None) -> Amounts:
    limits: dict[str, float] = {}
    for each in budgets:
        for key, limit in each.get(asset_type or "", {}).items():
            limits[key] = (max if key.startswith("min_") else min)(limit, limits.get(key, limit))
    return limits


def amounts_used(result: BakeResult, file_bytes: int) -> Amounts:
    """Measures what an asset uses of each limit. Size is the longest edge of the bounding box."""
    used: dict[str, float] = {
        "triangles": sum(node.mesh.triangle_count for node in result.source.nodes if node.mesh),
        "file_bytes": file_bytes,
    }
    if result.manifest is None:
        return used
    if isinstance(result, PartResult):
        used["mass_g"] = result.manifest.geometry.mass_grams
        used["grazing"] = sum(row.role == "grazing" for row in result.enclosure)
        used["colliders"] = len(colliders(result.manifest))
        longest_m = max(size_m(result.manifest))
    else:
        used["colliders"] = len(result.manifest.solids)
        corners = zip(result.manifest.aabb_min_m, result.manifest.aabb_max_m, strict=True)
        longest_m = max(high - low for low, high in corners)
    used["size_mm"] = round(longest_m * 1000, 3)  # or 32-bit vertices would put a 26 mm tire over 26 mm
    return used


def over_budget(used: Amounts, limits: Amounts) -> Iterator[Finding]:
    for key, limit in limits.items():
        bound, _, name = key.partition("_")
        amount = used.get(name, limit)
        excess = limit - amount if bound == "min" else amount - limit
        if excess <= 0:
            continue
        if name == "mass_g":
            values = {"used_g": amount, "limit_g": limit, "excess_g": excess}
        elif name == "size_mm":
            values = {"used_m": amount / 1000, "limit_m": limit / 1000, "excess_m": excess / 1000}
        else:
            values = {"used": amount, "limit": int(limit)}
        yield Finding("error", "over-budget", None, {"variant": key, **values})
