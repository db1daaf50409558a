"""One asset in the physics view, or two side by side with one camera."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtWidgets import QWidget

from bake.assets.compare import compare_files
from bake.deriving import derive
from bake.loading.load import load
from bake.part.result import PartResult
from bake.support.errors import FileError
from bake.track.result import TrackResult
from editor.present.i18n import tr
from editor.present.overlays import looks
from editor.present.overlays.node_meshes import node_meshes_of
from editor.present.words.differences import DifferenceRow, difference_row
from editor.ui.views.physics_view import PhysicsView
from editor.ui.widgets.forms import tight_grid
from editor.ui.widgets.text import ElidedLabel
from viewport.overlays import extent


@dataclass(frozen=True)
class Side:
    """Holds one view's title and asset. `shown` is the error, if the file cannot be read."""

    title: str
    shown: PartResult | TrackResult | FileError


@dataclass(frozen=True)
class ShownAssets:
    """Holds what the views show. `differences` is None unless two assets could be read."""

    sides: tuple[Side, ...] = ()
    differences: tuple[DifferenceRow, ...] | None = None


def bake_for_view(titled: Sequence[tuple[str, str]]) -> ShownAssets:
    """Bakes one or two references, each given after its title, and readies their shapes. It runs on a worker."""
    sides = []
    for title, reference in titled:
        try:
            result = derive(load(reference))
        except FileError as error:
            sides.append(Side(title, error))
        else:
            if isinstance(result, PartResult):
                node_meshes_of(result)
            else:
                looks.track_solids(result)
            sides.append(Side(title, result))
    results = [side.shown for side in sides if not isinstance(side.shown, FileError)]
    return ShownAssets(tuple(sides), tuple(map(difference_row, compare_files(*results))) if len(results) == 2 else None)


class Viewers(QWidget):
    """Shows two views, both controlled by the first one's toolbar."""

    def __init__(self) -> None:
        super().__init__()
        self.views = PhysicsView(), PhysicsView()
        first, second = self.views
        self.titles = ElidedLabel(tone="heading"), ElidedLabel(tone="heading")
        self._grid = tight_grid(self, 2, 2, stretches=())
        self._grid.addWidget(first.header, 0, 0, 1, 2)
        self._grid.addWidget(first.section_bar, 1, 0, 1, 2)
        self._grid.setRowStretch(3, 1)
        for column, (title, view) in enumerate(zip(self.titles, self.views, strict=True)):
            title.setContentsMargins(6, 0, 6, 0)
            self._grid.addWidget(title, 2, column)
            self._grid.addWidget(view, 3, column)
        second.follow(first)
        second.view.setAccessibleName(tr("Second 3D view"))
        self.show_assets(ShownAssets())

    def show_assets(self, assets: ShownAssets) -> None:
        points_m = [np.empty((0, 3))]
        for column, (title, view) in enumerate(zip(self.titles, self.views, strict=True)):
            side = assets.sides[column] if column < len(assets.sides) else None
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
