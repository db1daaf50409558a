import pickle

import pytest

from bake.files.typed_json import is_later_format, refuse_later_format
from bake.support.errors import FileError, TranslatableError


def test_an_error_inside_another_is_translated_too_and_both_survive_pickling():
    inner = FileError("a{0}.glb", "It has {count} holes", "Close all {count}", count=3)
    outer = pickle.loads(pickle.dumps(TranslatableError("It failed. {problem}", problem=inner)))
    assert str(outer) == "It failed. a{0}.glb: It has 3 holes. Close all 3."
    assert outer.describe(lambda text: text.replace("It", "這")) == "這 failed. a{0}.glb: 這 has 3 holes. Close all 3."


@pytest.mark.parametrize("found", [3, 3.0, "3"])
def test_a_later_format_is_refused_with_the_file_the_cause_and_the_way_out(found):
    with pytest.raises(FileError) as refused:
        refuse_later_format("a.json", {"format": found}, 2)
    said = "a.json: It holds data in format 3, from a later version of the editor. Update the editor."
    assert str(refused.value) == said


@pytest.mark.parametrize(
    "document", [{"format": 2}, {"format": 1}, {"format": "three"}, {"format": 2.5}, {}, [3], None]
)
def test_a_known_or_damaged_format_is_not_called_later(document):
    assert not is_later_format(document, 2)
