"""A part's figures."""

from collections.abc import Iterator, Sequence

from bake.model.manifest import Aero, PartManifest, Proxy
from bake.model.source import Source
from bake.part.figures import axle_inertia_kg_m2, colliders, imbalance_m, magnet_targets, size_m
from bake.part.result import Enclosure, PartResult
from editor.present.figures.figure import Figure, Group, figure
from editor.present.i18n import tr
from editor.present.units import (
    CELSIUS,
    CM2,
    CM3,
    CONDUCTANCE,
    FACTOR,
    G_MM2,
    GRAMS,
    HEAT_CAPACITY,
    JOULES,
    KILOJOULES,
    MM,
    WATTS,
)
from editor.present.words.terms import DIRECTION_LABELS, MECHANISM_LABELS, SKILL_NAMES

DIGEST_DIGITS = 12


def part_figures(result: PartResult) -> list[Group]:
    """Lists a part's figures in groups. A group that does not apply to this part is empty."""
    if (manifest := result.manifest) is None:
        return []
    return [
        Group("balance", tr("Mass and balance"), list(_balance(manifest))),
        Group("inertia", tr("Inertia"), list(_inertia(manifest))),
        aero_figures(manifest.aero),
        Group("heat", tr("Heat and wear"), list(_heat(manifest))),
        Group("shape", tr("Shape"), list(_shape(manifest, result.source))),
        Group("function", tr("Function"), list(_function(manifest))),
    ]


def aero_figures(aero: Aero | None) -> Group:
    """Lists the figures of a body's baked aero, or of any part's preview."""
    return Group("aero", tr("Drag areas"), list(_aero(aero)) if aero else [])


def node_figures(proxy: Proxy) -> list[Figure]:
    wear_tip = tr("An enclosed node touches nothing, so it never wears.") if proxy.contact else ""
    wear_j = proxy.wear_capacity_j
    return [
        figure("mass", tr("Mass"), proxy.mass_grams, GRAMS),
        figure("volume", tr("Volume"), proxy.volume_m3, CM3),
        figure("centre-of-mass", tr("Centre"), proxy.centroid_m, MM),
        _collider_figure(proxy),
        figure("wear-capacity", tr("Wear capacity"), wear_j, JOULES, wear_tip, tone="muted" if wear_tip else ""),
    ]


def _collider_figure(proxy: Proxy) -> Figure:
    if proxy.contact:
        kind, text = "none", tr("none, mass only")
    elif proxy.shape:
        size = MM.vector((2 * proxy.shape.radius_m, 2 * proxy.shape.half_height_m), " × ")
        kind, text = "cylinder", tr("cylinder Ø{size}").format(size=size)
    else:
        kind, text = "hull", tr("hull of {count} points").format(count=len(proxy.points_m))
    return figure("collider", tr("Collider"), kind, text=text)


def proxy_figures(proxies: Sequence[Proxy]) -> list[Figure]:
    """Lists the figures of one selected node, or the totals of several."""
    if len(proxies) <= 1:
        return [each for proxy in proxies for each in node_figures(proxy) if each.raw is not None]
    return [
        figure("mass", tr("Mass"), sum(proxy.mass_grams for proxy in proxies), GRAMS),
        figure("volume", tr("Volume"), sum(proxy.volume_m3 for proxy in proxies), CM3),
    ]


def digest_figure(digest: str) -> Figure:
    tip = tr("The hash of the physics manifest. Parts with the same digest behave alike.")
    return Figure(tr("Digest"), digest[:DIGEST_DIGITS], f"{tip}\n{digest}")


def enclosure_detail(row: Enclosure) -> str:
    """Says how a node stands to its rim, as in "in Tire, 1.40 mm clear". It is empty if there is no rim."""
    if row.is_off_ground:
        return tr("round, but clear of the ground")
    if row.rim is None or row.radial_overshoot_m is None or row.axial_overshoot_m is None:
        return ""
    worst_m = max(row.radial_overshoot_m, row.axial_overshoot_m)
    if row.role != "enclosed":
        text = tr("beyond {rim} by {radial} radially, {axial} axially")
        return text.format(rim=row.rim, radial=MM(row.radial_overshoot_m), axial=MM(row.axial_overshoot_m))
    text = tr("in {rim}, {gap} clear") if worst_m < 0 else tr("in {rim}, flush")
    return text.format(rim=row.rim, gap=MM(-worst_m))


def _balance(manifest: PartManifest) -> Iterator[Figure]:
    geometry = manifest.geometry
    tip = tr("An estimate, because a mesh is open.") if geometry.volume_estimated else ""
    text = ("≈ " if geometry.volume_estimated else "") + GRAMS(geometry.mass_grams)
    yield figure("mass", tr("Mass"), geometry.mass_grams, GRAMS, tip, text=text)
    tip = tr("The point at which the part balances: X to the right, Y up, Z to the rear.")
    yield figure("centre-of-mass", tr("Centre of mass"), geometry.centroid_m, MM, tip)
    if (inertia_kg_m2 := axle_inertia_kg_m2(manifest)) is not None:
        tip = tr("How hard the wheel is to spin up. Mass near the tread counts most.")
        yield figure("axle-inertia", tr("Inertia about the axle"), inertia_kg_m2, G_MM2, tip)
        tip = tr("The distance from the centre of mass to the axle. An unbalanced wheel shakes the car.")
        yield figure("imbalance", tr("Imbalance"), imbalance_m(manifest), MM, tip)
    if manifest.aero:
        front = manifest.aero.axes["positiveZ"]
        tip = tr("Where the air that meets the nose pushes on the body.")
        yield figure("centre-of-pressure", tr("Centre of pressure"), front.center_of_pressure_m, MM, tip)
        tip = tr("The area of the silhouette seen from the front. Drag grows in step with it.")
        yield figure("drag-area", tr("Frontal drag area"), front.drag_area_m2, CM2, tip)
    built = len(colliders(manifest))
    text = tr("{built} of {count}").format(built=built, count=len(manifest.proxies))
    tip = tr("The shapes that the game tests for contact. An enclosed node needs none, which saves time.")
    yield figure("colliders", tr("Colliders built"), built, tip=tip, text=text)


def _inertia(manifest: PartManifest) -> Iterator[Figure]:
    principal = manifest.geometry.mass_properties().principal_moments_and_axes()[0].tolist()
    decimals = G_MM2.decimals_for(max(principal))
    tip = tr("The inertia tensor about the centre of mass, in the part's axes.")
    for row, values in zip("XYZ", manifest.geometry.inertia_kg_m2, strict=True):
        for column, value in zip("XYZ", values, strict=True):
            yield figure(f"inertia/{row}{column}", row, value, G_MM2, tip, text=G_MM2(value, decimals), column=column)
    tip = tr("The inertia about the part's three natural axes of spin, lowest first.")
    for number, (column, value) in enumerate(zip("XYZ", principal, strict=True), 1):
        text = G_MM2(value, decimals)
        yield figure(f"principal-inertia/{number}", tr("Principal"), value, G_MM2, tip, text=text, column=column)


def _aero(aero: Aero) -> Iterator[Figure]:
    tip = tr("The silhouette that the air meets, and where it pushes.")
    for direction, axis in aero.axes.items():
        name = tr(DIRECTION_LABELS[direction])
        centre_m = axis.center_of_pressure_m
        yield figure(f"drag-area/{direction}", name, axis.drag_area_m2, CM2, tip, column=tr("Drag area"))
        yield figure(f"centre-of-pressure/{direction}", name, centre_m, MM, tip, column=tr("Centre of pressure"))
    tip = tr("From −1 to 1. Above zero, the air that meets the nose presses the part down; a box has 0.")
    yield figure("lift-factor", tr("Lift factor"), aero.lift_factor, FACTOR, tip)


def _heat(manifest: PartManifest) -> Iterator[Figure]:
    geometry = manifest.geometry
    tip = tr("The heat that warms the part by one degree. Enclosed nodes count too.")
    yield figure("heat-capacity", tr("Heat capacity"), geometry.heat_capacity_j_per_c, HEAT_CAPACITY, tip)
    tip = tr("The heat that the exposed surface sheds for each degree above the air.")
    yield figure("cooling", tr("Cooling by air"), geometry.ambient_conductance_w_per_c, CONDUCTANCE, tip)
    tip = tr("The part breaks above this temperature, the lowest limit of its materials.")
    yield figure("thermal-limit", tr("Thermal limit"), geometry.thermal_limit_c, CELSIUS, tip)
    tip = tr("The rolling and slipping energy that wears this node out. Nodes do not share it.")
    for proxy in colliders(manifest):
        if proxy.wear_capacity_j is not None:
            name = tr("Wear capacity of {node}").format(node=proxy.node_name)
            yield figure(f"wear-capacity/{proxy.node_name}", name, proxy.wear_capacity_j, JOULES, tip)


def _shape(manifest: PartManifest, source: Source) -> Iterator[Figure]:
    geometry = manifest.geometry
    size = size_m(manifest)
    tip = tr("Width, height and length of the bounding box.")
    yield figure("size", tr("Size"), size, MM, tip, text=MM.vector(size, " × "))
    text = tr("{volume} (estimated)").format(volume=CM3(geometry.volume_m3)) if geometry.volume_estimated else None
    tip = tr("Of all nodes added up. It is an estimate if a mesh is open.")
    yield figure("volume", tr("Volume"), geometry.volume_m3, CM3, tip, text=text)
    yield figure("surface-area", tr("Surface area"), geometry.surface_area_m2, CM2)
    yield figure("triangles", tr("Triangles"), source.triangle_count)
    names = ", ".join(proxy.node_name for proxy in magnet_targets(manifest))
    yield figure("magnet-targets", tr("Magnet targets"), names, tip=tr("Steel proxies that have a collider."))


def _function(manifest: PartManifest) -> Iterator[Figure]:
    """Yields what a motor, a battery, a chip or a weapon declares and derives."""
    if motor := manifest.motor:
        yield figure("torque-ratio", tr("Torque ratio"), motor.torque_ratio)
        yield figure("input-power", tr("Input power"), motor.auto_input_mw, WATTS)
    if battery := manifest.battery:
        yield figure("output-power", tr("Output power"), battery.configured_output_mw, WATTS)
        yield figure("energy-capacity", tr("Energy capacity"), battery.auto_energy_capacity_mj, KILOJOULES)
    if chip := manifest.chip:
        skills = tr(", ").join(
            f"{tr(SKILL_NAMES.get(slot.skill, slot.skill))} {slot.allocation_pct} %" for slot in chip.skill_slots
        )
        yield figure("skill-slots", tr("Skill slots"), chip.slot_count)
        yield figure("skills", tr("Skills"), skills)
    if weapon := manifest.weapon:
        moving = [name for each in weapon.actuators or () for name in each.chain or (each.mesh_node or "",)]
        label = MECHANISM_LABELS.get("passive" if weapon.passive else weapon.mechanism or "")
        yield figure("mechanism", tr("Mechanism"), weapon.mechanism, text=label and tr(label))
        yield figure("main-node", tr("Main node"), weapon.main_mesh_node)
        if moving:
            yield figure("moving-nodes", tr("Moving nodes"), ", ".join(moving))
        if weapon.bullets:
            yield figure("bullets", tr("Bullets"), ", ".join(weapon.bullets))
