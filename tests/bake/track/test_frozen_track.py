from pathlib import Path

from bake.assets.admission import admit

SAMPLE = Path(__file__).parents[2] / "samples" / "track-5.glb"


def test_a_track_baked_by_the_first_release_is_admitted_and_opens_whole():
    """If this fails because tracks now bake to other numbers, `BAKER_REVISION` must rise."""
    admission = admit(SAMPLE)
    manifest = admission.result.manifest
    assert admission.status == "admitted"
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
