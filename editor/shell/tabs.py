"""The workspaces, and which of them opens what."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from bake.vehicle import is_vehicle
from editor.present.i18n import phrase
from editor.ui.session import Session
from editor.ui.workspace import Workspace
from sim.aero_profile import is_profile
from sim.study.recognising import is_study


@dataclass(frozen=True)
class Tab:
    title: str
    tip: str
    package: str
    class_name: str
    autosave_kind: str = ""  # that of its `RecoveryStore`

    def build(self, session: Session) -> Workspace:
        """Imports the workspace only now, which keeps the start quick."""
        kind: Callable[[Session], Workspace] = getattr(import_module(f"{self.package}.workspace"), self.class_name)
        return kind(session)


TABS = {
    "part": Tab(
        phrase("Part"),
        phrase("Model one part and see what it bakes to"),
        "editor.workspaces.part",
        "PartWorkspace",
        "part",
    ),
    "vehicle": Tab(
        phrase("Vehicle"),
        phrase("Assemble parts into a car"),
        "editor.workspaces.vehicle",
        "VehicleWorkspace",
        "vehicle",
    ),
    "aero": Tab(phrase("Aero"), phrase("Tune drag and downforce"), "editor.workspaces.aero", "AeroWorkspace", "aero"),
    "weather": Tab(
        phrase("Weather"), phrase("Preview a track's weather"), "editor.workspaces.track", "WeatherWorkspace", "track"
    ),
    "drive": Tab(phrase("Drive"), phrase("Take a car on a test drive"), "editor.workspaces.drive", "DriveWorkspace"),
    "builtins": Tab(
        phrase("Builtins"),
        phrase("Check the builtins or a folder of parts"),
        "editor.workspaces.builtins",
        "BuiltinsWorkspace",
    ),
    "lab": Tab(
        phrase("Lab"), phrase("Race variants to see which is better"), "editor.workspaces.lab", "LabWorkspace", "study"
    ),
}
MANUAL_PAGES = {
    "part": "make-a-wheel.md",
    "vehicle": "vehicles.md",
    "aero": "tune-aero.md",
    "weather": "tracks.md",
    "drive": "test-drive.md",
    "builtins": "check-builtins.md",
    "lab": "race-lab.md",
}


def tab_for(reference: str) -> str:
    """A model goes to the Part workspace, which passes it on if it turns out to be a track."""
    if is_study(reference):
        return "lab"
    if is_profile(reference):
        return "aero"
    if is_vehicle(reference):
        return "vehicle"
    if reference.startswith("builtin:track-"):
        return "weather"
    return "builtins" if Path(reference).is_dir() else "part"
