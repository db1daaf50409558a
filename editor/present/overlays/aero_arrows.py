"""Aero forces as arrows."""

import numpy as np

from editor.present.colours import SERIES_COLOURS
from sim.aero import LIFT, AeroForces
from viewport.overlays import Arrow

DRAG_COLOUR = SERIES_COLOURS[3]
LIFT_COLOUR = SERIES_COLOURS[2]


def force_arrows(forces: AeroForces, metres_per_newton: float) -> list[Arrow]:
    """Makes arrows whose tips are where the forces act."""
    arrows = []
    for each in forces.applications:
        tip_m = np.array(each.point_world_m)
        colour = LIFT_COLOUR if each.key == LIFT else DRAG_COLOUR
        arrows.append(Arrow(tip_m - np.multiply(each.force_n, metres_per_newton), tip_m, colour, 5, glow=0.8))
    return arrows
