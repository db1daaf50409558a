"""Pre-flight: whether the game would take a file, and at what size and mass it would arrive."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from bake.deriving import BakeResult, derive
from bake.files.disk import AnyPath, read_bytes, refusals_of
from bake.formats.common.names import join_names
from bake.game import limits
from bake.game.export import GameExport, export_for_game
from bake.game.part_rules import GameVerdict, judge_part
from bake.game.reading import Upload, read_upload
from bake.game.track_rules import check_magnets, check_track, track_scale
from bake.game.verdict import Arrival, Cover, Preflight
from bake.geometry.transform import apply, invert
from bake.geometry.types import Floats
from bake.loading import framing
from bake.loading.declarations import EDITOR_MARK, VERSION_KEY
from bake.loading.load import ASSET_TYPES, load
from bake.loading.sizes import SAME_SCALE
from bake.model.findings import Finding
from bake.model.manifest import Mount
from bake.model.mounts import mesh_bounds
from bake.model.source import Source
from bake.part.result import PartResult, hinge_of
from bake.part.rules.fields import is_number
from bake.support.errors import FileError
from bake.track.derive import derive_track

SAME_MASS_SHARE = 1e-3
LEAST_WOBBLE_M = 1e-5
LEAST_TILT_DEG = 0.2
_JUDGED_IN_THE_FILE = ("texture-size", "file-size", "degenerate-triangles", "grazing")
_covers: WeakKeyDictionary[PartResult, Cover | None] = WeakKeyDictionary()


def preflight_file(path: AnyPath) -> Preflight:
    """Judges a GLB as it stands. Raises `FileError` if it is not one."""
    data = read_bytes(path)
    designed = None
    with suppress(FileError):  # the game's own reasons say more
        designed = derive(load(path))
    with refusals_of(path):
        flight = _judge(read_upload(data), designed, np.eye(4), is_export=False)
    return _with_baking_warnings(flight, designed.findings if designed else ())


def preflight_export(designed: BakeResult, exported: GameExport | None = None) -> Preflight:
    """Judges the bytes that exporting for the game writes. Findings point at the geometry in the part's own frame."""
    exported = exported or export_for_game(designed.source)
    with refusals_of(designed.source.path or "export"):
        flight = _judge(read_upload(exported.data), designed, exported.to_file, is_export=True)
    findings = [_move_finding(finding, invert(exported.to_file)) for finding in flight.findings]
    is_open = any(each.code == "open-mesh" for each in designed.findings)
    for place, finding in enumerate(findings):
        if finding.code == "game-mass-differs" and (is_open or exported.removed_triangles):
            findings[place] = replace(finding, values={**finding.values, "variant": "closed" if is_open else "cleaned"})
    if exported.removed_triangles:
        findings.append(Finding("info", "game-cleaned", values={"count": exported.removed_triangles}))
    if exported.path_holders:
        findings.append(Finding("info", "game-paths-removed", values={"places": join_names(exported.path_holders)}))
    return _with_baking_warnings(replace(flight, findings=tuple(findings)), designed.findings)


def cover_on_arrival(result: PartResult) -> Cover | None:
    """Returns the cover that pre-flight finds for a part. It may take seconds the first time."""
    if result not in _covers:
        arrival = preflight_export(result).arrival
        _covers[result] = arrival.cover if arrival else None
    return _covers[result]


def _with_baking_warnings(flight: Preflight, baked: Iterable[Finding]) -> Preflight:
    """The game would take a tire that became ABS for want of a material, so its verdict alone is not enough."""
    told = {*_JUDGED_IN_THE_FILE, *(each.code for each in flight.findings)}
    warnings = tuple(each for each in baked if each.severity == "warning" and each.code not in told)
    return replace(flight, findings=(*flight.findings, *warnings), baking_warnings=warnings)


def _judge(upload: Upload, designed: "BakeResult | None", to_file: Floats, *, is_export: bool) -> Preflight:
    source = upload.source
    if source is None:
        return Preflight(None, upload.findings, ("similarity",))
    if source.type not in ASSET_TYPES:  # the size, and so every other rule, depends on it
        errors = [each for each in derive(source).findings if each.code in ("type-missing", "type-unknown")]
        return Preflight(None, (*upload.findings, *errors), ("similarity",))
    is_marked = EDITOR_MARK in source.extras or source.extras.get(VERSION_KEY) == limits.ASSET_VERSION
    low_m, high_m = mesh_bounds(source)
    longest_m = float((high_m - low_m).max())
    scale = track_scale(low_m, high_m) if source.type == "track" else limits.part_scale(source.type, longest_m)
    if is_marked or abs(scale - 1) < SAME_SCALE or not 1e-12 < scale < 1e12:
        scale = 1.0

    def verdict_at(factor: float) -> GameVerdict:
        if source.type == "track":
            return _judge_track(_scaled_track(source, factor), upload)
        return judge_part(framing.scale_source(source, factor), is_marked=is_marked, is_export=is_export)

    arrived = verdict_at(scale)
    shrink = np.diag([1 / scale, 1 / scale, 1 / scale, 1])
    findings = [*upload.findings, *(_move_finding(each, shrink) for each in arrived.findings)]
    if scale != 1:
        findings += _size_findings(scale, longest_m, arrived, verdict_at(1.0))
    if isinstance(designed, PartResult):
        findings += _mass_findings(designed, arrived.mass_grams, scale)
        if hinge := hinge_of(designed):
            findings += _axle_findings(hinge, to_file, (low_m + high_m) / 2, scale)
    findings = [each for each in findings if each.code not in _JUDGED_IN_THE_FILE]
    cover = arrived.cover and replace(arrived.cover, to_part=invert(to_file) @ shrink)
    arrival = Arrival(scale, longest_m * scale, arrived.mass_grams, arrived.colliding, cover)
    unchecked = (*arrived.unchecked, *(["marker"] if is_marked else []), "similarity")
    return Preflight(arrival if source.mesh_nodes else None, tuple(findings), unchecked)


def _move_finding(finding: Finding, matrix: Floats) -> Finding:
    def move_points(points_m: Floats | None) -> Floats | None:
        return None if points_m is None else apply(matrix, points_m.reshape(-1, 3)).reshape(points_m.shape)

    return replace(finding, points_m=move_points(finding.points_m), edges_m=move_points(finding.edges_m))


def _size_findings(scale: float, longest_m: float, arrived: GameVerdict, as_designed: GameVerdict) -> Iterator[Finding]:
    """Reports the rescaling itself, and each rule on which the two sizes disagree."""
    undo = f"{1 / scale:#.6g}"
    sizes = {"from_m": longest_m, "to_m": longest_m * scale, "scale": f"{scale:#.6g}", "undo": undo}
    if arrived.mass_grams is None:
        sizes |= {"variant": "track", "from": f"{longest_m:.4g}", "to": f"{longest_m * scale:.4g}"}
    yield Finding("warning", "game-rescaled", values=sizes, fixes=() if "variant" in sizes else ("game-size",))
    refusals = [{each.code: each for each in v.findings if each.severity == "error"} for v in (arrived, as_designed)]
    on_arrival, at_designed_size = refusals
    for code in sorted(on_arrival.keys() - at_designed_size.keys()):
        values = {"variant": "arrival", "rule": code, "undo": undo}
        yield Finding("info", "game-size-matters", on_arrival[code].node, values)
    for code in sorted(at_designed_size.keys() - on_arrival.keys()):
        fault = at_designed_size[code]
        values = {"variant": "designed", "rule": code}
        yield Finding("warning", "game-size-matters", fault.node, values, points_m=fault.points_m)


def _mass_findings(designed: PartResult, arrived_g: float | None, scale: float) -> Iterator[Finding]:
    if designed.manifest and arrived_g is not None:
        shown_g = designed.manifest.geometry.mass_grams
        read_g = arrived_g / scale**3
        if not math.isclose(read_g, shown_g, rel_tol=SAME_MASS_SHARE):
            yield Finding("warning", "game-mass-differs", values={"read_g": read_g, "shown_g": shown_g})


def _axle_findings(hinge: Mount, to_file: Floats, centre_m: Floats, scale: float) -> Iterator[Finding]:
    """Compares the axle that the author meant with the one that the game locks."""
    axle = to_file @ hinge.matrix()
    tilt_deg = math.degrees(math.acos(min(abs(axle[0, 0]), 1.0)))
    offset_m = centre_m - axle[:3, 3]
    offset_m -= axle[:3, 0] * (offset_m @ axle[:3, 0])
    points_m = np.array([centre_m, centre_m - offset_m])
    if tilt_deg > LEAST_TILT_DEG:
        yield Finding("warning", "game-axle-turned", values={"tilt_deg": tilt_deg}, points_m=points_m)
    elif (wobble_m := float(np.linalg.norm(offset_m)) * scale) > LEAST_WOBBLE_M:
        yield Finding("warning", "game-wobble", values={"offset_m": wobble_m}, points_m=points_m)


def _scaled_track(source: Source, factor: float) -> Source:
    """Scales a track and the widths of its route, since they measure the road."""
    track: Any = source.extras.get("track")
    if isinstance(track, Mapping) and isinstance(track.get("route"), list):

        def widen_point(point: Any) -> Any:
            has_width = isinstance(point, Mapping) and is_number(point.get("width_m"))
            return {**point, "width_m": point["width_m"] * factor} if has_width else point

        source = source.with_extras(track={**track, "route": [widen_point(point) for point in track["route"]]})
    return framing.scale_source(source, factor)


def _judge_track(source: Source, upload: Upload) -> GameVerdict:
    result = derive_track(source)
    errors = [finding for finding in result.findings if finding.severity == "error"]
    magnets = check_magnets(source, result.manifest) if result.manifest else ()
    findings = (*errors, *check_track(source, upload.image_sizes_px), *magnets)
    return GameVerdict(findings, tuple(solid.node_name for solid in result.manifest.solids) if result.manifest else ())
