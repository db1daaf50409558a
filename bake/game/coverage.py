"""The game's coverage test: the pieces must lie near the part, and the part near the pieces."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, partial

import numpy as np

from bake.game import limits
from bake.game.fillable import CELLS_PER_TOLERANCE, FillableSpace
from bake.game.pieces import FINEST_SHARE, STAGE, Piece, one_in_each_cell, points_beyond, sample_triangles
from bake.geometry.types import Floats, Indices, Mask
from bake.part.node_shape import WeldedSurface
from bake.support import progress

PLAINLY_LOOSE = 1.3  # tolerances, which is more than the quick measure of a gap can be wrong by


class CoverageTest:
    """Tests pieces against the nodes of one rigid body."""

    def __init__(self, surfaces: Mapping[str, WeldedSurface], part_type: str, tolerance_m: float) -> None:
        self.surfaces = surfaces
        self.type = part_type
        self.bump_m = limits.LOW_BUMP_M if part_type == "chassis" else 0.0
        self.budget = limits.PIECE_BUDGETS.get(part_type, 1)
        self.tolerance_m = tolerance_m
        self._hull_gaps_m: dict[Piece, tuple[Floats, Floats]] = {}
        self._reach = cache(self._with_low_bumps)
        self._vertex_misses_m = cache(self._measure_vertices)

    @cached_property
    def samples_m(self) -> dict[str, Floats]:
        """Holds the samples of each node, at the game's spacing."""
        return {name: _sample_surface(each, self.tolerance_m / 2) for name, each in self.surfaces.items()}

    @cached_property
    def fine_samples_m(self) -> dict[str, Floats]:
        spacing_m = self.tolerance_m / CELLS_PER_TOLERANCE
        return {name: _sample_surface(each, spacing_m) for name, each in self.surfaces.items()}

    @cached_property
    def space(self) -> FillableSpace:
        return FillableSpace(np.concatenate(list(self.fine_samples_m.values())), self.type, self.tolerance_m)

    def hull_gaps_m(self, piece: Piece) -> tuple[Floats, Floats]:
        """Tests piece to part. Returns points of the piece, some failing ones if there are any, and their gaps."""
        if piece.cylinder or self.type in limits.TYPES_WITH_ONE_HULL:
            return piece.points_m[:1], np.zeros(1)
        if piece not in self._hull_gaps_m:
            self._hull_gaps_m[piece] = self.face_gaps_m(piece.triangles_m)
        return self._hull_gaps_m[piece]

    def face_gaps_m(self, triangles_m: Floats) -> tuple[Floats, Floats]:
        """Does the same for some of a hull's faces. Faces that lie on the surface need no search for fillable space."""
        limit_m = self.tolerance_m
        points_m = np.concatenate(list(sample_triangles(triangles_m, limit_m / 2)))
        if not self.space.is_mapped and np.isfinite(gaps_m := self.space.surface_gaps_m(points_m, limit_m / 2)).all():
            return points_m, gaps_m
        gaps_m = self.space.gaps_m(points_m, np.inf)
        measure = partial(self.space.gaps_m, exact_from_m=limit_m)
        if gaps_m.max() > PLAINLY_LOOSE * limit_m or (gaps_m := measure(points_m)).max() > limit_m:
            return points_m, gaps_m
        between_m = next(points_beyond(triangles_m, measure, limit_m * (1 + FINEST_SHARE / 2)), np.empty((0, 3)))
        return np.vstack([points_m, between_m]), np.append(gaps_m, measure(between_m))

    def misses_m(self, pieces: Sequence[Piece], points_m: Floats, reach_m: float = np.inf) -> Floats:
        """Measures how far points of the part lie from the nearest piece, allowing for low bumps."""
        misses_m = np.full(len(points_m), np.inf)
        for piece in pieces:
            outside = np.flatnonzero(misses_m)
            misses_m[outside] = np.fmin(misses_m[outside], self._reach(piece).distances_m(points_m[outside], reach_m))
        return misses_m

    def uncovered_m(self, pieces: Sequence[Piece]) -> dict[str, Floats]:
        """Tests part to pieces. Returns the points of each node that fail, thin rods aside."""
        found_m = {name: np.concatenate(list(self._points_off_pieces(pieces, name))) for name in self.surfaces}
        if self.type not in limits.TYPES_WITH_THIN_RODS or not any(map(len, found_m.values())):
            return found_m
        from scipy.spatial import KDTree  # slow to import, and a wheel does without

        # A rod is measured by its samples. What fails between the samples passes as part of a rod, or as one itself.
        limit_m = self.tolerance_m
        samples_m = np.concatenate([self.samples_m[name] for name in found_m if len(found_m[name])])
        failing_m = samples_m[self.misses_m(pieces, samples_m, limit_m) > limit_m]
        is_rod = self.is_thin_rod(pieces, failing_m)
        rods, others = KDTree(failing_m[is_rod]), KDTree(failing_m[~is_rod])
        for name, points_m in found_m.items():
            points_m = points_m[np.isinf(rods.query(points_m, distance_upper_bound=limit_m)[0])]
            is_alone = np.isinf(others.query(points_m, distance_upper_bound=limit_m)[0])
            is_alone[is_alone] = self.is_thin_rod(pieces, points_m[is_alone])
            found_m[name] = points_m[~is_alone]
        return found_m

    def worst_covered_m(self, pieces: Sequence[Piece], name: str) -> float:
        """Measures the largest distance from the pieces among a node's samples that are within the tolerance."""
        misses_m = np.min([self._vertex_misses_m(piece, name) for piece in pieces], axis=0)
        if len(pieces) > 1:  # from a single piece, a vertex is always farthest
            between_m = self.samples_m[name][len(misses_m) :]
            misses_m = np.append(misses_m, self.misses_m(pieces, between_m, self.tolerance_m))
        return float(misses_m[misses_m <= self.tolerance_m].max(initial=0))

    def is_thin_rod(self, pieces: Sequence[Piece], failing_m: Floats) -> Mask:
        """Marks those of all the failing points that the game lets pass as a thin rod."""
        from scipy.ndimage import label

        if self.type not in limits.TYPES_WITH_THIN_RODS or not (len(failing_m) and pieces):
            return np.zeros(len(failing_m), bool)
        cells = (failing_m // self.tolerance_m).astype(np.intp)
        cells -= cells.min(axis=0)
        is_taken = np.zeros(cells.max(axis=0) + 1, bool)
        is_taken[tuple(cells.T)] = True
        groups = label(is_taken, np.ones((3, 3, 3)))[0][tuple(cells.T)] - 1
        lengths_m = _spans(failing_m, groups)
        is_wide = lengths_m > limits.THIN_ROD_M
        # Only where just one length is too long does it matter which is ignored.
        unsure = (is_wide.sum(axis=1) == 1)[groups]
        distances_m = np.zeros(len(failing_m))
        distances_m[unsure] = _nearest_distances_m(pieces, failing_m[unsure])
        ignored = np.abs(lengths_m - _spans(distances_m[:, None], groups)).argmin(axis=1)
        is_wide[np.arange(len(ignored)), ignored] = False
        return np.asarray(~is_wide[groups].any(axis=1))

    def _points_off_pieces(self, pieces: Sequence[Piece], name: str) -> Iterator[Floats]:
        surface, limit_m = self.surfaces[name], self.tolerance_m
        is_near = np.array([self._vertex_misses_m(piece, name) <= limit_m for piece in pieces])
        yield surface.vertices_m[~is_near.any(axis=0)]
        if len(pieces) > 1 or self.type in limits.TYPES_WITH_THIN_RODS:
            # A piece is convex, so it covers every triangle whose three corners it covers.
            unsure = surface.triangles[~is_near[:, surface.triangles.T].all(axis=1).any(axis=0)]
            triangles_m = surface.vertices_m[unsure]
            yield from points_beyond(triangles_m, lambda some_m: self.misses_m(pieces, some_m, limit_m), limit_m)

    def _measure_vertices(self, piece: Piece, name: str) -> Floats:
        progress.report(STAGE, 1)
        return self.misses_m([piece], self.surfaces[name].vertices_m, self.tolerance_m)

    def _with_low_bumps(self, piece: Piece) -> Piece:
        """Moving a point of a chassis down is the same as drawing the piece out upwards."""
        if not self.bump_m:
            return piece
        return Piece(piece.node, np.vstack([piece.points_m, np.add(piece.points_m, (0, self.bump_m, 0))]))


def _spans(values: Floats, groups: Indices) -> Floats:
    """Returns the largest less the smallest of each column, for each group of rows. Groups count from 0."""
    order = np.argsort(groups)
    values, starts = values[order], np.flatnonzero(np.diff(groups[order], prepend=-1))
    return np.asarray(np.maximum.reduceat(values, starts) - np.minimum.reduceat(values, starts))


def _nearest_distances_m(pieces: Sequence[Piece], points_m: Floats) -> Floats:
    """Measures each point only to the pieces whose boxes are nearer than the nearest piece so far."""
    boxes_m = np.array([(each.hull.min_bound, each.hull.max_bound) for each in pieces])[:, :, None]
    bounds_m = np.linalg.norm(points_m - np.clip(points_m, boxes_m[:, 0], boxes_m[:, 1]), axis=2)
    distances_m = np.full(len(points_m), np.inf)
    for is_tried in (bounds_m == bounds_m.min(axis=0), bounds_m > bounds_m.min(axis=0)):
        is_nearer = is_tried & (bounds_m < distances_m)
        for index in np.flatnonzero(is_nearer.any(axis=1)).tolist():
            some = is_nearer[index]
            distances_m[some] = np.minimum(distances_m[some], pieces[index].distances_m(points_m[some]))
    return distances_m


def _sample_surface(surface: WeldedSurface, spacing_m: float) -> Floats:
    """Returns the vertices, and then points all over the larger triangles."""
    triangles_m = surface.vertices_m[surface.triangles]
    is_large = np.linalg.norm(triangles_m[:, [1, 2, 0]] - triangles_m, axis=2).max(axis=1) > spacing_m
    found_m = [surface.vertices_m]
    for points_m in sample_triangles(triangles_m[is_large], spacing_m) if is_large.any() else ():
        progress.report(STAGE, 0)
        found_m.append(one_in_each_cell(points_m, spacing_m / 2))
    return np.concatenate(found_m)
