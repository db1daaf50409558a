"""Searches for few convex pieces that pass the coverage test. The game's own search is not published in full."""

import numpy as np

from bake.game.coverage import CoverageTest
from bake.game.piece_maker import PieceMaker
from bake.game.pieces import STAGE, Piece
from bake.geometry.arrays import even_sample
from bake.geometry.types import Floats, Indices, Mask
from bake.support import progress

MOST_SEARCHES = 4
NEAR_MISS_SHARE = 0.02
MOST_TRIES = 60  # in one search, to find any cover
TRIES_FOR_FEWER = 6
SWAPS = 30  # after each try
STRETCHED_SHARE = 0.25  # of the tries; the others make a piece afresh
NEIGHBOUR_SHARE = 0.7  # of the tries, which replace a piece near the seed; the others replace the least useful one


def cut_into_pieces(test: CoverageTest, budget: int) -> list[Piece]:
    """Returns pieces that lie near the part, the same each time. If they do not cover it, none better were found.

    A search that only just fails is begun afresh, which ends a run of bad luck sooner than going on would.
    """
    results = []
    for seed in range(MOST_SEARCHES):
        with progress.section(STAGE, seed / MOST_SEARCHES, 1 / MOST_SEARCHES):
            results.append(_search(test, budget, seed))
        if not 0 < results[-1][1] <= NEAR_MISS_SHARE:
            break
    return min(results, key=lambda each: each[1])[0]


def _search(test: CoverageTest, budget: int, seed: int) -> tuple[list[Piece], float]:
    """Returns the best pieces that it finds, and the share of the part's points that they leave uncovered.

    Each new piece aims at a point that is still uncovered. Once the budget is used, it replaces another if that leaves
    less uncovered. Points weigh more the longer they stay uncovered, which leads the search out of dead ends.
    """
    search = _Search(test, seed)
    pieces = [search.first_piece(name) for name in test.surfaces] if test.type == "weapon" else []
    least = max(len(pieces), 1)
    closest, least_missing = pieces, np.inf
    tries = MOST_TRIES
    while tries and budget >= least:
        with progress.section(STAGE, 1 - tries / MOST_TRIES, 0):
            missing = search.missing(pieces)
            if (pieces and missing.mean() < least_missing) or not missing.any():
                closest, least_missing = pieces, missing.mean()
            if missing.any():
                tries -= len(pieces) >= budget
                pieces = search.improve(pieces, missing, budget)
            else:
                budget, tries = len(pieces) - 1, TRIES_FOR_FEWER
                pieces = search.without_least_useful(pieces)
    return closest, float(least_missing)


class _Search:
    """Works on points half a tolerance apart, to which it adds any that the full test finds uncovered."""

    def __init__(self, test: CoverageTest, seed: int) -> None:
        self._test = test
        self._random = np.random.default_rng(seed)
        self._makers = {name: PieceMaker(test, name, self._random) for name in test.surfaces}
        self._made: list[Piece] = []
        self._covered: dict[Piece, Mask] = {}
        self._points_m = np.empty((0, 3))
        self._nodes = np.empty(0, str)
        self._weights = np.empty(0)
        for name, maker in self._makers.items():
            self._add_points(name, maker.points_m)

    def first_piece(self, name: str) -> Piece:
        return self._make(name, self._makers[name].points_m[0], self._nodes == name)

    def missing(self, pieces: list[Piece]) -> Mask:
        missing = self._failing(pieces)
        if not missing.any():
            for name, points_m in self._test.uncovered_m(pieces).items():
                self._add_points(name, even_sample(points_m, 40))
        return np.append(missing, np.ones(len(self._points_m) - len(missing), bool))

    def improve(self, pieces: list[Piece], missing: Mask, budget: int) -> list[Piece]:
        """Adds a piece or, at the budget, tries one in place of another."""
        seed = self._random.choice(np.flatnonzero(missing), p=self._weights[missing] / self._weights[missing].sum())
        name, seed_m = str(self._nodes[seed]), self._points_m[seed]
        if len(pieces) < budget:
            return [*pieces, self._make(name, seed_m, missing)]
        self._weights[missing] += max(0.2, 10 / missing.sum())
        kept, start = self.without_least_useful(pieces), None
        if (own := [each for each in pieces if each.node == name]) and (way := self._random.random()) < NEIGHBOUR_SHARE:
            gaps_m = [each.distances_m(seed_m[None])[0] for each in own]
            old = own[np.argmin(gaps_m + self._random.exponential(self._test.tolerance_m, len(own)))]
            kept, start = [each for each in pieces if each is not old], old if way < STRETCHED_SHARE else None
        is_rod = ~missing & (self._cover_counts(pieces) == 0)
        made = self._make(name, seed_m, (self._cover_counts(kept) == 0) & ~is_rod, start)
        return self._recombine(min([*kept, made], pieces, key=self._cost) if len(kept) < budget else pieces)

    def _recombine(self, pieces: list[Piece]) -> list[Piece]:
        """Swaps pieces for any made so far, which costs far less than making one. Returns the best set met."""
        made, nodes = self._made, np.array([each.node for each in self._made])
        covers, groups = _distinct_columns(np.array([self._cover(each) for each in made]))
        is_rod = (self._cover_counts(pieces) == 0) & ~self._failing(pieces)
        weights = np.bincount(groups, self._weights * ~is_rod).astype(np.float32)
        urgency, chosen = weights.copy(), [made.index(each) for each in pieces]
        least, seen = self._cost(pieces), {frozenset(chosen)}
        for _ in range(SWAPS):
            counts = covers[chosen].sum(axis=0)
            if not least or not len(wanted := np.flatnonzero((counts == 0) & (weights > 0))):
                break
            aim = self._random.choice(wanted, p=urgency[wanted] / urgency[wanted].sum())
            if not len(offers := np.flatnonzero(covers[:, aim])):
                continue
            urgency[wanted] += 0.3 * weights[wanted] + 2
            losses = (1 - covers[offers]) @ (urgency * (counts == covers[chosen])).T
            if self._test.type == "weapon":  # each node keeps a piece
                is_only = (nodes[chosen] == nodes[chosen, None]).sum(axis=1) == 1
                losses[is_only & (nodes[offers, None] != nodes[chosen])] = np.inf
            offer, place = np.unravel_index(losses.argmin(), losses.shape)
            if np.isfinite(losses[offer, place]):
                chosen[place] = offers[offer]
            if frozenset(chosen) not in seen and weights[~covers[chosen].any(axis=0)].sum() < least:
                seen.add(frozenset(chosen))
                if (cost := self._cost(tried := [made[each] for each in chosen])) < least:
                    pieces, least = tried, cost
        return pieces

    def _cost(self, pieces: list[Piece]) -> float:
        return float(self._weights[self._failing(pieces)].sum())

    def without_least_useful(self, pieces: list[Piece]) -> list[Piece]:
        """Drops the piece that would be missed least. Each node of a weapon keeps one."""
        weights = self._weights * (self._cover_counts(pieces) == 1)
        nodes = [each.node for each in pieces]
        spare = [each for each in pieces if self._test.type != "weapon" or nodes.count(each.node) > 1]
        dropped = min(spare, key=lambda each: weights[self._cover(each)].sum(), default=None)
        return [each for each in pieces if each is not dropped]

    def _make(self, name: str, seed_m: Floats, needed: Mask, start: Piece | None = None) -> Piece:
        wanted = needed & (self._nodes == name)
        maker = self._makers[name]
        made = maker.make(seed_m, self._points_m[wanted], self._weights[wanted], start)
        if made not in self._made:
            self._made += [made, *maker.mirror_images(made)]
        return made

    def _failing(self, pieces: list[Piece]) -> Mask:
        failing: Mask = self._cover_counts(pieces) == 0
        failing[failing] = ~self._test.is_thin_rod(pieces, self._points_m[failing])
        return failing

    def _add_points(self, name: str, points_m: Floats) -> None:
        self._points_m = np.vstack([self._points_m, points_m])
        self._nodes = np.append(self._nodes, np.full(len(points_m), name))
        self._weights = np.append(self._weights, np.ones(len(points_m)))

    def _cover(self, piece: Piece) -> Mask:
        known = self._covered.get(piece, np.empty(0, bool))
        if len(known) < len(self._points_m):
            misses_m = self._test.misses_m([piece], self._points_m[len(known) :], self._test.tolerance_m)
            known = self._covered[piece] = np.append(known, misses_m <= self._test.tolerance_m)
        return known

    def _cover_counts(self, pieces: list[Piece]) -> Floats:
        return np.asarray(np.sum([np.zeros(len(self._points_m)), *map(self._cover, pieces)], axis=0))


def _distinct_columns(covers: Mask) -> tuple[Floats, Indices]:
    """Merges the points that the same pieces cover. Returns the merged columns, and the one that each point went to."""
    packed = np.ascontiguousarray(np.packbits(covers, axis=0).T)
    _, firsts, groups = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), return_index=True, return_inverse=True)
    return covers[:, firsts].astype(np.float32), groups.astype(np.int32)
