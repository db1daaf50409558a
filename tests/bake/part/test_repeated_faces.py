"""Faces that are stored again count once, and a loose sheet has no mass, in any order of the triangles."""

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st

from tests.faulty_meshes import BLOCK, BLOCK_M3, FAULTS, SHEETS, VOID, VOID_M3, bumpy_ring, cut, shuffled
from tests.results import codes, finding, one_node
from tests.shapes import MM, box, inside_out, joined, moved

seeds = st.integers(0, 2**32 - 1)


def geometry_of(shape):
    return one_node(shape).manifest.geometry


@pytest.mark.parametrize("name", FAULTS)
def test_a_faulty_mesh_measures_as_the_clean_one(name):
    faulty, clean = FAULTS[name]
    expected = geometry_of(clean)
    for seed in range(4):
        result = one_node(shuffled(faulty, seed))
        found = result.manifest.geometry
        assert (found.volume_m3, *found.centroid_m) == pytest.approx(
            (expected.volume_m3, *expected.centroid_m), 1e-6, 1e-12
        )
        assert np.array(found.inertia_kg_m2) == pytest.approx(np.array(expected.inertia_kg_m2), rel=1e-6, abs=1e-14)
        assert found.volume_estimated == expected.volume_estimated
        told = {each.code for each in result.findings}
        assert ("loose-sheet" if name in SHEETS else "faces-repeated") in told and "winding-repaired" not in told
        assert result.manifest.baker_revision == 3


@given(seeds)
def test_warped_quads_stored_again_keep_the_cut_that_faces_outwards(seed):
    random = np.random.default_rng(seed)
    vertices, quads = bumpy_ring(random)
    some = [quads[random.random(len(quads)) < share] for share in random.choice([0.1, 0.5, 0.9, 1], 3)]
    again = [cut(some[0], 1)[:, ::-1], cut(some[1])[:, ::-1], cut(some[2])]
    again = again[:1] if seed % 2 else again[1:]
    found = geometry_of(shuffled((vertices, np.vstack([cut(quads), *again])), seed))
    assert found.volume_m3 == pytest.approx(trimesh.Trimesh(vertices, cut(quads)).volume, rel=1e-6)
    assert not found.volume_estimated


def test_of_two_cuts_that_face_the_same_way_the_order_does_not_choose():
    vertices, quads = bumpy_ring(np.random.default_rng(0))
    both = vertices, np.vstack([cut(quads), cut(quads[::3], 1)])
    assert len({geometry_of(shuffled(both, seed)).volume_m3 for seed in range(5)}) == 1


@given(seeds)
def test_touching_cubes_are_exact_whichever_faces_are_stored_again(seed):
    random = np.random.default_rng(seed)
    cells = np.argwhere(random.random((3, 3, 3)) < 0.6) / 128
    vertices, triangles = joined(*(box(cell, cell + 1 / 128) for cell in cells))
    again = [triangles[random.random(len(triangles)) < random.random() / 2, ::sense] for sense in (1, -1)]
    found = geometry_of(shuffled((vertices, np.vstack([triangles, *again])), seed))
    assert (found.volume_m3, found.volume_estimated) == (pytest.approx(len(cells) / 128**3), False)


@pytest.mark.parametrize("sense", [1, -1], ids=["outwards", "inside out"])
@pytest.mark.parametrize("reach", [0.5, 1.5], ids=["its walls", "all faces"])
@pytest.mark.parametrize("count", [26, 27], ids=["hollow", "filled"])
def test_the_middle_of_a_block_of_cubes_stays_as_it_is_when_faces_are_stored_twice(count, reach, sense):
    cells = sorted(np.ndindex(3, 3, 3), key=lambda cell: cell == (1, 1, 1))[:count]
    vertices, triangles = joined(*(box(cell, np.add(cell, 1)) for cell in cells))
    again = triangles[np.abs(vertices[triangles] - 1.5).max(axis=(1, 2)) <= reach]
    result = one_node(shuffled((vertices / 128, np.vstack([triangles, again])[:, ::sense]), 0))
    assert result.manifest.geometry.volume_m3 == pytest.approx(count / 128**3)
    assert result.manifest.baker_revision == 3


def test_a_solid_with_a_hole_is_no_sheet_even_beside_a_closed_one():
    lidless = moved((BLOCK[0], BLOCK[1][2:]), (0.05, 0, 0))
    result = one_node(joined(VOID, lidless))
    assert result.manifest.geometry.volume_m3 == pytest.approx(BLOCK_M3 + VOID_M3)
    assert (codes(result), result.manifest.baker_revision) == (["open-mesh"], 1)


def test_only_a_sheet_that_could_hold_something_is_a_warning():
    assert finding(one_node(FAULTS["flat sheet"][0]), "loose-sheet").severity == "info"
    warning = finding(one_node(FAULTS["bent sheet"][0]), "loose-sheet")
    assert (warning.severity, warning.node, warning.values["count"]) == ("warning", "Piece", 4)
    assert warning.points_m[:, 0].min() > 30 * MM


@pytest.mark.parametrize(
    "shape",
    [
        joined(BLOCK, moved(BLOCK, (20 * MM, 0, 0))),
        joined(BLOCK, inside_out(BLOCK)),
        joined(BLOCK, inside_out(VOID), VOID),
        joined(BLOCK, box((0, 0, 0), (40 * MM, 10 * MM, 30 * MM))),
    ],
    ids=["shared face", "double-sided", "filled cavity", "overlap on one base"],
)
def test_what_was_right_before_keeps_its_revision(shape):
    result = one_node(shape)
    assert result.manifest.baker_revision == 1
    assert not {"loose-sheet", "faces-repeated"} & {each.code for each in result.findings}
