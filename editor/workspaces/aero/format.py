"""Reads and writes an aero profile for its document."""

from dataclasses import replace
from pathlib import Path

from editor.files.version import FileVersion
from editor.present.i18n import tr
from editor.ui.documents.document import Document
from editor.ui.documents.format import Destination, Encoded, Format, Opened, SaveRequest
from sim.aero_lab import Conditions
from sim.aero_profile import profile_bytes, read_profile

SUFFIX = ".json"


class ProfileFormat(Format[Conditions]):
    """Stores the coefficients alone, although the value holds every control so that all can be undone."""

    kind = "aero"
    suffix = SUFFIX

    def read(self, reference: str) -> Opened[Conditions]:
        file = FileVersion.on_disk(Path(reference))
        profile, warnings = read_profile(reference)
        return Opened(Conditions(profile=profile), file.path.name, reference, file, warnings=tuple(warnings))

    def destination(self, request: SaveRequest[Conditions]) -> Destination[Conditions] | None:
        path = request.choose_path(tr("Save Aero Profile"), f"aero-profile{SUFFIX}", tr("Aero profiles"), SUFFIX)
        return Destination(path, lambda conditions, _: Encoded(profile_bytes(conditions.profile))) if path else None

    def autosave_bytes(self, value: Conditions, folder: Path) -> bytes:
        return profile_bytes(value.profile)

    def is_modified(self, value: Conditions, saved: Conditions | None, path: Path | None) -> bool:
        """Counts coefficients as unsaved only once they belong to a file: trying values is no work to lose."""
        return saved is None or (path is not None and value.profile != saved.profile)


class ProfileDocument(Document[Conditions]):
    def _replace(self, opened: Opened[Conditions], *, is_saved: bool) -> None:
        """Takes the opened coefficients, and leaves speed, wind and the other conditions as they are."""
        conditions = replace(self.value, profile=opened.value.profile)
        super()._replace(replace(opened, value=conditions), is_saved=is_saved)
