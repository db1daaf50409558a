"""Each kind of file, reduced to one number that a user can set, so that one suite runs over all of them."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from bake.assets.saving import baked_glb
from bake.deriving import derive
from bake.editing.edits.declarations import SetMaterial
from bake.loading.load import load
from bake.track.weather import declared_weather, with_weather
from bake.vehicle.file import loadout_bytes, read_loadout
from editor.files.link import SourceLink
from editor.files.stored_link import with_link
from editor.shell.application import dispose
from editor.shell.window import MainWindow
from sim.aero import AeroProfile
from sim.aero_profile import load_profile, profile_bytes
from sim.study.file import load_study, study_bytes
from tests import shapes
from tests.author import LEFT, dismiss_message, enter, wait_until
from tests.tracks import track

MATERIALS = ("aluminum", "steel", "copper", "titanium")


class Part:
    """A baked asset that is its own model."""

    tab = "part"
    suffix = ".glb"

    def source(self, number, path):
        return SetMaterial(("Hub",), MATERIALS[number]).apply(shapes.tire())

    def file_bytes(self, number, path):
        return baked_glb(derive(self.source(number, path)))

    def stored(self, path):
        return MATERIALS.index(load(path).node("Hub").material)

    def shown(self, document):
        return MATERIALS.index(document.source.node("Hub").material)

    def edit(self, document, number):
        document.perform(SetMaterial(("Hub",), MATERIALS[number]))


class LinkedPart(Part):
    """A baked asset that follows a model beside it."""

    def source(self, number, path):
        model = path.with_name("model.glb")
        if not model.exists():
            shapes.saved(shapes.tire(), model)
        link = SourceLink(
            model, sha256(model.read_bytes()).hexdigest(), edits=(SetMaterial(("Hub",), MATERIALS[number]),)
        )
        return with_link(super().source(number, path), link, path.parent)


class Vehicle:
    tab = "vehicle"
    suffix = ".vehicle.json"

    def file_bytes(self, number, path):
        return loadout_bytes(replace(read_loadout("builtin:car-01"), car_name=str(number)), path)

    def stored(self, path):
        return int(read_loadout(path).car_name)

    def shown(self, document):
        return int(document.value.car_name)

    def edit(self, document, number):
        document.window.filler.rename(str(number))


class Profile:
    tab = "aero"
    suffix = ".json"

    def file_bytes(self, number, path):
        return profile_bytes(AeroProfile(lift=number))

    def stored(self, path):
        return load_profile(path).lift

    def shown(self, document):
        return document.window.controls.sliders["lift"].value()

    def edit(self, document, number):
        enter(document.window.controls.sliders["lift"].field, str(number))


class Track:
    tab = "weather"
    suffix = ".glb"

    def file_bytes(self, number, path):
        weather = declared_weather(track())
        windy = replace(weather, numbers={**weather.numbers, "wind_speed_mps": number})
        return baked_glb(derive(with_weather(track(), windy)))

    def stored(self, path):
        return declared_weather(load(path)).numbers["wind_speed_mps"]

    def shown(self, document):
        return document.window.settings.sliders["wind_speed_mps"].value()

    def edit(self, document, number):
        enter(document.window.settings.sliders["wind_speed_mps"].field, str(number))


class LabStudy:
    tab = "lab"
    suffix = ".study.json"

    def study(self, number):
        sample = load_study(Path(__file__).parents[3] / "samples" / "lift-1.study.json")
        return replace(sample, plan=replace(sample.plan, seed=number))

    def file_bytes(self, number, path):
        return study_bytes(self.study(number), path)

    def stored(self, path):
        return load_study(path).plan.seed

    def shown(self, document):
        return document.window.setup.seed.value()

    def edit(self, document, number):
        document.history.change(self.study(number), "Run")


class User:
    """Works one kind of file in one window."""

    def __init__(self, kind, window, path=""):
        self.kind = kind
        self.window = window
        self.workspace = window.show_workspace(kind.tab, str(path))
        window.setUpdatesEnabled(False)  # software drawing would take most of the time
        self.document = self.workspace.document
        self.wait()

    @property
    def shown(self):
        return self.kind.shown(self.document)

    def wait(self, condition=lambda: True):
        wait_until(lambda: condition() and not self.workspace.is_busy())

    def do(self, deed, *arguments):
        outcome = deed(*arguments)
        self.wait()
        return outcome

    def open(self, path):
        self.do(self.workspace.open, str(path))

    def edit(self, number):
        self.do(self.kind.edit, self.document, number)

    def undo(self):
        self.do(self.workspace.undo_stack.undo)

    def save(self):
        return self.do(self.document.save)

    def autosave(self):
        self.workspace.autosave()
        self.do(self.workspace.wait_for_autosave)

    def click(self, notice, text):
        self.do(QTest.mouseClick, next(button for button in notice.buttons if button.text() == text), LEFT)

    def dismiss_message(self):
        return self.do(dismiss_message, self.window)


@pytest.fixture(params=[Part, LinkedPart, Vehicle, Profile, Track, LabStudy], ids=lambda kind: kind.__name__)
def kind(request, blank_thumbnails):
    return request.param()


@pytest.fixture
def write(kind, tmp_path):
    """Writes a file as another program would."""

    def write(number, stem="first"):
        path = tmp_path / (stem + kind.suffix)
        path.write_bytes(kind.file_bytes(number, path))
        return path

    return write


@pytest.fixture
def path(write):
    return write(0)


@pytest.fixture
def user(kind, window, path):
    return User(kind, window, path)


@pytest.fixture
def second_editor(kind, window):
    second = MainWindow()
    yield lambda path="": User(kind, second, path)
    second.session.interactive = False
    second.close()
    dispose(second)
