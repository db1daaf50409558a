"""Edits that name, add and remove nodes."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from pathlib import PureWindowsPath
from typing import Any, Literal

import numpy as np

from bake.editing.edit import Edit, EditError, NodesEdit, Translate, mesh_of, node_of
from bake.editing.hierarchy import place_nodes, rigid_frame, with_descendants, without_nodes
from bake.editing.rules import addable_empties, freedom, require, reserved_as, reserved_empties, reserved_names
from bake.formats.common.names import unique_name
from bake.generators import shapes
from bake.generators.wheel_design import DESIGN_KEY, design_of, design_to_json
from bake.geometry.normals import CREASE_DEG
from bake.geometry.transform import NO_ROTATION, Transform, quaternion
from bake.geometry.types import Quat, Vec3, vec3
from bake.loading.load import ImportOptions, apply_options, read_model
from bake.model import canonical
from bake.model.limits import PIVOT_PREFIX, WEAPON_AXIS
from bake.model.materials import FALLBACK_MATERIAL, WHEEL_TYPES
from bake.model.mounts import (
    CHASSIS_MOUNTS,
    MOUNT_PREFIX,
    mesh_bounds,
    required_mounts,
    template_mount,
    with_default_mounts,
)
from bake.model.source import Node, Source
from bake.support.errors import FileError, phrase

_ACTUATOR_KEYS = ("pivot_node", "mesh_node", "chain")
Shape = Literal["cylinder", "ring", "box", "sphere"]
SHAPE_COLOUR = 0xCCCCCC  # by which a shape is told from a Boolean's cutter, which comes without a look
SHAPE_SEGMENTS = 48
RING_BORE_SHARE = 0.7
TOWARDS_THE_NOSE: Quat = (0.0, 1.0, 0.0, 0.0)  # turns +Z, along which a weapon acts, to −Z


def _taken_names(source: Source) -> set[str]:
    return {*source.index_of, *reserved_names(source.type)}


def with_new_nodes(source: Source, nodes: Sequence[Node]) -> Source:
    """Adds nodes under free names. A parent among them is followed."""
    taken = _taken_names(source)
    names = {}
    for node in nodes:
        names[node.name] = unique_name(node.name, taken)
        taken.add(names[node.name])
    renamed = (replace(n, name=names[n.name], parent=n.parent and names.get(n.parent, n.parent)) for n in nodes)
    return source.with_nodes(*renamed)


def _follow_renames(value: Any, new_names: Mapping[str, str]) -> Any:
    if isinstance(value, list):
        return [_follow_renames(each, new_names) for each in value]
    if isinstance(value, dict):
        return {key: _follow_renames(each, new_names) if key in _ACTUATOR_KEYS else each for key, each in value.items()}
    return new_names.get(value, value) if isinstance(value, str) else value


def with_references_renamed(source: Source, new_names: Mapping[str, str]) -> Source:
    """Follows renamed nodes wherever the part's extras name one."""
    keys = [key for key in ("weapon_main_mesh_node", "weapon_actuators") if key in source.extras]
    changed = {key: _follow_renames(source.extras[key], new_names) for key in keys}
    # A layer that is joined to another node is gone, and does not become that node.
    renamed = {old for old, new in new_names.items() if new not in source.index_of}
    if (design := design_of(source)) and (layers := [each for each in design.layers if each.node in renamed]):
        for layer in layers:
            design = design.with_layer(layer.key, node=new_names[layer.node])
        changed[DESIGN_KEY] = design_to_json(design)
    return source.with_extras(**changed)


class Rename(Edit, kind="rename", label=phrase("Rename {node} to {name}")):
    """Renames a node, and every reference to it."""

    node: str
    name: str

    def apply(self, source: Source) -> Source:
        require(source, self.node, "rename")
        if self.name == self.node:
            return source
        if not self.name.strip():
            raise EditError(phrase("A node needs a name."))
        if self.name in source.index_of:
            raise EditError(phrase("Another node is already named {name}."), name=self.name)
        reserved = reserved_as(source.type, self.name)
        if reserved and not (reserved in addable_empties(source) and source.node(self.node).mesh is None):
            raise EditError(phrase("The game keeps the name {name} for a mount or an axis."), name=self.name)
        nodes = [replace(node, parent=self.name) if node.parent == self.node else node for node in source.nodes]
        nodes[source.index_of[self.node]] = replace(source.node(self.node), name=self.name)
        notes = tuple(replace(note, node=self.name) if note.node == self.node else note for note in source.notes)
        return replace(with_references_renamed(source, {self.node: self.name}), nodes=tuple(nodes), notes=notes)


class Duplicate(NodesEdit, kind="duplicate", label=phrase("Duplicate {nodes}")):
    """Copies nodes in place. A mesh is copied alone, and a group with all that it holds."""

    def apply(self, source: Source) -> Source:
        for name in self.nodes:
            require(source, name, "duplicate")
        groups = [name for name in self.nodes if source.node(name).mesh is None]
        names = {*self.nodes, *(name for name in with_descendants(source, groups) if freedom(source, name).duplicate)}
        # A copy is a new node: it does not take the original's place in the file's animations or order of children.
        return with_new_nodes(source, [replace(node, origin=None) for node in source.nodes if node.name in names])


class Delete(NodesEdit, kind="delete", label=phrase("Delete {nodes}")):
    """Deletes nodes. Their children stay where they are. A chassis loses Mount_Weapon with Mount_Chip."""

    def apply(self, source: Source) -> Source:
        for name in self.nodes:
            require(source, name, "delete")
        names = set(self.nodes)
        mounts = reserved_empties(source)
        if mounts.get("Mount_Chip") in names and "Mount_Weapon" in mounts:
            names.add(mounts["Mount_Weapon"])
        if source.mesh_nodes and all(node.name in names for node in source.mesh_nodes):
            raise EditError(phrase("A part needs at least one mesh. Add another before you delete the last."))
        return without_nodes(source, names)


class SetBullets(Edit, kind="set-bullets", label=phrase("Set the bullets of {launcher}")):
    """Makes exactly these meshes the launcher's children, each with its material as a node extra. Nothing moves."""

    launcher: str
    bullets: tuple[str, ...]

    def apply(self, source: Source) -> Source:
        above = node_of(source, self.launcher).parent
        parents = {node.name: above for node in source.mesh_nodes if node.parent == self.launcher}
        for name in self.bullets:
            mesh_of(source, name)
            if self.launcher in with_descendants(source, [name]):
                raise EditError(phrase("{node} holds the launcher, so it cannot be a bullet."), node=name)
            node = source.node(name)
            parents[name] = self.launcher
            material = node.material or source.extras.get("material") or FALLBACK_MATERIAL
            source = source.with_nodes(replace(node, material=material, extras={**node.extras, "material": material}))
        return place_nodes(source, {}, parents)


class AddShape(Edit, kind="add-shape"):
    """Adds a `box`, a `sphere`, or a `cylinder` or a `ring` along its own X, that measures `size_m`."""

    shape: Shape
    size_m: Vec3
    centre_m: Vec3 = (0.0, 0.0, 0.0)
    rotation: Quat = NO_ROTATION

    def describe(self, translate: Translate) -> str:
        labels = {
            "cylinder": phrase("Add a cylinder"),
            "ring": phrase("Add a ring"),
            "box": phrase("Add a box"),
            "sphere": phrase("Add a sphere"),
        }
        return translate(labels[self.shape])

    @staticmethod
    def sized_for(source: Source, shape: Shape) -> "AddShape":
        """Sizes a shape to the part and centres it; on a wheel, it lies along the axle."""
        low, high = mesh_bounds(source)
        across_m = max(float(f"{(high - low).max() * 0.4:.2g}"), 0.002)
        size_m = (across_m / 2, across_m, across_m) if shape in ("cylinder", "ring") else (across_m / 2,) * 3
        centre_m = (low + high) / 2
        rotation = NO_ROTATION
        if source.type in WHEEL_TYPES and (mount := required_mounts(source.type)[0]) in source.index_of:
            frame = rigid_frame(source.world_matrix(mount))
            axle = frame[:3, 0]
            origin_m = frame[:3, 3]
            centre_m = origin_m + axle * ((centre_m - origin_m) * axle).sum()
            rotation = quaternion(frame)
        return AddShape(shape, size_m, canonical.position(centre_m), rotation)

    def apply(self, source: Source) -> Source:
        if min(self.size_m) <= 0:
            raise EditError(phrase("A shape needs a size above zero."))
        x, y, z = (1000 * edge for edge in self.size_m)
        if self.shape == "box":
            solid = shapes.box(x, y, z)
        elif self.shape == "sphere":
            solid = shapes.geodesic_sphere(0.5).scale(x, y, z)
        else:
            bore = RING_BORE_SHARE * (self.shape == "ring")
            solid = shapes.ring(0.5, 0.5 * bore, 1, "x", SHAPE_SEGMENTS).scale(x, y, z)
        material = None if "material" in source.extras else FALLBACK_MATERIAL
        transform = Transform(self.centre_m, self.rotation)
        node = Node(self.shape.title(), solid.mesh(SHAPE_COLOUR, CREASE_DEG), material, transform)
        return with_new_nodes(source, [node])


class AddEmpty(Edit, kind="add-empty", label=phrase("Add {name}")):
    """Adds a mount at its default place, or a weapon's Axis or pivot in the middle of the part."""

    name: str

    def apply(self, source: Source) -> Source:
        mounts = reserved_empties(source)
        if self.name in source.index_of or self.name in mounts:
            raise EditError(phrase("Another node is already named {name}."), name=mounts.get(self.name, self.name))
        if source.type == "chassis" and self.name == "Mount_Weapon" and "Mount_Chip" not in mounts:
            raise EditError(phrase("Mount_Weapon needs Mount_Chip. Add that first."))
        is_pivot = source.type == "weapon" and self.name.startswith(PIVOT_PREFIX)
        if not is_pivot and self.name not in reserved_names(source.type):
            raise EditError(phrase("This type of part has no {name}."), name=self.name)
        if self.name in required_mounts(source.type):
            return source.with_nodes(with_default_mounts(source).node(self.name))
        if source.type == "chassis":
            anchor = "Mount_Battery"  # fixed, so it tells where the template lies
            anchor_m = with_default_mounts(source).world_matrix(mounts.get(anchor, anchor))[:3, 3]
            return source.with_nodes(template_mount(self.name, vec3(anchor_m - CHASSIS_MOUNTS[anchor])))
        centre_m = canonical.position(np.mean(mesh_bounds(source), axis=0))
        rotation = TOWARDS_THE_NOSE if self.name == WEAPON_AXIS else NO_ROTATION
        return source.with_nodes(Node(self.name, transform=Transform(centre_m, rotation)))


class Append(Edit, kind="append", label=phrase("Append {path}")):
    """Adds another file's meshes and materials, without its mounts, reading it anew each time with import `options`."""

    path: str
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def describe(self, translate: Translate) -> str:
        return translate(self.label).format(path=PureWindowsPath(self.path).name)  # it splits at both kinds of slash

    def apply(self, source: Source) -> Source:
        try:
            other = apply_options(read_model(self.path), ImportOptions.from_json(self.options))
        except FileError as error:
            raise EditError(phrase("The file to append cannot be read. {problem}"), problem=error) from error
        empties = [node.name for node in other.empties]
        markers = {name for name in empties if name.startswith(MOUNT_PREFIX) or name == WEAPON_AXIS}
        other = without_nodes(other, markers | {node.name for node in other.nodes if not node.in_scene})
        declared = other.extras.get("material")
        material = declared if isinstance(declared, str) else None
        nodes = [replace(node, material=node.material or material) if node.mesh else node for node in other.nodes]
        notes = [note for note in other.notes if note.code in ("left-out", "encoding")]
        return replace(with_new_nodes(source, nodes), notes=(*source.notes, *notes))
