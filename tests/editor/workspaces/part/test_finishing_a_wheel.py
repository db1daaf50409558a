"""From one downloaded mesh to a finished wheel."""

import numpy as np
import pytest

from bake.game.export import export_for_game
from bake.game.preflight import preflight_file
from bake.generators.shapes import revolve
from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import default_design
from bake.generators.wheel_presets import PRESETS, with_preset
from bake.loading.load import load
from bake.model.mounts import with_default_mounts
from bake.model.source import Node, Source
from bake.part.aero import preview_aero
from bake.part.derive import derive_part
from editor.present.units import GRAMS
from editor.workspaces.part.racing.race_dialog import RaceDialog
from tests.author import Author
from tests.editor.workspaces.part.test_import_dialog import settled_dialog
from tests.results import codes, roles
from tests.shapes import MM, box, disc, joined, moved, node, part, saved

PROFILE = [(-2, 4), (2, 4), (2, 20), (12, 20), (12, 32), (-12, 32), (-12, 20), (-2, 20)]


@pytest.fixture
def download(tmp_path):
    """One mesh, 64 mm across, with its axle along Z."""
    made = revolve(PROFILE, 48, "z")
    return saved(Source((node("Wheel", (made.vertices * MM, made.triangles)),)), tmp_path / "wheel.glb")


def test_six_clicks_give_an_accepted_tire_with_an_enclosed_hub(window, download, answers, tmp_path):
    author = Author(window, download)
    author.click(settled_dialog(author).game_size)
    author.confirm_import()
    author.click(author.panels.figures.enclosure.make_hub)
    author.click(author.panels.fix_bar.apply_button)
    answers.paths.append(upload := tmp_path / "upload.glb")  # Save, in the file dialog, is the sixth
    author.panels.game.export.trigger()
    author.wait(upload.exists)
    flight = preflight_file(upload)
    assert flight.accepted and not answers.questions
    assert flight.arrival.mass_grams == pytest.approx(author.mass_g)
    assert author.roles == {"Wheel": "rim", "Hub": "enclosed"}
    assert [author.proxy(name).material for name in author.roles] == ["rubber", "aluminum"]
    assert author.view.camera.stance[0] == (0, 0, 1)  # the axle runs across the car

    author.click_node("Hub")
    picker = author.panels.selection_card.material
    author.click(picker)
    promised = [picker.model().index(picker.findData("steel"), column).data() for column in range(5)]
    author.choose(picker, "steel")
    assert promised == ["Steel", "7.85", "0.70", "400", GRAMS(author.mass_g)]


def test_the_slider_resizes_the_hub_and_a_size_that_parts_nothing_cannot_be_applied(window, download):
    author = Author(window, download)
    author.confirm_import()
    author.click(author.panels.figures.enclosure.make_hub)
    bar = author.panels.fix_bar
    author.enter(bar.hub_size.field, "10")
    assert not bar.apply_button.isEnabled()
    author.enter(bar.hub_size.field, "75")
    author.click(bar.apply_button)
    author.panels.racing.race.trigger()
    dialog = window.findChild(RaceDialog)
    assert f"32.00 mm, where it weighs {GRAMS(author.mass_g / 8)}" in dialog.size_warning.text()
    dialog.reject()
    assert np.ptp(author.result.surfaces["Hub"].vertices_m, axis=0).max() == pytest.approx(48 * MM)


def test_a_wheel_meets_the_air_as_its_export_does(download, tmp_path):
    result = derive_part(load(download, type="tire", material="rubber", axle="z"))
    (upload := tmp_path / "upload.glb").write_bytes(export_for_game(result.source).data)
    fronts = [preview_aero(each).axes["positiveZ"] for each in (result, derive_part(load(upload)))]
    assert [front.drag_area_m2 for front in fronts] == pytest.approx([64 * 24 * MM**2] * 2)
    assert fronts[0].center_of_pressure_m[0] > 0.02  # in the part's own frame, where the nose is +X


@pytest.mark.parametrize("is_one_node", [False, True])
def test_two_wheels_on_a_plate_are_told_to_pick_one(is_one_node):
    made = revolve(PROFILE, 48, "y")
    pair = [moved((made.vertices * MM / 2, made.triangles), (x * MM, 0, 0)) for x in (0, 40)]
    nodes = [node("Plate", joined(*pair))] if is_one_node else [node(f"Wheel{at}", pair[at]) for at in (0, 1)]
    found = codes(derive_part(with_default_mounts(part("tire", *nodes), "found")))
    assert "several-wheels" in found and "axle-mismatch" not in found


@pytest.mark.parametrize(("count", "role"), [(8, "exposed"), (1, "rim")])
def test_a_bush_among_rollers_is_no_outer_rim_but_a_tire_with_one_lug_is(count, role):
    places = 25 * MM * np.exp(2j * np.pi * np.arange(count) / count)
    rollers = [
        node(f"Roller{at}", moved(box([-3 * MM] * 3, [3 * MM] * 3), (0, p.real, p.imag))) for at, p in enumerate(places)
    ]
    result = derive_part(part("tire", node("Bush", disc(14 * MM, -5 * MM, 5 * MM)), *rollers, Node("Mount_Tire")))
    assert result.enclosure[0].shown_role == role and result.manifest.proxies[0].shape


@pytest.mark.parametrize(("kind", "name"), [(kind, name) for kind in PRESETS for name in PRESETS[kind]])
def test_a_preset_has_one_rim_and_nothing_to_mend(kind, name):
    design = with_preset(default_design(kind), name)
    result = derive_part(wheel_source(design))
    assert sorted(set(roles(result).values())) == ["enclosed", "rim"]
    assert not [each.code for each in result.findings if each.severity != "info"]
