"""Makes one convex piece of a node that lies near the part, and covers as much as it can of what is wanted."""

from functools import cached_property

import numpy as np

from bake.game.coverage import PLAINLY_LOOSE, CoverageTest
from bake.game.pieces import (
    DIRECTIONS,
    FLAT_M,
    STAGE,
    Piece,
    farthest_points,
    one_in_each_cell,
    piece_around,
    sample_triangles,
)
from bake.geometry.arrays import even_sample
from bake.geometry.normals import unit_rows
from bake.geometry.types import Floats
from bake.support import progress

AXES = np.vstack([np.eye(3), -np.eye(3)])
SQUARE_SHARE = 0.6  # of the pieces, which are trimmed along the axes, as most things are built
PLANES = 24  # of each kind, that are compared for one cut
WEIGHED_POINTS = 1000
SLIGHT_LOSS = 0.02  # a share of them that a cut may take without much regret
MOST_NEW_CORNERS = 16
MOST_FAILED_CORNERS = 3


class PieceMaker:
    def __init__(self, test: CoverageTest, node: str, random: "np.random.Generator") -> None:
        self._test = test
        self._node = node
        self._random = random
        self._limit_m = test.tolerance_m
        self._samples_m = test.fine_samples_m[node]
        surface = test.surfaces[node]
        self._whole = Piece(node, farthest_points(surface.vertices_m))
        self.points_m = np.vstack([self._whole.points_m, one_in_each_cell(test.samples_m[node], self._limit_m / 2)])
        ends = surface.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
        edges_m = surface.vertices_m[ends[ends[:, 0] < ends[:, 1]]]
        self._long_edges_m = edges_m[np.linalg.norm(edges_m[:, 0] - edges_m[:, 1], axis=1) > self._limit_m]

    def make(self, seed_m: Floats, wanted_m: Floats, weights: Floats, start: Piece | None) -> Piece:
        """Stretches `start` or, without one, a new piece that covers the seed."""
        if self._fits_whole and self._covers(self._whole, seed_m):
            return self._whole
        if start is None:
            start = self._trim(seed_m, self._random.choice(wanted_m, WEIGHED_POINTS, p=weights / weights.sum()))
            if not self._covers(start, seed_m):  # it lies between the 98 directions
                start = Piece(self._node, seed_m[None])
        return self._stretch(start, wanted_m, weights)

    def mirror_images(self, piece: Piece) -> list[Piece]:
        """Mirrors a piece in each middle plane of the node, and keeps the images that lie on the node and fit."""
        if piece is self._whole:
            return []
        images = (Piece(self._node, piece.points_m * signs + shift_m) for signs, shift_m in self._mirrors)
        return [each for each in images if not len(self._loose_points_m(each))]

    @cached_property
    def _mirrors(self) -> list[tuple[Floats, Floats]]:
        from scipy.spatial import KDTree

        vertices_m = self._test.surfaces[self._node].vertices_m
        tree = KDTree(vertices_m)
        mirrors = [(1 - 2 * axis, axis * (tree.mins + tree.maxes)) for axis in np.eye(3)]
        # Without a bound, a point far from a dense surface would be compared with much of it.
        gaps_m = [tree.query(vertices_m * each[0] + each[1], distance_upper_bound=FLAT_M)[0] for each in mirrors]
        return [mirror for mirror, each in zip(mirrors, gaps_m, strict=True) if each.max() < FLAT_M]

    def _covers(self, piece: Piece, point_m: Floats) -> bool:
        return bool(self._test.misses_m([piece], point_m[None])[0] <= self._limit_m)

    @cached_property
    def _fits_whole(self) -> bool:
        return bool(self._test.hull_gaps_m(self._whole)[1].max() <= self._limit_m)

    def _trim(self, seed_m: Floats, wanted_m: Floats) -> Piece:
        """Cuts the node down with planes until its hull fits."""
        points_m, edges_m, footholds_m = self.points_m, self._long_edges_m, self._footholds_m(seed_m)
        wanted_m = np.vstack([wanted_m, self._random.choice(points_m, WEIGHED_POINTS // 20)])
        is_square = self._random.random() < SQUARE_SHARE
        piece = self._whole
        while len(loose_m := self._loose_points_m(piece)):
            normal, offset_m = self._best_plane(loose_m, footholds_m, wanted_m, is_square)
            edges_m, crossings_m = _clip_edges(edges_m, normal, offset_m)
            points_m = np.vstack([points_m.compress(points_m @ normal <= offset_m, axis=0), crossings_m])
            footholds_m = footholds_m[footholds_m @ normal <= offset_m]
            wanted_m = wanted_m[wanted_m @ normal <= offset_m + self._reach_m(normal)]
            piece = Piece(self._node, farthest_points(np.vstack([points_m, footholds_m])))
        return piece

    def _best_plane(
        self, loose_m: Floats, footholds_m: Floats, wanted_m: Floats, is_square: bool
    ) -> tuple[Floats, float]:
        """Chooses the plane that cuts off most of the hollow under the loose points, for the fewest wanted points."""
        loose_m = self._random.choice(loose_m, 10 * PLANES)
        walls_m = self._test.space.nearest_m(loose_m)
        outwards = unit_rows(loose_m - walls_m)
        hollow_m = walls_m + outwards * self._limit_m
        squares = AXES if is_square else DIRECTIONS
        normals = np.vstack(
            [
                squares[(outwards[:PLANES] @ squares.T).argmax(axis=1)],
                self._random.choice(AXES, PLANES) if is_square else outwards[:PLANES],
                unit_rows(loose_m[:PLANES] - footholds_m[0]),  # these always keep a foothold
            ]
        )
        through_m = np.vstack([hollow_m[:PLANES], hollow_m[:PLANES], loose_m[:PLANES]])
        margins_m = self._limit_m * self._random.uniform(0.03, 0.15 if is_square else 0.5, len(normals))
        offsets_m = (normals * through_m).sum(axis=1) - margins_m
        gains = (hollow_m @ normals.T > offsets_m).mean(axis=0) + 1e-3
        gains[-PLANES:] *= 0.01 if is_square else 1
        gains *= ((footholds_m @ normals.T).min(axis=0) < offsets_m) & ((loose_m @ normals.T).max(axis=0) > offsets_m)
        losses = (wanted_m @ normals.T > offsets_m + self._reach_m(normals)).sum(axis=0) / (len(wanted_m) + 1)
        best = np.argmax(gains / (losses + SLIGHT_LOSS))
        return normals[best], offsets_m[best]

    def _reach_m(self, normals: Floats) -> Floats:
        """Estimates how far past a plane a piece still covers the part."""
        return np.asarray(0.9 * self._limit_m + self._test.bump_m * np.maximum(normals[..., 1], 0))

    def _stretch(self, start: Piece, wanted_m: Floats, weights: Floats) -> Piece:
        """Adds one corner after another for as long as the hull fits, each just near enough to a wanted point."""
        piece, failures, left = start, 0, np.arange(len(wanted_m))
        for _ in range(MOST_NEW_CORNERS):
            left = left[self._test.misses_m([piece], wanted_m[left], self._limit_m) > self._limit_m]
            if not len(left) or failures == MOST_FAILED_CORNERS:
                break
            aim_m = wanted_m[self._random.choice(left, p=weights[left] ** 2 / (weights[left] ** 2).sum())]
            if wider := self._with_corner(piece, self._footholds_m(aim_m)):
                piece = wider
            else:
                failures += 1
                left = left[np.linalg.norm(wanted_m[left] - aim_m, axis=1) > 2 * self._limit_m]
        if piece is start or len(self._loose_points_m(piece := piece_around(self._node, piece.corners_m))):
            return start
        return piece

    def _with_corner(self, piece: Piece, footholds_m: Floats) -> Piece | None:
        """Tries the foothold nearest to the piece, and then the one farthest from the hollow that this ran into."""
        corner_m = footholds_m[piece.distances_m(footholds_m).argmin()]
        for _ in range(2):
            wider = Piece(self._node, np.vstack([corner_m, piece.corners_m]))
            if not (is_new := (wider.hull.simplices == 0).any(axis=1)).any():
                break
            points_m, gaps_m = self._test.face_gaps_m(wider.triangles_m[is_new])
            if gaps_m.max() <= self._limit_m:
                return wider
            worst_m = points_m[gaps_m.argmax(), None]
            corner_m = footholds_m[(footholds_m @ (self._test.space.nearest_m(worst_m) - worst_m)[0]).argmax()]
        return None

    def _footholds_m(self, point_m: Floats) -> Floats:
        """Lists points of the node, any one of which in a piece covers the given point."""
        reach_m = 0.97 * self._limit_m
        samples_m = self._samples_m.compress(np.abs(self._samples_m[:, 2] - point_m[2]) < reach_m, axis=0)
        offsets_m = point_m - samples_m
        offsets_m[:, 1] -= np.clip(offsets_m[:, 1], 0, self._test.bump_m)
        return np.vstack([point_m, even_sample(samples_m[(offsets_m**2).sum(axis=1) < reach_m**2], 200)])

    def _loose_points_m(self, piece: Piece) -> Floats:
        """Looks roughly first, since most hulls that are tried are far off."""
        progress.report(STAGE, 0)
        points_m = np.concatenate(list(sample_triangles(piece.triangles_m, self._limit_m)))
        if (gaps_m := self._test.space.gaps_m(points_m, np.inf)).max() <= PLAINLY_LOOSE * self._limit_m:
            points_m, gaps_m = self._test.hull_gaps_m(piece)
        return points_m[gaps_m > self._limit_m]


def _clip_edges(edges_m: Floats, normal: Floats, offset_m: float) -> tuple[Floats, Floats]:
    """Returns what lies behind a plane of (n, 2, 3) edges, and the points where they cross it."""
    heights_m = edges_m @ normal - offset_m
    is_kept = np.minimum(*heights_m.T) <= 0
    edges_m, heights_m = edges_m[is_kept], heights_m[is_kept]
    cut, end = np.nonzero(heights_m > 0)
    shares = heights_m[cut, :1] / (heights_m[cut, :1] - heights_m[cut, 1:])
    edges_m[cut, end] = crossings_m = edges_m[cut, 0] + shares * (edges_m[cut, 1] - edges_m[cut, 0])
    return edges_m, crossings_m
