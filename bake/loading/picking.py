"""Keeping only some of the objects in a file: those that the author picks, or all that are part of the model."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from bake.formats.common.names import join_names
from bake.formats.common.reading import LeftOutReason
from bake.model.axle import joined_meshes
from bake.model.backdrops import BoxedMesh, backdrop_names
from bake.model.findings import Finding
from bake.model.mounts import is_marker
from bake.model.source import Node, Source

# Unreal's prefixes, the suffixes whose mesh Godot removes, and the plain words. A number or a mesh's name may follow.
_HELPER = re.compile(
    r"^(UCX|UBX|UCP|USP|MCDCX)_|[-_$]((conv)?colonly|occonly|navmesh|noimp)(?![a-z])|[-_]colli(der|sion)[\d._ ]*$",
    re.IGNORECASE,
)
# Godot still shows a mesh with these suffixes, so it is a helper only beside the mesh that it is named after.
_SHOWN_COLLIDER = re.compile(r"(.+)[-_$](conv)?col[\d._ ]*", re.IGNORECASE)


def engine_helpers(names: Collection[str]) -> list[str]:
    """Picks the mesh nodes that a game engine would not show, unless the file holds nothing else."""
    known = set(names)
    helpers = [
        name
        for name in names
        if _HELPER.search(name) or ((shown := _SHOWN_COLLIDER.fullmatch(name)) and shown[1] in known)
    ]
    return helpers if len(helpers) < len(names) else []


def backdrops(source: Source) -> list[str]:
    """Names the mesh nodes that are a ground plane or a backdrop to the rest."""
    boxed = []
    for node in source.mesh_nodes if len(source.mesh_nodes) > 1 else ():
        columns, triangles = joined_meshes(source, [node])
        if columns.size:
            boxed.append(BoxedMesh(node.name, columns.min(axis=1), columns.max(axis=1), len(triangles)))
    return backdrop_names(boxed)


def left_out_notes(reasons: Mapping[str, LeftOutReason]) -> Iterator[Finding]:
    for reason in dict.fromkeys(reasons.values()):
        names = join_names([name for name in reasons if reasons[name] == reason])
        yield Finding("warning", "left-out", values={"variant": reason, "names": names})


def picked_meshes(source: Source, names: Collection[str]) -> list[Node]:
    """Lists the named mesh nodes. An empty stands for all below it; a mesh, such as a car's body, for itself."""
    chosen = set(names)
    groups = {node.name for node in source.empties if node.name in chosen}
    return [
        node for node in source.mesh_nodes if node.name in chosen or (groups and groups & set(_ancestors(source, node)))
    ]


def with_only(source: Source, meshes: Collection[str]) -> Source:
    """Drops the other meshes and the groups that held them. What is kept stays where it is, and so do the mounts."""
    kept = set(meshes)
    unwanted = [node for node in source.mesh_nodes if node.name not in kept]
    if not unwanted:
        return source
    dropped = {name for node in unwanted for name in (node.name, *_ancestors(source, node))} - kept
    dropped -= {node.name for node in source.empties if is_marker(node.name)}
    # A node that holds others stays as an empty, to keep them in place.
    dropped -= {name for node in source.nodes if node.name not in dropped for name in _ancestors(source, node)}
    emptied = source.with_nodes(*(replace(node, mesh=None, material=None) for node in unwanted))
    return replace(emptied, nodes=tuple(node for node in emptied.nodes if node.name not in dropped))


def _ancestors(source: Source, node: Node) -> list[str]:
    names = []
    while node.parent is not None:
        names.append(node.parent)
        node = source.node(node.parent)
    return names
