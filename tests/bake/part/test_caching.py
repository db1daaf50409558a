import gc
import math
import pickle
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from bake.geometry.transform import Transform, apply
from bake.geometry.trig import turn_about
from bake.part.derive import derive_part
from bake.support import progress, threads
from tests.shapes import MM, bumpy_body, lopsided, node, part, tire


def with_hub(source, **changes):
    return source.with_nodes(replace(source.node("Hub"), **changes))


def test_a_new_material_measures_nothing_again():
    before = derive_part(source := tire())
    after = derive_part(with_hub(source, material="steel"))
    assert after.layout is before.layout
    assert after.digest == derive_part(with_hub(tire(), material="steel")).digest != before.digest


def test_a_moved_node_leaves_the_others_and_its_own_welding_alone():
    before = derive_part(source := tire())
    after = derive_part(with_hub(source, transform=Transform((2 * MM, 0, 0))))
    assert after.surfaces["Tire"] is before.surfaces["Tire"]
    assert after.layout.shapes[1].solid is before.layout.shapes[1].solid
    assert after.digest == derive_part(with_hub(tire(), transform=Transform((2 * MM, 0, 0)))).digest != before.digest


def test_caches_hold_neither_old_meshes_nor_every_step_of_a_drag():
    source = tire()
    steps = [
        weakref.ref(derive_part(with_hub(source, transform=Transform((k * 1e-5, 0, 0)))).surfaces["Hub"])
        for k in range(20)
    ]
    gc.collect()
    assert sum(step() is not None for step in steps) <= 3
    mesh = weakref.ref(source.node("Tire").mesh)
    del source
    gc.collect()
    assert [each for each in (mesh, *steps) if each()] == []


@pytest.mark.parametrize("missing", [0, 50])
@pytest.mark.parametrize("vertex", [100, 5000])  # the first widens the box
def test_a_moved_vertex_keeps_the_topology_and_gives_every_bit_of_a_fresh_bake(monkeypatch, vertex, missing):
    def bake(vertices):
        shape = derive_part(part("chip", node("Piece", (vertices, triangles)))).layout.shapes[0]
        numbers = (*vars(shape.moments).values(), shape.areas_m2, shape.facing, shape.projected_m2)
        return shape.solid, [np.asarray(each).tobytes() for each in numbers]

    vertices, triangles = bumpy_body(22_000)
    triangles = triangles[missing:]
    solid, before = bake(vertices)
    vertices[vertex] *= 1.5
    moved, after = bake(vertices)
    topology = weakref.ref(solid.stored_topology)
    assert moved.stored_topology is topology()
    del solid, moved
    monkeypatch.setattr("bake.geometry.block_memo.BLOCK", math.inf)  # so that it keeps nothing
    assert topology() is None and before != after == bake(vertices)[1]


def test_a_small_dragged_body_keeps_its_aero_only_while_all_of_it_slides():
    def place(shell, wing):
        nodes = zip(source.nodes, (shell, wing), strict=True)
        return source.with_nodes(*(replace(each, transform=transform) for each, transform in nodes))

    source = part("body", node("Shell", bumpy_body(500)), node("Wing", lopsided()))
    before = derive_part(source)
    slide = Transform((3 * MM, 2 * MM, -MM))
    slid = derive_part(place(slide, slide), before)
    assert "aero" not in slid.layout.measured._values
    assert before.manifest.aero != slid.manifest.aero == derive_part(place(slide, slide)).manifest.aero
    stretch = Transform(scale=(1, 1.1, 1))
    for other in (place(Transform(), slide), place(stretch, stretch)):
        assert derive_part(other, before).manifest.aero == derive_part(other).manifest.aero != before.manifest.aero


def reshapings(vertices):
    """Yields each change with the error that it may have, as a share of the diagonal. The game allows 0.005."""
    bump = np.exp(-(((vertices - (12 * MM, 12 * MM, -20 * MM)) / (10 * MM)) ** 2).sum(axis=1))[:, None]
    yield vertices + (0, 0.01 * MM, 0) * (np.arange(len(vertices)) == 5000)[:, None], 1e-6
    yield vertices + bump * (0, 5 * MM, 0), 0.001
    yield vertices * (1.2, 0.8, 1.1), 0.002
    yield apply(Transform(rotation=turn_about((0, 1, 0), 10)).matrix(), vertices), 0.002
    yield vertices * 3, 0  # too far to estimate


def test_a_step_of_a_drag_gives_a_large_body_exact_areas_and_close_centres_and_leaves_no_estimate_behind():
    def centres(result):
        return np.array([axis.center_of_pressure_m for axis in result.manifest.aero.axes.values()])

    vertices, triangles = bumpy_body(22_000)
    before = derive_part(part("body", node("Shell", (vertices, triangles))))
    for reshaped, most_error in reshapings(vertices):
        source = part("body", node("Shell", (reshaped, triangles)))
        step = derive_part(source, before)
        assert ("aero" in step.layout.measured._values) == (most_error == 0)
        exact = derive_part(source)
        assert exact.digest == derive_part(part("body", node("Shell", (reshaped, triangles)))).digest
        for key, axis in exact.manifest.aero.axes.items():
            assert step.manifest.aero.axes[key].drag_area_m2 == axis.drag_area_m2
        assert np.abs(centres(step) - centres(exact)).max() <= most_error * np.linalg.norm(np.ptp(vertices, axis=0))
        assert step.manifest.aero.lift_factor == pytest.approx(exact.manifest.aero.lift_factor, abs=10 * most_error)


def test_sampling_only_the_moved_triangles_of_a_step_gives_what_sampling_them_all_does():
    def step(vertices, triangles):
        aero = derive_part(part("body", node("Shell", (vertices, triangles))), before).manifest.aero
        return [aero.lift_factor, *(value for axis in aero.axes.values() for value in axis.center_of_pressure_m)]

    vertices, triangles = bumpy_body(22_000)
    before = derive_part(part("body", node("Shell", (vertices, triangles))))
    steps = [step(vertices, triangles)]
    for depth_m in (4 * MM, -4 * MM):  # a hill hides surfaces, and a dent uncovers them
        reach = np.maximum(1 - np.linalg.norm(vertices - (0, 10 * MM, -35 * MM), axis=1) / (15 * MM), 0)
        reshaped = vertices + reach[:, None] * (0, depth_m, 0)
        steps.append(step(reshaped, triangles))
        assert steps[-1] == pytest.approx(step(reshaped, triangles[::-1]), abs=1e-9)  # reordered, so all are sampled
    assert steps[0] != pytest.approx(steps[1], abs=1e-4) and steps[0] != pytest.approx(steps[2], abs=1e-4)


@pytest.mark.parametrize(
    ("triangle_count", "parent", "is_threaded"), [(99, None, False), (10**5, None, True), (10**5, "parent", False)]
)
def test_only_a_large_bake_outside_a_worker_process_takes_threads(monkeypatch, triangle_count, parent, is_threaded):
    monkeypatch.setattr("multiprocessing.parent_process", lambda: parent)
    with threads.meanwhile(triangle_count, threading.current_thread) as [runner]:
        assert (runner() is not threading.current_thread()) == is_threaded


def test_threads_that_share_meshes_get_the_same_results():
    source = tire()
    shifts = [Transform((k % 7 * 3e-4, 0, 0)) for k in range(21)]
    with ThreadPoolExecutor(4) as pool:
        digests = list(pool.map(lambda shift: derive_part(with_hub(source, transform=shift)).digest, shifts))
    assert digests == [derive_part(with_hub(tire(), transform=shift)).digest for shift in shifts[:7]] * 3


def test_a_bake_reports_progress_and_can_be_cancelled_at_any_report(monkeypatch):
    monkeypatch.setattr(threads, "FEWEST_TRIANGLES", 0)
    thread_count = threading.active_count()
    reports = []
    with progress.report_to(lambda stage, share: reports.append(share)):
        digest = derive_part(part("body", node("Shell", bumpy_body(500)))).digest
    assert len(reports) > 4
    assert all(0 <= share <= 1 for share in reports)
    for allowed in range(len(reports)):
        source, left = part("body", node("Shell", bumpy_body(500))), iter(range(allowed))

        def listener(stage, share, left=left):
            if next(left, None) is None:
                raise progress.Cancelled

        with progress.report_to(listener), pytest.raises(progress.Cancelled):
            derive_part(source)
        assert threading.active_count() <= thread_count
        assert derive_part(source).digest == digest


def test_a_deep_hierarchy_is_walked_once_and_not_for_each_leaf(monkeypatch):
    chain = [node(f"G{k}", parent=f"G{k - 1}" if k else None, translation_m=(1e-4, 0, 0)) for k in range(250)]
    leaves = [node(f"Mount_{k}", parent="G249") for k in range(100)]
    products = []
    monkeypatch.setattr("bake.model.source.multiply", lambda a, b: products.append(1) or a @ b)
    mounts = derive_part(part("chip", node("Piece", lopsided()), *chain, *leaves)).manifest.mounts
    assert mounts["Mount_99"].position_m == (0.025, 0, 0) and len(products) < 1000


def test_a_result_cannot_be_changed_and_so_cannot_spoil_the_cache():
    result = derive_part(part("body", node("Shell", lopsided())))
    manifest = result.manifest
    for held in (manifest.mounts, manifest.aero.axes, manifest.proxies[0].contact_areas_m2, result.findings[0].values):
        with pytest.raises(TypeError):
            held.clear()
        with pytest.raises(TypeError):
            held["new"] = 1
    assert {manifest} == {pickle.loads(pickle.dumps(manifest))}
