"""What pre-flight gives."""

from dataclasses import dataclass, field

import numpy as np

from bake.game.pieces import Piece
from bake.geometry.types import Floats
from bake.model.findings import Finding, has_error


@dataclass(frozen=True)
class NodeCover:
    """`gap_m` is how far a node's pieces stand off the part, and `miss_m` how far it sticks out of all pieces."""

    name: str
    pieces: int
    gap_m: float
    miss_m: float


@dataclass(frozen=True, eq=False)
class Cover:
    """A cover is a part's pieces and how they did in the test. With `findings` it failed, and is the closest found.

    Lengths are at the size that was tested, and `to_part` takes the pieces to the part as it was modelled.
    """

    budget: int
    tolerance_m: float
    pieces: tuple[Piece, ...]
    nodes: tuple[NodeCover, ...]
    findings: tuple[Finding, ...]
    bullets: tuple[str, ...] = ()
    to_part: Floats = field(default_factory=lambda: np.eye(4))

    @property
    def colliding(self) -> tuple[str, ...]:
        return () if self.findings else tuple(each.name for each in self.nodes if each.pieces)


@dataclass(frozen=True)
class Arrival:
    """An arrival is the part or track once the game has rescaled it. A track has no mass and no cover."""

    scale: float
    longest_edge_m: float
    mass_grams: float | None
    colliding: tuple[str, ...]
    cover: Cover | None = field(default=None, compare=False, repr=False)

    @property
    def pieces(self) -> int | None:
        """Counts the pieces that cover a part: 0 if none were found, and None if none were looked for."""
        if self.cover is None:
            return None
        return 0 if self.cover.findings else len(self.cover.pieces)


@dataclass(frozen=True)
class Preflight:
    """`arrival` is None if the game would find no geometry. `unchecked` names the rules that are not published.

    `baking_warnings` are those of the `findings` that come from baking the model, and not from the game's rules.
    """

    arrival: Arrival | None
    findings: tuple[Finding, ...]
    unchecked: tuple[str, ...]
    baking_warnings: tuple[Finding, ...] = ()

    @property
    def accepted(self) -> bool:
        return not has_error(self.findings)
