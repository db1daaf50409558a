"""A model must go when its last user does. The window freezes the collector's view, so a cycle could last for good."""

import gc
import weakref

import pytest

import bake


@pytest.mark.parametrize("builtin", ["tire-01", "body-01", "track-01"])
def test_a_model_is_freed_without_the_garbage_collector(builtin):
    gc.disable()
    try:
        source = bake.load(f"builtin:{builtin}")
        bake.derive(source)
        meshes = weakref.WeakSet(node.mesh for node in source.mesh_nodes)
        assert meshes
        del source
        assert not meshes
    finally:
        gc.enable()
