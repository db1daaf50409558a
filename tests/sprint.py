"""A track that takes a stock car about a second, so that a study of it is quick."""

from tests.shapes import node, part
from tests.tracks import GROUND, ROUTE


def sprint(*nodes, length_m=1.5, ground=GROUND):
    points = (node(f"RoutePoint_{number}", translation_m=(0, 0, z)) for number, z in ((1, 0), (2, -length_m)))
    return part("track", node("Ground", ground), *nodes, *points, material="asphalt", track=ROUTE)
