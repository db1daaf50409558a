"""Which part sits in which slot."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeGuard

from bake.vehicle.slots import SLOTS

DEFAULT_SPLIT_PCT = 50
WHEEL_GROUPS = {"tire": "tires", "roller": "rollers"}
SPLIT_KEYS = ("passive_weight_split_pct", "passiveWeightSplitPct")
KEYS = ("format", "car_name", "chassis", "body", "motor", "battery", "tires", "rollers", "chip", "weapon", *SPLIT_KEYS)


def is_valid_split(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value <= 100


@dataclass(frozen=True)
class Loadout:
    """`references` holds the filled slots, each a builtin id or an absolute path; only a file holds relative ones.

    `passive_weight_split_pct` is as the author wrote it, valid or not, and None when absent. `other` holds the keys
    of the file that this editor does not know, so that saving keeps them.
    """

    car_name: str = ""
    references: Mapping[str, str] = field(default_factory=dict, hash=False)
    passive_weight_split_pct: object = field(default=None, hash=False)
    other: Mapping[str, Any] = field(default_factory=dict, hash=False)
    repeated_keys: tuple[str, ...] = field(default=(), compare=False)  # in the file as it was read

    @property
    def split_pct(self) -> int:
        """This share of a passive weapon's allocation lightens it."""
        return self.passive_weight_split_pct if is_valid_split(self.passive_weight_split_pct) else DEFAULT_SPLIT_PCT

    def with_part(self, slots: Iterable[str], reference: str | None) -> "Loadout":
        """Fills the slots, or empties them with None. The weapon goes with the chip, and the split with the weapon."""
        changed: dict[str, str | None] = dict.fromkeys(slots, reference)
        if reference is None and "chip" in changed:
            changed["weapon"] = None
        split = None if reference is None and "weapon" in changed else self.passive_weight_split_pct
        merged = {**self.references, **changed}
        references = {slot: filled for slot in SLOTS if (filled := merged.get(slot))}
        return replace(self, references=references, passive_weight_split_pct=split)
