"""What every shaping tool has: a row of controls, the edit that they describe, and a say over the pointer."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from bake.editing.edit import Edit
from bake.editing.hierarchy import with_descendants
from bake.geometry.arrays import cross
from bake.geometry.normals import unit_rows
from bake.geometry.types import Floats
from editor.ui.views.physics_view import PhysicsView
from editor.ui.widgets.layout import arrange
from editor.workspaces.part.document import PartDocument
from viewport.overlays import LitMesh, Overlay

OVERLAY = "shaping"


def plane_axes(normal: Floats) -> Floats:
    """Returns two unit vectors, (2, 3), at right angles to each other and to a unit normal."""
    first = unit_rows(cross(normal, np.eye(3)[np.abs(normal).argmin()]))
    return np.array([first, cross(normal, first)])


class Tool(QWidget):
    """The bar previews `edit()` after each `changed`. One that `uses_pointer` has no Apply, but emits `performed`."""

    changed = Signal()
    performed = Signal(Edit)
    told = Signal(str)
    tip: str
    uses_pointer = False
    keeps_labels = True

    def __init__(self, document: PartDocument, physics: PhysicsView) -> None:
        super().__init__()
        self.document = document
        self.physics = physics
        self.view = physics.view
        self._row = arrange(QHBoxLayout(self))
        self.set_up()

    def set_up(self) -> None:
        """Makes the controls."""
        raise NotImplementedError

    def add(self, *controls: QWidget | None, stretching: QWidget | None = None) -> None:
        """Adds controls to the tool's row, where None is a stretch."""
        arrange(self._row, *controls, stretching=stretching)

    def follow_part(self) -> None:
        """Updates the controls when the tool opens, and when the part or the selection changes while it is open."""

    def edit(self) -> Edit | None:
        """Returns the edit that the controls describe. Raises `EditError` to say what is missing."""
        return None

    def handle_mouse(self, event: QMouseEvent) -> bool:
        """Handles an event of the view, and tells whether the tool has taken it."""
        return False

    def handle_key(self, key: int) -> bool:
        return False

    @property
    def is_dragging(self) -> bool:
        return False

    def abandon(self) -> bool:
        """Gives up what is under way, and tells whether there was anything."""
        return False

    def draw(self, overlays: Iterable[Overlay]) -> None:
        self.view.set_overlay(OVERLAY, overlays)

    def selected_meshes(self) -> tuple[str, ...]:
        """Names the selected meshes, where a selected group stands for the meshes in it."""
        source = self.document.source
        selection = self.document.selection
        groups = [name for name in selection if source.node(name).mesh is None]
        names = dict.fromkeys([*selection, *with_descendants(source, groups)])
        return tuple(name for name in names if source.node(name).mesh)

    def visible_meshes(self) -> tuple[str, ...]:
        hidden = self.document.draft.hidden
        return tuple(node.name for node in self.document.source.mesh_nodes if node.name not in hidden)

    def targets(self) -> tuple[str, ...]:
        return self.selected_meshes() or self.visible_meshes()

    def bounds_m(self, names: Iterable[str] = ()) -> Floats:
        """Returns the (2, 3) box round these meshes, or else round the targets, as they were last baked."""
        settled = self.document.baker.settled
        surfaces = settled.result.surfaces if settled else {}
        points = [surfaces[name].vertices_m for name in names or self.targets() if name in surfaces]
        joined = np.concatenate([np.empty((0, 3)), *points])
        return np.array([joined.min(axis=0), joined.max(axis=0)]) if len(joined) else np.zeros((2, 3))

    def solids(self, names: Iterable[str]) -> list[LitMesh]:
        """Returns these nodes as the view shows them, each with its name as its `pick`."""
        wanted = set(names) - self.document.draft.hidden
        nodes = self.physics.scene.nodes if self.physics.scene else ()
        return [LitMesh(each.shape, matrix=each.shape_matrix, pick=each.name) for each in nodes if each.name in wanted]
