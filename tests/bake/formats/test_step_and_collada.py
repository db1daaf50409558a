import io
import sys
from math import pi

import numpy as np
import pytest
import trimesh
from pytest import approx

import bake
from bake.formats.step import tessellate
from bake.support import progress, watchdog
from tests.cad_files import BRICK_NODE, Step, collada
from tests.model_files import L_OUTLINE, area, bounds, codes, names, prism_faces, volume


def tube_volume(inner, outer, height):
    return pi * (outer**2 - inner**2) * height


def test_a_step_assembly_in_inches_has_a_closed_node_for_each_body_under_its_parts_name(put, capfd):
    step = Step("in")
    wheel = step.part("Wheel")
    step.place(wheel, step.part("Rim", (0.1, 0.4, 0.3), (0.4, 0.5, 0.3)), 0)  # two bodies that touch all round
    step.place(wheel, step.part("\\X2\\8F2A8F42\\X0\\", (0.05, 0.1, 0.2)), 1)
    step.place(wheel, step.part("墊圈", (0.05, 0.2, 0.1)), -1)
    source = bake.load(put(step.text().replace("\n", "\r\n").encode("big5"), "輪.STP"), type="tire", encoding="big5")
    manifest = bake.derive(source).manifest
    tubes = {"Rim 1": (0.1, 0.4, 0.3), "Rim 2": (0.4, 0.5, 0.3), "輪轂": (0.05, 0.1, 0.2), "墊圈": (0.05, 0.2, 0.1)}
    expected = {name: tube_volume(*tube) * 0.0254**3 for name, tube in tubes.items()}
    assert {each.node_name: each.volume_m3 for each in manifest.proxies} == approx(expected, rel=1e-3)
    assert bounds(source) / 0.0254 == approx(np.array([(-0.5, -0.5, -1), (0.5, 0.5, 1.2)]), rel=1e-5)
    assert source.unit_m == 0.0254 and not manifest.geometry.volume_estimated and capfd.readouterr() == ("", "")


def test_step_that_has_lost_an_entity_is_refused_and_not_read_in_part(refusal):
    step = Step()
    step.part("Tire", (3, 13, 10))
    lines = step.text().split("\n")
    lines.remove(next(line for line in lines if "CYLINDRICAL_SURFACE" in line))
    assert "damaged" in refusal("\n".join(lines), "a.step")
    assert "cut short" in refusal(step.text()[:900], "a.step")
    assert "not a STEP file" in refusal("solid", "a.step")


def test_without_cascadio_the_message_gives_the_command(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "cascadio", None)
    assert "pip install cascadio" in refusal(Step().text(), "a.step")


def test_step_is_read_where_the_temporary_folder_has_a_chinese_name(put, tmp_path, monkeypatch):
    (folder := tmp_path / "王 小明").mkdir()
    monkeypatch.setenv("TMP", str(folder))
    step = Step()
    step.part("Tire", (3, 13, 10))
    assert names(bake.load(put(step.text(), "a.step"))) == ["Tire"]


def test_a_converter_that_fails_gives_its_reason_and_does_not_blame_the_model(refusal, tmp_path, monkeypatch):
    (tmp_path / "cascadio.py").write_text("def load(*data, **options): raise RuntimeError('no folder 暫存')", "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    message = refusal(Step().text(), "a.step")
    assert "converter failed (no folder 暫存)" in message and "damaged" not in message


def test_a_conversion_can_be_cancelled(put):
    def cancel(stage, share):
        if stage == "Meshing the surfaces":
            raise progress.Cancelled

    with progress.report_to(cancel), pytest.raises(progress.Cancelled):
        bake.load(put(Step().text(), "a.step"))


@pytest.mark.parametrize("program", [tessellate, watchdog])
def test_the_bundles_launcher_knows_the_converters_arguments(request, program):
    launcher = (request.config.rootpath / "packaging" / "launcher.py").read_text()
    assert str(program.ARGUMENTS).replace("'", '"') in launcher


@pytest.mark.parametrize(
    ("up", "expected"),
    [("Y_UP", [(1, 2, 3), (3, 5, 8)]), ("Z_UP", [(1, 3, -5), (3, 8, -2)]), ("X_UP", [(-5, 1, 3), (-2, 3, 8)])],
)
def test_collada_unit_and_up_axis(put, up, expected):
    source = bake.load(put(collada(asset=f'<unit meter="0.00999999978"/><up_axis>{up}</up_axis>'), "a.DAE"))
    assert bounds(source) == approx(np.array(expected) / 100) and volume(source) == approx(30e-6)


def test_collada_transforms_and_instances_agree_with_trimesh(opened):
    library = (
        '<library_nodes><node id="n"><scale>-1 2 1</scale><instance_geometry url="#shape"/></node></library_nodes>'
    )
    nodes = """<node name="Left"><translate>5 0 1</translate><rotate>0 0.6 0.8 40</rotate><instance_node url="#n"/>
        <node name="Right"><matrix>0 -1 0 30 1 0 0 2 0 0 1 3 0 0 0 1</matrix><instance_node url="#n"/></node></node>"""
    text = collada(nodes, libraries=library)
    source = opened(text, "a.dae")
    assert names(source) == ["Left", "Right"] and volume(source) == approx(120, rel=1e-5)
    assert bounds(source) == approx(trimesh.load(io.BytesIO(text.encode()), "dae").bounds, abs=1e-4)


def test_collada_concave_faces_mounts_and_materials(opened):
    materials = (
        '<library_materials><material id="m" name="橡膠"><instance_effect url="#x"/></material></library_materials>'
    )
    binding = '<bind_material><technique_common><instance_material symbol="paint" target="#m"/></technique_common>'
    nodes = f'<node name="輪胎"><instance_geometry url="#shape">{binding}</bind_material></instance_geometry></node>'
    nodes += '<node name="Mount_Tire"><translate>1 2 3</translate></node><node><instance_camera url="#c"/></node>'
    source = opened(collada(nodes, prism_faces(L_OUTLINE), libraries=materials).encode("utf-16"), "a.dae", type="tire")
    assert [(each.name, each.material) for each in source.nodes] == [("輪胎", "rubber"), ("Mount_Tire", None)]
    assert area(source) == approx(14) and source.node("Mount_Tire").transform.translation_m == (1, 2, 3)


def test_collada_skins_show_in_their_bind_shape_and_textures_are_reported(opened):
    bind = "<bind_shape_matrix>2 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>"
    libraries = f'<library_controllers><controller id="c"><skin source="#shape">{bind}</skin></controller>'
    libraries += '</library_controllers><library_images><image id="i"/></library_images>'
    source = opened(collada('<node><instance_controller url="#c"/></node>', libraries=libraries), "a.dae")
    assert volume(source) == approx(60) and "textures-left-out" in codes(source.notes)


def doubling(levels):
    nodes = (f'<node id="n{k}">' + f'<instance_node url="#n{k + 1}"/>' * 2 + "</node>" for k in range(levels))
    return f'<library_nodes>{"".join(nodes)}<node id="n{levels}"/></library_nodes>'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (collada()[:700], "cut short"),
        ("<html/>", "not a COLLADA file"),
        (collada().replace("<mesh>", "<mesh"), "XML is broken"),
        (collada().replace("<COLLADA", '<!DOCTYPE a [<!ENTITY b "c">]><COLLADA'), "entities"),
        (collada(BRICK_NODE.replace("#shape", "other.dae#shape")), "other.dae"),
        (collada().replace('">1.0 ', '">NaN '), "NaN"),
        (collada().replace("</p>", "99</p>"), "malformed"),
        (collada(asset='<unit meter="0"/>'), "unit"),
        (collada('<node id="a"><instance_node url="#a"/></node>'), "cycle"),
        (collada('<node><instance_node url="#n0"/></node>', libraries=doubling(40)), "100,000 nodes"),
        (collada("<node>" * 300 + "</node>" * 300), "256 levels"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_collada_refusals(refusal, text, words):
    assert words in refusal(text, "a.dae")
