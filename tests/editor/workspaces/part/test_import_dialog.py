"""The import dialog's picture and its list of objects."""

import json
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from scipy.spatial.transform import Rotation

from bake.part.figures import size_m
from tests.author import Author, choose
from tests.results import codes
from tests.shapes import MM, disc, node, part, saved, tire
from tests.wheels import TREAD, car, turned
from viewport.overlays import Callout, Lines

SAMPLES = Path(__file__).parents[3] / "samples"


def settled_dialog(author):
    dialog = author.workspace.opener.dialog
    author.wait(lambda: not dialog.preview.worker.is_busy)
    return dialog


def shown(dialog, kind):
    return [each for each in dialog.preview.view.overlay("model") if isinstance(each, kind)]


def test_a_tilted_wheel_in_another_unit_needs_no_typing(window, tmp_path):
    tilt = Rotation.from_euler("y", 30, degrees=True)
    vertices, triangles = turned(TREAD, tilt)
    author = Author(window, saved(part(None, node("Mesh", (vertices * 1000, triangles))), tmp_path / "a.glb"))
    dialog = settled_dialog(author)
    assert {each.text for each in shown(dialog, Callout)} == {"Axle", "Up", "Forward"}
    (axle,) = shown(dialog, Lines)
    assert np.cross(axle.segments_m[0], tilt.apply([1, 0, 0])) == pytest.approx(0, abs=1e-6)
    across = dialog.preview.view.camera.stance[0]  # it stands as on a car
    assert np.cross(across, tilt.apply([1, 0, 0])) == pytest.approx(0, abs=1e-6)
    assert "read in mm" in dialog.remark.text() and "30" in dialog.direction_remark.text()
    assert not dialog.objects.isVisible()
    author.confirm_import()
    assert author.result.manifest.proxies[0].shape.radius_m == 0.016


def test_a_whole_car_taken_for_a_tire_starts_with_one_wheel_and_a_click_adds_an_object(window, tmp_path):
    author = Author(window, saved(car(), tmp_path / "thing.glb"))
    dialog = settled_dialog(author)
    assert (dialog.type.currentData(), dialog.options().only) == ("body", ())
    choose(dialog.type, "tire")
    assert settled_dialog(author).options().only == ("Front", "Front hub")
    view = dialog.preview.view
    x, y = view.projection.project(np.array([[0, 0.04, 0.03]]))[0, :2]
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(round(x), round(y)))
    assert "Body" in settled_dialog(author).options().only
    assert "No axle was found" in dialog.direction_remark.text()
    QTest.mouseClick(dialog.objects.none_button, Qt.MouseButton.LeftButton)
    assert not dialog.confirm.isEnabled()
    dialog.objects.toggle("Rear")
    author.confirm_import()
    assert author.roles == {"Rear": "rim"}


def test_a_re_export_keeps_the_objects_and_the_scale_that_auto_chose(window, tmp_path):
    def export(radius):
        return part(
            None, node("Wheel", disc(radius, 0, 0.2)), node("Wheel 2", disc(0.3, 0, 0.2), translation_m=(0, 3, 0))
        )

    author = Author(window, path := saved(export(0.3), tmp_path / "wheels.glb"))
    author.confirm_import()
    assert (list(author.roles), max(size_m(author.result.manifest))) == (["Wheel"], pytest.approx(32 * MM))
    author.export(path, saved(export(0.36), tmp_path / "next.glb").read_bytes())
    assert (list(author.roles), max(size_m(author.result.manifest))) == (["Wheel"], pytest.approx(38.4 * MM))


def test_a_typed_export_without_a_mount_is_sized_without_asking(window, tmp_path):
    source = part("tire", node("Wheel", disc(10, 0, 5)))
    author = Author(window, saved(source, tmp_path / "a.glb"))
    assert max(size_m(author.result.manifest)) == pytest.approx(20 * MM)
    assert "unit-found" in [each.code for each in author.result.findings]


def opened_with_link(window, folder, sample, model, **changed):
    """Opens a saved part whose link, from a stored sample, leads to a newer export."""
    link = json.loads((SAMPLES / sample).read_text()) | changed
    saved(model, folder / link["path"])
    return Author(window, saved(tire().with_extras(open4wd_source=link), folder / "part.glb"))


def test_a_stored_link_keeps_its_objects(window, tmp_path):
    author = opened_with_link(window, tmp_path, "source-link-2-only.json", car())
    assert author.roles == {"Front": "rim", "Front hub": "enclosed"}
    assert max(size_m(author.result.manifest)) == pytest.approx(16 * MM)


def test_a_stored_link_keeps_its_mount_along_x_though_the_wheel_is_round_about_z(window, tmp_path):
    model = part(None, node("Tread", turned(TREAD, Rotation.from_euler("y", 90, degrees=True))))
    author = opened_with_link(window, tmp_path, "source-link-1.json", model, options={"type": "tire"}, edits=[])
    assert author.result.manifest.mounts["Mount_Tire"].rotation == (0, 0, 0, 1)
    assert "axle-mismatch" in codes(author.result) and "axle-found" not in codes(author.result, "info")
