"""A drive that can be wound back: it keeps saved states, and replays from the nearest."""

from collections.abc import Iterator
from contextlib import contextmanager

from sim.drive.saved_state import Archive
from sim.drive.setup import Setup
from sim.drive.world import World

CHECKPOINT_FRAMES = 20
MESH_BYTES_PER_INTERVAL = 1 << 20  # saving costs in step with the track's size, so a large track saves less often
MOST_KEPT_BYTES = 96 << 20


class DriveTimeline:
    """Going on from an earlier frame, by a step or by an intervention, forgets what came after it."""

    def __init__(self, setup: Setup) -> None:
        self.world = World(setup)
        self.last_frame = 0
        self._archive = Archive(self.world)
        self._interval = CHECKPOINT_FRAMES * (1 + sum(map(len, self._archive.meshes)) // MESH_BYTES_PER_INTERVAL)
        self._saved = {0: self._archive.save()}
        self._interventions = {0}  # frames that no replay may run through

    @property
    def kept_bytes(self) -> int:
        return sum(map(len, self._saved.values()))

    def step(self) -> None:
        self._forget_future()
        self.world.step()
        self.last_frame = self.world.state.frame
        if self.last_frame % self._interval == 0:
            self._keep()

    @contextmanager
    def intervene(self) -> Iterator[World]:
        """Lends the world for a change from outside, such as breaking a part, and saves the result."""
        self._forget_future()
        yield self.world
        self._interventions.add(self.last_frame)
        self._keep()

    def seek(self, frame: int) -> None:
        """Replays at least one frame where it can, so that there are contacts and forces to show."""
        frame = min(max(frame, 0), self.last_frame)
        start = frame if frame in self._interventions else max(each for each in self._saved if each < frame)
        if not start <= self.world.state.frame <= frame:
            self._archive.restore(self._saved[start])
        while self.world.state.frame < frame:
            self.world.step()

    def _forget_future(self) -> None:
        if (now := self.world.state.frame) < self.last_frame:
            self._saved = {frame: data for frame, data in self._saved.items() if frame <= now}
            self._interventions &= self._saved.keys()
            self.last_frame = now

    def _keep(self) -> None:
        self._saved[self.last_frame] = self._archive.save()
        if self.kept_bytes > MOST_KEPT_BYTES:
            for frame in sorted(self._saved.keys() - self._interventions)[:-1:2]:
                del self._saved[frame]
