"""What a STEP file says of its bodies and instances: which are hidden, which are no solids, and how many there are."""

from math import pi, sin

import pytest
from pytest import approx

import bake
from bake.files.limits import Refusal
from bake.formats.step import reader
from tests.cad_files import Step
from tests.model_files import bounds, names, volume

TUBE = (10, 13, 10)
TUBE_MM3 = pi * 690


def left_out(source):
    return {note.values["variant"]: note.values["names"] for note in source.notes if note.code == "left-out"}


def volumes_mm3(source):
    return {each.node_name: each.volume_m3 * 1e9 for each in bake.derive(source).manifest.proxies}


def test_bodies_hidden_in_any_way_are_left_out_and_the_others_keep_their_numbers(put):
    step = Step()
    wheel = step.part("Wheel")
    parts = {name: step.part(name, TUBE, (1, 2, 3), (3, 4, 5)) for name in ("Style", "Layer", "Faces", "Peek", "View")}
    parts["Shape"] = step.part("Shape", TUBE)
    for place, part in enumerate(parts.values()):
        step.place(wheel, part, 20 * place)
    first = {name: step.solids(part)[0] for name, part in parts.items()}
    step.style(step.faces(first["Style"])[0])  # a face with a colour of its own
    step.hide(step.style(first["Style"]))
    step.hide(step.add(f"PRESENTATION_LAYER_ASSIGNMENT('off;#1=','',({step.solids(parts['Layer'])[1]}))"))
    step.add(f"PRESENTATION_LAYER_ASSIGNMENT('on','',({first['Layer']})) /* INVISIBILITY(({first['Layer']})); */")
    step.hide(*map(step.style, step.faces(first["Faces"])))
    step.hide(step.style(step.faces(first["Peek"])[0]))
    view = step.add(f"DRAUGHTING_MODEL('',({step.style(first['View'])}),{step.space})")
    step.add(f"CONTEXT_DEPENDENT_INVISIBILITY(({step.style(first['View'])}),{view})")
    step.hide(parts["Shape"][1])
    path = put(step.text(), "a.step")
    source = bake.load(path, type="tire")
    assert left_out(source) == {"hidden": "Style 1, Layer 2, Faces 1, Shape"}
    kept = {f"{name} {k}": size for name in list(parts)[:5] for k, size in enumerate([TUBE_MM3, 9 * pi, 35 * pi], 1)}
    del kept["Style 1"], kept["Layer 2"], kept["Faces 1"]
    assert volumes_mm3(source) == approx(kept, rel=1e-3)
    assert volumes_mm3(bake.load(path, type="tire", only=["Style 1"])) == approx({"Style 1": TUBE_MM3}, rel=1e-3)


def test_a_hidden_instance_goes_and_the_other_instances_of_its_part_stay(opened):
    step = Step()
    car, pair, roller, duo = (
        step.part("Car"),
        step.part("Pair"),
        step.part("Roller", TUBE),
        step.part("Duo", TUBE, (1, 2, 3)),
    )
    inner = [step.place(pair, roller, z) for z in (0, 20)]
    outer = [step.place(car, pair, z) for z in (0, 100, 200)]
    duos = [step.place(car, duo, z) for z in (300, 400)]

    def hide_in(item, *places):
        contexts = ",".join(relation for relation, _ in places)
        style = step.style(item)
        step.hide(
            step.add(f"CONTEXT_DEPENDENT_OVER_RIDING_STYLED_ITEM('',({step.colour()}),{item},{style},({contexts}))")
        )

    hide_in(step.solids(roller)[0], outer[0], inner[1])
    hide_in(step.solids(duo)[0], duos[1])
    # OpenCASCADE's way, and so FreeCAD's.
    shape = step.add(f"SHAPE_REPRESENTATION('',({car[2]}),{step.space})")
    step.add(f"SHAPE_DEFINITION_REPRESENTATION({outer[2][1]},{shape})")
    style = step.add(f"PRESENTATION_STYLE_BY_CONTEXT((NULL_STYLE(.NULL.)),{shape})")
    step.hide(step.add(f"STYLED_ITEM('',({style}),{step.solids(roller)[0]})"))
    source = opened(step.text(), "a.step", unit="m")
    assert names(source) == ["Roller", "Roller.002", "Roller.003", "Duo 1", "Duo 2", "Duo 2.001"]
    assert left_out(source) == {"hidden": "Roller.001, Roller.004, Roller.005, Duo 1.001"}


def test_a_hidden_mapped_item_goes_alone(opened):
    step = Step()
    shape = step.add(f"ADVANCED_BREP_SHAPE_REPRESENTATION('',({step.tube(*TUBE)}),{step.space})")
    source = step.add(f"REPRESENTATION_MAP({step.frame(0)},{shape})")
    items = [step.add(f"MAPPED_ITEM('',{source},{step.frame(z)})") for z in (0, 20, 40)]
    step.part("Stack", items=items)
    step.hide(step.style(items[2]))
    source = opened(step.text(), "a.step", unit="m")
    assert volume(source) == approx(2 * TUBE_MM3, rel=1e-3) and bounds(source)[1][2] == approx(30)
    assert list(left_out(source)) == ["hidden"]


def test_a_surface_beside_solids_is_left_out_unless_it_is_a_closed_part_of_its_own(opened):
    step = Step()
    wheel = step.part("Wheel")
    tools = [step.surface(step.tube(5, 8, 10), 1), step.surface(step.tube(1, 2, 10), 4)]
    step.place(wheel, step.part("Tire", TUBE, items=tools), 0)
    step.place(wheel, step.part("Guide", items=[step.surface(step.tube(5, 8, 10), 1)]), 20)
    step.place(wheel, step.part("Scan", items=[step.surface(step.tube(*TUBE), 4)]), 40)
    source = opened(step.text(), "a.step", unit="mm", type="tire")
    assert volumes_mm3(source) == approx({"Tire": TUBE_MM3, "Scan": TUBE_MM3}, rel=1e-3)
    assert left_out(source) == {"surface": "Tire surface, Guide"}


@pytest.mark.parametrize(("has_surface", "hidden"), [(True, {"hidden": "Tire"}), (False, {})])
def test_where_no_solid_shows_the_model_is_what_is_left(opened, has_surface, hidden):
    step = Step()
    tire = step.part("Tire", TUBE, items=[step.surface(step.tube(5, 8, 10), 1)] * has_surface)
    step.hide(step.style(step.solids(tire)[0]))
    source = opened(step.text(), "a.step")
    assert names(source) == ["Tire surface" if has_surface else "Tire"] and left_out(source) == hidden


def test_a_large_assembly_is_meshed_as_finely_as_its_part_alone_and_offers_to_reduce(opened):
    step = Step()
    car, roller = step.part("Car"), step.part("Roller", TUBE)
    for place in range(135):
        step.place(car, roller, 11 * place)
    result = bake.derive(opened(step.text(), "a.step", unit="mm", type="chip"))
    assert [each.volume_m3 * 1e9 for each in result.manifest.proxies] == approx([TUBE_MM3] * 135, rel=1e-3)
    assert [each.fixes for each in result.findings if each.code == "too-many-triangles"] == [("reduce",)]


def wing_on_a_wheel():
    step = Step()
    car = step.part("Car")
    step.place(car, step.part("Tire", TUBE), 0)
    step.place(car, step.part("Wing", items=[step.segment(100, pi / 9, 30)]), 50)
    return step.text()


def test_a_shallow_arc_gets_a_finer_mesh_and_the_other_parts_keep_theirs(opened):
    source = opened(wing_on_a_wheel(), "a.step", unit="mm", type="chip")
    found = volumes_mm3(source)
    assert found["Wing"] == approx(100**2 / 2 * (pi / 9 - sin(pi / 9)) * 30, rel=0.01)
    assert found["Tire"] == approx(TUBE_MM3 * sin(pi / 48) / (pi / 48), rel=1e-6)
    assert bounds(source)[1][1] > 0.099 and bounds(source)[1][2] == approx(0.08)


def test_a_solid_that_cannot_be_meshed_finely_enough_is_named(opened, monkeypatch):
    def refuse(*_):
        raise Refusal("too large")

    monkeypatch.setattr(reader.StepAssembly, "side_by_side", refuse)
    notes = opened(wing_on_a_wheel(), "a.step").notes
    assert [each.values["names"] for each in notes if each.code == "meshed-coarsely"] == ["Wing"]


def nested(levels, copies, step):
    part = step.part("Roller", TUBE)
    for _ in range(levels):
        part, inner = step.part("Group"), part
        for place in range(copies):
            step.place(part, inner, place)
    return part


@pytest.mark.parametrize(
    ("levels", "copies", "words"), [(40, 2, "100,000 nodes"), (300, 1, "256 levels"), (1, 1, "cycle")]
)
def test_nesting_past_a_limit_is_refused_before_converting(refusal, monkeypatch, levels, copies, words):
    monkeypatch.delattr(reader, "run_converter")
    step = Step()
    top = nested(levels, copies, step)
    if words == "cycle":
        step.place(top, top, 0)
    assert words in refusal(step.text(), "a.step")


def test_too_many_triangles_in_instances_are_refused_without_converting_the_instances(refusal, monkeypatch):
    converted = []
    convert = reader._convert_step
    monkeypatch.setattr(reader, "_convert_step", lambda text, *rest: converted.append(text) or convert(text, *rest))
    nested(4, 10, step := Step())
    assert "3,000,000 triangles" in refusal(step.text(), "a.step")
    assert [b"USAGE_OCCURRENCE" in each for each in converted] == [False]
