"""Bakes a plan's cars and tracks into set-ups that can be driven."""

import platform
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from bake.loading.builtins import is_builtin
from bake.loading.references import is_vehicle
from bake.model.canonical import digest
from bake.model.findings import Finding, has_error
from bake.model.manifest import BAKER_REVISION
from bake.support import progress
from bake.support.errors import FileError, phrase
from bake.track.derive import load_track
from bake.track.result import TrackResult
from bake.vehicle.assembly import Assembly, drop_unmounted_parts
from bake.vehicle.file import read_loadout
from bake.vehicle.part_cache import PartCache
from bake.vehicle.slots import SLOTS, slot_type
from sim.aero import AeroProfile
from sim.aero_profile import read_profile
from sim.drive.errors import DriveError, require_engine
from sim.drive.setup import Setup, car_of
from sim.study import settings
from sim.study.attachments import unpack_attachments
from sim.study.conditions import course_in
from sim.study.job import simulation_version
from sim.study.plan import STRAIGHT, StudyPlan, Variant
from sim.study.results import Cell, Study


@dataclass(frozen=True, eq=False)
class CellSetup:
    """What one cell is made of. `track` is None for the straight."""

    assembly: Assembly
    track: TrackResult | None
    profile: AeroProfile
    all_colliders: bool
    profile_findings: tuple[Finding, ...] = ()

    @property
    def findings(self) -> tuple[Finding, ...]:
        return (*self.assembly.findings, *(self.track.findings if self.track else ()), *self.profile_findings)


@dataclass(frozen=True, eq=False)
class PreparedStudy:
    """A study without runs, and the set-up of each of its cells by digest."""

    study: Study
    setups: Mapping[str, Setup]


def _assemble(parts: PartCache, vehicle: str, swaps: tuple[tuple[str, str], ...]) -> Assembly:
    if not is_vehicle(vehicle):
        remedy = phrase("Give a .vehicle.json file, or a stock car such as builtin:car-01")
        raise FileError(vehicle, phrase("It is not a vehicle, so it cannot be driven"), remedy)
    loadout = read_loadout(vehicle)
    # Whole types first, so that one corner can then differ from the rest.
    for name, reference in sorted(swaps, key=lambda swap: settings.PARTS.index(swap[0])):
        slots = [slot for slot in SLOTS if name in (slot, slot_type(slot))]
        slots = [slot for slot in slots if slot in loadout.references] or slots[:2]
        part = parts.part(reference, slot_type(name))
        if isinstance(part, FileError):
            raise part
        loadout = drop_unmounted_parts(loadout.with_part(slots, reference), slots[0], part)
    return parts.assemble(loadout, None if is_builtin(vehicle) else Path(vehicle))


def _profile(variant: Variant, usual: AeroProfile) -> tuple[AeroProfile, list[Finding]]:
    chosen = variant.settings
    profile, findings = read_profile(chosen["profile"]) if "profile" in chosen else (usual, [])
    varied = {name: float(chosen[name]) for name in settings.COEFFICIENTS if name in chosen}
    return replace(profile, **varied), findings


def bake_entries(plan: StudyPlan) -> list[CellSetup]:
    """Bakes each cell's car and track. What cannot be read raises `FileError`; any other fault is a finding."""
    plan.check()
    parts = PartCache()
    assemble = cache(lambda vehicle, swaps: _assemble(parts, vehicle, swaps))
    load = cache(load_track)
    entries: list[CellSetup] = []
    with unpack_attachments(plan) as on_disk:
        for variant, track in on_disk.cells():
            with progress.section(phrase("Baking the parts"), len(entries) / plan.cell_count, 1 / plan.cell_count):
                swaps = tuple(pair for pair in variant.settings.items() if pair[0] in settings.PARTS)
                assembly = assemble(variant.vehicle, swaps)
                baked_track = None if track == STRAIGHT else load(track)
            all_colliders = variant.settings.get("enclosure") == "off"
            profile, findings = _profile(variant, plan.profile)
            entries.append(CellSetup(assembly, baked_track, profile, all_colliders, tuple(findings)))
    return entries


def prepare(plan: StudyPlan, entries: list[CellSetup], editor_version: str) -> PreparedStudy:
    """Raises `DriveError` for a part or track with errors. A car that breaks only a whole-car rule can race."""
    require_engine()
    versions = {
        "editor": editor_version,
        "simulation": simulation_version(),
        "baker": str(BAKER_REVISION),
        "machine": f"{platform.system()} {platform.machine()}",
    }
    return line_up(plan, entries, versions)


def line_up(plan: StudyPlan, entries: list[CellSetup], versions: Mapping[str, str]) -> PreparedStudy:
    """Gives each cell its set-up and digest, which needs no engine. Raises `DriveError`."""
    car = cache(car_of)
    course_of = cache(course_in)
    cells = []
    setups = {}
    for (variant, track), entry in zip(plan.cells(), entries, strict=True):
        try:
            course = course_of(entry.track, variant.settings.get("weather"), variant.settings.get("wind"))
            setup = Setup((car(entry.assembly),), course, entry.profile, all_colliders=entry.all_colliders)
        except DriveError as error:
            swapped = (value for name, value in variant.settings.items() if name in settings.PARTS)
            vehicle = " + ".join((variant.vehicle, *swapped))
            subject = track if entry.track and has_error(entry.track.findings) else vehicle
            raise DriveError("{subject}: {reason}", subject=subject, reason=error) from None
        is_loop = course.manifest.route.lap_mode == "loop"
        laps = plan.laps if is_loop else 1
        cell_digest = digest([setup.digest, laps, plan.seed, versions.get("simulation")])
        part_digests = {part.slot: part.result.digest or "" for part in entry.assembly.parts}
        faults = tuple(finding.code for finding in entry.assembly.findings if finding.severity == "error")
        track_digest, weather = course.declared_digest or course.digest, course.manifest.weather.type
        cells.append(Cell(cell_digest, part_digests, track_digest, entry.profile, laps, faults, (), weather, is_loop))
        setups[cell_digest] = setup
    return PreparedStudy(Study(plan, tuple(cells), versions), setups)
