"""A baked asset: the source, with its manifest and the `auto_*` values that the game's tools read."""

import re
from typing import Any

from bake.deriving import BakeResult
from bake.files.disk import AnyPath, write_safely
from bake.loading.declarations import VERSION_KEY
from bake.loading.writing import write_glb
from bake.model import canonical
from bake.model.findings import has_error
from bake.model.manifest import MANIFEST_VERSION, PartManifest
from bake.model.materials import WHEEL_TYPES
from bake.part.figures import part_contact_areas_m2, size_m
from bake.part.rules.file import MAX_FILE_BYTES
from bake.support.errors import FileError, phrase

MANIFEST_KEY = "physics_manifest"
MANIFEST_VERSION_KEY = "physics_manifest_version"
DIGEST_KEY = "physics_manifest_digest"


def _snake_case(value: Any) -> Any:
    if isinstance(value, dict):
        return {re.sub("([A-Z])", r"_\1", key).lower(): _snake_case(each) for key, each in value.items()}
    return [_snake_case(each) for each in value] if isinstance(value, list) else value


def _auto_values(manifest: PartManifest) -> dict[str, Any]:
    geometry = manifest.geometry
    mounts = {name: {"pos_m": mount.position_m, "rot": mount.rotation} for name, mount in manifest.mounts.items()}
    values: dict[str, Any] = {
        "auto_volume_m3": geometry.volume_m3,
        "auto_volume_estimated": geometry.volume_estimated,
        "auto_mass_g": geometry.mass_grams,
        "auto_centroid_m": geometry.centroid_m,
        "auto_surface_area_m2": geometry.surface_area_m2,
        "auto_bbox_m": canonical.position(size_m(manifest)),
        "auto_aabb_min_m": geometry.aabb_min_m,
        "auto_aabb_max_m": geometry.aabb_max_m,
        "auto_contact_area_m2": part_contact_areas_m2(manifest),
        "auto_thermal_limit": geometry.thermal_limit_c,
        "auto_empties": mounts,
    }
    if manifest.type == "chassis":
        values["auto_chassis_mounts"] = mounts
    if manifest.type in WHEEL_TYPES:
        values["auto_hinge"] = True
    if manifest.aero:
        axes = {key: _snake_case(canonical.to_json(axis)) for key, axis in manifest.aero.axes.items()}
        values["auto_aero"] = {"axes": axes, "lift_factor": manifest.aero.lift_factor}
    if manifest.motor:
        values["auto_input_mw"] = manifest.motor.auto_input_mw
    if manifest.battery:
        values["auto_energy_capacity_mj"] = manifest.battery.auto_energy_capacity_mj
    if manifest.chip:
        values["auto_slot_count"] = manifest.chip.slot_count
    if manifest.weapon:
        values["auto_weapon_physics"] = _snake_case(canonical.to_json(manifest.weapon))
    return values


def derived_extras(result: BakeResult) -> dict[str, Any]:
    """Returns all that baking adds to the root extras, as JSON data."""
    extras: dict[str, Any] = canonical.to_json(
        {
            **(_auto_values(result.manifest) if isinstance(result.manifest, PartManifest) else {}),
            VERSION_KEY: MANIFEST_VERSION,
            MANIFEST_KEY: result.manifest,
            MANIFEST_VERSION_KEY: MANIFEST_VERSION,
            DIGEST_KEY: result.digest,
        }
    )
    return extras


def baked_glb(result: BakeResult) -> bytes:
    """Raises `FileError` if the result has an error finding, or would make a file too large to open."""
    name = result.source.path or result.source.type or "model"
    if result.manifest is None or has_error(result.findings):
        codes = ", ".join(dict.fromkeys(each.code for each in result.findings if each.severity == "error"))
        cause, remedy = phrase("It cannot be baked while it has errors ({codes})"), phrase("Mend them first")
        raise FileError(name, cause, remedy, codes=codes)
    data = write_glb(result.source, derived_extras(result))
    if len(data) > MAX_FILE_BYTES:  # the finding counts only meshes and textures
        cause = phrase("Baked, it would be larger than the limit of 80 MiB")
        raise FileError(name, cause, phrase("Simplify the model or shrink its textures"))
    return data


def save(result: BakeResult, path: AnyPath) -> None:
    """Writes a baked asset. On errors, or if it cannot be written, raises `FileError` and changes no file."""
    write_safely(path, baked_glb(result))
