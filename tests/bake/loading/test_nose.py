"""Which way round a body or a chassis comes in, and what is scenery."""

from pathlib import Path

import numpy as np
import pytest

import bake
from bake.editing.fixes import offers
from bake.loading.framing import DIRECTIONS, turn_for
from bake.loading.heading import find_heading
from bake.loading.load import read_model
from bake.model.axle import joined_meshes
from bake.model.mounts import mesh_bounds, mounts_of
from bake.support.errors import FileError
from tests.car_families import FAMILIES, car
from tests.results import codes
from tests.shapes import ball, box, joined, moved, node, part, saved

POSES = [(up, nose) for up in DIRECTIONS for nose in DIRECTIONS if up[1] != nose[1]]
VEHICLES = Path(__file__).parents[4] / "shared/corpus/vehicles"
SEDAN = {name: ((vertices - (0, 0, 0.5)) * 0.13, triangles) for name, (vertices, triangles) in car("sedan", 0).items()}
SHEET = np.array([(-1.0, 0, -1), (1, 0, -1), (1, 0, 1), (-1, 0, 1)]), np.array([(0, 2, 1), (0, 3, 2)])


def posed(shapes, up="+y", nose="-z", part_type=None):
    turn = turn_for(up, nose)
    return part(part_type, *(node(name, (each[0] @ turn, each[1])) for name, each in shapes.items()))


def is_found(shape, up, nose, part_type="body"):
    heading = find_heading(posed({"Mesh": shape}, up, nose), part_type, "y")
    return (heading.up, heading.nose) == (up.lstrip("+"), nose)


def one_mesh(reference):
    source = read_model(reference).kept_source
    columns, triangles = joined_meshes(source, source.mesh_nodes)
    return columns.T, triangles


def test_every_pose_is_turned_back_by_its_options_and_by_auto(tmp_path):
    for up, nose in POSES:
        path = saved(posed({"Mesh": SEDAN["Body"]}, up, nose), tmp_path / "car.glb")
        for options in ({"up": up, "nose": nose}, {"nose": "auto"}):
            source = bake.load(path, type="body", **options)
            vertices = joined_meshes(source, source.mesh_nodes)[0].T
            assert vertices == pytest.approx(SEDAN["Body"][0], abs=1e-7), (up, nose, options)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_is_found_from_its_shape_with_or_without_wheels_and_floor(family):
    for seed, (up, nose) in enumerate([("+y", "-z"), ("+z", "+y"), ("-z", "-x"), ("+x", "-z")]):
        shape = joined(*car(family, seed, has_wheels=seed in (1, 2), is_open=seed > 1).values())
        assert is_found(shape, up, nose), seed


@pytest.mark.parametrize("name", [f"{kind}-0{number}" for kind in ("body", "chassis") for number in "123"])
def test_a_builtin_is_found_from_its_shape_and_auto_leaves_it_alone(name):
    assert is_found(one_mesh(f"builtin:{name}"), "-z", "-x", name[:-3])
    plain, found = (bake.derive(bake.load(f"builtin:{name}", nose=nose)) for nose in (None, "auto"))
    assert found.digest == plain.digest and not {"not-facing-forward", "backdrop"} & set(codes(plain))


@pytest.mark.skipif(not VEHICLES.is_dir(), reason="needs other people's models")
@pytest.mark.parametrize(
    ("name", "nose"),
    [("drift-body.obj", "+x"), ("pmndrs-chassis.glb", "+z"), ("raceFuture.glb", "-z"), ("vehicle-truck-red.glb", "+z")],
)
def test_a_real_car_is_found_without_its_names(name, nose):
    vertices, triangles = one_mesh(VEHICLES / name)
    assert all(is_found((vertices @ turn_for("y", nose).T, triangles), *pose) for pose in POSES[::5])


@pytest.mark.parametrize(
    ("name", "nose"),
    [
        *[(name, "-x") for name in ("wheel_FL", "HeadLights.001", "FrontSpoiler", "前輪", "车头", "フロント", "ﾌﾛﾝﾄ")],
        *[(name, "+x") for name in ("RearWing", "tail_light", "WheelRR", "尾翼", "后轮", "リアウイング")],
    ],
)
def test_a_name_tells_two_like_ends_apart(name, nose):
    shapes = {"Hull": box((-6, 0, -3), (6, 3, 3)), name: box((-5, 1, -1), (-4, 2, 1))}
    heading = find_heading(posed(shapes), "body", "y")
    assert (heading.nose, heading.is_sure) == (nose, True)


@pytest.mark.parametrize("name", ["Detail", "Black", "Hatchback", "RearView mirror", "後視鏡", "クリア", "マテリアル"])
def test_a_name_that_only_contains_such_a_word_says_nothing(name):
    shapes = {"Hull": box((-6, 0, -3), (6, 3, 3)), name: box((4, 1, -1), (5, 2, 1))}
    heading = find_heading(posed(shapes), "body", "y")
    assert (heading.nose, heading.is_sure) == ("+x", False)


def test_a_given_up_axis_is_kept_and_cannot_be_the_nose(tmp_path):
    path = saved(posed(SEDAN, "-z", "+x"), tmp_path / "car.glb")
    assert bake.load(path, type="body", nose="auto", up="z").notes[-2].values["up"] == "Z"
    with pytest.raises(FileError, match="--up"):
        bake.load(path, type="body", nose="+y")


def test_a_flat_model_stays_as_it_lies(tmp_path):
    source = bake.load(saved(posed({"Sheet": SHEET}), tmp_path / "sheet.glb"), type="body", nose="auto")
    assert source.world_matrix("Sheet") == pytest.approx(np.eye(4))


def test_mounts_turn_with_the_model_unless_they_already_face_forward(tmp_path):
    forward = bake.load("builtin:body-01")
    assert mounts_of(bake.load("builtin:body-01", nose="+x")) == mounts_of(forward)
    places = {name: tuple(mount.position_m @ turn_for("y", "+x")) for name, mount in mounts_of(forward).items()}
    sideways = posed(SEDAN, nose="+x").with_nodes(*(node(name, translation_m=at) for name, at in places.items()))
    assert mounts_of(bake.load(saved(sideways, tmp_path / "car.glb"), type="body", nose="auto")) == mounts_of(forward)


@pytest.mark.parametrize(
    ("up", "nose", "variant"), [("+y", "+x", "sideways"), ("+z", "+y", "on-end"), ("+x", "+z", "on-side")]
)
def test_a_body_that_lies_wrongly_is_a_warning_that_its_fix_mends(up, nose, variant):
    result = bake.derive(posed({"Body": SEDAN["Body"]}, up, nose, "body"))
    (warning,) = [each for each in result.findings if each.code == "not-facing-forward"]
    assert warning.values["variant"] == variant
    best, other = (offer.result for offer in offers(result, warning.fixes[0]))
    vertices = joined_meshes(best.source, best.source.mesh_nodes)[0].T
    assert np.ptp(vertices - SEDAN["Body"][0], axis=0) == pytest.approx(0, abs=1e-7)
    assert "not-facing-forward" not in [*codes(best), *codes(other)]
    assert best.manifest.mounts == result.manifest.mounts and other.digest != best.digest


def test_a_tall_lorry_is_not_taken_to_lie_on_its_side():
    vertices, triangles = car("box lorry", 0)["Body"]
    assert "not-facing-forward" not in codes(
        bake.derive(posed({"Body": (vertices * (0.08, 0.13, 0.13), triangles)}, part_type="body"))
    )


@pytest.mark.parametrize(
    "scenery",
    [
        {"Plane": SHEET},
        {"Cube": box((-0.5, -0.05, -0.5), (0.5, 0, 0.5))},
        {"Shadow": box((-0.04, -0.001, -0.075), (0.04, 0, 0.075))},
        {"Sky": ball(1, 12), "Plane": SHEET},
    ],
    ids=lambda scenery: "+".join(scenery),
)
def test_a_backdrop_sets_neither_size_nor_mass(tmp_path, scenery):
    alone, staged = (saved(posed(shapes), tmp_path / f"{len(shapes)}.glb") for shapes in (SEDAN, SEDAN | scenery))
    options = {"type": "body", "material": "abs", "fit": 130}
    wanted, found = (bake.derive(bake.load(path, nose="auto", **options)) for path in (alone, staged))
    assert found.manifest.geometry == wanted.manifest.geometry and "left-out" in codes(found)
    assert "backdrop" in codes(bake.derive(bake.load(staged, **options)))
    whole = bake.load(staged, nose="-z", only=[*SEDAN, *scenery], **options)
    assert np.ptp(mesh_bounds(whole), axis=0).max() == pytest.approx(0.13) and set(scenery) < set(whole.index_of)


@pytest.mark.parametrize(
    "shapes",
    [
        {"Plane": box((-0.03, 0, -0.065), (0.03, 0.03, 0.065)), "Driver": moved(ball(0.005), (0, 0.03, 0))},
        {"Deck": box((-0.03, 0, -0.065), (0.03, 0.001, 0.065)), "Cab": box((-0.02, 0, -0.03), (0.02, 0.02, 0.025))},
        SEDAN | {"Floor": box((-0.02, 0.01, -0.055), (0.02, 0.011, 0.055))},
    ],
)
def test_a_cars_own_large_or_flat_piece_is_no_backdrop(shapes):
    assert "backdrop" not in codes(bake.derive(posed(shapes, part_type="body")))
