import pytest

from tests import shapes
from tests.author import Author


@pytest.fixture
def model(tmp_path):
    """A tread round an enclosed hub."""
    return shapes.saved(shapes.tire(), tmp_path / "wheel.glb")


@pytest.fixture
def author(window, model):
    return Author(window, model)
