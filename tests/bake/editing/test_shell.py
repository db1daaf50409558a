"""Make a Shell, on cars whose skin has an area that is known."""

import numpy as np
import pytest
import trimesh

import bake
from bake.editing.edit import EditError
from bake.editing.edits.body import CutArches, FitBody, MakeShell
from bake.editing.edits.booleans import Unite
from bake.editing.fixes import offers
from bake.loading import shelling
from bake.model.mounts import mesh_bounds
from bake.model.source import Mesh, Node, Primitive
from bake.support import progress
from bake.vehicle.assembly import assemble
from bake.vehicle.body_fit import arches_for, fit_to_chassis
from bake.vehicle.file import read_loadout
from bake.vehicle.gaps import measure_gaps
from bake.vehicle.part_cache import PartCache
from tests.shapes import MM, box, disc, inside_out, joined, moved, node, part, saved

LOW, HIGH = (-30, 8, -65), (30, 38, 65)
WHEELS = [moved(disc(14 * MM, x * MM, (x + 10) * MM, 24), (0, 14 * MM, z * MM)) for x in (-36, 26) for z in (-40, 40)]


@pytest.fixture(autouse=True)
def coarse_voxels(monkeypatch):
    monkeypatch.setattr(shelling, "BOX_FACES", 12_000)


def block(low=LOW, high=HIGH):
    return box(np.array(low) * MM, np.array(high) * MM)


def faces_where(shape, test):
    vertices, triangles = shape
    return vertices, triangles[test(vertices[triangles] / MM)]


def skin():
    return faces_where(block(), lambda corners: corners[..., 1].max(axis=1) > 9)


def car(*shapes):
    return part("body", *(node(f"Mesh{number}", shape) for number, shape in enumerate(shapes)))


def whole_shell(source):
    """Checks with trimesh that there is one closed surface, and returns it in millimetres."""
    (only,) = source.mesh_nodes
    vertices, triangles = only.mesh.placed_arrays(source.world_matrix(only.name))
    mesh = trimesh.Trimesh(vertices / MM, triangles)
    assert mesh.is_watertight and mesh.is_winding_consistent and mesh.body_count == 1
    assert not [each for each in bake.derive(source).findings if each.severity != "info"]
    return mesh


CARS = {
    "solid": lambda: car(block()),
    "single-sided": lambda: car(skin()),
    "inside out": lambda: car(inside_out(skin())),
    "double-sided": lambda: car(joined(skin(), inside_out(skin()))),
    "in pieces": lambda: car(block(high=(30, 38, 9)), block(low=(-30, 8, -9)), block((-9, 12, -9), (9, 30, 9))),
    "with a gap between panels": lambda: car(block(high=(30, 38, 0.6)), block(low=(-30, 8, 1.0))),
    "with square wheels by name": lambda: part(
        "body", node("Car", block()), node("Wheel_FL", block((26, 0, 20), (36, 20, 40)))
    ),
    "with a wheel that touches it": lambda: car(
        block(), moved(disc(8 * MM, 30 * MM, 36 * MM, 24), (0, 8 * MM, 57 * MM))
    ),
    "with wheels in its one node": lambda: car(joined(block(), *WHEELS)),
}


@pytest.mark.parametrize(("name", "wall"), [*((name, 0.8) for name in CARS), ("solid", 0.3), ("solid", 2.5)])
def test_any_car_becomes_the_same_open_box(name, wall):
    mesh = whole_shell(MakeShell(wall * MM).apply(CARS[name]()))
    assert mesh.volume == pytest.approx(60 * 30 * 130 - (60 - 2 * wall) * (30 - wall) * (130 - 2 * wall), rel=0.04)
    assert mesh.bounds == pytest.approx(np.array([LOW, HIGH]), abs=0.15)


def test_wheels_that_are_one_with_the_body_go_too():
    source = car(block(), *WHEELS)
    mesh = whole_shell(MakeShell(0.8 * MM).apply(Unite(tuple(source.index_of)).apply(source)))
    assert mesh.bounds == pytest.approx(np.array([LOW, HIGH]), abs=0.8)


def test_a_floating_sheet_gets_the_wall_and_is_tied_on():
    wing = faces_where(block((-25, 40, 45), (25, 46, 65)), lambda corners: corners[..., 1].min(axis=1) > 45)
    mesh = whole_shell(MakeShell(0.8 * MM).apply(car(block(), wing)))
    heights = mesh.vertices[mesh.vertices[:, 1] > 44, 1]
    assert heights.max() == pytest.approx(46, abs=0.05)
    assert mesh.slice_plane((0, 42, 0), (0, 1, 0), cap=True).volume == pytest.approx(50 * 20 * 0.8, rel=0.15)


def test_a_belly_that_hangs_below_the_sides_stays_in_the_outline():
    belly = trimesh.convex.convex_hull(
        [(x, y, z) for x in (-20, 20) for y, z in ((9, -60), (9, 60), (4, -35), (4, 35))]
    )
    source = car(block(), (belly.vertices * MM, belly.faces))
    before, after = (bake.derive(each).manifest.aero.axes for each in (source, MakeShell(0.8 * MM).apply(source)))
    assert [each.drag_area_m2 for each in after.values()] == pytest.approx(
        [each.drag_area_m2 for each in before.values()], rel=0.02
    )


def test_looks_keep_their_borders_their_uvs_and_their_colours():
    def painted(name, low, high):
        vertices, triangles = block(low, high)
        attributes = {"TEXCOORD_0": vertices[:, ::2] * 5, "COLOR_0": np.full((len(vertices), 3), len(name) / 10)}
        return Primitive(vertices.astype(np.float32), triangles.astype(np.int32), name, None, attributes)

    looks = (painted("Left", LOW, (7.3, 38, 65)), painted("Right", (7.3, 8, -65), HIGH))
    source = MakeShell(0.8 * MM).apply(part("body", Node("Car", Mesh(looks)), material="abs"))
    left, right, lining = source.node("Shell").mesh.primitives
    assert (left.look_name, right.look_name, lining.look_name) == ("Left", "Right", "Lining")
    assert left.positions[left.positions[:, 1] > 37 * MM, 0].max() / MM == pytest.approx(7.3, abs=0.1)
    assert right.positions[right.positions[:, 1] > 37 * MM, 0].min() / MM == pytest.approx(7.3, abs=0.1)
    for each, shade in ((left, 0.4), (right, 0.5)):
        assert each.attributes["TEXCOORD_0"] == pytest.approx(each.positions[:, ::2] * 5, abs=0.006)
        assert each.attributes["COLOR_0"] == pytest.approx(shade)


def test_the_option_and_the_fix_for_a_heavy_body_make_the_same_shell(tmp_path):
    path = saved(car(skin()), tmp_path / "car.glb")
    result = bake.derive(bake.load(path))
    fixes = {each.code: each.fixes for each in result.findings if each.severity == "warning"}
    assert fixes == {"body-heavy": ("make-shell",), "open-mesh": ("close-holes", "make-shell")}
    (offer,) = offers(result, "make-shell")
    assert offer.result.digest == bake.derive(bake.load(path, shell=0.8)).digest
    assert offer.result.manifest.mounts == result.manifest.mounts


@pytest.mark.parametrize(
    ("options", "said"),
    [({"shell": 0}, "0.2 to 5"), ({"shell": float("nan")}, "0.2 to 5"), ({"shell": 1, "type": "tire"}, "Only a body")],
)
def test_a_shell_that_cannot_be_made_is_refused(tmp_path, options, said):
    with pytest.raises(bake.FileError, match=f"car.glb.*{said}"):
        bake.load(saved(car(block()), tmp_path / "car.glb"), **options)


@pytest.mark.parametrize("size", [(0, 0, 0), (0, 0, 130)])
def test_a_model_without_a_skin_is_refused(size):
    with pytest.raises(EditError, match="no skin"):
        MakeShell(MM).apply(car(block((0, 0, 0), size)))


def test_it_can_be_cancelled():
    def cancel(stage, done_share):
        if done_share > 0.6:
            raise progress.Cancelled

    with progress.report_to(cancel), pytest.raises(progress.Cancelled):
        MakeShell(MM).apply(car(block()))


def test_arches_let_a_shell_sit_at_the_axles():
    stock = PartCache().assemble(read_loadout("builtin:car-01"))
    shell = bake.derive(MakeShell(0.8 * MM).apply(car(block()))).source
    change = fit_to_chassis(shell, stock, avoids=False)
    low = FitBody(change.scale[0], change.rotation, change.translation_m).apply(shell)
    arched = CutArches(arches_for(low, stock)).apply(low)
    whole_shell(arched)
    assert mesh_bounds(arched)[0][1] < 8.1 * MM
    for source, least, most in ((low, -1, 0), (arched, 0.7 * MM, 1.1 * MM)):
        gaps = measure_gaps(assemble(stock.loadout, {**stock.baked, "body": bake.derive(source)}), ["body"])
        assert least < min(gap.gap_m for gap in gaps) < most
