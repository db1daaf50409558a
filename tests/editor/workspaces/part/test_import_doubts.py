"""What the window does about nodes that are left out, two plausible units, and names that are not Unicode."""

import json
from pathlib import Path

import pytest

from bake.files.text import LANGUAGE_VARIABLE
from bake.loading.load import read_model
from bake.part.figures import size_m
from editor.files.link import LINK_KEY, rebuild_part
from editor.files.stored_link import link_of, with_link
from tests.author import Author, choose
from tests.model_files import binary_stl, obj
from tests.results import codes
from tests.shapes import MM, disc, node, part, saved
from tests.wheels import TREAD

SAMPLES = Path(__file__).parents[3] / "samples"


def test_a_helper_starts_unticked_and_a_tick_brings_it_back(window, tmp_path):
    model = part(None, node("Wheel", TREAD), node("UCX_Wheel", disc(17 * MM, -7 * MM, 7 * MM)))
    author = Author(window, saved(model, tmp_path / "wheel.glb"))
    dialog = author.workspace.opener.dialog
    assert (dialog.objects.ticked_names(), dialog.options().only) == (("Wheel",), ())
    dialog.objects.toggle("UCX_Wheel")
    author.confirm_import()
    assert set(author.roles) == {"Wheel", "UCX_Wheel"} and "left-out" not in codes(author.result)


def test_both_plausible_units_are_named_until_one_is_chosen(window, tmp_path):
    (tmp_path / "roller.stl").write_bytes(binary_stl(disc(19 / 25.4 / 2, 0, 0.2)))
    author = Author(window, tmp_path / "roller.stl")
    dialog = author.workspace.opener.dialog
    author.wait(lambda: "7.48" in dialog.remark.text() and "19" in dialog.remark.text())
    choose(dialog.unit, "in")
    author.confirm_import()
    assert max(size_m(author.result.manifest)) == pytest.approx(19 * MM)
    assert "unit-ambiguous" not in codes(author.result)


@pytest.mark.parametrize("sample", ["source-link-2-names.json", "source-link-2-code-page.json"])
def test_stored_edits_find_their_nodes_in_any_language_and_after_an_export_as_unicode(tmp_path, monkeypatch, sample):
    monkeypatch.setenv(LANGUAGE_VARIABLE, "de_DE")
    (tmp_path / "hub.obj").write_bytes(obj(head="o 軸").encode("cp932"))
    extras = {LINK_KEY: json.loads((SAMPLES / sample).read_text("utf-8"))}
    for encoding in ("big5", "utf-8"):
        (tmp_path / "wheel.obj").write_bytes(obj(head="o 輪蓋").encode(encoding))
        made = rebuild_part(link_of(extras, tmp_path / "part.glb"), read_model(tmp_path / "wheel.obj"))
        assert {each.name: each.material for each in made.source.mesh_nodes} == {"輪蓋": "steel", "軸": "steel"}
        extras = with_link(made.source, made.link, tmp_path).extras
        assert extras[LINK_KEY]["options"]["code_page"] == "big5hkscs"
