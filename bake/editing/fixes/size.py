"""The fixes for a part of the wrong size, or with too many triangles."""

import math
from collections.abc import Iterator

from bake.editing.edits.placing import ChangeUnit, ScaleModel
from bake.editing.edits.reducing import Reduce
from bake.editing.fixes import Offer, Request, fix
from bake.loading.framing import UNITS_M
from bake.loading.sizes import game_scale, standard_size_m
from bake.model.limits import MAX_EDGE_M, MIN_EDGE_M, REDUCED_TRIANGLES
from bake.model.mounts import mesh_bounds
from bake.support.errors import phrase


@fix("change-unit", phrase("Change Unit"), for_part=lambda part: True)
def change_unit(request: Request) -> Iterator[Offer]:
    """Reads the file in any unit that gives a legal size, or scales it to the standard size. The likeliest is first."""
    source = request.result.source
    low, high = mesh_bounds(source)
    now_m = float((high - low).max())
    read_as_m = source.unit_m or 1.0
    suggested = [finding.values["unit"] for finding in request.result.findings if finding.code == "wrong-unit"]
    suggested += [note.values["other_unit"] for note in source.notes if note.code == "unit-ambiguous"]
    standard_m = standard_size_m(source.type)
    text = phrase("Read the file in {unit}, making the part {longest_m} long")
    units: list[str | None] = [*sorted(UNITS_M, key=UNITS_M.__getitem__), None]  # None is the standard size
    for unit in sorted(units, key=lambda unit: unit not in suggested):
        if unit is not None:
            longest_m = now_m / read_as_m * UNITS_M[unit]
            if unit in suggested or (UNITS_M[unit] != read_as_m and MIN_EDGE_M <= longest_m <= MAX_EDGE_M):
                yield from request.offer(ChangeUnit(unit), text, unit=unit, longest_m=longest_m)
        elif now_m > 0 and not math.isclose(now_m, standard_m, rel_tol=1e-4):
            size_text = phrase("Scale the part to the standard size, {longest_m}")
            yield from request.offer(ScaleModel(standard_m / now_m), size_text, longest_m=standard_m)


@fix("game-size", phrase("Use the Game's Size"), for_part=lambda part: True)
def use_game_size(request: Request) -> Iterator[Offer]:
    """Scales the part to the size that the game gives it on arrival, so that its figures hold there."""
    source = request.result.source
    if (factor := game_scale(source)) != 1:
        text = phrase("Scale the part to the standard size, {longest_m}")
        yield from request.offer(ScaleModel(factor), text, longest_m=standard_size_m(source.type))


@fix("reduce", phrase("Reduce Triangles"), for_part=lambda part: True)
def reduce_triangles(request: Request) -> Iterator[Offer]:
    """Reduces the part to 90,000 triangles."""
    return request.offer(Reduce(), phrase("Reduce the model to {triangles} triangles"), triangles=REDUCED_TRIANGLES)
