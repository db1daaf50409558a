"""Where a view looks from, as a value, and the projection that follows from it."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bake.geometry.types import Floats, Vec3, vec3

# Yaw and pitch in degrees. "front" faces the nose, which points along −Z.
AXIS_VIEWS = {
    "front": (180.0, 0.0),
    "back": (0.0, 0.0),
    "right": (90.0, 0.0),
    "left": (-90.0, 0.0),
    "top": (0.0, 90.0),
    "bottom": (0.0, -90.0),
}
NEAREST_M, FARTHEST_M = 1e-5, 1e6


@dataclass(frozen=True)
class Camera:
    """Orbits `target_m`. At yaw 0 it stands on the +Z side, at yaw 90 on the +X side; pitch lifts it.

    Those sides are of the frame whose axes are the rows of `stance`, and so is the ground.
    """

    target_m: Vec3 = (0.0, 0.0, 0.0)
    distance_m: float = 0.2
    yaw_deg: float = 128.0
    pitch_deg: float = 22.0
    orthographic: bool = False
    field_deg: float = 28.0  # from the bottom of the view to its top
    stance: tuple[Vec3, ...] = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))

    def seen_from(self, side: Floats) -> "Camera":
        """Turns the camera so that it stands in this direction from its target."""
        x, y, z = side
        yaw, pitch = math.atan2(x, z), math.atan2(y, math.hypot(x, z))
        return replace(self, yaw_deg=math.degrees(yaw), pitch_deg=math.degrees(pitch))

    @cached_property
    def axes(self) -> Floats:
        """Returns three unit rows: right, up, and back towards the viewer."""
        yaw, pitch = math.radians(self.yaw_deg), math.radians(self.pitch_deg)
        sy, cy, sp, cp = math.sin(yaw), math.cos(yaw), math.sin(pitch), math.cos(pitch)
        return np.asarray(np.array([[cy, 0, -sy], [-sy * sp, cp, -cy * sp], [sy * cp, sp, cy * cp]]) @ self.stance)

    @property
    def eye_m(self) -> Floats:
        return np.asarray(self.target_m + self.axes[2] * self.distance_m)

    @property
    def slope(self) -> float:
        return math.tan(math.radians(self.field_deg) / 2)

    def with_orbit(self, yaw_deg: float, pitch_deg: float) -> "Camera":
        pitch_deg = min(max(self.pitch_deg + pitch_deg, -90.0), 90.0)
        return replace(self, yaw_deg=(self.yaw_deg + yaw_deg) % 360, pitch_deg=pitch_deg)

    def with_shift(self, by_m: Floats) -> "Camera":
        return replace(self, target_m=vec3(self.target_m + by_m))

    def with_zoom(self, factor: float, about_m: Floats | None = None) -> "Camera":
        """Moves the camera `factor` times as far away. `about_m` stays where it is on screen."""
        distance_m = min(max(self.distance_m * factor, NEAREST_M), FARTHEST_M)
        shift = np.zeros(3) if about_m is None else (about_m - self.target_m) * (1 - distance_m / self.distance_m)
        return replace(self.with_shift(shift), distance_m=distance_m)

    def frame_points(self, points_m: Floats, aspect: float, fill: float = 0.72, lift: float = 0.0) -> "Camera":
        """Frames (n, 3) points from the same direction, so that they take `fill` of the view's width or height.

        `lift` raises them by that share of the height, to make room for a legend.
        """
        if not len(points_m):
            return self
        seen = points_m @ self.axes.T
        centre = (seen.min(axis=0) + seen.max(axis=0)) / 2
        slopes = np.array([aspect, 1]) * self.slope * fill
        nearer = np.zeros((len(seen), 1)) if self.orthographic else seen[:, 2:] - centre[2]
        # Each side of the view is a plane that touches the points; where opposite ones meet is the eye.
        high, low = (seen[:, :2] + nearer * slopes).max(axis=0), (seen[:, :2] - nearer * slopes).min(axis=0)
        centre[:2] = (high + low) / 2
        distance_m = float(((high - low) / 2 / slopes).max())
        distance_m = min(distance_m, FARTHEST_M) if distance_m > NEAREST_M else self.distance_m
        centre[1] -= 2 * lift * self.slope * distance_m
        return replace(self, target_m=vec3(centre @ self.axes), distance_m=distance_m)


@dataclass(frozen=True)
class Projection:
    """Maps the scene to a picture. Pixels count from the upper left corner; depth is metres from the eye."""

    camera: Camera
    width_px: float
    height_px: float

    @cached_property
    def view_matrix(self) -> Floats:
        matrix = np.eye(4)
        matrix[:3, :3] = self.camera.axes
        matrix[:3, 3] = -self.camera.axes @ self.camera.eye_m
        return matrix

    @property
    def near_m(self) -> float:
        return self.camera.distance_m * (-200 if self.camera.orthographic else 0.03)

    @cached_property
    def clip_matrix(self) -> Floats:
        """Maps the eye's frame to OpenGL's clip space. In perspective nothing is too far away to be drawn."""
        across = np.array([self.height_px / self.width_px, 1]) / self.camera.slope
        if self.camera.orthographic:
            return np.diag([*across / self.camera.distance_m, 1 / self.near_m, 1])
        matrix = np.diag([*across, -1, 0])
        matrix[2, 3], matrix[3, 2] = -2 * self.near_m, -1
        return matrix

    def metres_per_pixel(self, point_m: Vec3 | Floats) -> float:
        depth_m = float((self.camera.eye_m - point_m) @ self.camera.axes[2])
        depth_m = self.camera.distance_m if self.camera.orthographic else max(depth_m, self.near_m)
        return 2 * self.camera.slope * depth_m / self.height_px

    def project(self, points_m: Floats) -> Floats:
        """Maps (n, 3) points to x and y in pixels, and depth. Those with a depth under `near_m` are out of sight."""
        seen = (points_m - self.camera.eye_m) @ self.camera.axes.T
        depth_m = -seen[:, 2]
        reach_m = self.camera.distance_m if self.camera.orthographic else np.maximum(depth_m, self.near_m)
        scale = self.height_px / (2 * self.camera.slope * reach_m)
        return np.stack([self.width_px / 2 + seen[:, 0] * scale, self.height_px / 2 - seen[:, 1] * scale, depth_m], 1)

    def on_target_plane(self, x_px: float, y_px: float) -> Floats:
        """Finds the point under a pixel that is as deep as the camera's target."""
        right, up, _ = self.camera.axes
        across = right * (x_px - self.width_px / 2) + up * (self.height_px / 2 - y_px)
        return np.asarray(self.camera.target_m + across * self.metres_per_pixel(self.camera.target_m))

    def ray(self, x_px: float, y_px: float) -> tuple[Floats, Floats]:
        """Returns the origin and unit direction of the line of sight through a pixel."""
        point_m, back = self.on_target_plane(x_px, y_px), self.camera.axes[2]
        if self.camera.orthographic:
            return point_m + back * (self.camera.distance_m - self.near_m), -back
        direction = point_m - self.camera.eye_m
        return self.camera.eye_m, direction / np.linalg.norm(direction)
