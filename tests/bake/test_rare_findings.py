"""Findings at the edges of the rules, each on both sides of its limit."""

import numpy as np
import pytest

import bake
from bake.model import limits
from bake.vehicle.assembly import assemble
from bake.vehicle.file import read_loadout
from editor.present import words
from tests.loadouts import block, car, loadout_file, plain
from tests.results import bake_to, baked, codes, finding, one_node
from tests.shapes import box, lopsided, node, pack_glb, part, saved, tire, unpack_glb
from tests.tracks import ROUTE, track


def rewritten(path, data, change):
    document, binary = unpack_glb(data)
    change(document)
    path.write_bytes(pack_glb(document, binary))
    return path


def test_a_chip_holds_only_as_many_skills_as_its_volume_has_slots():
    skills = [{"skill": skill, "allocation_pct": 40} for skill in ("boost", "brake")]
    small = baked(plain("chip", block(10, 10, 14), skill_slots=skills))
    assert codes(baked(plain("chip", block(10, 10, 15), skill_slots=skills))) == []
    assert codes(small, "error") == ["chip-slots"]
    assert (finding(small, "chip-slots").values["count"], finding(small, "chip-slots").values["limit"]) == (2, 1)


def test_vertices_are_counted_after_welding(monkeypatch):
    vertices, triangles = box((0, 0, 0), (0.01, 0.02, 0.03))
    unwelded = vertices[triangles].reshape(-1, 3), np.arange(triangles.size).reshape(-1, 3)
    monkeypatch.setattr(limits, "MOST_VERTICES", 8)
    assert codes(one_node(unwelded)) == []
    monkeypatch.setattr(limits, "MOST_VERTICES", 7)
    found = finding(one_node(unwelded), "too-many-vertices")
    assert (found.severity, found.values, found.fixes) == ("error", {"count": 8, "limit": 7}, ("reduce",))


@pytest.mark.parametrize(("nameless", "listed", "counted"), [(9, 9, []), (12, 8, [4])])
def test_many_nameless_nodes_are_summed_up_in_one_note(tmp_path, nameless, listed, counted):
    source = part("chip", *(node("", lopsided()) for _ in range(nameless)))
    result = baked(bake.load(saved(source, tmp_path / "chip.glb")))
    assert codes(result, "info").count("name-missing") == listed
    assert [each.values["count"] for each in result.findings if each.code == "names-made-unique"] == counted


def test_a_baked_file_that_has_lost_its_mount_is_refused(tmp_path):
    def rename_mount(document):
        next(each for each in document["nodes"] if each["name"] == "Mount_Tire")["name"] = "Other"

    path = bake_to(tmp_path / "tire.glb", tire())
    admission = bake.verify(rewritten(path, path.read_bytes(), rename_mount))
    assert admission.status == "refused"
    assert words.message(finding(admission, "mount-not-saved")) == "The file lacks the mounts Mount_Tire."


def test_a_baked_file_that_places_a_node_by_a_matrix_is_refused(tmp_path):
    def use_matrix(document):
        next(each for each in document["nodes"] if each["name"] == "Tire")["matrix"] = np.eye(4).ravel().tolist()

    path = bake_to(tmp_path / "tire.glb", tire())
    admission = bake.verify(rewritten(path, path.read_bytes(), use_matrix))
    assert (admission.status, codes(admission), admission.findings[0].node) == ("refused", ["unfinished"], "Tire")


@pytest.mark.parametrize(("width_m", "expected"), [(0.18, []), (0.17, ["start-too-narrow"])])
def test_the_start_must_fit_one_car(width_m, expected):
    start, finish = ROUTE["route"]
    result = bake.derive(track(track={**ROUTE, "route": [{**start, "width_m": width_m}, finish]}))
    assert codes(result, "warning") == expected
    assert all("RoutePoint_1, is 170" in words.message(each) for each in result.findings)


def test_a_car_passes_on_the_warnings_of_its_parts():
    motor = plain("motor", block(20, 10, 20), torque_ratio=50, material=None)
    found = finding(car({"motor": motor}), "part-has-warnings")
    assert (found.severity, found.node, found.values["codes"]) == ("warning", "motor", ("material-missing",))
    assert "motor" not in [each.node for each in car().findings]


def test_a_key_that_names_no_slot_is_pointed_out(tmp_path):
    loadout = read_loadout(loadout_file(tmp_path / "car.vehicle.json", rollers={"XX": "builtin:roller-01"}))
    found = finding(assemble(loadout, {}), "slot-unknown")
    assert found.severity == "warning"
    assert "XX" in words.message(found)
