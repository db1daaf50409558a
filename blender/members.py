"""Which objects and instances make up the part, and why others do not. The live link and the import both ask here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from mathutils import Matrix

from .operands import boolean_operands, node_collections

SOLID_TYPES = ("MESH", "CURVE", "SURFACE", "FONT", "META")
HIDDEN = "hidden"
OUTSIDE = "outside"  # of the collection that the sidebar names
CUTTER = "cutter"  # the editor keeps one that has a material
_NO_INDEX = 2**31 - 1  # pads an instance's `persistent_id`


@dataclass(eq=False)
class Member:
    """A node of the part: an object or, with a `host`, an instance of one.

    `pieces` has, by place among the depsgraph's instances, the name of the object behind each of its meshes.
    """

    object: Any
    matrix: Any
    left_out: str = ""
    host: "Member | None" = None
    parent: "Member | None" = None
    name: str = ""
    pieces: dict[int, str] = field(default_factory=dict)

    @property
    def owner(self) -> Any:
        """Returns the scene's object that shows this member."""
        return self.host.owner if self.host else self.object

    @property
    def place(self) -> tuple[str, Any]:
        """Returns the owner's name, and this member's matrix in the owner's frame."""
        return self.owner.name, self.owner.matrix_world.inverted_safe() @ self.matrix if self.host else Matrix()

    @property
    def is_shown(self) -> bool:
        return self.left_out not in (HIDDEN, OUTSIDE)


def part_members(context: Any, *, keeps_names: bool = True) -> dict[str, Member]:
    """Returns the part's nodes in order of name, with the solids that are left out.

    With `keeps_names`, each of the scene's objects has its own name, and only instances are numbered.
    """
    depsgraph = context.evaluated_depsgraph_get()
    objects = [each for each in sorted(context.scene.objects, key=_export_order_key(context.scene)) if _is_node(each)]
    instanced = {each for holder in objects for each in _instanced_objects(holder)}
    cutters = {each for holder in {*objects, *instanced} for each in boolean_operands(holder)}
    collection = context.scene.open4wd.collection
    chosen = set(collection.all_objects if collection else objects)
    in_view = set(_objects_in_view(context.view_layer.layer_collection))

    def reason(each: Any) -> str:
        if each not in chosen:
            return OUTSIDE
        if each.type not in SOLID_TYPES and each.instance_type == "NONE":  # an empty is often hidden, yet meant
            is_mount = each.name.startswith("Mount_") and each.name in context.view_layer.objects
            return "" if each in in_view or is_mount else HIDDEN
        is_hidden = each not in in_view or each.hide_viewport or each.hide_render
        if is_hidden or each.hide_get(view_layer=context.view_layer):
            return HIDDEN
        return CUTTER if each in cutters else ""

    # An object that its parent instances shows only as those instances.
    objects = [each for each in objects if not (each.parent and each.parent.instance_type in ("VERTS", "FACES"))]
    owners = {each: Member(each, _world_matrix(each, depsgraph), reason(each)) for each in objects}
    instances = _assign_pieces(depsgraph, owners, cutters)
    in_use = {name for each in (*owners.values(), *instances) if each.is_shown for name in each.pieces.values()}
    in_use |= {each.object.name for each in instances if each.owner in chosen}
    # A hidden original is not missing from the part while its instances show.
    members = [each for each in owners.values() if each.is_shown or each.object.name not in in_use]
    members = [each for each in (*members, *instances) if each.is_shown or _has_solids(each.object)]
    places = {each: place for place, each in enumerate(objects)}
    members.sort(key=lambda each: (not each.is_shown, places[each.owner]))
    _set_parents(members)
    _set_names(members, keeps_names)
    return {each.name: each for each in sorted(members, key=lambda each: each.name)}


def mesh_pieces(depsgraph: Any, members: list[Member]) -> Iterator[tuple[Member, Any, Any]]:
    """Yields each of the members' evaluated mesh objects, after its member and before its matrix in that one's frame.

    The matrix is None for an object's own mesh. Blender reuses the object, so it is good only until the next one.
    """
    wanted = {place: member for member in members for place in member.pieces}
    for place, entry in enumerate(depsgraph.object_instances if wanted else ()):
        if member := wanted.get(place):
            is_in_place = entry.matrix_world == member.matrix
            matrix = Matrix() if is_in_place else member.matrix.inverted_safe() @ entry.matrix_world
            yield member, entry.object, matrix if entry.is_instance else None


def _is_node(each: Any) -> bool:
    return each.type in (*SOLID_TYPES, "ARMATURE") or (each.type == "EMPTY" and each.empty_display_type != "IMAGE")


def _has_solids(each: Any) -> bool:
    return each.type in SOLID_TYPES or bool(_instanced_objects(each))


def _export_order_key(scene: Any) -> Any:
    """Returns a sort key for the order of Blender's glTF exporter, by which stored edits number namesakes."""
    places = {each: place for place, each in enumerate(scene.objects)}

    def key(each: Any) -> tuple[Any, ...]:
        return (*key(each.parent), each.name) if each.parent in places else (places[each],)

    return key


def _objects_in_view(layer: Any) -> Iterator[Any]:
    """Yields the objects of the collections that show in both the viewport and renders."""
    collection = layer.collection
    if not (layer.exclude or layer.hide_viewport or collection.hide_viewport or collection.hide_render):
        yield from collection.objects
        for child in layer.children:
            yield from _objects_in_view(child)


def _objects_hidden_in(collection: Any) -> set[Any]:
    """Returns the objects that an instance of the collection lacks, in the viewport or in renders."""

    def shown_objects(inner: Any) -> Iterator[Any]:
        yield from (each for each in inner.objects if not (each.hide_render or each.hide_viewport))
        for child in inner.children:
            yield from () if child.hide_render or child.hide_viewport else shown_objects(child)

    return set(collection.all_objects) - set(shown_objects(collection))


def _instanced_objects(holder: Any, outer: tuple[Any, ...] = ()) -> dict[Any, bool]:
    """Maps the objects that `holder` instances at any depth, but for Geometry Nodes', to whether each is hidden."""
    found = {}
    if holder.instance_type == "COLLECTION" and holder.instance_collection:
        hidden = _objects_hidden_in(holder.instance_collection)
        found = {each: each in hidden for each in holder.instance_collection.all_objects}
    elif holder.instance_type in ("VERTS", "FACES"):
        found = {each: each.hide_render for each in holder.children}
    for each, is_hidden in list(found.items()):
        if each not in outer:
            nested = _instanced_objects(each, (*outer, each))
            found = {inner: is_hidden or hides for inner, hides in nested.items()} | found
    return found


def _world_matrix(each: Any, depsgraph: Any) -> Any:
    """Returns the world matrix. That of an object disabled in viewports is not evaluated, and may be out of date."""
    evaluated = each.evaluated_get(depsgraph)
    if evaluated.is_evaluated:
        return evaluated.matrix_world.copy()
    above = _world_matrix(each.parent, depsgraph) @ each.matrix_parent_inverse if each.parent else Matrix()
    return above @ each.matrix_basis


def _assign_pieces(depsgraph: Any, owners: dict[Any, Member], cutters: set[Any]) -> list[Member]:
    """Gives each mesh in the scene to a member, and returns the members that are instances.

    What Geometry Nodes instances joins the object that has the nodes, unless it is hidden or has a material of its own.
    """
    instanced_by = cache(_instanced_objects)
    hidden_in_nodes_of = cache(
        lambda each: {inner for used in node_collections(each) for inner in _objects_hidden_in(used)}
    )
    instances: dict[tuple[Any, ...], Member] = {}
    for place, entry in enumerate(depsgraph.object_instances):
        original = entry.object.original
        member = owners.get(entry.parent.original if entry.is_instance else original)
        if member is None or not _is_node(entry.object):
            continue
        if entry.is_instance:
            path = (member, *(index for index in reversed(entry.persistent_id) if index != _NO_INDEX))
            prefixes = (path[:length] for length in range(len(path) - 1, 1, -1))
            member = host = next((instances[each] for each in prefixes if each in instances), member)
            inherited = "" if host.is_shown else host.left_out
            if original in instanced_by(host.object) or (entry.particle_system and original != host.object):
                reason = HIDDEN if instanced_by(host.object).get(original) else CUTTER * (original in cutters)
                member = instances[path] = Member(original, entry.matrix_world.copy(), inherited or reason, host)
            elif original != host.object:
                reason = HIDDEN * (original in hidden_in_nodes_of(host.object))
                if reason or original.get("material"):
                    apart = Member(original, host.matrix, inherited or reason, host)
                    member = instances.setdefault((host, original), apart)
        is_drawn = entry.show_self and (original.show_instancer_for_render or not original.is_instancer)
        if entry.object.type == "MESH" and is_drawn:
            member.pieces[place] = original.name
    # What is disabled in viewports has no instances, and must be named all the same.
    seen = {each.object for each in instances.values()}
    for host in owners.values():
        for each, is_hidden in instanced_by(host.object).items():
            if is_hidden and host.is_shown and each not in seen:
                instances[host, each] = Member(each, host.matrix, HIDDEN, host)
    return list(instances.values())


def _set_parents(members: list[Member]) -> None:
    by_object = {(each.host, each.object): each for each in members}
    for member in members:
        above = member.object.parent
        while above is not None and (member.host, above) not in by_object:
            above = above.parent
        member.parent = by_object.get((member.host, above), member.host)


def _set_names(members: list[Member], keeps_names: bool) -> None:
    """Numbers namesakes as Blender does."""
    names = {each.object.name for each in members}
    given = {each.object.name for each in members if keeps_names and not each.host}
    numbers: dict[str, int] = {}
    for member in members:
        name = member.object.name
        if name in given and (member.host or not keeps_names):
            stem = re.sub(r"\.\d{3,}$", "", name)
            while name in names:
                numbers[stem] = numbers.get(stem, 0) + 1
                name = f"{stem}.{numbers[stem]:03}"
        member.name = name
        names.add(name)
        given.add(name)
