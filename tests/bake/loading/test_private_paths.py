"""No path of the author's computer reaches a published file, and nothing else is taken for one."""

import io
import json

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from bake import derive, load
from bake.formats.common.document import GltfDocument
from bake.game.export import export_for_game
from bake.game.preflight import preflight_export
from bake.loading.private_paths import remove_paths
from tests.results import finding
from tests.shapes import glb, pack_glb, tire, unpack_glb

PATH = r"C:\Users\someone\My Wheels\tread.psd"


def public(text):
    document = GltfDocument({"extras": {"note": text}})
    places = remove_paths(document)
    assert places == ["note"] * (document.tree["extras"]["note"] != text)
    return document.tree["extras"]["note"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PATH, "tread.psd"),
        ("d:/some one/輪胎.blend", "輪胎.blend"),
        (r"\\nas\someone\a.png", "a.png"),
        (r"\\?\C:\Users\someone\a.png", "a.png"),
        ("/home/someone/a.png", "a.png"),
        ("/projects/some one/wheels", ""),
        ("/Users/some.one", ""),
        ("C:\\Users\\someone\\", ""),
        ("file:///C:/Users/some%20one/a.png", "a.png"),
        ("C%3A%5CUsers%5Csomeone%5Ca.png", "a.png"),
        ("//../../someone/a.png", "a.png"),
        (r"..\..\someone\a.png", "a.png"),
        ("~someone/a.png", "a.png"),
        (r"%USERPROFILE%\someone\a.png", "a.png"),
        ("someone/Private/a.png", "a.png"),
        (f"Made from {PATH} on Monday\nby me", "Made from tread.psd on Monday\nby me"),
        ("來源/home/someone/a.png", "來源a.png"),
        ("from=/srv/someone/a.png;/srv/someone/b.png", "from=b.png"),
        (json.dumps({"file": PATH, "n": 1}), '{"file": "tread.psd", "n": 1}'),
    ],
)
def test_a_path_is_cut_down_to_its_file_name(text, expected):
    assert public(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Someone (https://example.com/users/someone/wheel.html)",
        "example.com/someone/wheel.html",
        "image/vnd-ms.dds",
        "/materials/0/pbrMetallicRoughness/baseColorFactor",
        "Khronos glTF Blender I/O v3.4.50",
        "輪胎/導輪/輪框",
        "Hub/Spoke.001",
        "2026/11/21, 3 m/s, front / rear / side // 50%",
        "<b>a</b><i>b</i>",
    ],
)
def test_other_text_with_slashes_stays(text):
    assert public(text) == text


def image_with(kind, text):
    file, exif, info = io.BytesIO(), Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x9C9C] = text.encode("utf-16-le")
    if kind in ("tEXt", "zTXt"):
        info.add_text("File", text, zip=kind == "zTXt")
    else:
        info.add_itxt("File", text, zip=True)
    how = {
        "comment": {"format": "JPEG", "comment": text},
        "exif": {"format": "JPEG", "exif": exif},
        "xmp": {"format": "WEBP", "xmp": f'<x:xmpmeta><a stRef:filePath="{text}"/></x:xmpmeta>'.encode()},
    }.get(kind, {"format": "PNG", "pnginfo": info})
    Image.fromarray(np.random.default_rng(0).integers(0, 255, (16, 16, 3), np.uint8)).save(file, **how)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["tEXt", "zTXt", "iTXt", "comment", "exif", "xmp"])
def test_an_image_loses_only_the_metadata_that_holds_a_path(kind):
    views = [image_with(kind, PATH), image_with(kind, "Copyright http://example.com/a/b")]
    document = GltfDocument({"images": [{"bufferView": 0, "name": "Tread"}, {"bufferView": 1}]}, list(views))
    assert remove_paths(document) == ["Tread"] and document.views[1] == views[1]
    before, after = (Image.open(io.BytesIO(each)) for each in (views[0], document.views[0]))
    assert after.tobytes() == before.tobytes()
    assert b"someone" not in document.views[0].replace(b"\0", b"") and "someone" not in str(after.info)


def test_the_upload_holds_no_path_anywhere_and_says_so(tmp_path):
    tree, binary = unpack_glb(glb(tire()))
    tree = json.loads(json.dumps(tree).replace('"Tire"', json.dumps(PATH)))
    tree["asset"] |= {"copyright": f"Me, {PATH}", "extras": {PATH: [[PATH]]}}
    tree["scenes"][0] |= {"name": PATH, "extras": {"blend": "//someone/wheel.blend"}}
    tree["nodes"].append({"name": "tread.psd", "extensions": {"ACME_origin": {"from": PATH}}})
    tree["scenes"][0]["nodes"].append(len(tree["nodes"]) - 1)
    tree |= {"extensionsUsed": ["ACME_origin"], "images": [{"uri": "someone/tread"}], "materials": [{"name": PATH}]}
    (tmp_path / "wheel.glb").write_bytes(pack_glb(tree, binary))
    result = derive(load(tmp_path / "wheel.glb"))
    exported = export_for_game(result.source)
    flight = preflight_export(result, exported)
    assert b"someone" not in exported.data and "blend" in finding(flight, "game-paths-removed").values["places"]
    assert flight.accepted and flight.arrival.colliding == ("tread.psd.001",)
    assert flight.arrival.mass_grams == pytest.approx(result.manifest.geometry.mass_grams)
