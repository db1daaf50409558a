"""Remembers what the editor has been sent, so that only changed meshes are read and sent again."""

import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import bpy

from . import reading, words
from .reading import Geometry
from .wire import Message

RECHECK_S = 1.0  # Blender does not announce every change, such as that of a custom property by a script


class Tracker:
    """`serial` numbers the scenes that were sent. `is_stale` says that Blender may have changed since the last."""

    def __init__(self) -> None:
        self.serial = 0
        self.is_stale = True
        self.geometry: dict[str, Geometry] = {}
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
        """The `scene` message, or None if the editor has it all."""
        depsgraph = context.evaluated_depsgraph_get()  # first, since it reports the updates that are pending
        objects = reading.part_objects(context.scene, context.view_layer)
        addresses = {name: each.as_pointer() for name, each in objects.items()}
        self.is_stale |= addresses != self._addresses
        self._unchanged &= {name for name, _ in addresses.items() & self._addresses.items()}
        self._addresses = addresses
        meshes = self._read_changed(depsgraph, objects) if self.is_stale else {}
        self.is_stale = False
        self._checked_at = time.monotonic()
        collection = context.scene.open4wd.collection
        title = Path(bpy.data.filepath).name or "Blender"
        description = {
            "title": f"{title} · {collection.name}" if collection else title,
            "language": words.language(),
            "unit_m": reading.unit_m(context.scene),
            "properties": reading.custom_properties(context.scene),
            "objects": [self._describe(each, objects, depsgraph) for each in objects.values()],
        }
        if description == self.description and not meshes:
            return None
        self.description = description
        self.serial += 1
        return {"kind": "scene", "serial": self.serial, "meshes": meshes, **description}

    def _describe(self, member: Any, objects: dict[str, Any], depsgraph: Any) -> Message:
        parent = member.parent
        while parent is not None and parent.name not in objects:
            parent = parent.parent
        return {
            "name": member.name,
            "parent": parent.name if parent else None,
            "matrix": [list(row) for row in member.evaluated_get(depsgraph).matrix_world],
            "properties": reading.custom_properties(member),
            "has_mesh": member.name in self.geometry,
        }

    def _read_changed(self, depsgraph: Any, objects: dict[str, Any]) -> dict[str, Message]:
        instanced = defaultdict(list)
        for owner, evaluated, _ in reading.mesh_pieces(depsgraph):
            if owner in objects:
                instanced[owner].append(evaluated.original.name)
        wanted = {name for name in instanced if name not in self._unchanged or instanced[name] != self._instanced[name]}
        wanted -= {name for name in wanted & self.geometry.keys() if reading.is_held_by_sculpting(objects[name])}
        pieces = defaultdict(list)
        for owner, evaluated, matrix in reading.mesh_pieces(depsgraph) if wanted else ():
            if owner in wanted:
                pieces[owner].append(reading.read_piece(evaluated, matrix))
        self.geometry = {name: each for name, each in self.geometry.items() if name in instanced}
        changed = {}
        for name, some in pieces.items():
            geometry = reading.joined(some)
            if name not in self.geometry or not geometry.equals(self.geometry[name]):
                self.geometry[name] = geometry
                changed[name] = vars(geometry)
        self._instanced = dict(instanced)
        self._unchanged = set(instanced)
        return changed
