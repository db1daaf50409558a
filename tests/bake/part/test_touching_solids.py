"""Solids that share faces keep their volume when some of their faces are flipped or missing."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bake.game.preflight import preflight_export
from bake.model.manifest import FIRST_REVISION, TOUCHING_REVISION
from tests.faulty_meshes import shuffled
from tests.results import codes, finding, one_node
from tests.shapes import box, inside_out, joined, polygon, prism

SIDE_M = 1 / 128
SQUARE = np.argwhere(np.ones((2, 2, 1)))


def cubes(cells):
    return joined(*(box(cell * SIDE_M, (cell + 1) * SIDE_M) for cell in cells))


def flipped(shape, is_flipped):
    return shape[0], np.where(is_flipped[:, None], shape[1][:, ::-1], shape[1])


@given(st.integers(0, 2**32 - 1), st.sampled_from([1, 2, 12]), st.sampled_from([0.03, 0.3, 0.5]))
def test_cubes_are_exact_whichever_triangles_faces_or_whole_cubes_are_flipped(seed, run, share):
    random = np.random.default_rng(seed)
    cells = np.argwhere(random.random((4, 4, 2)) < 0.6)
    is_flipped = (random.random(12 * len(cells) // run) < share).repeat(run)
    found = one_node(shuffled(flipped(cubes(cells), is_flipped), seed)).manifest.geometry
    assert (found.volume_m3, found.volume_estimated) == (pytest.approx(len(cells) * SIDE_M**3), False)
    assert found.centroid_m == pytest.approx((cells.mean(axis=0) + 0.5) * SIDE_M, abs=1e-8)


@pytest.mark.parametrize("seed", range(5))
def test_the_slices_of_a_cake_are_exact_with_flipped_faces(seed):
    rim = polygon(0.01, 7)
    cake = joined(*(prism([(0, 0), rim[k - 1], rim[k]], x, x + SIDE_M) for k in range(7) for x in (0, SIDE_M)))
    result = one_node(flipped(cake, np.random.default_rng(seed).random(len(cake[1])) < 0.3))
    assert result.manifest.geometry.volume_m3 == pytest.approx(7e-4 * np.sin(2 * np.pi / 7) * SIDE_M, rel=1e-6)


def test_a_cavity_made_of_cubes_stays_a_cavity_whichever_face_is_flipped():
    for face in range(0, 48, 2):
        cavity = flipped(inside_out(cubes(SQUARE)), np.arange(48) // 2 == face // 2)
        result = one_node(joined(box((-SIDE_M,) * 3, (3 * SIDE_M,) * 3), cavity))
        assert result.manifest.geometry.volume_m3 == pytest.approx((64 - 4) * SIDE_M**3), face


@pytest.mark.parametrize("size", [(2, 1, 1), (3, 1, 1), (2, 2, 1)])
@pytest.mark.parametrize("count", [1, 2], ids=["triangle", "face"])
def test_no_cube_loses_its_volume_to_one_hole(size, count):
    vertices, triangles = cubes(np.argwhere(np.ones(size)))
    for first in range(0, len(triangles), count):
        result = one_node((vertices, np.delete(triangles, range(first, first + count), axis=0)))
        assert result.manifest.geometry.volume_m3 == pytest.approx(np.prod(size) * SIDE_M**3), first


def test_only_a_mesh_whose_numbers_change_gets_the_later_revision():
    revisions = set()
    for face in range(24):
        result = one_node(flipped(cubes(SQUARE), np.arange(48) // 2 == face))
        revisions.add(result.manifest.baker_revision)
        if result.manifest.baker_revision == TOUCHING_REVISION:
            assert codes(result) == [] and finding(result, "winding-repaired").values["count"] == 2
    assert revisions == {FIRST_REVISION, TOUCHING_REVISION}


def test_the_game_gets_the_mended_mass():
    vertices, triangles = cubes(SQUARE)
    faulty = [flipped((vertices, triangles), np.arange(48) // 2 == face) for face in range(12)]
    faulty += [(vertices, np.delete(triangles, [first, first + 1], axis=0)) for first in range(0, 12, 2)]
    for shape in faulty:
        result = one_node(shape)
        arrival = preflight_export(result).arrival
        assert arrival.mass_grams / arrival.scale**3 == pytest.approx(result.manifest.geometry.mass_grams, rel=1e-5)
