"""One-click fixes. Each is offered as an edit that has already been tried, so its effect on mass can be shown first."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from bake.editing.edit import Edit
from bake.editing.meshes import Split
from bake.editing.nodes import Delete
from bake.editing.placing import ChangeUnit, PlaceHinge, SetTransform, TuckIn
from bake.editing.reducing import Reduce
from bake.editing.repairs import CloseHoles, Thicken
from bake.editing.tucking import tucks
from bake.geometry.arrays import length
from bake.geometry.rolling import round_radius, seen_along
from bake.geometry.types import Floats, Quat
from bake.loading.framing import UNITS_M
from bake.model import canonical
from bake.model.limits import MAX_EDGE_M, MIN_EDGE_M
from bake.model.manifest import Mount, PartManifest
from bake.model.mounts import AXLE_ROTATIONS, hinge_mount, mesh_bounds, required_mounts
from bake.part.derive import derive_part
from bake.part.result import PartResult, roles_of

DEFAULT_THICKNESS_M = 0.8e-3
TUCK_MARGIN_M = 2e-6  # radii are stored to 1 µm, and a round node must come out strictly smaller than its rim
MOVE_PREFERENCE = 1.5  # a move keeps the shape and the mass, so it may be this much longer and still come first
ON_AXIS_M = 1e-6

Values = Mapping[str, object]
Candidates = Iterator[tuple[Edit, Values]]


@dataclass(frozen=True)
class Offer:
    """`values` describe it, named as a finding's are. `result` is the part with the edit made."""

    fix: str
    edit: Edit
    values: Values = field(hash=False)
    mass_before_g: float | None
    mass_after_g: float | None
    result: PartResult = field(repr=False)


def _mass_g(result: PartResult) -> float | None:
    return result.manifest.geometry.mass_grams if result.manifest else None


def _tried(result: PartResult, fix: str, edit: Edit, values: Values) -> Offer | None:
    source = edit.apply(result.source)
    if source is result.source:
        return None
    after = derive_part(source)
    return Offer(fix, edit, values, _mass_g(result), _mass_g(after), after)


def _hinge(result: PartResult) -> Mount | None:
    return hinge_mount(result.source.type, result.manifest.mounts) if result.manifest else None


def _rims_for(result: PartResult, name: str) -> list[str]:
    """The rim that the report names; for a node that has left it altogether, every rim at least as large."""
    row = next((row for row in result.enclosure if row.node_name == name), None)
    if row is None or row.role == "enclosed" or result.manifest is None or _hinge(result) is None:
        return []
    if row.rim is not None:
        return [row.rim]
    radius_of = {proxy.node_name: proxy.shape.radius_m for proxy in result.manifest.proxies if proxy.shape}
    return [rim for rim, radius_m in radius_of.items() if rim != name and radius_m >= radius_of.get(name, 0)]


def _tuck_offers(result: PartResult, name: str) -> list[Offer]:
    """The best of each way that baking confirms."""
    hinge, rims = _hinge(result), _rims_for(result, name)
    if hinge is None or result.manifest is None:
        return []
    ways = [
        (tuck, proxy.node_name)
        for proxy in result.manifest.proxies
        if proxy.shape and proxy.node_name in rims
        for tuck in tucks(result.surfaces[name].vertices_m, hinge.matrix(), proxy.shape, TUCK_MARGIN_M)
    ]
    found: dict[str, Offer] = {}
    for tuck, rim in sorted(ways, key=lambda way: way[0].reach_m * (MOVE_PREFERENCE if way[0].way == "shrink" else 1)):
        if tuck.way not in found:
            values = {"variant": tuck.way, "node": name, "rim": rim, "by_m": tuck.reach_m}
            offer = _tried(result, "tuck-in", TuckIn.by([name], tuck.delta), values)
            if offer and roles_of(offer.result).get(name) == "enclosed":
                found[tuck.way] = offer
    return list(found.values())


def _round_about(
    result: PartResult, manifest: PartManifest, hinge: Mount, rotation: Quat
) -> tuple[float, Floats] | None:
    """The radius and the axis of the largest node that is round about some line in this direction."""
    found = []
    for proxy in manifest.proxies:
        columns = np.ascontiguousarray(result.surfaces[proxy.node_name].vertices_m.T)
        frame = Mount(hinge.position_m, rotation).matrix()
        seen = seen_along(frame, columns)
        # An odd polygon's box is off centre, and so is a lopsided wheel's mass: the tightest fit decides.
        centres = (
            np.zeros(3),
            (seen.min(axis=1) + seen.max(axis=1)) / 2,
            seen_along(frame, np.c_[list(proxy.centroid_m)])[:, 0],
        )
        radii = [(radius, centre) for centre in centres if (radius := round_radius(seen - centre[:, None])) is not None]
        if radii:
            radius, (_, y, z) = min(radii, key=lambda fit: round(fit[0] / ON_AXIS_M))
            found.append((radius, frame[:3, 3] + y * frame[:3, 1] + z * frame[:3, 2]))
    return max(found, key=lambda fit: fit[0], default=None)


def _turn_mount(result: PartResult) -> Candidates:
    if (hinge := _hinge(result)) is None or result.manifest is None:
        return
    fits = {
        axis: fit
        for axis, turn in AXLE_ROTATIONS.items()
        if (fit := _round_about(result, result.manifest, hinge, turn))
    }
    for axis in sorted(fits, key=lambda axis: -fits[axis][0]):
        if abs(hinge.matrix()["xyz".index(axis), 0]) < 1 - 1e-9:
            mount = required_mounts(result.source.type)[0]
            yield PlaceHinge(mount, canonical.position(fits[axis][1]), AXLE_ROTATIONS[axis]), {"axis": axis.upper()}


def _centre_mount(result: PartResult) -> Candidates:
    source, hinge = result.source, _hinge(result)
    if result.manifest is None or (hinge is None and source.type != "weapon"):
        return
    name, middle = required_mounts(source.type)[0], np.mean(mesh_bounds(source), axis=0)
    if name not in result.manifest.mounts:
        return
    now, places = np.array(result.manifest.mounts[name].position_m), {"middle": middle}
    if hinge and (fit := _round_about(result, result.manifest, hinge, hinge.rotation)):
        axle = hinge.matrix()[:3, 0]
        places = {"axis": fit[1], "middle": fit[1] + axle * ((middle - fit[1]) * axle).sum()}
    seen = [now]
    for variant, place in places.items():
        if all(length(place - other) > ON_AXIS_M for other in seen):
            seen.append(place)
            at = canonical.position(place)
            edit = PlaceHinge(name, at, hinge.rotation) if hinge else SetTransform(name, at)
            yield edit, {"variant": variant, "by_m": float(length(place - now))}


def _change_unit(result: PartResult) -> Candidates:
    """Every other unit that gives a size that a part may have; the one that a finding suggests comes first."""
    low, high = mesh_bounds(result.source)
    read_as_m = result.source.unit_m or 1.0
    suggested = [finding.values["unit"] for finding in result.findings if finding.code == "wrong-unit"]
    for unit in sorted(UNITS_M, key=lambda unit: (unit not in suggested, UNITS_M[unit])):
        longest_m = float((high - low).max()) / read_as_m * UNITS_M[unit]
        if unit in suggested or (UNITS_M[unit] != read_as_m and MIN_EDGE_M <= longest_m <= MAX_EDGE_M):
            yield ChangeUnit(unit), {"unit": unit, "longest_m": longest_m}


def _candidates(result: PartResult, fix: str, node: str | None, thickness_m: float) -> Candidates:
    if fix in ("turn-mount", "centre-mount", "change-unit"):
        yield from {"turn-mount": _turn_mount, "centre-mount": _centre_mount, "change-unit": _change_unit}[fix](result)
    elif fix == "reduce":
        yield Reduce(), {"triangles": Reduce().triangles}
    elif node is not None:
        edits = {
            "close-holes": CloseHoles(node),
            "thicken": Thicken(node, thickness_m),
            "split-by-material": Split(node, "material"),
            "delete-node": Delete((node,)),
        }
        yield edits[fix], {"node": node, "thickness_m": thickness_m}


def offers(
    result: PartResult, fix: str, node: str | None = None, *, thickness_m: float = DEFAULT_THICKNESS_M
) -> list[Offer]:
    """The best first; none if nothing would help. It bakes each, so it belongs on a worker.

    Raises `EditError` when there is a reason to give.
    """
    if fix == "tuck-in":
        return _tuck_offers(result, node) if node else []
    found = [offer for way in _candidates(result, fix, node, thickness_m) if (offer := _tried(result, fix, *way))]
    if fix == "close-holes":  # a lid on a flat sheet only doubles the sheet
        return [offer for offer in found if node and roles_of(offer.result).get(node)]
    return found


def fixes_for_node(result: PartResult, name: str) -> tuple[str, ...]:
    """The fixes that are worth asking about for this node. Cheap."""
    surface = result.surfaces.get(name)
    if surface is None:
        is_hinge = _hinge(result) is not None and name == required_mounts(result.source.type)[0]
        return ("turn-mount", "centre-mount") if is_hinge else ()
    is_open, has_volume = bool(len(surface.open_edges)), roles_of(result).get(name) is not None
    wanted = {
        "tuck-in": _rims_for(result, name),
        "close-holes": is_open and has_volume,
        "thicken": is_open or not has_volume,
    }
    return tuple(fix for fix, applies in wanted.items() if applies)
