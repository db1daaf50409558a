"""Remembers what the editor has been sent, so that only changed meshes are read and sent again."""

import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import bpy

from . import reading, words
from .members import OUTSIDE, Member, mesh_pieces, part_members
from .reading import BlenderMesh
from .wire import Message

RECHECK_S = 1.0  # Blender does not announce every change, such as that of a custom property by a script


class Tracker:
    """`serial` numbers the scenes that were sent. `is_stale` says that Blender may have changed since the last."""

    def __init__(self) -> None:
        self.serial = 0
        self.is_stale = True
        self.places: dict[str, tuple[str, Any]] = {}  # as `Member.place`, by name
        self.geometry: dict[str, BlenderMesh] = {}
        self.description: Message = {}
        self._checked_at = 0.0
        self._unchanged: set[str] = set()  # the objects whose `geometry` is known to be current
        self._addresses: dict[str, int] = {}  # a name may pass from one object to another
        self._instanced: dict[str, list[str]] = {}  # by owner, the object behind each of its pieces

    @property
    def is_due(self) -> bool:
        return self.is_stale or time.monotonic() > self._checked_at + RECHECK_S

    def note_updates(self, depsgraph: Any) -> None:
        self.is_stale = True
        for update in depsgraph.updates:
            changed = update.id.original
            if isinstance(changed, bpy.types.Material):  # it may have been renamed
                self._unchanged.clear()
            elif isinstance(changed, bpy.types.Object):
                name = changed.name
                if update.is_updated_geometry or changed.mode == "SCULPT":  # a stroke counts as shading only
                    self._unchanged.discard(name)
                self._unchanged -= {owner for owner, used in self._instanced.items() if name in used and name != owner}

    def doubt_everything(self) -> None:
        self.is_stale = True
        self._unchanged.clear()

    def next_scene(self, context: Any) -> Message | None:
        """Returns the `scene` message, or None if the editor has it all."""
        with reading.at_rest():
            depsgraph = context.evaluated_depsgraph_get()  # first, since it reports the updates that are pending
            members = {name: each for name, each in part_members(context).items() if each.left_out != OUTSIDE}
            addresses = {name: each.object.as_pointer() for name, each in members.items() if each.is_shown}
            self.is_stale |= addresses != self._addresses
            self._unchanged &= {name for name, _ in addresses.items() & self._addresses.items()}
            self._addresses = addresses
            meshes = self._read_changed_meshes(depsgraph, members) if self.is_stale else {}
        self.places = {name: each.place for name, each in members.items() if each.is_shown}
        self.is_stale = False
        self._checked_at = time.monotonic()
        collection = context.scene.open4wd.collection
        title = Path(bpy.data.filepath).name or "Blender"
        description = {
            "title": f"{title} · {collection.name}" if collection else title,
            "language": words.language(),
            **reading.describe_scene(context.scene, members),
        }
        if description == self.description and not meshes:
            return None
        self.description = description
        self.serial += 1
        return {"kind": "scene", "serial": self.serial, "meshes": meshes, **description}

    def _read_changed_meshes(self, depsgraph: Any, members: dict[str, Member]) -> dict[str, Message]:
        instanced = {name: [*each.pieces.values()] for name, each in members.items() if each.is_shown and each.pieces}
        wanted = {name for name in instanced if name not in self._unchanged or instanced[name] != self._instanced[name]}
        wanted -= {name for name in wanted & self.geometry.keys() if reading.is_held_by_sculpting(members[name].object)}
        pieces = defaultdict(list)
        for member, evaluated, matrix in mesh_pieces(depsgraph, [members[name] for name in wanted]):
            pieces[member.name].append(reading.read_piece(evaluated, matrix))
        self.geometry = {name: each for name, each in self.geometry.items() if name in instanced}
        changed = {}
        for name, some in pieces.items():
            geometry = reading.join_pieces(some)
            if fields := geometry.changes_since(self.geometry.get(name)):
                self.geometry[name] = geometry
                changed[name] = fields
        self._instanced = instanced
        self._unchanged = set(instanced)
        return changed
