import pytest

pytest.importorskip("rapier3d")
