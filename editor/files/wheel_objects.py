"""Which of a file's objects make up a wheel."""

import re
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from bake.geometry.rolling import radii, seen_along
from bake.geometry.transform import Transform
from bake.geometry.types import Floats
from bake.loading.load import ModelFile
from bake.model.axle import found_hinge, joined_meshes

MOST_OBJECTS = 500  # that the import dialog lists
_MOST_TRIED = 12
_LARGEST_MATE = 1.6  # times the radius: a tire round the rim that was found first
_WHEEL_NAME = re.compile("tire|tyre|wheel|roller|輪|轮", re.IGNORECASE)


@dataclass(frozen=True)
class WheelObjects:
    """`is_wheel` is of the whole file. Where it is not, `only` names the objects of one wheel in it, if any."""

    is_wheel: bool
    only: tuple[str, ...] = ()


_known: WeakKeyDictionary[ModelFile, WheelObjects] = WeakKeyDictionary()


def wheel_objects(model: ModelFile) -> WheelObjects:
    """Finds a wheel's objects. The first call takes about as long as a bake, so make it on a worker."""
    if model not in _known:
        is_wheel = found_hinge(model.kept_source) is not None
        has_several = 1 < len(model.node_names) <= MOST_OBJECTS
        _known[model] = WheelObjects(is_wheel, _one_wheel(model) if has_several and not is_wheel else ())
    return _known[model]


def _one_wheel(model: ModelFile) -> tuple[str, ...]:
    """Names the largest round object, those named like a wheel first, and all that sits in it."""
    source = model.kept_source
    vertices = {node.name: joined_meshes(source, [node])[0] for node in source.mesh_nodes}
    vertices = {name: columns for name, columns in vertices.items() if columns.size}

    def rank(name: str) -> tuple[bool, float]:
        return not _WHEEL_NAME.search(name), -float(f"{np.ptp(vertices[name], axis=1).max():.3g}")

    for name in sorted(vertices, key=rank)[:_MOST_TRIED]:
        if hinge := found_hinge(source, [source.node(name)]):
            return _mates(hinge, name, vertices)
    return ()


def _mates(hinge: Transform, wheel: str, vertices: dict[str, Floats]) -> tuple[str, ...]:
    seen = {name: seen_along(hinge.matrix(), columns) for name, columns in vertices.items()}
    radius = radii(seen[wheel]).max()
    width = np.ptp(seen[wheel][0])

    def sits_in_wheel(points: Floats) -> bool:
        along, *across = (points.min(axis=1) + points.max(axis=1)) / 2
        is_inside = abs(along) <= 0.8 * width and np.hypot(*across) <= radius
        return bool(is_inside and radii(points).max() <= _LARGEST_MATE * radius)

    return tuple(name for name, points in seen.items() if sits_in_wheel(points))
