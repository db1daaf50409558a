"""One row of the asset table: the gate's check of an asset, with the figures that the table shows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from bake.assets.compare import FileChange, Subject, compare_with_baseline
from bake.deriving import derive
from bake.loading.load import load
from bake.model.findings import has_error
from bake.part.figures import axle_inertia_kg_m2
from bake.part.result import PartResult
from bake.qa.checks import Check, CheckTarget, examine, without_geometry
from bake.qa.signoffs import CHANGE_CODES
from bake.support.errors import as_file_error, crash_error
from bake.vehicle.assembly import Assembly
from editor.present.overlays.pictures import thumbnail
from editor.present.reports.html_text import Markup
from viewport.encoding import png_bytes

THUMBNAIL_PX = (196, 140)


@dataclass(frozen=True)
class EntryDrawings:
    """These are the pieces of an asset's report that need its geometry."""

    thumbnail: Markup
    pictures: Markup
    figures: Markup
    before_and_after: Markup


@dataclass(frozen=True, eq=False)
class AssetEntry(Check):
    mass_g: float | None = None
    inertia_kg_m2: float | None = None  # a wheel's about its axle; any other part's largest principal moment
    drag_area_m2: float | None = None
    roles: tuple[str, ...] = ()
    change: FileChange | None = None  # since an earlier release
    strict: bool = False
    picture: bytes | None = None  # a PNG, for the window
    drawn: EntryDrawings | None = None  # for the report

    @property
    def has_changed(self) -> bool:
        return self.change is not None and self.change.status != "same"

    @property
    def needs_attention(self) -> bool:
        return self.has_changed or not self.passes(strict=True)

    @property
    def fails(self) -> bool:
        """Says whether the asset has an error, other than never having been baked or a change since the baseline."""
        excused = ("manifest-missing", "baseline-unreadable", *CHANGE_CODES)
        return has_error(each for each in self.findings if each.code not in excused)

    def without_drawings(self) -> "AssetEntry":
        return replace(self, drawn=None)


@dataclass(frozen=True)
class CheckOrder:
    """`pairing` names the file in both releases. With `bake`, the asset is baked by it and not put to admission."""

    target: CheckTarget
    pairing: FileChange | None = None
    bake: Callable[[str], Subject] | None = None


@dataclass(frozen=True)
class BakedEntry:
    """Holds an entry, and the geometry behind it in this release and the earlier one."""

    entry: AssetEntry
    after: Subject | None = None
    before: Subject | None = None


def bake_file(reference: str | Path) -> Subject:
    return derive(load(reference))


def _with_figures(entry: AssetEntry, baked: Subject) -> AssetEntry:
    if isinstance(baked, Assembly):
        roles = tuple(row.role for part in baked.parts for row in part.result.enclosure)
        return replace(entry, type="vehicle", roles=roles, mass_g=baked.mass.mass_kg * 1000)
    entry = replace(entry, type=baked.source.type, digest=baked.digest)
    if not isinstance(baked, PartResult) or baked.manifest is None:
        return entry
    manifest = baked.manifest
    return replace(
        entry,
        roles=tuple(row.role for row in baked.enclosure),
        mass_g=manifest.geometry.mass_grams,
        inertia_kg_m2=axle_inertia_kg_m2(manifest)
        or float(manifest.geometry.mass_properties().principal_moments_and_axes()[0][-1]),
        drag_area_m2=manifest.aero.axes["positiveZ"].drag_area_m2 if manifest.aero else None,
    )


def failure_entry(job: CheckOrder, error: Exception | None = None) -> AssetEntry:
    """Makes the row of a file that could not be read or drawn or, without an error, that ended its process."""
    reference = job.target.reference
    problem = crash_error(reference) if error is None else as_file_error(reference, error)
    change = job.pairing and replace(job.pairing, status="unreadable")
    return AssetEntry(job.target.name, reference, "unreadable", error=problem, change=change)


def _bake_entry(job: CheckOrder) -> BakedEntry:
    name = job.target.name
    reference = job.target.reference
    change = job.pairing
    if change and change.after is None:
        removed = bake_file(reference)
        return BakedEntry(_with_figures(AssetEntry(name, reference, change=change), removed), before=removed)
    baked: Subject | None
    if job.bake:
        baked = job.bake(reference)
        check = Check(name, reference, findings=without_geometry(baked.findings))
    else:
        check, baked = examine(name, reference)
    if baked is None:
        return BakedEntry(failure_entry(job, check.error))
    before = None
    if change and change.before:
        change, before = compare_with_baseline(change, baked)
    return BakedEntry(_with_figures(AssetEntry(**vars(check), change=change), baked), baked, before)


def _with_thumbnail(baked: BakedEntry) -> AssetEntry:
    shown = baked.after or baked.before
    return replace(baked.entry, picture=png_bytes(thumbnail(shown, THUMBNAIL_PX)) if shown else None)


def check_entry(job: CheckOrder, draw: Callable[[BakedEntry], AssetEntry] = _with_thumbnail) -> AssetEntry:
    """Bakes, checks and draws one file. Any exception becomes the file's own row."""
    try:
        return draw(_bake_entry(job))
    except Exception as error:
        return failure_entry(job, error)
