"""Pictures of parts, vehicles and tracks. They need no Qt, display or OpenGL, and can be made on any thread."""

import numpy as np

from bake.part.result import PartResult
from bake.track.result import TrackResult
from bake.vehicle.assembly import Assembly
from editor.present.overlays import looks
from editor.present.overlays.physics import Choices, physics_scene
from editor.present.overlays.sections import section_across
from editor.present.overlays.style import ground_grid, view_style
from viewport import raster
from viewport.camera import Camera, Projection
from viewport.overlays import Overlay, Style, extent
from viewport.plan import DrawingPlan, framing_camera, plan
from viewport.raster import Pixels

Pictured = PartResult | Assembly | TrackResult
TRACK_CAMERA = Camera(pitch_deg=42)


def _own_colours(subject: Pictured) -> list[Overlay]:
    if isinstance(subject, Assembly):
        return [solid for solids in looks.vehicle_solids(subject).values() for solid in solids]
    return [*(looks.part_solids(subject) if isinstance(subject, PartResult) else looks.track_solids(subject))]


def thumbnail(subject: Pictured, size_px: tuple[int, int], camera: Camera | None = None) -> Pixels:
    """Draws on a transparent ground, in the model's own colours. `camera` gives the direction."""
    width, height = size_px
    overlays = _own_colours(subject)
    camera = camera or (TRACK_CAMERA if isinstance(subject, TrackResult) else Camera())
    camera = camera.frame_points(extent(overlays), width / height, 0.93)
    made = plan(overlays, Projection(camera, width, height), Style())
    return raster.draw(made, samples=3 if width * height < 10_000 else 2, backdrop=False)


def physics_plan(
    subject: Pictured,
    size_px: tuple[int, int],
    choices: Choices,
    camera: Camera | None = None,
    section: tuple[int, float] | None = None,
) -> DrawingPlan:
    """Frames the physics view, or a track in its own colours. `section` is an axis and a share of its length."""
    if isinstance(subject, TrackResult):
        overlays = _own_colours(subject)
        model_m = extent(overlays)
        grid = ground_grid(float(np.min(model_m[:, 1], initial=0)), has_nose=False)
        camera = (camera or TRACK_CAMERA).frame_points(model_m, size_px[0] / size_px[1], fill=0.92)
    else:
        scene = physics_scene(subject, choices)
        overlays = list(scene.overlays)
        model_m = scene.model_m
        grid = ground_grid(scene.ground_m)
        camera = framing_camera(Projection(camera or Camera(), *size_px), extent(overlays), overlays)
    cut = None
    if section is not None:
        cut = section_across(model_m, *section)
        if camera.axes[2] @ cut.normal < 0:
            cut = section_across(model_m, *section, flipped=True)
    return plan([*overlays, grid], Projection(camera, *size_px), view_style(choices.colours), cut)
