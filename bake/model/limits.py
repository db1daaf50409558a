"""The game's published constants and limits for a part."""

from collections.abc import Iterable

MIN_EDGE_M, MAX_EDGE_M = 1e-3, 1.0
MOST_TRIANGLES = MOST_VERTICES = 100_000
REDUCED_TRIANGLES = 90_000
MOST_MESH_NODES = 32
DEGENERATE_AREA_M2, DEGENERATE_SHARE_OF_DIAGONAL = 1e-8, 2e-6
MOST_DEGENERATE_SHARE = 0.05
MOST_DENSITY_RATIO = 50
FLUID_MARGIN_M = 0.5e-3

ENCLOSED_PROXY_TOLERANCE_M = 10e-6
GRAZING_M = 0.5e-3

LEAST_CHASSIS_MASS_G = 1.0
LEAST_CHASSIS_INERTIA_KG_M2 = 1e-9
CHASSIS_ORIGIN_MARGIN_M = 1e-3
# Pairs of (warning, error).
MOUNT_OUTSIDE_M = (10e-3, 30e-3)
MOUNT_SPACING_M = (10e-3, 3e-3)
TIRE_HINGE_TILT_DEG = (30.0, 60.0)

POWER_W_PER_M3 = 8e7
ENERGY_MJ_PER_M3 = 9e13
CHIP_SLOT_VOLUMES_M3 = (0.0, 1.5e-6, 3e-6, 6e-6)  # where a chip gains its first, second… slot
SKILLS = ("boost", "brake", "swerve_left", "swerve_right", "jump", "slam", "stabilize", "weapon")

WEAPON_MECHANISMS = ("general", "magnet", "launch")
MOTION_CURVES = ("sin", "linear")
MOST_ACTUATORS = 8
MOST_MOVING_NODES = 16
MOST_BULLETS = 8
WEAPON_AXIS = "Axis"
PIVOT_PREFIX = "Pivot_"


def degenerate_area_m2(size_m: Iterable[float]) -> float:
    """Returns the area below which a triangle is degenerate, in a part whose bounding box has these edges."""
    x, y, z = map(float, size_m)
    return min(DEGENERATE_AREA_M2, DEGENERATE_SHARE_OF_DIAGONAL * (x * x + y * y + z * z))
