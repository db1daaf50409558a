import io

import pytest
from PIL import Image

from bake.game.preflight import preflight_file
from tests.author import Author
from tests.designer import Designer
from tests.model_files import Gltf
from tests.shapes import MM, disc, glb, node, pack_glb, saved, tire, unpack_glb
from tests.tracks import track
from viewport.overlays import Callout


@pytest.fixture
def model(tmp_path):
    return saved(tire(node("Stub", disc(2 * MM, 0, 13 * MM), "steel")), tmp_path / "wheel.glb")


def test_a_refusal_selects_its_node_and_its_fix_turns_the_verdict(window, model):
    author = Author(window, model)
    game = author.panels.game
    assert game.card.verdict.text() == "✕ Refused" and "bring Stub within it" in game.card.difference.text()
    game.why.trigger()
    author.click_row(game.findings, 0)
    assert list(author.document.selection) == ["Stub"]
    author.click_button(game.findings, "Join to Rim")
    assert game.card.verdict.text() == "Waits for the tool"  # a preview is not judged
    author.click(author.panels.fix_bar.apply_button)
    author.wait(lambda: game.card.is_current)
    assert game.card.verdict.text() == "✓ Accepted" and game.card.difference.isHidden()
    assert game.card.flight.arrival.mass_grams == pytest.approx(author.mass_g)


def test_the_first_screen_says_how_the_game_differs_from_the_enclosure_rule(window):
    card = Author(window).panels.game.card
    assert card.difference.text().endswith("covers Spoke too: nothing to do.")
    assert "Colliding" not in [each.name for each in card.figures.figures]


def test_the_card_counts_the_pieces_and_the_layer_gives_each_nodes_errors(window):
    author = Author(window, "builtin:body-02")
    card, physics = author.panels.game.card, author.panels.physics
    cover = card.flight.arrival.cover
    assert card.figures.value("Convex pieces") == f"{len(cover.pieces)} of 12"
    assert card.unchecked.isVisible() and "own cutting" in card.unchecked.text()
    physics.layer_actions["pieces"].trigger()
    author.wait(lambda: not (physics.cutter.is_busy or physics.worker.is_busy))
    labels = {each.text: each.detail for each in physics.scene.overlays if isinstance(each, Callout)}
    assert labels.keys() == {each.name for each in cover.nodes}
    for each in cover.nodes:
        assert f"sticks out {each.miss_m * 1000:.1f} mm" in labels[each.name]
        assert ("mass only" in labels[each.name]) == (each.pieces == 0)


def test_the_verdict_follows_a_new_export_of_the_model(window, model):
    author = Author(window, model)
    author.export(model, glb(tire()))
    author.wait(lambda: author.panels.game.card.is_current)
    assert author.panels.game.card.flight.accepted and author.panels.game.findings.findings == ()


def test_the_card_and_the_export_show_bakings_warnings(window, answers, tmp_path):
    tree, binary = unpack_glb(glb(tire()))
    (tmp_path / "bare.glb").write_bytes(pack_glb(tree | {"extras": {"type": "tire"}}, binary))
    author = Author(window, tmp_path / "bare.glb")
    game = author.panels.game
    assert (game.card.verdict.text(), game.card.figures.value("Baking's warnings")) == ("⚠ Accepted", "2")
    assert [each.code for each in game.findings.findings] == ["material-missing"] * 2
    answers.choices.append("Cancel")
    author.trigger(game.export)
    assert "baking has warnings" in answers.questions[0] and answers.suggestions == []


def test_export_asks_about_a_refusal_and_never_replaces_the_model(window, model, answers, tmp_path):
    author = Author(window, model)
    before = model.read_bytes()
    answers.choices += ["Cancel", "Export Anyway", "Export Anyway"]
    answers.paths += [model, tmp_path / "upload.glb"]
    author.trigger(author.panels.game.export)
    assert answers.suggestions == []
    author.trigger(author.panels.game.export)
    assert "another name" in author.dismiss_message() and answers.suggestions[0].name == "wheel-game.glb"
    author.press("Ctrl+Shift+E")
    assert model.read_bytes() == before and not author.document.is_modified
    assert [each.code for each in preflight_file(tmp_path / "upload.glb").findings] == ["game-not-covered"]


def test_export_offers_to_shrink_a_texture_that_the_game_would_refuse(window, answers, tmp_path):
    Image.new("RGB", (9000, 2)).save(file := io.BytesIO(), "PNG")
    (tmp_path / "paint.png").write_bytes(file.getvalue())
    gltf = Gltf()
    gltf.node("Shell", gltf.textured({"uri": "paint.png"}))
    gltf.tree["extras"] = {"type": "body"}
    (tmp_path / "body.glb").write_bytes(gltf.glb())
    author = Author(window, tmp_path / "body.glb")
    answers.choices += ["Shrink", "Export Anyway"]
    answers.paths.append(tmp_path / "upload.glb")
    author.trigger(author.panels.game.export)
    assert not author.panels.game.card.flight.accepted and preflight_file(tmp_path / "upload.glb").accepted


def test_weather_lists_what_the_game_would_refuse_in_a_track_and_exports_it(window, answers, tmp_path):
    designer = Designer(window, "weather", saved(track(node("RoutePoint_9")), tmp_path / "yard.glb"))
    weather = designer.workspace
    assert weather.game.verdict.text() == "✕ Refused" and weather.game.figures.value("Arrives as") == "150 m"
    assert "RoutePoint_9" in [each.node for each in weather.game_findings.findings]
    answers.choices.append("Export Anyway")
    answers.paths.append(tmp_path / "upload.glb")
    designer.press("Ctrl+Shift+E")
    assert preflight_file(tmp_path / "upload.glb").findings == weather.game.flight.findings
