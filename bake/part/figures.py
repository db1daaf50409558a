"""Figures that people ask of a part and that follow from its manifest."""

import math

import numpy as np

from bake.geometry.mass import MassProperties
from bake.geometry.types import Floats, Vec3, vec3
from bake.model import canonical
from bake.model.manifest import CONTACT_FACES, PartManifest, Proxy
from bake.model.materials import MATERIALS
from bake.model.mounts import hinge_mount


def hinge_line(manifest: PartManifest) -> tuple[Floats, Floats] | None:
    """Returns a point on a wheel's axle and its unit direction; None for any other part."""
    mount = hinge_mount(manifest.type, manifest.mounts)
    return None if mount is None else (np.array(mount.position_m), mount.matrix()[:3, 0])


def axle_inertia_kg_m2(manifest: PartManifest) -> float | None:
    line = hinge_line(manifest)
    return None if line is None else manifest.geometry.mass_properties().inertia_about_axis(*line)


def imbalance_m(manifest: PartManifest) -> float | None:
    """Measures how far a wheel's centre of mass is from its axle."""
    line = hinge_line(manifest)
    return None if line is None else float(np.linalg.norm(np.cross(manifest.geometry.centroid_m - line[0], line[1])))


def colliders(manifest: PartManifest) -> tuple[Proxy, ...]:
    """Returns the proxies that the simulation builds a collider for."""
    return tuple(proxy for proxy in manifest.proxies if proxy.contact is None)


def magnet_targets(manifest: PartManifest) -> tuple[Proxy, ...]:
    return tuple(proxy for proxy in colliders(manifest) if MATERIALS[proxy.material].magnetism_role == "passive")


def size_m(manifest: PartManifest) -> Vec3:
    return vec3(np.subtract(manifest.geometry.aabb_max_m, manifest.geometry.aabb_min_m))


def part_contact_areas_m2(manifest: PartManifest) -> dict[str, float]:
    """Adds up the colliders' contact areas, to no more than each side of the part's bounding box."""
    size = size_m(manifest)
    return {
        face: canonical.quantity(
            min(math.fsum(each.contact_areas_m2[face] for each in colliders(manifest)), size[axis - 1] * size[axis - 2])
        )
        for face, (axis, _) in CONTACT_FACES.items()
    }


def equal_inertia_box(mass: MassProperties) -> tuple[Floats, Floats]:
    """Returns the 4 × 4 pose and the three edge lengths of the uniform box with this mass, centre and inertia."""
    moments, axes = mass.principal_moments_and_axes()
    pose = np.eye(4)
    pose[:3, :3] = axes
    pose[:3, 3] = mass.centroid_m
    return pose, np.sqrt(np.maximum(6 * (moments.sum() - 2 * moments) / mass.mass_kg, 0))
