import json
import subprocess
import sys
from dataclasses import replace

import pytest

import bake
from bake.vehicle.part_cache import load_vehicle
from editor.present.figures import part, track, vehicle
from editor.present.figures.figure import Group, figure, with_changes
from editor.present.units import GRAMS, MM
from editor.ui.widgets.figures import FigureTable
from tests import shapes
from tests.author import Author, wait_until


def figures_of(groups):
    return [each for group in groups for each in group.figures]


def builtin_figures(name):
    if name.startswith("car"):
        return figures_of(vehicle.vehicle_figures(load_vehicle(f"builtin:{name}")))
    result = bake.derive(bake.load(f"builtin:{name}"))
    if name.startswith("track"):
        return figures_of([track.track_figures(result.manifest), track.weather_figures(result.manifest.weather)])
    return figures_of(part.part_figures(result))


@pytest.mark.parametrize(
    ("module", "groups", "workspace_name", "reference"),
    [
        (part, ("_balance", "_inertia", "_aero", "_heat", "_shape", "_function"), "part", "builtin:body-01"),
        (vehicle, ("_balance", "_size", "_colliders", "_aero", "_inertia", "_drive"), "vehicle", "builtin:car-01"),
    ],
    ids=["part", "vehicle"],
)
def test_an_added_figure_is_in_the_panel_the_command_and_the_report(
    monkeypatch, window, unpainted, small_pictures, cli, tmp_path, module, groups, workspace_name, reference
):
    added = [figure(f"new{name}", f"New in {name}", 0.101 + k / 1000, MM) for k, name in enumerate(groups)]
    for name, new in zip(groups, added, strict=True):
        declared = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *subject, declared=declared, new=new: [*declared(*subject), new])
    workspace = window.show_workspace(workspace_name, reference)
    wait_until(lambda: not workspace.is_busy())
    tables = [table for table in workspace.findChildren(FigureTable) if table.isVisible()]
    in_panel = [(each.name, each.value) for table in tables for each in table.figures]
    printed = [" ".join(line.split()) for line in cli("inspect", reference)[1].splitlines()]
    cli("report", reference, "-o", tmp_path / "out.html")
    page = (tmp_path / "out.html").read_text("utf-8")
    for k, name in enumerate(groups):
        text = f"{101 + k}.00 mm"
        assert (f"New in {name}", text) in in_panel
        assert f"New in {name} {text}" in printed
        assert f"<td>New in {name}</td><td><span>{text}</span>" in page


@pytest.mark.parametrize("name", ["tire", "body", "motor", "battery", "chip", "weapon", "track", "car"])
def test_keys_are_unique_and_raw_values_can_be_stored(name):
    figures = builtin_figures(f"{name}-01")
    raw = {each.key: each.raw for each in figures}
    assert len(raw) == len(figures) and all(raw)
    stored = json.loads(json.dumps(raw, allow_nan=False))
    assert stored == {key: list(value) if isinstance(value, tuple) else value for key, value in raw.items()}


def test_raw_values_are_in_the_cores_units():
    block = shapes.node("Block", shapes.box((0, 0, 0), (0.01, 0.02, 0.04)), "steel")
    figures = {each.key: each for each in figures_of(part.part_figures(bake.derive(shapes.part("body", block))))}
    mass_kg = figures["mass"].raw / 1000
    assert (figures["volume"].raw, figures["volume"].value) == (pytest.approx(8e-6), "8.00 cm³")
    assert figures["centre-of-mass"].raw == pytest.approx((0.005, 0.01, 0.02))
    assert figures["inertia/XX"].raw == pytest.approx(mass_kg * (0.02**2 + 0.04**2) / 12, rel=1e-4)
    assert figures["drag-area/positiveZ"].raw == pytest.approx(2e-4, rel=0.01)
    assert figures["magnet-targets"].raw == "Block"


def test_changes_follow_keys_and_not_names_or_order():
    before = [figure("m", "Mass", 2.0, GRAMS), figure("c", "Centre", (0, 0, 0), MM), figure("n", "Count", 3)]
    after = [
        figure("n", "數量", 2),
        figure("m", "質量", 2.5, GRAMS),
        figure("c", "中心", (0.003, 0.004, 0), MM),
        figure("new", "Mass", 1.0, GRAMS),
    ]
    group = Group("g", "", after)
    changes = [each.change for each in with_changes(group, replace(group, figures=before)).figures]
    assert changes == ["−1", "+0.500", "Δ 5.00", ""]


def test_a_long_node_name_does_not_widen_the_panel(window, unpainted, tmp_path):
    widths_px = []
    for length in (40, 120):
        tread = shapes.node("n" * length, shapes.spoke(0.02), "rubber")
        steel = shapes.node("s" * length, shapes.spoke(0.021), "steel")
        author = Author(window, shapes.saved(shapes.tire().with_nodes(tread, steel), tmp_path / f"{length}.glb"))
        tables = author.panels.figures.findChildren(FigureTable)
        assert any("s" * length in each.tip for table in tables for each in table.figures)
        widths_px.append(max(table.sizeHint().width() for table in tables))
    assert widths_px[0] == widths_px[1]


def test_the_lists_load_no_qt():
    imports = ", ".join(module.__name__ for module in (part, track, vehicle))
    subprocess.run([sys.executable, "-c", f"import sys, {imports}; sys.exit('PySide6' in sys.modules)"], check=True)
