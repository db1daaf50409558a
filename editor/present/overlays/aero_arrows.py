"""Aero forces as arrows."""

import numpy as np

from editor.present.colours import SERIES_COLOURS
from sim.aero import LIFT, AeroForces, Application
from viewport.overlays import Arrow

DRAG_COLOUR = SERIES_COLOURS[3]
LIFT_COLOUR = SERIES_COLOURS[2]


def force_arrow(application: Application, metres_per_newton: float) -> Arrow:
    """Makes an arrow whose tip is where the force acts."""
    tip_m = np.array(application.point_world_m)
    colour = LIFT_COLOUR if application.key == LIFT else DRAG_COLOUR
    return Arrow(tip_m - np.multiply(application.force_n, metres_per_newton), tip_m, colour, 5, glow=0.8)


def force_arrows(forces: AeroForces, metres_per_newton: float) -> list[Arrow]:
    return [force_arrow(application, metres_per_newton) for application in forces.applications]
