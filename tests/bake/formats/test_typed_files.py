"""Files that people type: slips are forgiven or named, and no key is ignored in silence."""

import json
from pathlib import Path

import pytest

import bake
from bake.assets.catalogue import Catalogue
from bake.files.typed_json import read_typed_file
from bake.generators.course_design import CourseDesign, course_from_json, course_to_json
from bake.generators.wheel_design import WheelDesign, design_from_json, design_to_json
from bake.loading.own_names import names_path, read_own_names, write_own_names
from bake.qa.budgets import read_budgets
from bake.qa.signoffs import add_signoff, read_signoffs
from bake.support.errors import FileError
from bake.support.keys import misspelt_key, nearest_key
from bake.vehicle.file import read_loadout
from bake.vehicle.part_cache import load_vehicle
from editor.present import words
from editor.present.words.records import record_fault
from sim.aero import AeroProfile
from sim.aero_profile import read_profile
from sim.study.file import load_study
from tests.loadouts import loadout_file, write_loadout

SAMPLES = Path(__file__).parents[2] / "samples"


def typed(path, text):
    path.write_text(text, "utf-8")
    return path


@pytest.mark.parametrize(
    "text",
    [
        '{"format": "1", "lift": 3}',
        '{"format": 1.0, "lift": " ３.0"}',
        '```json\n{"format": 1, "lift": 3}\n```\n',
        '{"format": 1, "lift": 3,\n}',
        '// wet\n{"format": 1, /* "lift": 9, */ "lift": 3, # more\n}',
        "{“format”: 1, “lift”: 3}",
        "{'format': 1, 'lift': 3}",
        '｛"format"：1，\u3000"lift":\u00a03｝',
        '{"format": 1, "lift": 3, "_why": "a, ] // “b”",}',
    ],
)
def test_a_slip_with_one_meaning_reads_as_the_clean_file(tmp_path, text):
    assert read_profile(typed(tmp_path / "p.json", text)) == (AeroProfile(lift=3), [])


def test_mending_leaves_text_in_quotes_alone(tmp_path):
    document = {"name": "a, ] // “b” 'c' #1 \\ \"d\"，", "list": [1]}
    text = json.dumps(document, ensure_ascii=False).replace("[1]", "[1,]")
    assert read_typed_file(typed(tmp_path / "p.json", text)).document == document


@pytest.mark.parametrize("unit", ['\\"', "/*", "“", ", ", "'"])
def test_a_file_of_opening_marks_is_refused(tmp_path, unit):
    """With a pass from each mark, this would run for minutes."""
    path = typed(tmp_path / "p.json", "{" + unit * 100_000)
    with pytest.raises(FileError):
        read_typed_file(path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": 1,\n}', "comma after the last item"),
        ('{"a": [1, ]}', "comma after the last item"),
        ('{\n"a": 1 // why\n}', "comment at line 2, column 8"),
        ("{“a”: 1}", "curly or single quotes"),
        ('{"a”: 1, "b": 2}', "curly or single quotes"),
        ('{"a"：1}', "full-width"),
        ('{"a": 0,6}', "comma inside a number"),
        ('{"a": 1\n"b": 2}', "lacks a comma"),
        ('{"a": True}', "“True” at line 1, column 7"),
        ('{"a": 20g}', "without a unit"),
        ('{"a": "my\\wheel"}', "lone backslash"),
        ('{"a": 1', "cut short"),
        ('```json\n{"a": 1}\n```', "code fence at line 1"),
        ('{"NaN": "a\nInfinity",\n"b": -Infinity}', "NaN or infinity at line 3"),
        ('// mine\n{"a": 1}', "comment at line 1"),
    ],
)
def test_strict_json_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(FileError, match=cause):
        bake.load(typed(tmp_path / "p.gltf", text))


def test_a_vehicle_opens_with_a_warning_for_each_unknown_or_repeated_key(tmp_path):
    path = loadout_file(tmp_path / "car.vehicle.json", roller={"FL": "builtin:roller-01"}, rollers={"LF": None})
    typed(path, path.read_text().replace("{", '{"body": "builtin:body-02", "_comment": "mine",', 1))
    found = {each.code: each for each in load_vehicle(path).findings}
    assert {each.severity for each in found.values()} == {"warning"}
    assert words.message(found["key-unknown"]) == (
        "car.vehicle.json: the key “roller” is unknown, and has no effect. The nearest is “rollers”."
    )
    assert found["key-repeated"].values["key"] == "body"
    assert found["slot-unknown"].values == {"key": "rollers.LF", "nearest": "rollers.FL"}


@pytest.mark.parametrize("name", ["body.glb", "tire.glb", "roller.glb", "wheel.glb", "upper.glb"])
def test_a_windows_path_needs_no_doubled_backslash(tmp_path, name):
    path = typed(tmp_path / "car.vehicle.json", f'{{"body": "parts\\{name}"}}')
    assert Path(read_loadout(path).references["body"]) == tmp_path.resolve() / "parts" / name


def test_comments_survive_saving(tmp_path):
    car = typed(tmp_path / "car.vehicle.json", '// for rain\n{"body": "builtin:body-01"}')
    write_loadout(read_loadout(car), car)
    signoffs = typed(tmp_path / "signoffs.json", "// for rain\n" + (SAMPLES / "signoffs-1.json").read_text("utf-8"))
    add_signoff(signoffs, read_signoffs(signoffs)[0])
    write_own_names({})
    typed(names_path(), '{"format": 1, "names": {}} // for rain')
    write_own_names(read_own_names())
    for path in (car, signoffs, names_path()):
        assert json.loads(path.read_bytes())["//"] == ["for rain"]


def as_text(value):
    if isinstance(value, dict):
        return {key: as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return [as_text(each) for each in value]
    return str(value) if type(value) in (int, float) else value


def listings(path):
    return Catalogue(path).listings


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("car-1.vehicle.json", read_loadout),
        ("aero-profile-1.json", read_profile),
        ("budgets-1.json", read_budgets),
        ("catalogue-1.json", listings),
    ],
)
def test_numbers_in_quotes_read_as_numbers(tmp_path, name, read):
    text = (SAMPLES / name).read_text("utf-8")
    clean = read(typed(tmp_path / name, text))
    assert read(typed(tmp_path / name, json.dumps(as_text(json.loads(text))))) == clean


@pytest.mark.parametrize(
    ("name", "read", "clean", "slip"),
    [
        ("signoffs-1.json", read_signoffs, '"grazing"', '" Ｇrazing."'),
        ("catalogue-1.json", listings, '"cf7b9cea', '" CF7B9CEA'),
        ("car-1.vehicle.json", read_loadout, '"builtin:body-01"', '" Builtin: Body-01 "'),
        ("car-1.vehicle.json", read_loadout, '5.glb"', '5.glb "'),
        ("lift-1.study.json", load_study, '"starts": 3', '"starts": 3.0'),
        ("lift-1.study.json", load_study, '"format": 1,', '"format": "1", "note": "wet", // mine\n'),
    ],
)
def test_a_value_reads_as_it_was_meant(tmp_path, name, read, clean, slip):
    text = (SAMPLES / name).read_text("utf-8")
    expected = read(typed(tmp_path / name, text))
    assert clean in text and read(typed(tmp_path / name, text.replace(clean, slip))) == expected


@pytest.mark.parametrize(
    ("name", "read", "clean", "slip", "said"),
    [
        ("lift-1.study.json", load_study, '"laps"', '"lap"', "“lap” is unknown; the nearest known one is “laps”"),
        ("lift-1.study.json", load_study, '"name": "lift"', '"name": "lfit"', "The nearest name is lift"),
        ("lift-1.study.json", load_study, '"laps": 1', '"laps": 1, "laps": 2', "“laps” is given twice"),
        ("signoffs-1.json", read_signoffs, '"code": "grazing",', "", "code” is missing"),
        ("budgets-1.json", read_budgets, "20000", '"20,000"', "such as 1500"),
        ("aero-profile-1.json", read_profile, (SAMPLES / "aero-profile-1.json").read_text(), " \n", "is empty"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, name, read, clean, slip, said):
    with pytest.raises(FileError, match=said):
        read(typed(tmp_path / name, (SAMPLES / name).read_text("utf-8").replace(clean, slip)))


def test_a_stored_design_keeps_its_sliders_when_a_tool_rewrites_its_numbers():
    wheel = design_to_json(WheelDesign())
    course = course_to_json(CourseDesign())
    for stored, read in ((wheel, design_from_json), (course, course_from_json)):
        with_points = json.loads(json.dumps(stored), parse_int=float)
        assert read(with_points) == read(as_text(stored)) == read(stored)


def test_remarks_are_no_limits(tmp_path):
    path = typed(tmp_path / "b.json", '{"format": "1", "note": "x", "tire": {"_why": "y", "max_mass_g": 5,}}')
    assert read_budgets(path) == {"tire": {"max_mass_g": 5}}


def test_the_nearest_key_is_named_in_the_other_files(tmp_path):
    with pytest.raises(FileError, match=r"“\[0\].sha265” is unknown; the nearest known one is “sha256”"):
        Catalogue(typed(tmp_path / "c.json", '[{"id": "a", "sha265": "0"}]'))
    write_own_names({})
    typed(names_path(), '{"format": 1, "names": {}, "name": {"Tread": "rubber"}}')
    with pytest.raises(FileError, match="“name” is unknown; the nearest known one is “names”"):
        read_own_names()
    stored = design_to_json(WheelDesign()) | {"spoke": 3}
    assert record_fault(design_from_json, stored) == "Its key “spoke” is unknown; the nearest known one is “spokes”."


def test_only_a_near_miss_counts_as_misspelt():
    known = ("type", "material", "gravity_strength_m_s2")
    slips = ["Type", "tpye", "materiel", "gravity_strength", "gravityStrengthMS2"]
    assert [misspelt_key(key, known) for key in slips] == [nearest_key(key, known) for key in slips]
    assert not any(misspelt_key(key, known) for key in ("name", "title", "material_id", "mat", "gravity", ""))
