"""Searches the wheel designer's dimensions and materials, with SciPy's differential evolution.

Every design is built and baked, so its figures are the ones that Part will show. The front comes from solving the
same problem again for other least durabilities (the epsilon-constraint method).
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from bake.editing.edit import EditError
from bake.editing.wheel import Redesign, shaping_of
from bake.editing.wheel_space import Brief, DesignSpace
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import Kind, WheelDesign, default_design, design_of
from bake.geometry.types import Floats
from bake.model.findings import has_error
from bake.model.source import Source
from bake.part.derive import derive_part
from bake.part.wheel_figures import WheelFigures, wheel_figures
from bake.support import progress
from bake.support.errors import phrase

POPULATION = 12
# Each stage: its least durability as a multiple of the brief's, and its generations.
STAGES = ((1.0, 14), (0.5, 4), (0.75, 4), (1.25, 4), (1.6, 4), (2.2, 4), (1.0, 8))
FRONT_STEP = 1.08  # designs closer than this in durability are one choice
UNUSABLE = 1e9


@dataclass(frozen=True)
class WheelCandidate:
    design: WheelDesign
    figures: WheelFigures


def design_wheel_like(kind: Kind, figures: WheelFigures) -> Source:
    """Designs a wheel of the same size and running surface, for a model that has no design of its own."""
    size_mm = {"diameter_mm": round(figures.radius_m * 2000, 2), "width_mm": round(figures.width_m * 1000, 2)}
    design = replace(default_design(kind), diameter_mm=size_mm["diameter_mm"], width_mm=size_mm["width_mm"])
    design = design.with_layer(design.layer_keys[0], material=figures.material.id)
    return wheel_source(design.within_limits_keeping(size_mm))


def trade_off_front(candidates: Iterable[WheelCandidate], brief: Brief) -> list[WheelCandidate]:
    """Lists the candidates that no other beats in both the goal and durability, the least durable first, spaced out.

    The best that meets the brief is always among them.
    """
    front: list[WheelCandidate] = []
    most = 0.0
    for each in sorted(candidates, key=lambda each: (getattr(each.figures, brief.goal), -each.figures.durability)):
        durability = each.figures.durability
        if durability > most * FRONT_STEP or most < brief.least_durability <= durability:
            front.append(each)
            most = durability
    return front


class WheelSearch:
    """`source` has a design. `run` reports its progress, and so can be cancelled; what was found until then stays."""

    def __init__(self, source: Source, brief: Brief) -> None:
        start = design_of(source)
        assert start is not None
        self.source = source
        self.brief = brief
        self.space = DesignSpace(start, brief)
        self._tried: dict[WheelDesign, WheelCandidate | None] = {}
        self._known_warnings = {finding.code for finding in derive_part(source).findings}

    @property
    def tried_count(self) -> int:
        return len(self._tried)

    def candidates(self) -> list[WheelCandidate]:
        """Lists every design so far that meets the limits, durability aside. Another thread may ask."""
        return [each for each in self._tried.copy().values() if each]

    def source_of(self, candidate: WheelCandidate) -> Source:
        return Redesign(candidate.design).apply(self.source)

    def _measure(self, design: WheelDesign) -> WheelCandidate | None:
        try:
            source = Redesign(design).apply(self.source)
        except EditError:
            return None
        if (now := shaping_of(source)) and (was := shaping_of(self.source)) and not set(now.failed) <= set(was.failed):
            return None
        result = derive_part(source)
        figures = wheel_figures(result.manifest)
        warnings = {finding.code for finding in result.findings if finding.severity == "warning"}
        if figures is None or has_error(result.findings) or not warnings <= self._known_warnings:
            return None
        if self.brief.keeps_enclosed and figures.collider_count > 1:
            return None
        # Keeping within limits squeezes what a small diameter has no room for.
        thicknesses_mm = [design.wall_mm, design.spoke_width_mm, *[design.ring_mm] * design.rings]
        return WheelCandidate(design, figures) if min(thicknesses_mm) >= self.brief.thinnest_mm else None

    def _cost(self, vector: Floats, least_durability: float) -> float:
        """Any design that lasts long enough costs less than any that does not."""
        design = self.space.design(vector)
        if design not in self._tried:
            self._tried[design] = self._measure(design)
        if (candidate := self._tried[design]) is None:
            return UNUSABLE
        if candidate.figures.durability < least_durability:
            return 2 - candidate.figures.durability / least_durability
        return math.tanh(math.log(getattr(candidate.figures, self.brief.goal)) / 100)

    def run(self) -> None:
        """The same source and brief always give the same designs."""
        from scipy.optimize import differential_evolution
        from scipy.stats import qmc

        seen = self.space.first_guesses()
        total = len(seen) + sum(POPULATION * (generations + 1) for _, generations in STAGES)
        random = np.random.default_rng(0)
        bounds = self.space.bounds()

        def cost_of(vector: Floats, least_durability: float) -> float:
            # With no share of its own, so that each bake's progress does not move the search's.
            with progress.section(phrase("Trying designs"), len(seen) / total, 0):
                return self._cost(vector, least_durability)

        def noted_cost_of(vector: Floats, least_durability: float) -> float:
            seen.append(vector.copy())
            return cost_of(vector, least_durability)

        for multiple, generations in STAGES:
            least = multiple * self.brief.least_durability
            # Half of each stage's population is the best so far, and half is new, so that it can move on.
            known = {self.space.design(vector): vector for vector in seen}
            best = sorted(known.values(), key=lambda vector: cost_of(vector, least))[: POPULATION // 2]
            fresh = qmc.LatinHypercube(len(bounds), rng=random).random(POPULATION - len(best))
            population = np.concatenate([best, fresh])
            differential_evolution(
                noted_cost_of, bounds, (least,), maxiter=generations, init=population, tol=0, polish=False, rng=random
            )
