"""What pre-flight gives."""

from dataclasses import dataclass

from bake.model.findings import Finding, has_error


@dataclass(frozen=True)
class Arrival:
    """An arrival is the part or track once the game has rescaled it. A track has no mass."""

    scale: float
    longest_edge_m: float
    mass_grams: float | None
    colliding: tuple[str, ...]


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
