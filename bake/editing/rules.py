"""What the game's mount rules let an author do to each node."""

from dataclasses import dataclass

from bake.editing.edit import EditError, node_of
from bake.model.limits import PIVOT_PREFIX, WEAPON_AXIS
from bake.model.materials import WHEEL_TYPES
from bake.model.mounts import OPTIONAL_MOUNTS, required_mounts, serves
from bake.model.source import Source
from bake.support.errors import phrase

ROLLER_MOUNT_PREFIX = "Mount_Roller_"


@dataclass(frozen=True)
class Freedom:
    move: bool = False
    rotate: bool = False
    scale: bool = False
    tilt: bool = False
    rename: bool = False
    duplicate: bool = False
    delete: bool = False


def reserved_names(part_type: str | None) -> tuple[str, ...]:
    """Lists the empties that the game finds by name."""
    others = {"chassis": tuple(OPTIONAL_MOUNTS), "weapon": (WEAPON_AXIS,)}.get(part_type or "", ())
    return required_mounts(part_type) + others


def reserved_as(part_type: str | None, name: str) -> str | None:
    """Returns the reserved name that the game would take this one for, if any."""
    return next((wanted for wanted in reserved_names(part_type) if serves(part_type, name, wanted)), None)


def reserved_empties(source: Source) -> dict[str, str]:
    """Maps each reserved name that the part has to the empty that bears it."""
    return {wanted: node.name for node in source.empties if (wanted := reserved_as(source.type, node.name))}


def freedom(source: Source, name: str) -> Freedom:
    node = node_of(source, name)
    part_type = source.type
    reserved = None if node.mesh else reserved_as(part_type, name)
    if reserved is None:
        is_pivot = node.mesh is None and name.startswith(PIVOT_PREFIX)
        return Freedom(move=True, rotate=True, scale=not is_pivot, rename=True, duplicate=True, delete=True)
    if reserved == WEAPON_AXIS:
        return Freedom(move=True, rotate=True, delete=True)
    if part_type == "chassis":
        optional = reserved in OPTIONAL_MOUNTS
        is_roller = reserved.startswith(ROLLER_MOUNT_PREFIX)
        return Freedom(move=optional or reserved == "Mount_Motor", tilt=is_roller, delete=optional)
    return Freedom(move=part_type in (*WHEEL_TYPES, "weapon"), rotate=part_type in WHEEL_TYPES)


_REFUSALS = {
    "move": phrase("The game fixes where {node} is, so it cannot be moved."),
    "rotate": phrase("The game fixes which way {node} points, so it cannot be turned."),
    "scale": phrase("{node} must stay rigid, so it cannot be scaled."),
    "tilt": phrase("{node} is not a roller mount of a chassis, so it has no tilt."),
    "rename": phrase("The game finds {node} by its name, so it cannot be renamed."),
    "duplicate": phrase("A part has only one {node}, so it cannot be duplicated."),
    "delete": phrase("The game requires {node}, so it cannot be deleted."),
}


def require(source: Source, name: str, action: str) -> None:
    """Raises `EditError` unless the node allows `action`, a field of `Freedom`."""
    if not getattr(freedom(source, name), action):
        raise EditError(_REFUSALS[action], node=name)


def addable_empties(source: Source) -> tuple[str, ...]:
    """Lists the missing mounts and, for a weapon, its Axis and the next pivot."""
    present = {*reserved_empties(source), *source.index_of}
    names = [name for name in reserved_names(source.type) if name not in present]
    if source.type == "chassis" and "Mount_Chip" in names and "Mount_Weapon" in names:
        names.remove("Mount_Weapon")
    if source.type == "weapon":
        pivots = (f"{PIVOT_PREFIX}{number + 1}" for number in range(len(source.nodes) + 1))
        names.append(next(name for name in pivots if name not in source.index_of))
    return tuple(names)
