"""Moving, turning and scaling nodes. Every value is in the part's frame, and children go along."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from bake.editing.edit import Edit, EditError, NodesEdit, node_of
from bake.editing.hierarchy import place_nodes, rigid_frame, with_descendants, with_nodes_moved
from bake.editing.rules import freedom, require
from bake.files.limits import Refusal
from bake.geometry.transform import Transform, apply, decompose, determinant, invert, multiply, quaternion
from bake.geometry.trig import turn_about
from bake.geometry.types import Floats, Quat, Vec3, vec3
from bake.loading.framing import DIRECTIONS, UNITS_M, UP_AXES, scale_source, turn_for, turn_source
from bake.model.mounts import CHASSIS_MOUNTS, mesh_bounds, required_mounts
from bake.model.source import Source
from bake.support.errors import phrase

TEMPLATE_TOLERANCE_M = 1e-6


def placement(source: Source, name: str) -> Transform:
    """Returns a node's place, rotation and scale in the part's frame. Shear from a file is left out."""
    node = node_of(source, name)
    if node.parent is None and node.sheared is None:
        return node.transform
    world = source.world_matrix(name)
    scale = vec3(np.sqrt((world[:3, :3] ** 2).sum(axis=0)))
    return decompose(world) or Transform(vec3(world[:3, 3]), quaternion(rigid_frame(world)), scale)


def roller_tilt_deg(source: Source, name: str) -> float:
    """Measures how far a roller's hinge leans from upright, about Z."""
    x, y = source.world_matrix(name)[:2, 0]
    return round(math.degrees(math.atan2(-x, y)), 6) + 0.0


def _carried_matrices(source: Source, names: Iterable[str], delta: Floats) -> Mapping[str, Floats]:
    """Returns where `delta` takes these nodes and all below them, as far as each is free to go."""
    targets = {}
    for name in with_descendants(source, names):
        free = freedom(source, name)
        world = source.world_matrix(name)
        target = multiply(delta, world)
        if not free.rotate:
            target[:3, :3] = world[:3, :3]
        elif not free.scale:
            target = rigid_frame(target)
        targets[name] = target if free.move else world
    return targets


class MoveNodes(NodesEdit, kind="move", label=phrase("Transform {nodes}")):
    """Applies `delta`, the top three rows of an affine matrix. A mount follows only as far as the rules let it."""

    delta: tuple[Quat, Quat, Quat]

    @classmethod
    def by(cls, nodes: Iterable[str], delta: Floats) -> "MoveNodes":
        first, second, third = ((a, b, c, d) for a, b, c, d in delta[:3].tolist())
        return cls(tuple(nodes), (first, second, third))

    def matrix(self) -> Floats:
        return np.array([*self.delta, (0, 0, 0, 1)], np.float64)

    def apply(self, source: Source) -> Source:
        movable = [name for name in self.nodes if freedom(source, name).move]
        if self.nodes and not movable:
            require(source, self.nodes[0], "move")
        return place_nodes(source, _carried_matrices(source, self.nodes, self.matrix()))

    def merge_with(self, later: Edit) -> Edit | None:
        if type(later) is type(self) and isinstance(later, MoveNodes) and set(later.nodes) == set(self.nodes):
            return self.by(self.nodes, multiply(later.matrix(), self.matrix()))
        return None


class TuckIn(MoveNodes, kind="tuck-in", label=phrase("Tuck in {nodes}")):
    """Applies `delta` to the nodes alone: a rim or a mount below them stays put."""

    def apply(self, source: Source) -> Source:
        for name in self.nodes:
            require(source, name, "scale")
        return with_nodes_moved(source, self.nodes, self.matrix())


class SetTransform(Edit, kind="set-transform", label=phrase("Transform {node}")):
    """Sets the values that are given, and leaves the others as the model has them."""

    node: str
    translation_m: Vec3 | None = None
    rotation: Quat | None = None
    scale: Vec3 | None = None

    def _given_values(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value and key != "node"}

    def apply(self, source: Source) -> Source:
        now = placement(source, self.node)
        wanted = replace(now, **self._given_values())
        for action, field in (("move", "translation_m"), ("rotate", "rotation"), ("scale", "scale")):
            if not np.allclose(getattr(wanted, field), getattr(now, field), rtol=0, atol=1e-9):
                require(source, self.node, action)
        node = source.node(self.node)
        world = source.world_matrix(self.node)
        target = wanted.matrix()
        is_leaf = all(other.parent != self.node for other in source.nodes)
        if node.parent is None and node.sheared is None and is_leaf and 0 < determinant(target) < math.inf:
            return source.with_nodes(replace(node, transform=wanted))  # exactly the typed numbers
        if not determinant(now.matrix()):
            return place_nodes(source, {self.node: target})
        delta = multiply(target, invert(now.matrix()))
        return place_nodes(source, {**_carried_matrices(source, [self.node], delta), self.node: multiply(delta, world)})

    def merge_with(self, later: Edit) -> Edit | None:
        if type(later) is type(self) and isinstance(later, SetTransform) and later.node == self.node:
            return replace(self, **later._given_values())
        return None


class PlaceHinge(Edit, kind="place-hinge", label=phrase("Place {node}")):
    """Moves and turns a wheel's mount alone: a mesh below it stays put."""

    node: str
    position_m: Vec3
    rotation: Quat

    def apply(self, source: Source) -> Source:
        require(source, self.node, "rotate")
        return place_nodes(source, {self.node: Transform(self.position_m, self.rotation).matrix()})


class SetRollerTilt(Edit, kind="set-roller-tilt", label=phrase("Tilt {node}")):
    """Leans a chassis's roller mount from upright, about Z."""

    node: str
    tilt_deg: float

    def apply(self, source: Source) -> Source:
        require(source, self.node, "tilt")
        tilted = Transform(placement(source, self.node).translation_m, turn_about((0, 0, 1), 90 + self.tilt_deg))
        return place_nodes(source, {self.node: tilted.matrix()})

    def merge_with(self, later: Edit) -> Edit | None:
        return later if isinstance(later, SetRollerTilt) and later.node == self.node else None


def _template_mounts(source: Source) -> list[str]:
    """Lists a body's or chassis's required mounts that are spaced as the template is, and so have no wrong unit."""
    names = [name for name in required_mounts(source.type) if name in source.index_of]
    if source.type not in ("body", "chassis") or len(names) < 2:
        return []
    origins = np.array([source.world_matrix(name)[:3, 3] - CHASSIS_MOUNTS[name] for name in names])
    agrees = np.abs(origins - origins[0]).max(axis=1) < TEMPLATE_TOLERANCE_M
    return [name for name, same in zip(names, agrees, strict=True) if same] if agrees.sum() > len(names) / 2 else []


class ChangeUnit(Edit, kind="change-unit", label=phrase("Change the unit to {unit}")):
    """Rescales the model as if the file had been read in `unit`: `m`, `cm`, `mm` or `in`."""

    unit: str

    def apply(self, source: Source) -> Source:
        if self.unit not in UNITS_M:
            raise EditError(phrase("{unit} is not a known unit."), unit=self.unit)
        factor = UNITS_M[self.unit] / (source.unit_m or 1.0)
        try:
            changed = replace(scale_source(source, factor), unit_m=UNITS_M[self.unit])
        except Refusal as refusal:
            raise EditError(phrase("In {unit} the model would be infinitely large."), unit=self.unit) from refusal
        return _with_template_kept(source, changed, factor)


class ScaleModel(Edit, kind="scale-model", label=phrase("Scale the model by {factor:.4g}")):
    """Rescales the model about the origin, as `--fit` does. A re-export gets the same factor, not the same size."""

    factor: float

    def apply(self, source: Source) -> Source:
        with suppress(Refusal):
            if 0 < self.factor < math.inf:
                return _with_template_kept(source, replace(scale_source(source, self.factor), unit_m=None), self.factor)
        cause = phrase("Scaled by {factor:.4g} the model would be flat or infinitely large.")
        raise EditError(cause, factor=self.factor)


class TurnUpright(Edit, kind="turn-upright", label=phrase("Turn Z up to Y")):
    """Turns the whole model so that its +Z points up, as `--up z` does."""

    def apply(self, source: Source) -> Source:
        return turn_source(source, turn_for("z"))


class FaceForward(Edit, kind="face-forward", label=phrase("Turn the nose forward")):
    """Turns every mesh so that `up` is +Y and `nose` is −Z, as those options do. The mounts stay.

    With `in_place`, the model keeps the middle of its footprint and the level of its underside.
    """

    up: str
    nose: str
    in_place: bool = False

    def apply(self, source: Source) -> Source:
        if self.up not in UP_AXES or self.nose not in DIRECTIONS or self.up[-1] == self.nose[-1]:
            raise EditError(phrase("{up} and {nose} are not two different axes."), up=self.up, nose=self.nose)
        turn = np.eye(4)
        turn[:3, :3] = turn_for(self.up, self.nose)
        if (turn == np.eye(4)).all():
            return source
        if self.in_place:
            box = np.array(mesh_bounds(source))
            before, after = (
                each.min(axis=0) + np.ptp(each, axis=0) * (0.5, 0, 0.5) for each in (box, apply(turn, box))
            )
            turn[:3, 3] = before - after
        return with_nodes_moved(source, (node.name for node in source.mesh_nodes), turn)


def _with_template_kept(source: Source, rescaled: Source, factor: float) -> Source:
    targets = {name: source.world_matrix(name) for name in _template_mounts(source)}
    if source.type == "chassis":  # the template is measured from a point of the mesh, which has moved
        for name, target in targets.items():
            target[:3, 3] += (target[:3, 3] - CHASSIS_MOUNTS[name]) * (factor - 1)
    notes = tuple(note for note in rescaled.notes if note.code not in ("unit-found", "unit-ambiguous"))
    return place_nodes(replace(rescaled, notes=notes), targets)
