"""One asset in the physics view, or two side by side with one camera."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtWidgets import QGridLayout, QWidget

from bake.assets.compare import compare
from bake.deriving import derive
from bake.loading.load import load
from bake.part.result import PartResult
from bake.support.errors import FileError
from bake.track.result import TrackResult
from editor.i18n import tr
from editor.scene import looks
from editor.scene.node_meshes import pieces_of
from editor.scene.physics_view import PhysicsView
from editor.widgets.text import ElidedLabel
from editor.words.differences import Row, difference_row
from viewport.overlays import extent


@dataclass(frozen=True)
class Side:
    """`shown` is the refusal, if the file cannot be read."""

    title: str
    shown: PartResult | TrackResult | FileError


@dataclass(frozen=True)
class Viewing:
    """`differences` is None unless two assets could be read."""

    sides: tuple[Side, ...] = ()
    differences: tuple[Row, ...] | None = None


def prepare(titled: Sequence[tuple[str, str]]) -> Viewing:
    """Bakes one or two references, each given after its title, and readies their shapes. For a worker."""
    sides = []
    for title, reference in titled:
        try:
            result = derive(load(reference))
        except FileError as error:
            sides.append(Side(title, error))
        else:
            pieces_of(result) if isinstance(result, PartResult) else looks.track_solids(result)
            sides.append(Side(title, result))
    results = [side.shown for side in sides if not isinstance(side.shown, FileError)]
    return Viewing(tuple(sides), tuple(map(difference_row, compare(*results))) if len(results) == 2 else None)


class Viewers(QWidget):
    """The first view's toolbar rules both."""

    def __init__(self) -> None:
        super().__init__()
        self.views = first, second = PhysicsView(), PhysicsView()
        self.titles = ElidedLabel(tone="heading"), ElidedLabel(tone="heading")
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.addWidget(first.header, 0, 0, 1, 2)
        grid.addWidget(first.section_bar, 1, 0, 1, 2)
        grid.setRowStretch(3, 1)
        for column, (title, view) in enumerate(zip(self.titles, self.views, strict=True)):
            title.setContentsMargins(6, 0, 6, 0)
            grid.addWidget(title, 2, column)
            grid.addWidget(view, 3, column)
        second.follow(first)
        second.view.setAccessibleName(tr("Second 3D view"))
        self.show_viewing(Viewing())

    def is_busy(self) -> bool:
        return any(view.is_busy() for view in self.views)

    def shut_down(self) -> None:
        for view in self.views:
            view.shut_down()

    def show_viewing(self, viewing: Viewing) -> None:
        points_m = [np.empty((0, 3))]
        for column, (title, view) in enumerate(zip(self.titles, self.views, strict=True)):
            side = viewing.sides[column] if column < len(viewing.sides) else None
            is_shown = side is not None or not column
            title.setText(side.title if side else "")
            title.setVisible(is_shown)
            view.setVisible(is_shown)
            self._grid.setColumnStretch(column, is_shown)
            view.set_selection(())
            shown = side.shown if side else None
            solids = looks.track_solids(shown) if isinstance(shown, TrackResult) else []
            view.view.set_overlay("track", solids)
            if isinstance(shown, PartResult):
                view.show_part(shown, reframe=True)
            else:
                view.clear()
                view.set_ground(0, has_nose=False)
            points_m.append(view.view.extent() if solids else extent(view.view.overlay("physics")))
        self._grid.activate()
        self.views[0].view.frame(np.concatenate(points_m))
