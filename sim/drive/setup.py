"""All that decides a run: manifests, where they sit, and a few options. Small, and safe to send to another process."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from bake.geometry.mass import MassProperties
from bake.geometry.transform import quaternion
from bake.geometry.types import Floats, Quat, Vec3, vec3
from bake.model.canonical import digest, to_json
from bake.model.findings import has_error
from bake.model.manifest import PartManifest
from bake.model.materials import WHEEL_TYPES
from bake.support.errors import phrase
from bake.vehicle.assembly import Assembly
from bake.vehicle.placement import PlacedPart
from bake.vehicle.slots import REQUIRED_SLOTS
from sim.aero import GAME_PROFILE, AeroProfile
from sim.drive.course import Course, Start, straight
from sim.drive.errors import DriveError
from sim.weather import DEFAULT_MATCH_ID

MOST_CARS = 8


@dataclass(frozen=True, eq=False)
class Part:
    """A placed part without its meshes. `matrix` and the hinge are in the vehicle's frame."""

    slot: str
    manifest: PartManifest = field(repr=False)
    matrix: Floats = field(repr=False)
    hinge_point_m: Vec3
    hinge_axis: Vec3
    radius_m: float = 0.0
    mass_factor: float = 1.0
    intake_factor: float = 1.0

    @staticmethod
    def of(placed: PlacedPart) -> "Part":
        point_m, axis = placed.hinge()
        radius_m = placed.rolling_radius_m() if placed.is_hinged else 0.0
        factors = placed.mass_factor, placed.intake_factor
        return Part(placed.slot, placed.manifest, placed.matrix, vec3(point_m), vec3(axis), radius_m, *factors)

    @cached_property
    def is_hinged(self) -> bool:
        return self.manifest.type in WHEEL_TYPES

    @cached_property
    def rotation_from_vehicle(self) -> Quat:
        return quaternion(self.matrix[:3, :3].T)

    @cached_property
    def mass(self) -> MassProperties:
        """The mass sums every proxy, colliding or not, in the part's own frame."""
        whole = sum((proxy.mass_properties() for proxy in self.manifest.proxies), MassProperties.zero())
        return whole.scale_density(self.mass_factor)

    @cached_property
    def digest(self) -> str:
        placement = [self.matrix.tolist(), self.hinge_point_m, self.hinge_axis, self.mass_factor, self.intake_factor]
        return digest([self.slot, to_json(self.manifest), *placement])


Car = tuple[Part, ...]  # in the game's part order, so the chassis is first


def car_of(assembly: Assembly) -> Car:
    """Every part must be one that admission would pass. The whole-car rules are the caller's to enforce."""
    placed = {part.slot for part in assembly.parts if not has_error(part.result.findings)}
    if faulty := [slot for slot in dict.fromkeys((*REQUIRED_SLOTS, *assembly.baked)) if slot not in placed]:
        raise DriveError(
            phrase("These parts are missing or have errors: {slots}. Fix or replace them first."),
            slots=", ".join(faulty),
        )
    return tuple(Part.of(part) for part in assembly.parts)


def primary_mass(parts: Iterable[Part]) -> MassProperties:
    """Sums the parts that have no hinge, in the vehicle's frame."""
    return sum((part.mass.transform_by(part.matrix) for part in parts if not part.is_hinged), MassProperties.zero())


@dataclass(frozen=True, eq=False)
class Setup:
    """`starts` replaces the track's starting grid. `all_colliders` builds the mass-only proxies too."""

    cars: tuple[Car, ...]
    course: Course = field(default_factory=straight)
    profile: AeroProfile = GAME_PROFILE
    match_id: str = DEFAULT_MATCH_ID
    all_colliders: bool = False
    starts: tuple[Start, ...] | None = None
    round_index: int = 0

    def __post_init__(self) -> None:
        if not 1 <= len(self.cars) <= MOST_CARS:
            raise DriveError(phrase("A drive takes 1 to {most} cars."), most=MOST_CARS)
        if self.starts is None:
            self.course.slot_offsets_m(len(self.cars))

    @cached_property
    def digest(self) -> str:
        """Names this set-up in a saved state."""
        cars = [[part.digest for part in car] for car in self.cars]
        named = [cars, self.course.digest, self.profile, self.match_id, self.all_colliders, self.starts]
        return digest([*named, self.round_index] if self.round_index else named)  # released states name no round
