import json

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

import bake
from bake.loading.own_names import read_own_names, write_own_names
from editor.files.link import LINK_KEY
from editor.files.stored_link import link_of, with_link
from tests import shapes
from tests.author import Author, choose
from tests.bake.loading.test_material_names import materials, wheel
from tests.cad_files import prusa_project
from tests.model_files import bounds
from tests.shapes import MM, box


def answer(choices, seen, *, accept=True):
    def fill_in():
        dialog = QApplication.activeModalWidget()
        seen.extend(dialog.pickers)
        for name, material in choices.items():
            choose(dialog.pickers[name], material)
        dialog.buttons.buttons()[0 if accept else 1].click()

    QTimer.singleShot(0, fill_in)


def test_a_name_is_mapped_once_from_its_finding_and_holds_for_the_next_model(window, tmp_path):
    write_own_names({"Old": "wood"})
    gltf = wheel()
    gltf.tree["scenes"][0]["extras"] = {"type": "tire", "material": "pc"}
    (tmp_path / "a.glb").write_bytes(gltf.glb())
    author = Author(window, tmp_path / "a.glb")
    seen = []
    answer({"White Paint": "steel"}, seen, accept=False)
    author.workspace.commands["material-names"].trigger()
    assert seen == ["White Paint", "Black Rubber", "Old"] and read_own_names() == {"Old": "wood"}

    answer({"White Paint": "titanium", "Old": ""}, seen)
    author.click_button(author.panels.findings, "Map Names…")
    author.wait(lambda: author.proxy("Hub").material == "titanium")
    assert read_own_names() == {"White Paint": "titanium"}
    assert "material-unmatched" not in [each.code for each in author.result.findings]
    author.press("Ctrl+Z")
    author.wait(lambda: author.proxy("Hub").material == "pc")

    (tmp_path / "b.glb").write_bytes(wheel(hub="white paint.001").glb())
    assert materials(bake.load(tmp_path / "b.glb", type="tire"))["Hub"] == "titanium"


@pytest.mark.parametrize(("version", "node", "corner_mm"), [(1, "Mesh", (10, 20, 5)), (2, "Block", (10, 5, 0))])
def test_a_link_to_a_3mf_keeps_its_orientation_and_names(window, tmp_path, request, version, node, corner_mm):
    link = json.loads((request.config.rootpath / "tests/samples/source-link-2.json").read_text())
    link["format"] = version
    link["edits"][0]["nodes"] = [node]
    (tmp_path / "block.3mf").write_bytes(prusa_project([("Block", "ModelPart", box((0, 0, 0), (10, 20, 5)))]))
    path = shapes.saved(shapes.tire().with_extras(**{LINK_KEY: link}), tmp_path / "part.glb")
    author = Author(window, path)
    assert author.proxy(node).material == "steel"
    assert bounds(author.result.source)[1] / MM == pytest.approx(corner_mm, abs=1e-5)
    draft = author.workspace.document.draft
    saved = with_link(draft.source, draft.link, tmp_path).extras
    assert saved[LINK_KEY]["format"] == 2 and link_of(saved, path).options == draft.link.options
