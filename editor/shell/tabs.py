"""The workspaces, and which of them opens what."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from bake.loading.references import is_vehicle
from editor.present.i18n import phrase
from editor.ui.session import Session
from editor.ui.workspace import Workspace
from sim.aero_profile import is_profile
from sim.study.recognising import is_study


@dataclass(frozen=True)
class Tab:
    title: str
    tip: str
    manual_page: str
    autosave_kind: str = ""  # that of its `RecoveryStore`


TABS = {
    "part": Tab(phrase("Part"), phrase("Model one part and see what it bakes to"), "make-a-wheel.md", "part"),
    "vehicle": Tab(phrase("Vehicle"), phrase("Assemble parts into a car"), "vehicles.md", "vehicle"),
    "aero": Tab(phrase("Aero"), phrase("Tune drag and downforce"), "tune-aero.md", "aero"),
    "weather": Tab(phrase("Weather"), phrase("Preview a track's weather"), "tracks.md", "track"),
    "drive": Tab(phrase("Drive"), phrase("Take a car on a test drive"), "test-drive.md"),
    "builtins": Tab(phrase("Builtins"), phrase("Check the builtins or a folder of parts"), "check-builtins.md"),
    "lab": Tab(phrase("Lab"), phrase("Race variants to see which is better"), "race-lab.md", "study"),
}


def build_workspace(key: str, session: Session) -> Workspace:
    """Imports the workspace only now, which keeps the start quick."""
    module = import_module(f"editor.workspaces.{'track' if key == 'weather' else key}.workspace")
    kind: Callable[[Session], Workspace] = getattr(module, f"{key.title()}Workspace")
    return kind(session)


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
