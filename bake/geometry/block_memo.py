"""Measuring a large mesh again when only some of its vertices have moved."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from bake.geometry.arrays import BLOCK, blocks, corners_of
from bake.geometry.types import Floats, Indices

Result = TypeVar("Result")


class BlockMemo:
    """Keeps what each measure last gave for each block of triangles. It changes no bit, and any thread may use it."""

    def __init__(self) -> None:
        self._last: dict[object, tuple[Floats, Indices, list[Any]]] = {}

    def map(self, measure: Callable[[Floats], Result], columns: Floats, triangles: Indices) -> list[Result]:
        """Returns `measure` of the corners of each block in turn."""
        old_columns, old_triangles, old_results = self._last.get(measure, (columns[:, :0], triangles, []))
        is_alike = old_columns.shape == columns.shape and np.array_equal(old_triangles, triangles)
        has_moved = (old_columns != columns).any(axis=0) if is_alike else np.ones(1, bool)
        results = [
            measure(corners_of(columns, triangles[block]))
            if has_moved.all() or has_moved.take(triangles[block]).any()
            else old_results[number]
            for number, block in enumerate(blocks(len(triangles)))
        ]
        if len(triangles) > BLOCK:
            self._last[measure] = columns, triangles, results
        return results
