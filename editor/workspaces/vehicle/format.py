"""Reads and writes a vehicle for its document."""

import re
from pathlib import Path

from bake.loading.builtins import is_builtin
from bake.vehicle.file import SUFFIX, loadout_bytes, read_loadout
from bake.vehicle.loadout import Loadout
from editor.files.version import FileVersion
from editor.present.i18n import tr
from editor.present.words.references import short_name
from editor.present.words.vehicle import car_label
from editor.ui.documents.format import Destination, Encoded, Format, Opened, SaveRequest

_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]')


def file_stem(loadout: Loadout) -> str:
    return _NOT_IN_FILE_NAMES.sub("", car_label(loadout.car_name)).strip(" .") or "car"


class VehicleFormat(Format[Loadout]):
    kind = "vehicle"
    suffix = SUFFIX

    def read(self, reference: str) -> Opened[Loadout]:
        file = None if is_builtin(reference) else FileVersion.on_disk(Path(reference))
        return Opened(read_loadout(reference), short_name(reference), reference, file)

    def destination(self, request: SaveRequest[Loadout]) -> Destination[Loadout] | None:
        path = request.choose_path(tr("Save Vehicle"), file_stem(request.value) + SUFFIX, tr("Vehicles"), SUFFIX)
        return Destination(path, lambda loadout, file: Encoded(loadout_bytes(loadout, file))) if path else None

    def autosave_bytes(self, value: Loadout, folder: Path) -> bytes:
        return loadout_bytes(value, None)
