from pathlib import Path

from bake.assets.admission import admit
from bake.track.derive import earlier_digest

SAMPLE = Path(__file__).parents[2] / "samples" / "track-5.glb"


def test_a_track_baked_by_the_first_release_is_stale_only_for_its_boxes_and_opens_whole():
    """If this fails because tracks now bake to other numbers, `BAKER_REVISION` must rise."""
    admission = admit(SAMPLE)
    manifest = admission.result.manifest
    assert admission.status == "stale" and manifest.baker_revision == 3
    assert earlier_digest(admission.result.source, manifest).encode() in SAMPLE.read_bytes()
    groups = manifest.solids, manifest.sensors, manifest.magnets, manifest.kill_zones, manifest.respawn_points
    assert [len(group) for group in (*groups, manifest.route.points, manifest.route.checkpoints)] == [
        3,
        1,
        1,
        1,
        1,
        2,
        1,
    ]
    assert manifest.weather.wind_velocity_mps == (3.354682, 0, -2.178556) and manifest.magnets[0].strength_n == 2.5
