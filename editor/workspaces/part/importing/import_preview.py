"""The import dialog's picture of a model: as it would stand on a car, with its axle and what is left out."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import Signal

from bake.geometry.types import Floats, vec3
from bake.loading.load import ImportOptions, ModelFile, apply_options, size_m, turn_of
from bake.model.axle import joined_meshes
from bake.model.findings import Finding
from bake.model.mounts import hinge_mount, mesh_bounds, mounts_of
from bake.part.result import stance_on
from editor.files.wheel_objects import MOST_OBJECTS
from editor.present.colours import Colours
from editor.present.i18n import tr
from editor.ui import theme
from editor.ui.views.scene_view import SceneView
from editor.ui.worker import Worker
from viewport.overlays import AXIS_COLOURS, Arrow, Callout, Lines, LitMesh, Overlay
from viewport.shape import Shape

LEFT_OUT_OPACITY = 0.18
_MARGIN_SHARE = 0.3  # of the model's longest edge, by which an arrow or the axle reaches past it


@dataclass(frozen=True)
class _Picture:
    overlays: list[Overlay]
    stance: Floats
    ground_m: float
    notes: tuple[Finding, ...]


class ImportPreview(SceneView):
    shown = Signal(tuple)  # the notes of loading the model as it is now shown
    object_clicked = Signal(str)

    def __init__(self, model: ModelFile) -> None:
        super().__init__()
        self.worker = Worker(self)
        self._model = model
        self._shapes: dict[str | None, Shape] = {}
        self.header.hide()
        self.view.selection_changed.connect(self._on_clicked)

    def show_options(self, options: ImportOptions, *, with_axle: bool) -> None:
        work = partial(self._picture, options, with_axle, theme.colours())
        self.worker.submit(work, self._present, lambda _: None)  # the dialog says why options are refused

    def show_nothing_picked(self) -> None:
        self.worker.cancel()
        solids = [each for each in self.view.overlay("model") if isinstance(each, LitMesh)]
        self.view.set_overlay("model", [replace(each, opacity=LEFT_OUT_OPACITY, edges=False) for each in solids])

    def _present(self, picture: _Picture) -> None:
        self.view.set_overlay("model", picture.overlays)
        self.view.turn_camera(replace(self.view.camera, stance=tuple(map(vec3, picture.stance))))
        self.set_ground(picture.ground_m, has_nose=False)
        self.frame_all()
        self.shown.emit(picture.notes)

    def _on_clicked(self, picks: tuple[object, ...]) -> None:
        self.view.set_selection(())
        if picks:
            self.object_clicked.emit(picks[-1])

    def _picture(self, options: ImportOptions, with_axle: bool, colours: Colours) -> _Picture:
        source = apply_options(self._model, options)
        low_m, high_m = mesh_bounds(source)
        self._shapes = self._shapes or _shapes_of(self._model)
        solid = partial(LitMesh, matrix=_file_to_part(self._model, options))
        left_out = set(self._shapes) - set(self._model.kept_names(options)) - {None}
        overlays: list[Overlay] = [
            solid(shape, colours.muted, opacity=LEFT_OUT_OPACITY, pick=name)
            if name in left_out
            else solid(shape, edges=True, pick=name)
            for name, shape in self._shapes.items()
        ]
        hinge = hinge_mount(source.type, mounts_of(source)) if with_axle else None
        stance = stance_on(hinge, source.type)
        middle_m = (low_m + high_m) / 2
        half_m = np.abs(stance) @ (high_m - low_m) / 2  # across, up and along the car
        overlays += _directions(middle_m, half_m, stance)
        if hinge:
            overlays += _axle(hinge.matrix(), high_m - low_m, colours)
        return _Picture(overlays, stance, float(middle_m @ stance[1] - half_m[1]), source.notes)


def _shapes_of(model: ModelFile) -> dict[str | None, Shape]:
    """Makes each object's shape, in the file's own frame. Too many to pick from are one shape without a name."""
    source = model.reading.source
    nodes = source.mesh_nodes
    groups = (
        [(node.name, (node,)) for node in nodes]
        if len(nodes) <= MOST_OBJECTS
        else [(None, model.kept_source.mesh_nodes)]
    )
    meshes = {name: joined_meshes(source, group) for name, group in groups}
    return {
        name: Shape.of(columns.T.copy(), triangles) for name, (columns, triangles) in meshes.items() if columns.size
    }


def _file_to_part(model: ModelFile, options: ImportOptions) -> Floats:
    matrix = np.eye(4)
    matrix[:3, :3] = turn_of(model, options)
    longest = max(model.extent_of(options))
    matrix[:3, :3] *= max(size_m(model, options)) / longest if longest else 1.0
    return matrix


def _directions(middle_m: Floats, half_m: Floats, stance: Floats) -> list[Overlay]:
    margin_m = 2 * half_m.max() * _MARGIN_SHARE
    overlays: list[Overlay] = []
    for axis, sense, text in ((1, 1, tr("Up")), (2, -1, tr("Forward"))):
        direction = stance[axis] * sense
        start_m = middle_m + direction * (half_m[axis] + margin_m / 8)
        end_m = start_m + direction * margin_m
        colour = AXIS_COLOURS[np.abs(direction).argmax()]
        overlays += [Arrow(start_m, end_m, colour), Callout(end_m, text, colour, beside=True)]
    return overlays


def _axle(hinge: Floats, edges_m: Floats, colours: Colours) -> list[Overlay]:
    reach_m = min(edges_m @ np.abs(hinge[:3, 0]), edges_m.max()) / 2 + edges_m.max() * _MARGIN_SHARE
    ends_m = hinge[:3, 3] + np.outer([1, -1], hinge[:3, 0]) * reach_m
    line = Lines(ends_m[None], colours.warning, 3, glow=0.7)
    return [line, Callout(ends_m, tr("Axle"), colours.warning, priority=1, beside=True)]
