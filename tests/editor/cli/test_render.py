import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QImage

from editor.present.colours import ROLE_COLOURS
from tests.pixels import pixels_of, tinted
from tests.shapes import node, part, saved, tire

SMALL = ("--size", "400x300")


@pytest.fixture
def wheel(tmp_path):
    return saved(tire(), tmp_path / "wheel.glb")


@pytest.fixture
def render(qapp, cli, tmp_path):
    def rendered(*words, status=0):
        assert cli("render", *words, "-o", tmp_path / "out.png", *SMALL)[0] == status
        return pixels_of(QImage(str(tmp_path / "out.png")))

    return rendered


def without_display(wheel, out, preamble=""):
    script = f"import sys; {preamble}from editor.cli.main import main; sys.exit(main())"
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    if sys.platform == "linux":
        environment["QT_QPA_PLATFORM"] = "xcb"
    words = [sys.executable, "-c", script, "render", wheel, "-o", out, *SMALL]
    done = subprocess.run(words, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return pixels_of(QImage(str(out))), done.stderr


def test_it_needs_no_display_and_without_qt_loses_only_its_labels(wheel, tmp_path):
    labelled, errors = without_display(wheel, tmp_path / "a.png")
    bare, note = without_display(wheel, tmp_path / "b.png", "sys.modules['PySide6.QtGui'] = None; ")
    assert labelled.shape == (300, 400, 3) and not errors and "no labels" in note
    assert min(tinted(bare, ROLE_COLOURS[role], 0.01).sum() for role in ("rim", "enclosed")) > 3000
    assert (labelled.min(axis=2) > 0.8).sum() > (bare.min(axis=2) > 0.8).sum() + 400


@pytest.mark.skipif(sys.platform != "linux", reason="hides the fonts through fontconfig")
def test_without_fonts_it_leaves_the_labels_out_instead_of_drawing_boxes(wheel, tmp_path, monkeypatch):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    assert "no fonts" in without_display(wheel, tmp_path / "a.png")[1]


def test_an_axis_view_shows_true_proportions(render, wheel):
    pixels = render(wheel, "--view", "front", "--hide", "labels,mounts,colliders", "--scale", "2", "--theme", "light")
    model = (tinted(pixels, ROLE_COLOURS["rim"]) | tinted(pixels, ROLE_COLOURS["enclosed"]))[:, :600]
    assert pixels.shape == (600, 800, 3) and pixels[0, 0].min() > 0.9
    assert model.sum(axis=1)[:450].max() / model.sum(axis=0).max() == pytest.approx(12 / 32, rel=0.03)


def test_a_section_and_more_layers_change_the_picture(render, wheel):
    plain = render(wheel)
    for options in (("--section", "z:40"), ("--show", "xray,inertia")):
        assert (np.abs(render(wheel, *options) - plain).max(axis=2) > 0.1).mean() > 0.03


@pytest.mark.parametrize("reference", ["builtin:car-01", "builtin:track-02"])
def test_vehicles_and_tracks_render(render, reference):
    assert render(reference, "--hide", "labels")[100:200, 100:300].std() > 0.06


def test_a_model_with_an_error_is_still_drawn(render, tmp_path):
    sheet = node("Sheet", (np.array([[0, 0, 0], [0, 0.02, 0], [0, 0, 0.02]]), np.array([[0, 1, 2]])))
    assert tinted(render(saved(part("chip", sheet), tmp_path / "a.glb"), status=1), "#ff7b72").sum() > 3000


@pytest.mark.parametrize(
    "words",
    [
        ("--size", "10x10"),
        ("--size", "4000x4000", "--scale", "2"),
        ("--show", "bones"),
        ("--section", "w"),
        ("-o", "a.glb"),
    ],
)
def test_wrong_usage_gets_one_line(cli, wheel, tmp_path, words):
    status, _, errors = cli("render", wheel, "-o", tmp_path / "out.png", *words)
    assert (status, errors.count("\n"), (tmp_path / "out.png").exists()) == (2, 1, False)


def test_render_and_report_say_what_they_wrote_as_json(qapp, cli, wheel, tmp_path):
    picture, page, missing = (str(tmp_path / name) for name in ("out.png", "out.html", "missing.glb"))
    assert json.loads(cli("render", wheel, "-o", picture, *SMALL, "--json")[1]) == {"output": picture, "findings": []}
    status, printed, _ = cli("report", wheel, missing, "-o", page, "--json")
    assert status == 2
    assert json.loads(printed) == {
        "output": page,
        "ok": False,
        "withErrors": [],
        "unreadable": [missing],
        "changed": [],
    }
