from pathlib import Path

import pytest

from bake import FileError, load
from tests.model_files import Gltf


@pytest.fixture
def put(tmp_path):
    """Writes text, bytes or a `Gltf` to a file, and gives its path."""

    def write(contents, name="model.glb"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        contents = contents.glb() if isinstance(contents, Gltf) else contents
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    return write


@pytest.fixture
def opened(put):
    """Loads a file in its own unit, unless the options say otherwise."""
    return lambda contents, name="model.glb", **options: load(put(contents, name), **{"unit": "m", **options})


@pytest.fixture
def refusal(put):
    """The line with which a file is refused."""

    def refuse(contents, name="model.glb", **options):
        with pytest.raises(FileError) as caught:
            load(put(contents, name), **options)
        shown = str(Path(name))
        assert shown in str(caught.value)
        return str(caught.value).partition(shown)[2]

    return refuse
