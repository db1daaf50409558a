"""Gives a part the game's colliders, by the budget of its type, and says why if they do not cover it."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from bake.game import limits
from bake.game.coverage import CoverageTest
from bake.game.cutting import cut_into_pieces
from bake.game.pieces import Piece, piece_around
from bake.game.verdict import Cover, NodeCover
from bake.geometry.arrays import even_sample
from bake.geometry.types import Floats
from bake.model.findings import Finding
from bake.model.manifest import Actuator, Mount
from bake.model.materials import WHEEL_TYPES
from bake.part.node_shape import NodeShape
from bake.part.result import PartResult, hinge_of
from bake.support.memo import Memo
from resources import FOLDER

BUILTIN_PIECES = FOLDER / "builtin_pieces.json"  # written by packaging/builtin_pieces.py
MOST_MARKS = 400
LONGEST_TESTED_M = 0.3  # no car may be this long, and the work grows with the cube
_covers: Memo[Cover] = Memo(64)


def cover_of(result: PartResult) -> Cover | None:
    """Finds the pieces of a baked part, or None if it is too large to test. It caches by geometry."""
    assert result.manifest is not None
    if (result.layout.high_m - result.layout.low_m).max() > LONGEST_TESTED_M:
        return None
    digest = hashlib.sha256(repr((result.manifest.type, *result.surfaces)).encode())
    for surface in result.surfaces.values():
        digest.update(surface.vertices_m.tobytes() + surface.triangles.astype("<i4").tobytes())
    key = digest.hexdigest(), hinge_of(result), result.manifest.weapon
    return _covers.get(key, lambda: find_cover(result, key[0]))


@cache
def _builtin_pieces() -> dict[str, list[tuple[str, list[list[float]]]]]:
    return dict(json.loads(BUILTIN_PIECES.read_bytes()))


def find_cover(result: PartResult, geometry_sha256: str) -> Cover:
    """The search for a builtin's pieces was made beforehand, to save time. They are tested like any others."""
    known = [Piece(name, np.array(points_m)) for name, points_m in _builtin_pieces().get(geometry_sha256, ())]
    nodes = zip(result.source.mesh_nodes, result.layout.shapes, strict=True)
    shapes = {node.name: shape for node, shape in nodes if shape and len(shape.surface.triangles)}
    tolerance_m = limits.coverage_tolerance_m(float(np.linalg.norm(result.layout.high_m - result.layout.low_m)))
    test = CoverageTest({name: shape.surface for name, shape in shapes.items()}, str(result.source.type), tolerance_m)
    if test.type == "weapon":
        return _weapon_cover(result, shapes, test, known)
    if test.type in WHEEL_TYPES:
        return _wheel_cover(shapes, hinge_of(result), test)
    if test.type in limits.TYPES_WITH_ONE_HULL:
        vertices_m = np.concatenate([each.vertices_m for each in test.surfaces.values()])
        return apply_test(test, [piece_around(_largest_first(shapes)[0], vertices_m)])
    return apply_test(test, known or cut_into_pieces(test, test.budget))


def _largest_first(shapes: Mapping[str, NodeShape]) -> list[str]:
    """Sorts nodes by their boxes, rounded so that twins tie and the first wins."""
    return sorted(shapes, key=lambda name: -float(f"{(shapes[name].high_m - shapes[name].low_m).prod():.5g}"))


def _whole_piece(name: str, shape: NodeShape, hinge: Mount | None) -> Piece:
    """Makes a node's one piece: its cylinder if it is round about the hinge, or else its hull."""
    if shape.hull and (collider := shape.collider(hinge)).cylinder:
        return Piece(name, np.array(collider.points_m), collider.cylinder)
    return piece_around(name, shape.surface.vertices_m)


def _wheel_cover(shapes: Mapping[str, NodeShape], hinge: Mount | None, test: CoverageTest) -> Cover:
    """Tries each node that reaches near every side of the box. A wheel should roll on a cylinder, so those go first."""
    names = _largest_first(shapes)
    bounds_m = np.array([[-shapes[name].low_m, shapes[name].high_m] for name in names])
    is_spanning = (bounds_m.max(axis=0) - bounds_m).max(axis=(1, 2)) <= 2 * test.tolerance_m
    spanning = [name for name, spans in zip(names, is_spanning, strict=True) if spans] or names[:1]
    pieces = sorted((_whole_piece(name, shapes[name], hinge) for name in spanning), key=lambda each: not each.cylinder)
    covers = []
    for piece in pieces:
        covers.append(apply_test(test, [piece]))
        if not covers[-1].findings:
            return covers[-1]
    faults = (_wheel_fault(each, pieces[0], shapes, hinge, test.tolerance_m) for each in covers[0].findings)
    return replace(covers[0], findings=tuple(faults))


def _wheel_fault(
    fault: Finding, rim: Piece, shapes: Mapping[str, NodeShape], hinge: Mount | None, tolerance_m: float
) -> Finding:
    """Words a node that is not covered as a wheel's author sees it."""
    name, points_m, values = str(fault.node), fault.points_m, {**fault.values, "variant": None, "other": rim.node}
    if fault.code == "game-collider-loose":
        return replace(fault, values=values)
    if not rim.cylinder:
        return Finding("error", "game-not-covered", name, values, points_m, fixes=("join-rim",))
    own = _whole_piece(name, shapes[name], hinge).cylinder
    if own and own.radius_m > rim.cylinder.radius_m - tolerance_m:
        return Finding("error", "game-second-rim", name, values, points_m, fixes=("join-rim",))
    return Finding("error", "game-not-covered", name, values, points_m, fixes=("tuck-in", "join-rim"))


def _axle_of(actuator: Actuator) -> Mount:
    """Returns a hinge whose +X is the axis that a rotor turns about."""
    from scipy.spatial.transform import Rotation

    axis = actuator.pivot.matrix()[:3, :3] @ actuator.rotation_axis
    x, y, z, w = Rotation.align_vectors([axis], [[1, 0, 0]])[0].as_quat().tolist()
    return Mount(actuator.pivot.position_m, (x, y, z, w))


def _weapon_cover(
    result: PartResult, shapes: Mapping[str, NodeShape], whole: CoverageTest, known: Sequence[Piece]
) -> Cover:
    """Tests each rigid body alone. The fixed nodes come last, and have what is left of the budget."""
    assert result.manifest is not None
    budget, tolerance_m = whole.budget, whole.tolerance_m
    if len(shapes) > budget:
        values = {"count": len(shapes), "limit": budget}
        fault = Finding("error", "game-weapon-nodes", None, values, fixes=("cover",))
        return Cover(budget, tolerance_m, (), (), (fault,))
    weapon = result.manifest.weapon
    actuators, bullets = (weapon.actuators or (), weapon.bullets or ()) if weapon else ((), ())
    singles = [*bullets, *(name for each in actuators for name in each.chain or ())]
    axles = {each.mesh_node: _axle_of(each) for each in actuators if each.mesh_node}
    bodies = [[name] for name in shapes if name in singles or name in axles]
    bodies.append([name for name in shapes if [name] not in bodies])
    spare, covers = budget - len(shapes), []
    for names in filter(None, bodies):
        test = CoverageTest({name: shapes[name].surface for name in names}, "weapon", tolerance_m)
        first = names[0]
        pieces = [_whole_piece(first, shapes[first], axles.get(first))]
        if not (first in singles or pieces[0].cylinder):
            pieces = [each for each in known if each.node in names] or cut_into_pieces(test, len(names) + spare)
        spare -= len(pieces) - len(names)
        covers.append(apply_test(test, pieces))
    return Cover(
        budget,
        tolerance_m,
        tuple(piece for each in covers for piece in each.pieces),
        tuple(node for each in covers for node in each.nodes),
        tuple(finding for each in covers for finding in each.findings),
        bullets,
    )


def apply_test(test: CoverageTest, pieces: Sequence[Piece]) -> Cover:
    """Tests both ways, and measures each node's two errors. A finding's first point is its worst."""
    limit_m = test.tolerance_m
    nodes, findings = [], []
    for name, points_m in test.uncovered_m(pieces).items():
        own = [test.hull_gaps_m(piece) for piece in pieces if piece.node == name]
        gaps_m = np.concatenate([np.zeros(0), *(gaps_m for _, gaps_m in own)])
        if (gap_m := float(gaps_m.max(initial=0))) > limit_m:
            values = {"variant": "single", "gap_m": gap_m, "limit_m": limit_m}
            marks_m = _marks(np.concatenate([hull_m for hull_m, _ in own]), gaps_m, limit_m)
            findings.append(Finding("error", "game-collider-loose", name, values, marks_m))
        misses_m = test.misses_m(pieces, points_m)
        miss_m = float(misses_m.max()) if len(points_m) else test.worst_covered_m(pieces, name)
        if len(points_m):
            findings.append(_no_cover(test, name, miss_m, _marks(points_m, misses_m, limit_m)))
        nodes.append(NodeCover(name, len(own), gap_m, miss_m))
    return Cover(test.budget, limit_m, tuple(pieces), tuple(nodes), tuple(findings))


def _no_cover(test: CoverageTest, name: str, miss_m: float, marks_m: Floats) -> Finding:
    values = {"beyond_m": miss_m, "limit_m": test.tolerance_m, "limit": test.budget}
    if test.budget == 1:
        return Finding("error", "game-no-cover", name, {**values, "variant": "hull"}, marks_m)
    return Finding("error", "game-no-cover", name, values, marks_m, fixes=("cover",))


def _marks(points_m: Floats, errors_m: Floats, limit_m: float) -> Floats:
    return even_sample(points_m[np.argsort(-errors_m)[: (errors_m > limit_m).sum()]], MOST_MARKS)
