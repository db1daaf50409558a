"""A bake as rows of text, each with its change since the bake before."""

import math
from collections.abc import Callable, Sequence

from bake.geometry.types import Vec3
from bake.model.manifest import Aero, PartManifest, Proxy
from bake.part.figures import colliders, size_m
from editor.i18n import tr
from editor.part.baking import Baked
from editor.units import CELSIUS, CM2, CM3, FACTOR, G_MM2, GRAMS, JOULES, MINUS, MM, NO_VALUE, PERCENT, Unit
from editor.widgets.figures import Figure
from editor.widgets.icons import role_icon
from editor.widgets.table import Row
from editor.words.part_figures import CONDUCTANCE, DIRECTION_LABELS, FACE_LABELS, HEAT_CAPACITY, collider_text
from editor.words.terms import material_label

MOST_NODE_ROWS = 64
NOISE_SHARE = 1e-6  # of the value; below this a difference is rounding, not a change
LEAST_MOVE_M = 5e-7
DIGEST_DIGITS = 12
LONGEST_CELL = 9
# The side that meets the air, for each direction in which the air moves.
WINDWARD = {
    "positiveZ": "front",
    "negativeZ": "back",
    "positiveX": "left",
    "negativeX": "right",
    "negativeY": "top",
    "positiveY": "bottom",
}

Getter = Callable[[Baked, PartManifest], float | None]


def change(unit: Unit, before: float | None, after: float | None) -> str:
    """Without the symbol, which stands beside the value."""
    if before is None or after is None or abs(after - before) <= NOISE_SHARE * max(abs(before), abs(after)):
        return ""
    difference = after - before
    # One digit more than the value has, or as many as it takes to show a smaller change at all.
    for decimals in range(min(unit.decimals_for(after) + 1, unit.decimals_for(difference)), unit.most_decimals + 1):
        if round(difference * unit.factor, decimals):
            return ("+" if difference > 0 else "") + unit.number(difference, decimals)
    return ""


def _moved(before: Vec3 | None, after: Vec3) -> str:
    distance_m = 0.0 if before is None else math.dist(before, after)
    return f"Δ {MM.number(distance_m)}" if distance_m >= LEAST_MOVE_M else ""


def _point(point_m: Vec3) -> str:
    return ", ".join(MM.number(each, 2) for each in point_m)


def _inertia(value_kg_m2: float, decimals: int) -> str:
    """A model in the wrong unit has figures too long for their column."""
    text = G_MM2.number(value_kg_m2, decimals)
    return text if len(text) <= LONGEST_CELL else f"{value_kg_m2 * G_MM2.factor:.2e}".replace("-", MINUS)


class Figures:
    """`now` has a manifest; `before` may lack one."""

    def __init__(self, now: Baked, before: Baked | None) -> None:
        assert now.result.manifest is not None
        self.now, self.manifest = now, now.result.manifest
        self.before, self.old = before, before.result.manifest if before else None

    def _scalar(self, name: str, unit: Unit, get: Getter, tip: str) -> Figure:
        value, old = get(self.now, self.manifest), get(self.before, self.old) if self.before and self.old else None
        return Figure(name, NO_VALUE if value is None else unit(value), tip, change(unit, old, value))

    def mass(self) -> tuple[str, str]:
        geometry = self.manifest.geometry
        difference = change(GRAMS, self.old.geometry.mass_grams if self.old else None, geometry.mass_grams)
        return ("≈ " if geometry.volume_estimated else "") + GRAMS(geometry.mass_grams), difference

    def summary(self) -> list[Figure]:
        manifest, old = self.manifest, self.old
        centre_m, built = manifest.geometry.centroid_m, len(colliders(manifest))
        figures = [
            Figure(
                tr("Centre of mass"),
                f"{_point(centre_m)} {MM.symbol}",
                tr("The point at which the part balances: X to the right, Y up, Z to the rear."),
                _moved(old.geometry.centroid_m if old else None, centre_m),
            )
        ]
        if self.now.axle_inertia_kg_m2 is not None:
            figures += [
                self._scalar(
                    tr("Inertia about the axle"),
                    G_MM2,
                    lambda baked, _: baked.axle_inertia_kg_m2,
                    tr("How hard the wheel is to spin up. Mass near the tread counts most."),
                ),
                self._scalar(
                    tr("Imbalance"),
                    MM,
                    lambda baked, _: baked.imbalance_m,
                    tr("The distance from the centre of mass to the axle. An unbalanced wheel shakes the car."),
                ),
            ]
        if manifest.aero:
            front, old_front = manifest.aero.axes["positiveZ"], old.aero.axes["positiveZ"] if old and old.aero else None
            figures += [
                Figure(
                    tr("Centre of pressure"),
                    f"{_point(front.center_of_pressure_m)} {MM.symbol}",
                    tr("Where the air that meets the nose pushes on the body."),
                    _moved(old_front.center_of_pressure_m if old_front else None, front.center_of_pressure_m),
                ),
                self._scalar(
                    tr("Frontal drag area"),
                    CM2,
                    lambda _, each: each.aero.axes["positiveZ"].drag_area_m2 if each.aero else None,
                    tr("The area of the silhouette seen from the front. Drag grows in step with it."),
                ),
            ]
        more = built - len(colliders(old)) if old else 0
        text = tr("{built} of {count}").format(built=built, count=len(manifest.proxies))
        tip = tr("The shapes that the game tests for contact. An enclosed node needs none, which saves time.")
        return [*figures, Figure(tr("Colliders built"), text, tip, f"{more:+}".replace("-", MINUS) if more else "")]

    def inertia(self) -> list[Row]:
        tensor, principal = self.manifest.geometry.inertia_kg_m2, self.now.principal_kg_m2 or (0.0, 0.0, 0.0)
        decimals = G_MM2.decimals_for(max(principal))

        def row(name: str, values: Vec3, old: Vec3 | None, tip: str) -> Row:
            if old is not None and old != values:
                tip += "\n" + tr("Before: {values}").format(values=G_MM2.vector(old))
            return Row((name, *(_inertia(value, decimals) for value in values)), tip=tip)

        old_principal = self.before.principal_kg_m2 if self.before else None
        tip = tr("The inertia tensor about the centre of mass, in the part's axes.")
        rows = [
            row(axis, tensor[index], self.old.geometry.inertia_kg_m2[index] if self.old else None, tip)
            for index, axis in enumerate("XYZ")
        ]
        tip = tr("The inertia about the part's three natural axes of spin, lowest first.")
        rows.append(row(tr("Principal"), principal, old_principal, tip))
        changes = [change(G_MM2, *pair) for pair in zip(old_principal or principal, principal, strict=True)]
        return [*rows, Row((tr("Change"), *changes), tip=tip)] if any(changes) else rows

    def nodes(self) -> list[Row]:
        old_g = {proxy.node_name: proxy.mass_grams for proxy in self.old.proxies} if self.old else None
        total_g, rows = self.manifest.geometry.mass_grams, []
        for proxy, enclosure in zip(self.manifest.proxies[:MOST_NODE_ROWS], self.now.result.enclosure, strict=False):
            name, mass_g = proxy.node_name, proxy.mass_grams
            difference = "" if old_g is None else change(GRAMS, old_g.get(name, 0.0), mass_g)
            share = PERCENT.number(mass_g / total_g if total_g else 0, 0)
            cells = name, CM3.number(proxy.volume_m3), GRAMS.number(mass_g), share, difference
            rows.append(Row(cells, name, role_icon(enclosure.role), f"{name}\n{material_label(proxy.material)}"))
        if (more := len(self.manifest.proxies) - MOST_NODE_ROWS) > 0:
            rows.append(Row((tr("…and {count} more.").format(count=more), "", "", "", "")))
        return rows

    def heat(self) -> list[Figure]:
        figures = [
            self._scalar(
                tr("Heat capacity"),
                HEAT_CAPACITY,
                lambda _, each: each.geometry.heat_capacity_j_per_c,
                tr("The heat that warms the part by one degree. Enclosed nodes count too."),
            ),
            self._scalar(
                tr("Cooling by air"),
                CONDUCTANCE,
                lambda _, each: each.geometry.ambient_conductance_w_per_c,
                tr("The heat that the exposed surface sheds for each degree above the air."),
            ),
            self._scalar(
                tr("Thermal limit"),
                CELSIUS,
                lambda _, each: each.geometry.thermal_limit_c,
                tr("The part breaks above this temperature, the lowest limit of its materials."),
            ),
        ]
        old_j = {proxy.node_name: proxy.wear_capacity_j for proxy in self.old.proxies} if self.old else {}
        tip = tr("The rolling and slipping energy that wears this node out. Nodes do not share it.")
        for proxy in colliders(self.manifest)[:MOST_NODE_ROWS]:
            if (capacity_j := proxy.wear_capacity_j) is not None:
                name = tr("Wear capacity of {node}").format(node=shortened(proxy.node_name))
                figures.append(
                    Figure(name, JOULES(capacity_j), tip, change(JOULES, old_j.get(proxy.node_name), capacity_j))
                )
        return figures

    def shape(self) -> list[Figure]:
        size, source = size_m(self.manifest), self.now.result.source
        volume_tip = tr("Of all nodes added up. It is an estimate if a mesh is open.")
        triangles = sum(node.mesh.triangle_count for node in source.mesh_nodes if node.mesh)
        digest = self.now.digest or "…"
        return [
            Figure(
                tr("Size"),
                MM.vector(size, " × "),
                tr("Width, height and length of the bounding box."),
                _moved(size_m(self.old) if self.old else None, size),
            ),
            self._scalar(tr("Volume"), CM3, lambda _, each: each.geometry.volume_m3, volume_tip),
            self._scalar(tr("Surface area"), CM2, lambda _, each: each.geometry.surface_area_m2, ""),
            Figure(tr("Triangles"), f"{triangles:,}"),
            Figure(
                tr("Digest"),
                digest[:DIGEST_DIGITS],
                tr("The hash of the physics manifest. Parts with the same digest behave alike.") + "\n" + digest,
            ),
        ]


def shortened(name: str, longest: int = 12) -> str:
    return name if len(name) <= longest else name[: longest - 1] + "…"


def aero_rows(aero: Aero, old: Aero | None) -> list[Row]:
    rows = []
    for direction, side in WINDWARD.items():
        now, before = aero.axes[direction], old.axes[direction] if old else None
        difference = change(CM2, before.drag_area_m2 if before else None, now.drag_area_m2)
        tip = tr(DIRECTION_LABELS[direction]) + "\n" + tr("The silhouette that the air meets, and where it pushes.")
        if before and _moved(before.center_of_pressure_m, now.center_of_pressure_m):
            tip += "\n" + tr("Before: {values}").format(values=MM.vector(before.center_of_pressure_m))
        centre = ", ".join(MM.number(each, 1) for each in now.center_of_pressure_m)
        rows.append(Row((tr(FACE_LABELS[side]), CM2.number(now.drag_area_m2), difference, centre), tip=tip))
    return rows


def lift_figure(aero: Aero, old: Aero | None) -> Figure:
    tip = tr("From −1 to 1. Above zero, the air that meets the nose presses the part down; a box has 0.")
    return Figure(
        tr("Lift factor"),
        FACTOR(aero.lift_factor),
        tip,
        change(FACTOR, old.lift_factor if old else None, aero.lift_factor),
    )


def proxy_figures(proxies: Sequence[Proxy]) -> list[Figure]:
    """Of the selected nodes."""
    if not proxies:
        return []
    figures = [
        Figure(tr("Mass"), GRAMS(sum(proxy.mass_grams for proxy in proxies))),
        Figure(tr("Volume"), CM3(sum(proxy.volume_m3 for proxy in proxies))),
    ]
    if len(proxies) > 1:
        return figures
    proxy = proxies[0]
    figures += [
        Figure(tr("Centre"), f"{_point(proxy.centroid_m)} {MM.symbol}"),
        Figure(tr("Collider"), collider_text(proxy)),
    ]
    if proxy.wear_capacity_j is not None:
        tip = tr("An enclosed node touches nothing, so it never wears.") if proxy.contact else ""
        figures.append(Figure(tr("Wear capacity"), JOULES(proxy.wear_capacity_j), tip, tone="muted" if tip else ""))
    return figures
