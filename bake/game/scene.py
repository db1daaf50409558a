"""An uploaded file as the game sees it: plain values, with nothing filled in or mended."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bake.geometry.types import Floats, Indices


@dataclass(frozen=True, eq=False)
class GameNode:
    """A node of the default scene. `world` is 4 × 4. The mesh is in world space, unwelded; None for an empty."""

    name: str
    parent: str | None
    world: Floats
    extras: Mapping[str, Any] = field(default_factory=dict)
    vertices_m: Floats | None = None
    triangles: Indices | None = None


@dataclass(frozen=True, eq=False)
class GameScene:
    """`extras` are the game's root extras: the default scene's, or the top level's if the scene has none."""

    extras: Mapping[str, Any]
    nodes: tuple[GameNode, ...]
    image_sizes_px: tuple[tuple[int, int], ...] = ()
