"""Cars of plain blocks, whose figures can be worked out by hand."""

import json

from bake.model.mounts import BODY_MOUNTS, CHASSIS_MOUNTS, OPTIONAL_MOUNTS, template_mount
from bake.part.derive import derive_part
from bake.vehicle.assembly import assemble
from bake.vehicle.file import loadout_bytes
from bake.vehicle.loadout import Loadout
from bake.vehicle.slots import SLOTS, TIRE_SLOTS
from tests.shapes import MM, box, node, part, tire


def block(x, y, z):
    """Centred, with edges in millimetres."""
    return box((-x * MM / 2, -y * MM / 2, -z * MM / 2), (x * MM / 2, y * MM / 2, z * MM / 2))


def plain(part_type, shape, **extras):
    return part(part_type, node("Block", shape), node(f"Mount_{part_type.title()}"), **extras)


def chassis(*own_mounts, without=(), floor_m=0.0, material="abs"):
    """70 × 12 × 130 mm, with every mount of the template but for those replaced or left out."""
    own = {each.name for each in own_mounts}
    names = [name for name in (*CHASSIS_MOUNTS, *OPTIONAL_MOUNTS) if name not in (*without, *own)]
    deck = box((-35 * MM, floor_m, -65 * MM), (35 * MM, floor_m + 12 * MM, 65 * MM))
    return part("chassis", node("Deck", deck), *map(template_mount, names), *own_mounts, material=material)


def body(low_mm=(-20, 20, -50), high_mm=(20, 24, 50), mounts=None):
    shell = box([each * MM for each in low_mm], [each * MM for each in high_mm])
    return part("body", node("Shell", shell), *(mounts or map(template_mount, BODY_MOUNTS)))


def chip(weapon_pct=100):
    skills = [{"skill": "weapon", "allocation_pct": weapon_pct}] if weapon_pct else []
    return plain("chip", block(10, 4, 10), skill_slots=skills, material="steel")


def ram(**extras):
    return plain("weapon", block(20, 5, 10), passive=True, **{"material": "steel", **extras})


def car(changes=(), split=None):
    """A legal car of the required parts. `changes` maps slots to sources, or to None for an empty slot."""
    sources = {
        "chassis": chassis(),
        "body": body(),
        "motor": plain("motor", block(20, 10, 20), torque_ratio=50),
        "battery": plain("battery", block(20, 10, 40), configured_output_w=100),
        **dict.fromkeys(TIRE_SLOTS, tire()),
        **dict(changes),
    }
    baked = {slot: derive_part(sources[slot]) for slot in SLOTS if sources.get(slot)}
    return assemble(Loadout("Test", {slot: f"/{slot}.glb" for slot in baked}, split), baked)


def loadout_file(path, **changes):
    """A file that names the speed builtins, written without the product's writer."""
    document = {
        "format": 1,
        "car_name": "Mine",
        **{slot: f"builtin:{slot}-01" for slot in ("chassis", "body", "motor", "battery")},
        "tires": dict.fromkeys(("FL", "FR", "RL", "RR"), "builtin:tire-01"),
        **changes,
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


def write_loadout(loadout, path):
    path.write_bytes(loadout_bytes(loadout, path))
