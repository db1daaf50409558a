"""One row of the asset table: what an asset bakes to, and whether it is admitted. Loads no Qt."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from bake.assets.admission import Catalogue, admit
from bake.assets.compare import FileChange, Subject
from bake.model.findings import Finding, has_error
from bake.model.manifest import PartManifest
from bake.part.figures import axle_inertia_kg_m2
from bake.part.result import PartResult
from bake.support.errors import FileError, phrase
from bake.track.manifest import TrackManifest
from bake.track.result import TrackResult
from bake.vehicle.assembly import Assembly
from editor.scene.pictures import png_bytes, thumbnail

Status = Literal["admitted", "stale", "refused", "unbaked", "unreadable"]
HashStatus = Literal["match", "mismatch", "unlisted"]
THUMBNAIL_PX = (196, 140)


@dataclass(frozen=True, eq=False)
class Entry:
    """A checked asset, without geometry to save memory. `status` is None where admission does not apply."""

    name: str
    reference: str
    type: str | None = None
    manifest: PartManifest | TrackManifest | None = None
    digest: str | None = None
    roles: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    status: Status | None = None
    hash_status: HashStatus | None = None
    hashes: Mapping[str, str] = field(default_factory=dict)
    error: FileError | None = None
    picture: bytes | None = None  # a PNG
    vehicle_mass_g: float | None = None
    inertia_kg_m2: float | None = None  # a wheel's about its axle; any other part's largest principal moment
    change: FileChange | None = None  # since an earlier release

    @property
    def needs_attention(self) -> bool:
        has_changed = self.change is not None and self.change.status != "same"
        return has_changed or self.error is not None or any(each.severity != "info" for each in self.findings)

    @property
    def fails(self) -> bool:
        """Whether it has an error, other than never having been baked."""
        return has_error(each for each in self.findings if each.code != "manifest-missing")


def _inertia_kg_m2(manifest: PartManifest | TrackManifest | None) -> float | None:
    if not isinstance(manifest, PartManifest):
        return None
    return axle_inertia_kg_m2(manifest) or float(manifest.geometry.mass_properties().principal()[0][-1])


def entry_of(name: str, reference: str, baked: Subject) -> Entry:
    picture = png_bytes(thumbnail(baked, THUMBNAIL_PX))
    if isinstance(baked, Assembly):
        roles = tuple(row.role for part in baked.parts for row in part.result.enclosure)
        mass_g = baked.mass.mass_kg * 1000
        return Entry(
            name, reference, "vehicle", None, None, roles, baked.findings, picture=picture, vehicle_mass_g=mass_g
        )
    roles = tuple(row.role for row in baked.enclosure) if isinstance(baked, PartResult) else ()
    return Entry(
        name,
        reference,
        baked.source.type,
        baked.manifest,
        baked.digest,
        roles,
        baked.findings,
        picture=picture,
        inertia_kg_m2=_inertia_kg_m2(baked.manifest),
    )


def unreadable(name: str, reference: str, error: FileError) -> Entry:
    return Entry(name, reference, status="unreadable", error=error)


def check_asset(
    name: str, reference: str, catalogue: Catalogue | None
) -> tuple[Entry, PartResult | TrackResult | None]:
    """Bakes and admits a file. One that cannot be read gives an entry that says why, and no result."""
    try:
        admission = admit(reference, catalogue)
        entry = entry_of(name, reference, admission.result)
    except FileError as error:
        return unreadable(name, reference, error), None
    except Exception as error:  # even a fault of the editor's must not cost the other files their turn
        cause = phrase("It could not be baked ({problem})")
        remedy = phrase("Please report this, with the file")
        return unreadable(name, reference, FileError(reference, cause, remedy, problem=repr(error))), None
    codes = {finding.code for finding in admission.findings}
    hash_status: HashStatus = "mismatch" if "catalogue-mismatch" in codes else "match"
    entry = replace(
        entry,
        findings=(*admission.findings, *(each for each in admission.result.findings if each not in admission.findings)),
        status="unbaked" if "manifest-missing" in codes else admission.status,
        hash_status=None if catalogue is None else "unlisted" if "catalogue-unlisted" in codes else hash_status,
        hashes=admission.hashes,
    )
    return entry, admission.result
