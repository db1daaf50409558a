"""Measuring a large mesh again when only some of its vertices have moved."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from bake.geometry.arrays import BLOCK, blocks, corners_of, touches
from bake.geometry.types import Floats, Indices

Result = TypeVar("Result")


class BlockMemo:
    """Keeps what each measure last gave for each block of triangles. It changes no bit, and any thread may use it."""

    def __init__(self) -> None:
        self._last: dict[object, tuple[Floats, Indices, list[Any]]] = {}

    def map(self, measure: Callable[[Floats], Result], columns: Floats, triangles: Indices) -> list[Result]:
        """Returns `measure` of the corners of each block in turn."""
        old_columns, old_triangles, old_results = self._last.get(measure, (columns[:, :0], triangles, []))
        common = min(old_columns.shape[1], columns.shape[1])  # lids add vertices at the end
        has_moved = np.ones(columns.shape[1], bool)
        has_moved[:common] = (old_columns[:, :common] != columns[:, :common]).any(axis=0)
        is_partly_moved = 0 < np.count_nonzero(has_moved) < len(has_moved)
        is_touched = touches(triangles, has_moved) if is_partly_moved else np.full(len(triangles), has_moved.any())
        results = []
        for number, block in enumerate(blocks(len(triangles))):
            some = triangles[block]
            is_stale = is_touched[block].any() or not np.array_equal(some, old_triangles[block])
            results.append(measure(corners_of(columns, some)) if is_stale else old_results[number])
        if len(triangles) > BLOCK:
            self._last[measure] = columns, triangles, results
        return results
