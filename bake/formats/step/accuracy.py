"""Keeps each solid's volume within 1%, though the converter gives only meshes."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

import numpy as np

from bake.files.limits import Refusal
from bake.formats.step.bodies import closed_volume
from bake.model.source import Mesh

Key = TypeVar("Key")

# The most that a chord may sag, as a share of its edge's length. The standard is loose, so that the angle decides and
# the model's size does not. Shallow arcs, such as a wing's, and free-form surfaces need the finer ones.
STANDARD_SAG = 0.05
_FINER_SAGS = (1e-3, 2e-4, 4e-5, 1e-5)
_MOST_ERROR = 0.009  # it is an estimate, so this leaves room


def refine_bodies(
    standard: Mapping[Key, Mesh], mesh_again: Callable[[Collection[Key], float], Mapping[Key, Mesh]]
) -> tuple[dict[Key, Mesh], Collection[Key]]:
    """Returns the bodies, with a finer mesh for each that needs one, and the keys of those that could not get it."""
    bodies = dict(standard)
    rough = [key for key in bodies if _is_rough(bodies[key])]
    for sag_share in _FINER_SAGS:
        if not rough:
            break
        try:
            finer = mesh_again(rough, sag_share)
        except Refusal:  # past a limit; the model still opens
            break
        bodies |= {key: finer[key] for key in rough if key in finer and closed_volume(finer[key])}
        rough = [key for key in rough if _is_rough(bodies[key])]
    return bodies, rough


def _is_rough(mesh: Mesh) -> bool:
    """Estimates the volume between the triangles and the true surface, whose normals the vertices have.

    The surface stands Δnormal · Δposition / 8 above the middle of an edge, and the mean of the three above a triangle.
    """
    missed = 0.0
    for each in mesh.primitives:
        if "NORMAL" in each.attributes:
            corners = each.positions[each.triangles].astype(float)
            normals = each.attributes["NORMAL"][each.triangles].astype(float)
            edges = np.roll(corners, 1, axis=1) - corners
            heights = ((np.roll(normals, 1, axis=1) - normals) * edges).sum(axis=(1, 2)) / 24
            areas = np.sqrt(np.square(np.cross(edges[:, 0], edges[:, 1])).sum(axis=1)) / 2
            missed += float((areas * heights).sum())
    volume = closed_volume(mesh)
    return volume != 0 and abs(missed) > _MOST_ERROR * abs(volume)
