from pathlib import Path

import pytest

from bake.support.errors import FileError
from sim.aero import AeroProfile
from sim.aero_profile import is_profile, load_profile, profile_bytes

SAMPLE = Path(__file__).parents[1] / "samples" / "aero-profile-1.json"


def test_a_profile_is_told_from_a_vehicle_by_its_keys(tmp_path):
    (tmp_path / "aero-car.json").write_text('{"format": 1, "body": "builtin:body-01"}')
    (tmp_path / "fast.JSON").write_bytes(SAMPLE.read_bytes())
    assert is_profile(str(tmp_path / "fast.JSON")) and not is_profile(str(tmp_path / "aero-car.json"))


def test_the_frozen_sample_opens_whole_and_saves_as_it_was():
    assert load_profile(SAMPLE) == AeroProfile(0.75, 4.5, 1.25)
    assert profile_bytes(load_profile(SAMPLE)).decode() == SAMPLE.read_text()


@pytest.mark.parametrize(
    "text",
    [
        '\ufeff{"format": 1,\r\n "lift": 3}',
        '{"format": 1, "drag": 0.6, "lift": 3, "max_weight_multiplier": 2, "by": "我"}',
    ],
)
def test_a_partial_or_annotated_profile_opens(tmp_path, text):
    (tmp_path / "mine.json").write_text(text, "utf-8")
    assert load_profile(tmp_path / "mine.json") == AeroProfile(lift=3)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('{"format": 2, "drag": 1}', "later version"),
        ('{"drag": 1}', "has no “format”"),
        ('{"fromat": 1, "drag": 1}', "“fromat” is unknown; the nearest known one is “format”"),
        ('{"wheels": 4}', "not an aero profile"),
        ('{"format": true}', "“format” cannot be true"),
        ("[1]", "not an aero profile"),
        ('{"format": 1, "darg": 1}', "darg"),
        ('{"format": 1, "drag": -1}', "drag is -1"),
        ('{"format": 1, "lift": "2,500"}', 'lift is "2,500"'),
        ('{"format": 1, "lift": null}', "lift is null"),
        ('{"format": 1, "max_weight_multiplier": NaN}', "mine.json: Its JSON holds NaN or infinity at line 1"),
        ('{"format": 1,', "mine.json"),
    ],
)
def test_a_bad_profile_is_refused_with_its_cause(tmp_path, text, named):
    (tmp_path / "mine.json").write_text(text)
    with pytest.raises(FileError, match=named):
        load_profile(tmp_path / "mine.json")
