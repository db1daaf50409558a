"""Valid files, damaged at random, must open or be refused: never a traceback, and never a changed target."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import model_files as files
from tests.shapes import pack_glb, unpack_glb

VALID = files.valid_files()
WORDS = [
    b"",
    b"-",
    b"0",
    b"nan",
    b"1e99",
    b"99999999999999999999",
    b"\n",
    b"/",
    b"\\",
    b'"',
    b"\xff\xff\xff\x7f",
    b"\0",
]
VALUES = [None, -1, 0, 1, 2, 3, 2**31, 10**30, 0.5, 1e38, True, "", "x", [], [0], [[]], {}, {"a": 0}]
DELETE = object()


def check(cli, folder, name, data):
    source, target = folder / name, folder / "target.glb"
    source.write_bytes(data)
    target.write_bytes(b"old")
    status, _, error = cli("export", source, "-o", target, "--type", "tire")  # which bakes too
    if status == 2:
        assert name in error and error.count("\n") == 1 and target.read_bytes() == b"old"
    else:
        assert cli("export", target, "-o", folder / "again.glb")[0] == status
        assert (folder / "again.glb").read_bytes() == target.read_bytes()


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


@pytest.mark.parametrize("name", VALID)
@settings(max_examples=30)
@given(random=st.randoms(use_true_random=True), count=st.integers(1, 3))
def test_damaged_bytes(cli, tmp_path, name, random, count):
    data = bytearray(VALID[name])
    for _ in range(count):
        start, new = random.randrange(len(data)), random.choice([*WORDS, random.randbytes(1)])
        data[start : start + random.choice([len(new), len(new), 0, 9])] = new
    check(cli, tmp_path, name, data)


@pytest.mark.parametrize(
    "name", ["rich.glb", "draco.glb", pytest.param("meshopt.glb", marks=files.needs_meshoptimizer)]
)
@settings(max_examples=60)
@given(random=st.randoms(use_true_random=True), value=st.sampled_from([DELETE, *VALUES]))
def test_damaged_json(cli, tmp_path, name, random, value):
    tree, binary = unpack_glb(VALID[name])
    holder, key = random.choice(list(places(tree)))
    if value is DELETE:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(value)
    check(cli, tmp_path, name, pack_glb(tree, binary))
