"""The fixes that put a mount on a wheel's axis, or in the middle of a weapon."""

from collections.abc import Iterator

import numpy as np

from bake.editing.edits.placing import PlaceHinge, SetTransform
from bake.editing.edits.wheels import ON_AXIS_M, FlipOuterFace
from bake.editing.fixes import Offer, Request, fix
from bake.geometry.arrays import length
from bake.geometry.rolling import round_radius, seen_along
from bake.geometry.types import Floats, Quat
from bake.model import canonical
from bake.model.axle import LEAST_TILT_DEG, found_hinge, tilt_between_deg
from bake.model.manifest import Mount
from bake.model.materials import WHEEL_TYPES
from bake.model.mounts import AXLE_ROTATIONS, mesh_bounds, required_mounts
from bake.part.result import PartResult, hinge_of
from bake.support.errors import phrase

_CENTRED_TYPES = (*WHEEL_TYPES, "weapon")
_ONTO_AXIS = phrase("Move the mount {by_m} onto the wheel's axis")
_TO_MIDDLE = phrase("Move the mount {by_m} to the middle of the part")


def _is_hinge(result: PartResult, name: str) -> bool:
    return name not in result.surfaces and hinge_of(result) is not None and name in required_mounts(result.source.type)


def _largest_round_node(result: PartResult, hinge: Mount, rotation: Quat) -> tuple[float, Floats] | None:
    """Finds the largest node that is round about some line in this direction: its radius, and a point on the line."""
    found = []
    frame = Mount(hinge.position_m, rotation).matrix()
    for proxy in result.manifest.proxies if result.manifest else ():
        seen = seen_along(frame, np.ascontiguousarray(result.surfaces[proxy.node_name].vertices_m.T))
        # An odd polygon's box is off centre, and so is a lopsided wheel's mass: the tightest circle decides.
        centroid = seen_along(frame, np.c_[list(proxy.centroid_m)])[:, 0]
        centres = (np.zeros(3), (seen.min(axis=1) + seen.max(axis=1)) / 2, centroid)
        radii = [(radius, centre) for centre in centres if (radius := round_radius(seen - centre[:, None])) is not None]
        if radii:
            radius, (_, y, z) = min(radii, key=lambda circle: round(circle[0] / ON_AXIS_M))
            found.append((radius, frame[:3, 3] + y * frame[:3, 1] + z * frame[:3, 2]))
    return max(found, key=lambda circle: circle[0], default=None)


@fix("turn-mount", phrase("Turn Mount"), for_node=_is_hinge, for_part=lambda part: part.type in WHEEL_TYPES)
def turn_mount(request: Request) -> Iterator[Offer]:
    """Turns the hinge onto the wheel's own axis, or to X, Y or Z through the largest node that is round about it."""
    if (hinge := hinge_of(request.result)) is None:
        return
    mount = required_mounts(request.result.source.type)[0]
    found = found_hinge(request.result.source)
    is_tilted = found is not None and np.abs(found.matrix()[:3, 0]).max() < 1 - 1e-9
    tried = {axis: _largest_round_node(request.result, hinge, turn) for axis, turn in AXLE_ROTATIONS.items()}
    rounds = {axis: circle for axis, circle in tried.items() if circle}
    if found and (is_tilted or not rounds) and (tilt_deg := tilt_between_deg(found, hinge)) >= LEAST_TILT_DEG:
        edit = PlaceHinge(mount, found.translation_m, found.rotation)
        yield from request.offer(edit, phrase("Turn the hinge {tilt_deg} onto the wheel's axis"), tilt_deg=tilt_deg)
    for axis in sorted(rounds, key=lambda axis: -rounds[axis][0]):
        if abs(hinge.matrix()["xyz".index(axis), 0]) < 1 - 1e-9:
            edit = PlaceHinge(mount, canonical.position(rounds[axis][1]), AXLE_ROTATIONS[axis])
            yield from request.offer(edit, phrase("Turn the hinge to the {axis} axis"), axis=axis.upper())


@fix("flip-outer-face", phrase("Flip Outer Face"), for_part=lambda part: part.type in WHEEL_TYPES)
def flip_outer_face(request: Request) -> Iterator[Offer]:
    """Turns the mount half round, so that the wheel's other side looks outwards on a car and in the export."""
    return request.offer(FlipOuterFace(), phrase("Mount the wheel with its other face outwards"))


@fix("centre-mount", phrase("Centre Mount"), for_node=_is_hinge, for_part=lambda part: part.type in _CENTRED_TYPES)
def centre_mount(request: Request) -> Iterator[Offer]:
    """Moves the mount onto the axis of the largest round node, or to the middle of the part."""
    result = request.result
    hinge = hinge_of(result)
    if result.manifest is None or (hinge is None and result.source.type != "weapon"):
        return
    name = required_mounts(result.source.type)[0]
    if name not in result.manifest.mounts:
        return
    middle = np.mean(mesh_bounds(result.source), axis=0)
    places = {_TO_MIDDLE: middle}
    if hinge and (circle := _largest_round_node(result, hinge, hinge.rotation)):
        axle = hinge.matrix()[:3, 0]
        places = {_ONTO_AXIS: circle[1], _TO_MIDDLE: circle[1] + axle * ((middle - circle[1]) * axle).sum()}
    seen = [np.array(result.manifest.mounts[name].position_m)]
    for text, place in places.items():
        if all(length(place - other) > ON_AXIS_M for other in seen):
            seen.append(place)
            at = canonical.position(place)
            edit = PlaceHinge(name, at, hinge.rotation) if hinge else SetTransform(name, at)
            yield from request.offer(edit, text, by_m=float(length(place - seen[0])))
