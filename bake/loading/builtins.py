"""The builtins that ship with the editor: their ids, their files and their catalogue."""

import json
from pathlib import Path

from bake.model.materials import PART_TYPES
from bake.support.errors import FileError, phrase
from resources import FOLDER

PREFIX = "builtin:"
BUILTINS_FOLDER = FOLDER / "builtins"
CATALOGUE_PATH = BUILTINS_FOLDER / "catalogue.json"
RETIRED_FOLDER = FOLDER / "retired"
SPEED, HEAVY, CONTROL = VARIANTS = (1, 2, 3)


def builtin_id(kind: str, variant: int) -> str:
    return f"{PREFIX}{kind}-{variant:02}"


def ids_of(kind: str) -> tuple[str, ...]:
    """Lists the three variants of a part type, of "track" or of "car"."""
    return tuple(builtin_id(kind, variant) for variant in VARIANTS)


PART_IDS = tuple(each for kind in PART_TYPES for each in ids_of(kind))
TRACK_IDS = ids_of("track")
ASSET_IDS = PART_IDS + TRACK_IDS
# Stock cars and stock courses are this editor's own, so they are not in the catalogue of the game's 27.
CAR_IDS = ids_of("car")
GAME_SCALE_COURSE_IDS = tuple(builtin_id("course", number) for number in (4, 5, 6))  # a loop, a sprint and a field
COURSE_IDS = GAME_SCALE_COURSE_IDS + ids_of("course")
RACE_TRACK_IDS = GAME_SCALE_COURSE_IDS + TRACK_IDS + ids_of("course")  # as a list offers them, the quick trials last


def is_builtin(reference: object) -> bool:
    """Tells whether `reference` is spelled as a builtin id, known or not."""
    return str(reference).startswith(PREFIX)


def builtin_type(reference: str) -> str:
    return reference.removeprefix(PREFIX).rpartition("-")[0]


def builtin_variant(reference: str) -> int:
    return int(reference.rpartition("-")[2])


def builtin_path(reference: str) -> Path:
    """Finds the baked GLB of a part, a track or a stock course, or the loadout of a stock car. Never write to it."""
    if reference not in ASSET_IDS + CAR_IDS + COURSE_IDS:
        raise FileError(
            reference, phrase("There is no builtin with this id"), phrase("Run `open4wd builtin list` to see the ids")
        )
    return BUILTINS_FOLDER / (reference.removeprefix(PREFIX) + (".vehicle.json" if reference in CAR_IDS else ".glb"))


def retired_paths(reference: str | None) -> list[Path]:
    """Lists the released editions of a builtin track that has since changed. Saved drives still need them."""
    if reference is None or reference not in TRACK_IDS:
        return []
    return sorted(RETIRED_FOLDER.glob(f"{reference.removeprefix(PREFIX)}*.glb"))


def shipped_catalogue() -> list[dict[str, str]]:
    """Lists each asset's `id`, `type`, `sha256`, `cid` and `extrasHash`, as they were when it was built."""
    catalogue: list[dict[str, str]] = json.loads(CATALOGUE_PATH.read_bytes())
    return catalogue
