"""A car comes in the right way round with no typing, and stays so."""

import numpy as np
import pytest

from bake.loading.framing import turn_for
from bake.model.axle import joined_meshes
from bake.part.figures import size_m
from tests.author import Author
from tests.car_families import car
from tests.editor.workspaces.part.test_import_dialog import opened_with_link, settled_dialog
from tests.results import codes
from tests.shapes import box, glb, node, part, saved

VAN = car("van", 0, has_wheels=False, stations=16)["Body"]


def van(up, nose, *others, scale=4.5):
    return part(None, node("Van", (VAN[0] @ turn_for(up, nose) * scale, VAN[1])), *others)


def faces_forward(author):
    source = author.result.source
    vertices = joined_meshes(source, [source.node("Van")])[0].T
    return vertices / np.ptp(vertices[:, 2]) == pytest.approx(VAN[0], abs=1e-6)


def test_a_car_on_a_ground_plane_needs_no_typing_and_a_reexport_does_not_turn_it(window, tmp_path):
    ground = node("Plane", box((-20, -20, -0.01), (20, 20, 0)))
    path = saved(van("+z", "-x", ground), tmp_path / "chassis.glb")
    author = Author(window, path)
    dialog = settled_dialog(author)
    assert [each.currentData() for each in (dialog.type, dialog.up, dialog.nose)] == ["body", "z", "-x"]
    assert dialog.objects.ticked_names() == ("Van",)
    author.confirm_import()
    assert faces_forward(author) and size_m(author.result.manifest)[2] == pytest.approx(0.13)
    author.export(path, glb(van("+z", "+x", ground, node("Sign", box((1, 0, 2), (1.2, 0.2, 2.2))))))
    assert not faces_forward(author) and [each.name for each in author.result.source.mesh_nodes] == ["Van", "Sign"]


def test_one_click_turns_the_guess_round_or_over(window, tmp_path):
    author = Author(window, saved(van("+y", "+z"), tmp_path / "four wheel drive.glb"))
    dialog = settled_dialog(author)
    for button, heading in ((dialog.turn_round, ("y", "-z")), (dialog.turn_over, ("-y", "-z"))):
        author.click(button)
        assert (dialog.options().up, dialog.options().nose) == heading


def test_a_link_without_a_nose_keeps_its_pose_even_through_import_settings(window, tmp_path):
    options = {"type": "body", "material": "abs"}
    author = opened_with_link(window, tmp_path, "source-link-2-only.json", van("+y", "+x", scale=0.13), options=options)
    author.workspace.opener.change_import_settings()
    author.wait(lambda: author.workspace.opener.dialog)
    assert settled_dialog(author).options().nose is None
    assert "not-facing-forward" in codes(author.result)


def test_a_stored_link_keeps_its_nose(window, tmp_path):
    assert faces_forward(opened_with_link(window, tmp_path, "source-link-3.json", van("-z", "+x", scale=0.13)))
