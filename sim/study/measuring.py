"""Measures, frame by frame, the figures that explain a run: patches, walls, tread, aero and being put back."""

from dataclasses import replace

from sim.drive.track_colliders import TrackSurface
from sim.drive.world import World
from sim.study.results import Run
from sim.vectors import dot, length

WALL_COSINE = 0.5  # a surface steeper than 60° is a wall


class RunMeter:
    """Watches the one car of a study's run. Call `watch` after every frame."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._tires = {index for index, part in enumerate(world.setup.cars[0]) if part.manifest.type == "tire"}
        self._patched_tire_frames = 0
        self._wall_loss_mps = 0.0
        self._slowest_mps = 0.0  # since the car was last clear of the walls
        self._worn_out_m: float | None = None
        self._peak_aero_weights = 0.0

    def watch(self) -> None:
        world = self._world
        state = world.state.cars[0]
        if state.is_retired:
            return
        self._patched_tire_frames += len({each.piece.part for each in world.contacts if each.patch} & self._tires)
        if self._worn_out_m is None and any(state.break_frames[index] is not None for index in self._tires):
            self._worn_out_m = state.distance_m
        if weight_n := state.mass_kg(world.cars[0].parts) * world.track.gravity.strength_m_s2:
            self._peak_aero_weights = max(self._peak_aero_weights, length(world.aero[0].total_force_n) / weight_n)
        speed_mps = length(world.engine.rigid_bodies[world.cars[0].primary].linvel.to_tuple())
        up = world.track.gravity.up
        normals = (each.normal for each in world.contacts if isinstance(each.other, TrackSurface))
        if not any(abs(dot(normal, up)) < WALL_COSINE for normal in normals):
            self._slowest_mps = speed_mps
        elif speed_mps < self._slowest_mps:
            self._wall_loss_mps += self._slowest_mps - speed_mps
            self._slowest_mps = speed_mps

    def add_figures(self, run: Run, laps: int) -> Run:
        """Returns the run, which was to be of `laps` laps, with what was measured."""
        lap_m = run.distance_m / laps if run.outcome == "finished" else self._world.track.route.length_m
        life_m = self._worn_out_m
        if life_m is None and run.tire_wear_share:
            life_m = run.distance_m / run.tire_wear_share
        return replace(
            run,
            put_backs=self._world.state.cars[0].respawns,
            patch_share=self._patched_tire_frames / (len(self._tires) * run.frames),
            tread_life_laps=life_m / lap_m if life_m is not None and lap_m else None,
            wall_loss_mps=self._wall_loss_mps / (max(run.distance_m / lap_m, 1.0) if lap_m else 1.0),
            peak_aero_weights=self._peak_aero_weights,
        )
