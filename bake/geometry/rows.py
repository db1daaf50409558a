"""Finding the distinct rows of a table."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.geometry.types import Indices


def distinct_rows(rows: NDArray[Any]) -> tuple[NDArray[Any], Indices]:
    """Returns the distinct rows in order, and each row's place among them, several times faster than `np.unique`."""
    order = np.lexsort(rows.T[::-1])
    ordered, is_new = rows[order], np.ones(len(rows), bool)
    is_new[1:] = (ordered[1:] != ordered[:-1]).any(axis=1)
    place = np.empty(len(rows), np.int32)
    place[order] = np.cumsum(is_new) - 1
    return ordered[is_new], place
