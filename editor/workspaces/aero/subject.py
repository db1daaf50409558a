"""What stands in the wind tunnel: a body or a car, from a builtin, a file or another workspace."""

from dataclasses import dataclass, replace
from pathlib import Path

from bake.files.stamps import noted_files
from bake.loading.builtins import is_builtin
from bake.loading.load import ImportOptions, apply_options, read_model
from bake.loading.references import is_vehicle
from bake.loading.sizes import rescaling_of
from bake.model.findings import Finding
from bake.part.derive import derive_part
from bake.part.result import PartResult
from bake.support.errors import FileError, phrase
from bake.vehicle.assembly import Assembly
from bake.vehicle.file import read_loadout
from bake.vehicle.part_cache import PartCache
from editor.present.words.references import short_name
from sim.aero_lab import Specimen

# The keys of the two live subjects. No path or builtin id can hold a NUL.
LIVE_PART = "\0part"
LIVE_VEHICLE = "\0vehicle"


@dataclass(frozen=True, eq=False)
class Subject:
    """Holds a body or a car. `key` is a path, builtin id or live key, and `files` are watched for a new export."""

    key: str
    name: str
    model: PartResult | Assembly
    specimen: Specimen
    files: tuple[Path, ...] = ()

    @property
    def rescaling(self) -> Finding | None:
        """Returns the note, if any, that a body from a file was brought to a plausible size."""
        return rescaling_of(self.model.source.notes) if self.files and isinstance(self.model, PartResult) else None


def subject_of(key: str, name: str, model: PartResult | Assembly | None) -> Subject | None:
    """Returns None unless the model is a body, or a car that has one."""
    if isinstance(model, Assembly):
        specimen = Specimen.of_vehicle(model)
    else:
        specimen = Specimen.of_body(model.manifest) if model else None
    return Subject(key, name, model, specimen) if model and specimen else None


def load_subject(reference: str) -> Subject:
    """Bakes a body or a vehicle. A model that declares no type is taken as a body."""
    model: PartResult | Assembly
    if is_vehicle(reference):
        cache = PartCache()
        model = cache.assemble(read_loadout(reference), None if is_builtin(reference) else Path(reference))
        files = (Path(reference), *cache.files_of(model.loadout))
    else:
        with noted_files() as stamps:
            file = read_model(reference)
            if file.declared_type not in (None, "body"):
                raise FileError(reference, phrase("Only a body feels aero forces"), phrase("Open a body or a vehicle"))
            model = derive_part(apply_options(file, ImportOptions(type="body", unit=file.unit_when_unasked)))
        files = tuple(stamps)
    subject = subject_of(reference, short_name(reference), model)
    if subject is None:
        cause = phrase("It has no body that can be baked")
        raise FileError(reference, cause, phrase("Open it in the Part or Vehicle workspace to see why"))
    return subject if is_builtin(reference) else replace(subject, files=files)
