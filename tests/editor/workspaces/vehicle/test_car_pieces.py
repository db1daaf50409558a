from bake.game.preflight import preflight_export
from editor.workspaces.vehicle import figures_panel


def test_a_cars_pieces_are_counted_without_its_bullets_and_set_against_the_rooms(qtbot, open_car, monkeypatch):
    monkeypatch.setattr(figures_panel, "REST_MS", 0)
    user = open_car("builtin:car-03")

    def value(name):
        return next(each.value for each in user.panels.figures.figures if each.name == name)

    qtbot.waitUntil(lambda: value("Convex pieces") != "Checking…", timeout=120_000)
    counts = {result: preflight_export(result).arrival.pieces for result in {part.result for part in user.car.parts}}
    total = sum(counts[part.result] for part in user.car.parts) - 3
    assert value("Convex pieces") == str(total) and 30 < total <= 50
    assert value("Fits rooms of") == f"30 ✕  40 {'✓' if total <= 40 else '✕'}  50 ✓"
