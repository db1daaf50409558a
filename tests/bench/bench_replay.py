"""The game's replay test: eight cars give the same 600 hashes unbroken, restored every 37 frames, and every frame."""

from bake.loading.load import load
from sim.drive.setup import Setup
from tests.bench.harness import Row
from tests.cars import course, mixed_cars, replay_hashes

FRAMES = 600


def run():
    setup = Setup(mixed_cars(), course(load("builtin:track-03")))
    plain = replay_hashes(setup, FRAMES)
    for work, restored_frames in (
        ("Driven again", ()),
        ("Restored every 37 frames", range(0, FRAMES + 1, 37)),
        ("Restored every frame", range(FRAMES + 1)),
    ):
        pairs = zip(replay_hashes(setup, FRAMES, restored_frames), plain, strict=True)
        yield Row(work, sum(again == first for again, first in pairs), "equal hashes", "", at_least=FRAMES)
