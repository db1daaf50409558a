"""The rules that only a chassis has: its mass, its origin and the places of its mounts."""

import math
from collections.abc import Iterator, Mapping
from itertools import combinations

import numpy as np

from bake.geometry.types import Vec3
from bake.model import canonical, limits
from bake.model.findings import Finding
from bake.model.manifest import Geometry, Mount, PartManifest
from bake.model.mounts import CHASSIS_MOUNTS, OPTIONAL_MOUNTS, serves


def _outside_m(geometry: Geometry, point_m: Vec3) -> float:
    return canonical.micrometres(math.dist(point_m, np.clip(point_m, geometry.aabb_min_m, geometry.aabb_max_m)))


def _body(geometry: Geometry) -> Iterator[Finding]:
    if geometry.mass_grams < limits.LEAST_CHASSIS_MASS_G:
        values = {"mass_g": geometry.mass_grams, "limit_g": limits.LEAST_CHASSIS_MASS_G}
        yield Finding("error", "chassis-too-light", values=values)
    least = float(geometry.mass_properties().principal_moments_and_axes()[0][0])
    if least < limits.LEAST_CHASSIS_INERTIA_KG_M2:
        values = {"inertia_kg_m2": least, "limit_kg_m2": limits.LEAST_CHASSIS_INERTIA_KG_M2}
        yield Finding("error", "chassis-inertia", values=values)
    if (distance_m := _outside_m(geometry, (0.0, 0.0, 0.0))) > limits.CHASSIS_ORIGIN_MARGIN_M:
        values = {"distance_m": distance_m, "limit_m": limits.CHASSIS_ORIGIN_MARGIN_M}
        yield Finding("error", "chassis-origin", values=values, points_m=np.zeros((1, 3)))


def _place(geometry: Geometry, name: str, mount: Mount) -> Iterator[Finding]:
    point_m = np.array([mount.position_m])
    warning_m, error_m = limits.MOUNT_OUTSIDE_M
    if (distance_m := _outside_m(geometry, mount.position_m)) > warning_m:
        values = {"distance_m": distance_m, "limit_m": error_m if distance_m > error_m else warning_m}
        yield Finding("error" if distance_m > error_m else "warning", "mount-outside", name, values, point_m)
    warning_deg, error_deg = limits.TIRE_HINGE_TILT_DEG
    tilt_deg = round(math.degrees(math.asin(min(abs(mount.matrix()[1, 0]), 1))), 4)
    if name.startswith("Mount_Tire") and tilt_deg > warning_deg:
        values = {"tilt_deg": tilt_deg, "limit_deg": error_deg if tilt_deg > error_deg else warning_deg}
        yield Finding("error" if tilt_deg > error_deg else "warning", "mount-tilted", name, values, point_m)
    below_m = canonical.micrometres(geometry.aabb_min_m[1] - mount.position_m[1])
    if name.startswith("Mount_Roller") and below_m > 0:
        yield Finding("warning", "mount-below-floor", name, {"distance_m": below_m}, point_m)


def _spacing(mounts: Mapping[str, Mount]) -> Iterator[Finding]:
    warning_m, error_m = limits.MOUNT_SPACING_M
    for (name, mount), (other, second) in combinations(mounts.items(), 2):
        distance_m = canonical.micrometres(math.dist(mount.position_m, second.position_m))
        if distance_m < warning_m:
            limit_m = error_m if distance_m < error_m else warning_m
            values = {"other": other, "distance_m": distance_m, "limit_m": limit_m}
            points_m = np.array([mount.position_m, second.position_m])
            yield Finding("error" if distance_m < error_m else "warning", "mounts-close", name, values, points_m)


def chassis_findings(manifest: PartManifest) -> list[Finding]:
    if manifest.type != "chassis":
        return []
    findings = list(_body(manifest.geometry))
    mounts = {}
    served = {}
    for name, mount in manifest.mounts.items():
        if slot := next((each for each in (*CHASSIS_MOUNTS, *OPTIONAL_MOUNTS) if serves("chassis", name, each)), None):
            mounts[name] = mount
            served[slot] = name
            findings += _place(manifest.geometry, name, mount)
        else:
            findings.append(Finding("warning", "mount-unknown", name, points_m=np.array([mount.position_m])))
    if "Mount_Weapon" in served and "Mount_Chip" not in served:
        findings.append(Finding("error", "mount-needs-chip", served["Mount_Weapon"]))
    return [*findings, *_spacing(mounts)]
