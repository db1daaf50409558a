"""How far a round node is from a wheel's axle."""

from dataclasses import dataclass

from bake.geometry.arrays import length
from bake.geometry.outline import circle_through, outline_of, roundness
from bake.geometry.rolling import seen_along
from bake.geometry.types import Floats
from bake.model.manifest import Mount

LEAST_OFFSET_M = 0.05e-3  # less is not worth a finding
_LEAST_ROUNDNESS = 0.85  # a hexagon counts, and a square does not
_MOST_ERROR_SHARE = 0.02  # of the radius


@dataclass(frozen=True, eq=False)
class Eccentricity:
    """`shift_m` leads from the axle to the node's own axis, in the part's frame."""

    shift_m: Floats
    radius_m: float

    @property
    def offset_m(self) -> float:
        return float(length(self.shift_m))


def eccentricity(columns: Floats, hinge: Mount) -> Eccentricity | None:
    """Finds the circle that the outline's corners lie on, seen along the axle, or None if there is none."""
    axle = hinge.matrix()
    outline = outline_of(seen_along(axle, columns))
    circle = circle_through(outline)
    if circle.error > _MOST_ERROR_SHARE * circle.radius:
        return None
    if roundness(outline - circle.centre[:, None]) < _LEAST_ROUNDNESS:
        return None
    return Eccentricity(axle[:3, 1] * circle.centre[0] + axle[:3, 2] * circle.centre[1], circle.radius)
