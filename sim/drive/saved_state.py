"""Saved state, version 8: saving only reads, and a restore either passes every check or changes nothing.

    magic (8 bytes) · version (uint32) · length of the body (uint32) · body · SHA-256 of all before it (32 bytes)

Integers are little-endian. The body is zlib data: one line of JSON, and then Rapier's snapshot with the track's
triangle meshes cut out. `mesh_offsets` says where each belongs.
"""

import hashlib
import json
import struct
import zlib
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

import numpy as np
import rapier3d as rp

from bake.support.records import RecordError, from_record, to_record
from bake.track.manifest import Route
from sim.drive.audit import Auditor
from sim.drive.errors import StateError
from sim.drive.readback import frame_hash, motion, state_hash
from sim.drive.state import RunState
from sim.drive.world import World
from sim.vectors import distance
from sim.weather_state import WeatherStateError, restore_state, save_state

SAVED_STATE_VERSION = 8
MAGIC = b"O4WDSAVE"
MOST_BYTES = 4 << 20
MOST_UNPACKED_BYTES = 64 << 20
_PREFIX = struct.Struct("<8sII")
_CHECKSUM_BYTES = 32
_SHAPE_PREFIX_BYTES = 8  # what a shape's own bytes have in front of their form inside a snapshot
_PROBE_BYTES = 256


@dataclass(frozen=True)
class Header:
    engine: str
    setup_digest: str
    runtime_state_hash: str
    mesh_offsets: tuple[int, ...]
    run: RunState
    weather: Any


def seal(header: dict[str, Any], snapshot: bytes) -> bytes:
    body = zlib.compress(json.dumps(header, allow_nan=False).encode() + b"\n" + snapshot, 1)
    sealed = _PREFIX.pack(MAGIC, SAVED_STATE_VERSION, len(body)) + body
    return sealed + hashlib.sha256(sealed).digest()


def unseal(data: bytes) -> tuple[Any, bytes]:
    if len(data) > MOST_BYTES:
        raise StateError("it is larger than 4 MiB")
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise StateError("it is not a saved drive")
    if len(data) < _PREFIX.size:
        raise StateError("it is truncated")
    _, version, length = _PREFIX.unpack_from(data)
    if version != SAVED_STATE_VERSION:
        age = "a later" if version > SAVED_STATE_VERSION else "an earlier"
        raise StateError(f"it has {age} version, {version}, and this editor reads version {SAVED_STATE_VERSION}")
    end = _PREFIX.size + length
    if len(data) < end + _CHECKSUM_BYTES:
        raise StateError("it is truncated")
    if hashlib.sha256(data[:end]).digest() != data[end:]:
        raise StateError("it has been altered: its checksum does not match")
    try:
        line, _, snapshot = (
            zlib.decompressobj().decompress(data[_PREFIX.size : end], MOST_UNPACKED_BYTES).partition(b"\n")
        )
        return json.loads(line), snapshot
    except (zlib.error, ValueError, RecursionError):
        raise StateError("its contents cannot be read") from None


def _migrate_cars(document: Any, route: Route) -> list[Any] | None:
    """Converts cars that were saved with a `next_point` of the route. Returns them as they were, or None if none were.

    Checkpoints were ignored then, so a car has passed those that lie nearest the route points behind it.
    """
    try:
        stored: list[Any] = document["run"]["cars"]
        next_points = [int(car["next_point"]) for car in stored]
    except (LookupError, TypeError, ValueError, OverflowError):
        return None
    points_m = [point.position_m for point in route.points]
    nearest = [np.argmin([distance(box.position_m, each) for each in points_m]) for box in route.checkpoints]
    document["run"]["cars"] = [
        {key: value for key, value in car.items() if key != "next_point"}
        | {
            "checkpoints_passed": len(list(takewhile(next_point.__gt__, map(int, nearest)))),
            "has_left_line": next_point > 1,
            "has_finished": route.lap_mode != "loop" and next_point == len(points_m),
        }
        for car, next_point in zip(stored, next_points, strict=True)
    ]
    return stored


def _engine_from(snapshot: bytes) -> rp.PhysicsWorld:
    try:
        return rp.PhysicsWorld.restore(snapshot)
    except rp.RapierError:
        raise StateError("the engine cannot read its snapshot") from None


class Archive:
    """Saves and restores one world."""

    def __init__(self, world: World) -> None:
        self._world, self._auditor = world, Auditor(world)

    @cached_property
    def meshes(self) -> list[bytes]:
        """A snapshot holds the track's shapes as these bytes, in order. They never change, and may be most of it."""
        shapes = (collider.shape for _, collider in self._world.engine.colliders if collider.parent is None)
        return [shape.to_bytes()[_SHAPE_PREFIX_BYTES:] for shape in shapes if shape.shape_type == rp.ShapeType.TRIMESH]

    def save(self) -> bytes:
        world = self._world
        snapshot, kept, offsets, done = world.engine.snapshot(), [], [], 0
        for mesh in self.meshes:
            start = snapshot.index(mesh[:_PROBE_BYTES], done)
            kept.append(snapshot[done:start])
            offsets.append(sum(map(len, kept)))
            done = start + len(mesh)
        sky = save_state(world.weather)
        header = Header(rp.__version__, world.setup.digest, frame_hash(world), tuple(offsets), world.state, sky)
        return seal(to_record(header), b"".join([*kept, snapshot[done:]]))

    def restore(self, data: bytes) -> None:
        """Gives the world the saved state, or raises `StateError` and leaves it untouched."""
        world = self._world
        document, snapshot = unseal(data)
        stored_cars = _migrate_cars(document, world.track.route)
        try:
            header = from_record(Header, document)
        except RecordError as error:
            raise StateError(f"its field {str(error)[:40]!r} is missing, unknown or of the wrong kind") from None
        if header.engine != rp.__version__:
            raise StateError(f"it was saved by another version of the engine than {rp.__version__}")
        if header.setup_digest != world.setup.digest or len(header.mesh_offsets) != len(self.meshes):
            raise StateError("it belongs to other cars, another track or other options")
        ends = (*header.mesh_offsets, len(snapshot))
        pieces = zip((0, *header.mesh_offsets), ends, (*self.meshes, b""), strict=True)
        candidate = _engine_from(b"".join(each for start, end, mesh in pieces for each in (snapshot[start:end], mesh)))
        self._auditor.check(candidate, header.run)
        try:
            sky = restore_state(world.track.weather, world.weather.seed, header.run.frame, header.weather)
        except WeatherStateError as error:
            raise StateError(str(error)) from None
        is_finite = np.isfinite(motion(candidate)).all()
        if not is_finite or state_hash(candidate, header.run, sky, stored_cars) != header.runtime_state_hash:
            raise StateError("its contents do not match its runtime hash")
        world.adopt(candidate, header.run, sky)
