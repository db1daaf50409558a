"""The ways in which a COLLADA file may store the same brick."""

import re

import numpy as np
import pytest
from pytest import approx

from tests.cad_files import BRICK_NODE, collada
from tests.model_files import BRICK, bounds, names, volume

NUMBERS = " ".join(map(str, BRICK[0].ravel().tolist()))
PADDED = " ".join(map(str, np.insert(BRICK[0], [1, 3], 77, axis=1).ravel().tolist()))
Y_PARAM = '<param name="Y" type="float"/>'
VERTEX = '<input semantic="VERTEX" source="#vertices" offset="0"/>'
RUNS = "".join(f"<p>{a} {b} {c}</p>" for a, b, c in BRICK[1])
SHARED = f'<library_nodes><source><float_array id="all">9 {NUMBERS} 9</float_array></source></library_nodes>'


def changed(*pairs, **options):
    text = collada(**options)
    for old, new in pairs:
        assert re.search(old, text)
        text = re.sub(old, new, text, flags=re.DOTALL)
    return text


@pytest.mark.parametrize(
    "text",
    [
        changed((NUMBERS, f"7 8 {NUMBERS} 9"), ("<accessor", '<accessor offset="2"')),
        changed((NUMBERS, PADDED), ('stride="3"', 'stride="5"'), (Y_PARAM, f'<param type="float"/>{Y_PARAM}')),
        changed((f">{NUMBERS}<", "><"), ('source="#numbers"', 'source="#all" offset="1"'), libraries=SHARED),
        *(
            changed((VERTEX, f'{VERTEX}<input semantic="{semantic}" source="#{source}" offset="0"/>'))
            for semantic, source in (("UV", "points"), ("WEIGHT", "points"), ("NORMAL", "missing"))
        ),
        *(changed(("polylist", tag), ("<vcount>.*</p>", RUNS)) for tag in ("polygons", "tristrips", "trifans")),
    ],
    ids=range(9),
)
def test_accessors_inputs_and_lists_of_faces(opened, text):
    source = opened(text, "a.dae")
    assert volume(source) == approx(30) and bounds(source) == approx(np.array([BRICK[0].min(0), BRICK[0].max(0)]))


@pytest.mark.parametrize(("tag", "corners"), [("tristrips", "1 2 0 3"), ("trifans", "0 1 2 3")])
def test_all_triangles_of_a_run_face_one_way(opened, tag, corners):
    square = (np.array([[0, 0, 3], [1, 0, 3], [1, 1, 3], [0, 1, 3]]), [])
    text = changed(("polylist", tag), ("<vcount>.*</p>", f"<p>{corners}</p>" * 2), shape=square)
    assert volume(opened(text, "a.dae")) == approx(2)


@pytest.mark.parametrize(("method", "scale"), [("NORMALIZED", 1.5), ("RELATIVE", 2)])
def test_a_morph_shows_with_its_weights(opened, method, scale):
    target = re.search("<library_geometries>.*</library_geometries>", collada(shape=(BRICK[0] * 2, [])), re.DOTALL)[0]
    controller = f"""<library_controllers><controller id="c"><morph source="#shape" method="{method}">
        <source id="t"><IDREF_array>large</IDREF_array></source><source id="w"><float_array id="a">0.5</float_array>
        <technique_common><accessor source="#a" count="1"/></technique_common></source><targets>
        <input semantic="MORPH_TARGET" source="#t"/><input semantic="MORPH_WEIGHT" source="#w"/></targets>
        </morph></controller></library_controllers>"""
    text = collada(
        '<node><instance_controller url="#c"/></node>', libraries=controller + target.replace("shape", "large")
    )
    assert volume(opened(text, "a.dae")) == approx(30 * scale**3)


def test_what_is_hidden_or_no_mesh_is_named(opened):
    others = '<library_geometries><geometry id="b"><brep/></geometry><geometry id="s"><spline/></geometry>'
    hide = '<extra><technique profile="FCOLLADA"><visibility>0</visibility></technique></extra>'
    nodes = f"{BRICK_NODE}<node>{BRICK_NODE.replace('Brick', 'Spare')}{hide}</node>"
    nodes += '<node name="Hub"><instance_geometry url="#b"/></node><node><instance_geometry url="#s"/></node>'
    source = opened(collada(nodes, libraries=f"{others}</library_geometries>"), "a.dae")
    assert names(source) == ["Brick"]
    said = {note.values.get("variant"): note.values.get("names") for note in source.notes}
    assert {"hidden": "Spare", "brep": "Hub", "file": None}.items() <= said.items()
