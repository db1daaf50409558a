import base64
import json
import os
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from PySide6.QtGui import QImage

from editor.present.colours import ROLE_COLOURS
from editor.present.reports.assets import sections
from tests.pixels import pixels_of, tinted
from tests.shapes import pack_glb, saved, tire, unpack_glb


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.texts = set(), [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)


def test_the_page_is_self_contained_loads_no_qt_and_keeps_names_as_text(release, tmp_path):
    script = "import sys; from editor.cli.main import main; print(main(sys.argv[1:]), 'PySide6' in sys.modules)"
    words = ["report", release / "=1+1.glb", "-o", tmp_path / "out.html", "--title", "<i>t</i>"]
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    done = subprocess.run(
        [sys.executable, "-c", script, *words], capture_output=True, encoding="utf-8", env=environment
    )
    assert done.stdout.endswith("0 False\n"), done.stderr
    page = Page(tmp_path / "out.html")
    assert not page.tags & {"b", "i", "script", "link"}
    assert page.texts.count("<b>x</b>") == 2  # in the picture and in the table
    assert {"<i>t</i>", "Enclosed by outer rim, mass only", "Steel"} <= set(page.texts)
    assert any(each.startswith("=<b>y</b> grazes Tire by 0.20 mm") for each in page.texts)
    pictures = [QImage.fromData(base64.b64decode(each.removeprefix("data:image/png;base64,"))) for each in page.links]
    assert len(pictures) == 2 and all(
        tinted(pixels_of(each), ROLE_COLOURS["enclosed"]).sum() > 3000 for each in pictures
    )


@pytest.mark.usefixtures("small_pictures")
def test_a_folder_is_reported_whole_despite_a_bad_file(cli, release, catalogue, tmp_path):
    out = tmp_path / "out.html"
    status, printed, errors = cli("report", release, "-o", out, "--csv", tmp_path / "out.csv", "--catalogue", catalogue)
    assert (status, errors.count("\n")) == (2, 1) and "broken.glb" in errors and "sub/altered.GLB" in printed
    page = Page(out)
    assert {"✔ Admitted", "✖ Refused", "✖ Unreadable", "✖ Differ", "▲ Not baked"} <= set(page.texts)
    assert all(link.startswith(("data:image/png", "#a")) for link in page.links)
    assert len((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()) == 6


@pytest.mark.parametrize(("name", "expected"), [("raw.glb", 0), ("sub/altered.GLB", 1), ("broken.glb", 2)])
@pytest.mark.usefixtures("small_pictures")
def test_the_exit_status_tells_ci_what_was_found(cli, release, tmp_path, name, expected):
    assert cli("report", release / name, "-o", tmp_path / "out.html")[0] == expected
    assert (tmp_path / "out.html").exists() == (expected < 2)


@pytest.mark.usefixtures("small_pictures")
def test_model_options_apply_and_admission_then_does_not(cli, tmp_path):
    cli("report", saved(tire(), tmp_path / "a.glb"), "--assign", "Hub=copper", "-o", tmp_path / "out.html")
    texts = Page(tmp_path / "out.html").texts
    assert "Copper" in texts and "▲ Not baked" not in texts


@pytest.mark.usefixtures("small_pictures")
def test_vehicles_bodies_and_tracks_have_their_own_figures(cli, tmp_path):
    assert cli("report", "builtin:car-01", "builtin:body-01", "builtin:track-01", "-o", tmp_path / "out.html")[0] == 0
    assert {"Ground clearance", "From the front (+Z)", "Weather", "✔ Match"} <= set(Page(tmp_path / "out.html").texts)


@pytest.mark.usefixtures("small_pictures")
def test_it_will_not_write_over_a_model(cli, release):
    before = (release / "good.glb").read_bytes()
    assert cli("report", release / "raw.glb", "-o", release / "good.glb")[0] == 2
    assert (release / "good.glb").read_bytes() == before


@pytest.mark.usefixtures("small_pictures")
def test_a_baseline_report_leads_with_the_verdict_the_date_and_the_changes(cli, release, earlier, tmp_path):
    cli("report", release, "--baseline", earlier, "-o", tmp_path / "out.html")
    texts = Page(tmp_path / "out.html").texts
    lead = texts[: texts.index("Name")]
    assert any(each.startswith("Failed: 5 of 6") for each in lead)
    assert any(re.match(r"\d{4}-\d\d-\d\d ", each) for each in lead)
    assert {"▲ Changed", "▲ Removed", "▲ Added", "Before", "After", "abs", "aluminum"} <= set(lead)
    assert "raw.glb" not in lead[lead.index("▲ Added") :]


@pytest.mark.usefixtures("small_pictures")
def test_a_stale_baseline_is_compared_by_what_it_stores(cli, earlier, tmp_path):
    cli("bake", earlier, "-o", tmp_path / "next")
    document, binary = unpack_glb((earlier / "good.glb").read_bytes())
    document["extras"]["physics_manifest"]["bakerRevision"] = 0
    document["extras"]["physics_manifest"]["geometry"]["massGrams"] = 99
    (earlier / "good.glb").write_bytes(pack_glb(document, binary))
    out = cli("report", tmp_path / "next", "--baseline", earlier, "-o", tmp_path / "out.html", "--json")[1]
    assert json.loads(out)["changed"] == ["good.glb"] and "99.00 g" in Page(tmp_path / "out.html").texts


def test_a_long_report_is_compact_and_loses_no_text(cli, release, tmp_path, monkeypatch):
    cli("report", release, "-o", tmp_path / "full.html")
    monkeypatch.setattr(sections, "MOST_IN_FULL", 1)
    cli("report", release, "-o", tmp_path / "compact.html", "--jobs", 2)
    assert (tmp_path / "compact.html").stat().st_size * 4 < (tmp_path / "full.html").stat().st_size
    tables = [
        re.findall("<table.*?</table>", (tmp_path / f"{name}.html").read_text("utf-8")) for name in ("full", "compact")
    ]
    assert tables[0][1:] == tables[1][1:] != []
