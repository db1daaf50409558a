import json

import pytest

import bake
from tests.shapes import MM, node, pack_glb, ring, saved, spoke, tire, unpack_glb

LIGHT_HUB = node("Hub", ring(3 * MM, 5 * MM, -5 * MM, 5 * MM))


def wheel(*more, hub="aluminum", name="Hub"):
    return bake.derive(tire(node(name, ring(3 * MM, 11.5 * MM, -5 * MM, 5 * MM), hub), *more))


@pytest.fixture
def release(tmp_path):
    """A folder with one file of each kind that QA may meet."""
    folder = tmp_path / "release"
    (folder / "sub").mkdir(parents=True)
    bake.save(wheel(), folder / "good.glb")
    bake.save(wheel(node("=<b>y</b>", spoke(16.2 * MM)), hub="steel", name="<b>x</b>"), folder / "=1+1.glb")
    document, binary = unpack_glb((folder / "good.glb").read_bytes())
    document["extras"]["physics_manifest"]["proxies"][0]["massGrams"] = 1
    (folder / "sub" / "altered.GLB").write_bytes(pack_glb(document, binary))
    (folder / "broken.glb").write_bytes(b"glTF")
    saved(tire(LIGHT_HUB), folder / "raw.glb")
    return folder


@pytest.fixture
def earlier(tmp_path):
    folder = tmp_path / "earlier"
    folder.mkdir()
    bake.save(wheel(hub="abs"), folder / "good.glb")
    bake.save(wheel(), folder / "gone.glb")
    saved(tire(LIGHT_HUB), folder / "raw.glb")
    return folder


@pytest.fixture
def catalogue(release, tmp_path):
    """It lists good.glb rightly, and =1+1.glb with another file's hashes."""
    hashes = bake.verify(release / "good.glb").hashes
    path = tmp_path / "list.json"
    path.write_text(json.dumps([{"id": name, **hashes} for name in ("good", "=1+1")]))
    return path
