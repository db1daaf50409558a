import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st

from bake.editing.edits.joining import Split
from bake.geometry.transform import Transform, apply
from bake.geometry.weld import weld
from bake.model.source import Mesh, Node, Primitive
from tests.results import baked, codes, finding, one_node, proxies
from tests.shapes import MM, ball, box, bumpy_body, disc, inside_out, joined, lopsided, moved, node, part, prism, ring

BLOCK = box((0, 0, 0), (20 * MM, 10 * MM, 30 * MM))
BLOCK_M3 = 6e-6
VOID = box((2 * MM, 2 * MM, 2 * MM), (12 * MM, 7 * MM, 22 * MM))
VOID_M3 = 1e-6
TURN = (0.3, -0.5, 0.2, 0.7)
seeds = st.integers(0, 2**32 - 1)


def volume(result):
    return result.manifest.geometry.volume_m3


def soup(shape):
    return shape[0][shape[1]].reshape(-1, 3), np.arange(shape[1].size).reshape(-1, 3)


def without(shape, faces):
    return shape[0], np.delete(shape[1], faces, axis=0)


def assert_mass_agrees_with_trimesh(record, vertices, triangles, density):
    reference = trimesh.Trimesh(vertices, triangles, process=False)
    reference.density = density
    assert record.mass_grams == pytest.approx(reference.mass * 1000, rel=1e-6)
    assert record.centroid_m == pytest.approx(reference.center_mass, abs=2e-9)
    inertia = reference.moment_inertia
    assert np.array(record.inertia_kg_m2) == pytest.approx(inertia, abs=1e-6 * inertia.max())


def test_a_block_has_the_textbook_inertia():
    geometry = one_node(BLOCK).manifest.geometry
    assert geometry.mass_grams == pytest.approx(6.3)
    assert geometry.centroid_m == (0.01, 0.005, 0.015)
    assert np.diag(geometry.inertia_kg_m2) == pytest.approx(6.3e-3 / 12 * np.array([1000, 1300, 500]) * MM**2)
    assert geometry.inertia_kg_m2[0][1:] == (0, 0)
    assert geometry.surface_area_m2 == pytest.approx(22e-4)


@pytest.mark.parametrize("scale", [(1, 1, 1), (0.5, 2, 1.3), (-1, 1, 1), (-1, -2, 1)])
@pytest.mark.parametrize("shape", [lopsided(), bumpy_body(2000)], ids=["tetrahedron", "blob"])
def test_mass_properties_agree_with_trimesh_under_any_transform(shape, scale):
    pose = Transform((0.2, -0.1, 0.3), TURN, scale)
    result = one_node(shape, **vars(pose))
    vertices = apply(pose.matrix(), shape[0].astype(np.float32))
    triangles = shape[1] if np.prod(scale) > 0 else shape[1][:, ::-1]
    assert_mass_agrees_with_trimesh(result.manifest.geometry, vertices, triangles, 1050)
    assert trimesh.Trimesh(result.surfaces["Piece"].vertices_m, result.surfaces["Piece"].triangles).volume > 0
    assert codes(result) == []


def test_nodes_add_up_by_their_densities():
    far = moved(lopsided(), (0.05, 0.02, -0.04))
    result = baked(part("chip", node("A", lopsided(), "steel"), node("B", far, "steel")))
    vertices, triangles = joined(lopsided(), far)
    assert_mass_agrees_with_trimesh(result.manifest.geometry, vertices.astype(np.float32), triangles, 7850)


def test_primitives_and_instances_join_into_one_closed_node():
    halves = tuple(Primitive(BLOCK[0].astype(np.float32), BLOCK[1][some].astype(np.int32)) for some in np.s_[:5, 5:])
    instances = np.array([np.eye(4), Transform((-0.01, 0, 0), scale=(-1, 1, 1)).matrix()])
    result = baked(part("chip", Node("Pair", Mesh(halves, instances))))
    assert volume(result) == pytest.approx(2 * BLOCK_M3)
    assert not result.manifest.geometry.volume_estimated


@given(seeds)
def test_points_within_the_tolerance_weld_wherever_they_lie(seed):
    random = np.random.default_rng(seed)
    places = np.hstack([np.eye(3)[:, :1] * 0, np.ones((3, 1)), np.round(random.random((3, 100)), 3)])
    places = np.unique(places, axis=1)
    steps = random.normal(size=places.shape)
    steps *= 3**0.5 * 1e-7 / np.linalg.norm(steps, axis=0)
    columns = np.hstack([places - 0.47 * steps, places + 0.47 * steps, places + 1.53 * steps])
    triangles = np.arange(columns.shape[1], dtype=np.int32).reshape(3, -1).T
    welded, corners = weld(columns, triangles)
    assert welded.shape[1] == 2 * places.shape[1]
    assert (corners[:, 0] == corners[:, 1]).all()


def test_unused_vertices_count_for_nothing():
    stray = np.vstack([BLOCK[0], [(5, 5, 5)]]), BLOCK[1]
    assert one_node(stray).digest == one_node(BLOCK).digest == one_node(soup(BLOCK)).digest


@pytest.mark.parametrize(
    ("shells", "expected_m3"),
    [
        ([inside_out(BLOCK)], BLOCK_M3),
        ([BLOCK, inside_out(VOID)], BLOCK_M3 - VOID_M3),
        ([inside_out(BLOCK), VOID], BLOCK_M3 - VOID_M3),
        ([inside_out(BLOCK), inside_out(VOID)], BLOCK_M3 - VOID_M3),
        ([BLOCK, inside_out(moved(VOID, (0.1, 0, 0)))], BLOCK_M3 + VOID_M3),
        ([BLOCK, inside_out(VOID), box((3 * MM,) * 3, (5 * MM,) * 3)], BLOCK_M3 - VOID_M3 + 8e-9),
        ([BLOCK, inside_out(VOID), inside_out(box((3 * MM,) * 3, (5 * MM,) * 3))], BLOCK_M3 - VOID_M3 + 8e-9),
        ([BLOCK, moved(BLOCK, (20 * MM, 10 * MM, 0))], 2 * BLOCK_M3),
        ([BLOCK, inside_out(moved(BLOCK, (20 * MM, 10 * MM, 0)))], 2 * BLOCK_M3),
        ([BLOCK, moved(BLOCK, (20 * MM, 0, 0))], 2 * BLOCK_M3),
        ([BLOCK, inside_out(moved(BLOCK, (20 * MM, 0, 0)))], 2 * BLOCK_M3),
        ([BLOCK, inside_out(moved(BLOCK, (20 * MM, 10 * MM, 30 * MM)))], 2 * BLOCK_M3),
    ],
    ids=[
        "flipped",
        "hollow",
        "hollow-flipped",
        "both-inward",
        "apart",
        "island",
        "island-flipped",
        "edge",
        "edge-flipped",
        "face",
        "face-flipped",
        "corner",
    ],
)
def test_cavities_subtract_and_other_inward_shells_are_corrected(shells, expected_m3):
    result = one_node(joined(*shells), rotation=TURN)
    assert volume(result) == pytest.approx(expected_m3, rel=1e-6)
    assert not result.manifest.geometry.volume_estimated
    assert codes(result) == []


def test_an_inward_shell_in_the_hole_of_a_ring_is_no_cavity():
    tube, pin = ring(8 * MM, 12 * MM, 0, 10 * MM), box((2 * MM, -2 * MM, -2 * MM), (7 * MM, 2 * MM, 2 * MM))
    assert volume(one_node(joined(tube, inside_out(pin)))) == pytest.approx(volume(one_node(tube)) + 8e-8)


@given(seeds)
def test_touching_cubes_are_exact_in_any_triangle_order(seed):
    random = np.random.default_rng(seed)
    cells = np.argwhere(random.random((3, 3, 3)) < 0.6) / 128
    vertices, triangles = joined(*(box(cell, cell + 1 / 128) for cell in cells))
    result = one_node((vertices, random.permutation(triangles)))
    assert volume(result) == pytest.approx(len(cells) / 128**3)
    assert codes(result) == []


@given(seeds)
def test_flipped_faces_are_repaired_exactly(seed):
    vertices, triangles = whole = joined(ball(20 * MM, 6), inside_out(moved(ball(9 * MM, 6), (3 * MM, 0, 0))))
    flipped = np.random.default_rng(seed).choice(len(triangles), 25, replace=False)
    triangles = triangles.copy()
    triangles[flipped] = triangles[flipped, ::-1]
    result = one_node((vertices, triangles))
    assert result.manifest.geometry.inertia_kg_m2 == one_node(whole).manifest.geometry.inertia_kg_m2
    assert finding(result, "winding-repaired").values["count"] == 25


def test_any_two_triangles_may_be_missing_from_a_block():
    for first in range(12):
        for second in range(first + 1):
            result = one_node(without(BLOCK, [first, second]))
            assert volume(result) == pytest.approx(BLOCK_M3, rel=0.02), (first, second)


@pytest.mark.parametrize("faces", [[0, 1, 4, 5], [0, 1, 2, 3], [8, 9, 10, 11]], ids=["opposite", "adjacent", "ends"])
@pytest.mark.parametrize("flip", [False, True])
def test_whole_sides_may_be_missing_from_a_block(faces, flip):
    shape = without(BLOCK, faces)
    assert volume(one_node(inside_out(shape) if flip else shape)) == pytest.approx(BLOCK_M3, rel=0.02)


@given(seeds, st.sampled_from([ball(20 * MM, 8), ring(12 * MM, 16 * MM, -6 * MM, 6 * MM), bumpy_body(1500)]))
def test_the_estimate_for_scattered_holes_is_close_and_ignores_position(seed, shape):
    holed = without(shape, np.random.default_rng(seed).choice(len(shape[1]), len(shape[1]) // 20, replace=False))
    here, there = one_node(holed), one_node(moved(holed, (0.3, -0.2, 0.4)))
    assert volume(here) == pytest.approx(volume(one_node(shape)), rel=0.02)
    assert volume(there) == pytest.approx(volume(here), rel=1e-4)
    assert here.manifest.geometry.volume_estimated


def test_a_missing_cap_may_run_on_into_missing_sides():
    vertices, triangles = drum = disc(16 * MM, 0, 12 * MM)
    cap = np.flatnonzero((vertices[triangles, 0] == 0).all(axis=1))
    for sides in ([0, 1], [0, 1, 2, 3, 40, 41], [0, 30, 60]):
        assert volume(one_node(without(drum, [*cap, *sides]))) == pytest.approx(volume(one_node(drum)), rel=0.02)


def test_a_tube_without_its_end_faces_keeps_its_bore():
    vertices, triangles = tube = ring(12 * MM, 16 * MM, -6 * MM, 6 * MM)
    walls = triangles[np.ptp(vertices[triangles, 0], axis=1) > 0]
    assert volume(one_node((vertices, walls))) == pytest.approx(volume(one_node(tube)))


def test_faces_parted_by_cracks_still_enclose_their_volume():
    corners = BLOCK[0][BLOCK[1]]
    shrunk = corners + 1e-4 * (corners.mean(axis=1, keepdims=True) - corners)
    result = one_node((shrunk.reshape(-1, 3), np.arange(36).reshape(-1, 3)))
    assert volume(result) == pytest.approx(BLOCK_M3, rel=0.02)


def test_the_open_mesh_warning_carries_the_open_edges():
    warning = finding(one_node(without(BLOCK, [8, 9]), translation_m=(0.1, 0, 0)), "open-mesh")
    assert (warning.severity, warning.node, warning.edges_m.shape) == ("warning", "Piece", (4, 2, 3))
    assert warning.edges_m[..., 0] == pytest.approx(0.1)
    assert "close-holes" in warning.fixes


@pytest.mark.parametrize("both_sides", [False, True])
def test_a_sheet_is_an_error_and_the_rest_still_bakes(both_sides):
    vertices = apply(Transform((0.3, 0.2, 0.1), TURN).matrix(), BLOCK[0])
    sheet = vertices, np.vstack([BLOCK[1][:2], *[BLOCK[1][:2, ::-1]] * both_sides])
    result = baked(part("chip", node("Sheet", sheet), node("Block", BLOCK)))
    assert (finding(result, "no-volume").node, list(proxies(result))) == ("Sheet", ["Block"])
    assert len(result.surfaces["Sheet"].triangles) == 2
    assert one_node(sheet).manifest is None


@pytest.mark.parametrize(
    ("shape", "scale", "code"),
    [
        (BLOCK, (1, 0, 1), "no-volume"),
        ((BLOCK[0] * 0, BLOCK[1]), (1, 1, 1), "no-volume"),
        ((BLOCK[0], BLOCK[1][:0]), (1, 1, 1), "no-volume"),
        ((BLOCK[0] * np.nan, BLOCK[1]), (1, 1, 1), "not-finite"),
        (BLOCK, (1, 1e200, 1), "not-finite"),
    ],
)
def test_a_node_that_cannot_be_measured_is_named(shape, scale, code):
    assert finding(one_node(shape, "body", scale=scale), code).node == "Piece"


def test_degenerate_triangles_stay_in_the_sums_and_warn_only_past_the_games_share():
    chamfered = prism([(0, 0), (0.01, 0), (0.01, 0.03), (1e-7, 0.03), (0, 0.03 - 1e-7)], 0, 0.02)
    result = one_node(chamfered)
    assert (volume(result), codes(result)) == (pytest.approx(BLOCK_M3), ["degenerate-triangles"])  # 2 of 16
    among_many = one_node(joined(chamfered, disc(0.005, 0.03, 0.04)))
    assert finding(among_many, "degenerate-triangles").severity == "info"


def test_overlapping_nodes_are_summed_and_the_doubled_mass_is_estimated():
    result = baked(part("chip", node("Block", BLOCK), node("Pin", moved(VOID, (13 * MM, 0, 0)), "steel")))
    assert volume(result) == pytest.approx(BLOCK_M3 + VOID_M3)
    warning = finding(result, "overlap")
    assert (warning.node, warning.values["other"]) == ("Pin", "Block")
    assert warning.values["mass_g"] == pytest.approx(0.5 * 1.05, rel=0.05)
    assert warning.points_m[:, 0].min() > 14.9 * MM


def test_overlapping_shells_are_summed_and_the_doubled_mass_is_estimated():
    result = one_node(joined(BLOCK, moved(BLOCK, (15 * MM, MM, 0))), scale=(2, 1, 1))
    assert volume(result) == pytest.approx(4 * BLOCK_M3)
    assert finding(result, "overlap").values["mass_g"] == pytest.approx(2 * 1.35 * 1.05, rel=0.05)


def test_the_overlaps_of_nested_nodes_add_up_to_all_that_is_counted_again():
    result = baked(part("chip", *(node(f"Ball{size}", ball(size * MM, 8)) for size in (7, 20, 12, 16))))
    doubled_m3 = sum(each.values["volume_m3"] for each in result.findings if each.code == "overlap")
    assert doubled_m3 == pytest.approx(volume(result) - proxies(result)["Ball20"].volume_m3, rel=0.03)


def test_nodes_that_only_touch_do_not_overlap():
    shapes = ring(12 * MM, 16 * MM, 0, MM), ring(3 * MM, 12 * MM, 0, MM), ring(3 * MM, 16 * MM, MM, 2 * MM)
    result = baked(part("chip", *(node(f"Ring{k}", shape, rotation=TURN) for k, shape in enumerate(shapes))))
    assert codes(result) == []


@pytest.mark.parametrize("interleaved", [False, True])
def test_a_double_sided_solid_counts_once_and_keeps_its_cavity(interleaved):
    vertices, triangles = joined(BLOCK, inside_out(VOID))
    both = np.stack([triangles, triangles[:, ::-1]], axis=int(interleaved)).reshape(-1, 3)
    result = one_node(soup((vertices, both)), rotation=TURN)
    assert result.manifest == one_node((vertices, triangles), rotation=TURN).manifest
    assert (codes(result), finding(result, "double-sided").node) == ([], "Piece")


def test_a_bent_sheet_with_two_sides_is_still_a_sheet():
    lidless = without(BLOCK, [0, 1])
    assert codes(one_node(joined(lidless, inside_out(lidless)))) == ["no-volume"]


def test_a_core_that_fills_its_cavity_is_not_taken_for_a_second_side():
    assert volume(one_node(joined(BLOCK, inside_out(VOID), VOID))) == pytest.approx(BLOCK_M3)


def test_a_double_sided_solid_can_be_split():
    two = joined(BLOCK, moved(VOID, (30 * MM, 0, 0)))
    pieces = baked(Split("Piece", "shell").apply(one_node(joined(two, inside_out(two))).source)).manifest.proxies
    assert [piece.volume_m3 for piece in pieces] == pytest.approx([BLOCK_M3, VOID_M3])
