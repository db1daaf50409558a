import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.workspaces.vehicle import figures_panel
from tests.author import Author


class Mechanic(Author):
    """Works the Vehicle workspace with clicks and keys."""

    def __init__(self, window, reference=""):
        self.window = window
        self.workspace = window.show_workspace("vehicle", str(reference))
        self.document, self.panels = self.workspace.document, self.workspace.panels
        self.view = self.panels.physics.view
        self.wait()

    @property
    def car(self):
        return self.window.session.vehicle

    @property
    def references(self):
        return self.car.loadout.references

    @property
    def codes(self):
        return [finding.code for finding in self.panels.findings.findings]

    def row_text(self, slot):
        return self.panels.slots.rows[slot].text(1)

    def row_centre(self, slot):
        self.panels.slots.scrollToItem(row := self.panels.slots.rows[slot])
        return self.panels.slots.visualItemRect(row).center()

    def click_slot(self, slot):
        QTest.mouseClick(self.panels.slots.viewport(), Qt.MouseButton.LeftButton, pos=self.row_centre(slot))
        self.wait()

    def fit(self, slot, tile):
        self.click_slot(slot)
        self.click(self.panels.picker.tiles[tile])

    def come_back(self):
        self.window.show_workspace("vehicle")
        self.wait()


@pytest.fixture
def open_car(window, unpainted, monkeypatch):
    monkeypatch.setattr(figures_panel, "REST_MS", 10**6)  # only one test looks at the pieces, which take seconds
    return lambda reference="", in_window=window: Mechanic(in_window, reference)
