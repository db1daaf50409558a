import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import bake
from bake.model import canonical
from editor.present import words
from tests.results import bake_to
from tests.shapes import MM, box, lopsided, node, pack_glb, part, saved, spoke, tire, unpack_glb, wedge
from tests.tracks import track

SAMPLE = Path(__file__).parents[2] / "samples" / "baked-tire-5.glb"
DECK = box((-0.039, 0, -0.065), (0.039, 0.02, 0.065))
SOURCES = {
    "tire": tire(),
    "roller": tire().with_extras(type="roller"),
    "body": part(
        "body", node("Ramp", wedge(), rotation=(0.1, 0.2, 0.3, 0.9)), node("Fin", lopsided(), scale=(-1, 2, 1))
    ),
    "chassis": part("chassis", node("Deck", DECK), material=None),
    "motor": part("motor", node("Can", DECK), torque_ratio=40),
    "battery": part("battery", node("Cell", DECK), configured_output_w=380.5),
    "chip": part("chip", node("Board", DECK), skill_slots=[{"skill": "boost", "allocation_pct": 60}]),
    "weapon": part("weapon", node("Ram", DECK), passive=False, weapon_mechanism="general", weapon_main_mesh_node="Ram"),
    "track": track(),
}


def forged(path, change, fit_digest=True):
    document, binary = unpack_glb(path.read_bytes())
    extras = document["extras"]
    change(extras, extras["physics_manifest"])
    if fit_digest and "physics_manifest" in extras:
        extras["physics_manifest_digest"] = canonical.digest(extras["physics_manifest"])
    path.write_bytes(pack_glb(document, binary))
    return bake.verify(path)


def said(admission):
    return "\n".join(f"[{finding.code}] {words.message(finding)}" for finding in admission.findings)


@pytest.fixture
def wheel(tmp_path):
    return bake_to(tmp_path / "wheel.glb", tire())


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_what_is_saved_is_admitted_and_bakes_again_to_the_same_bytes(source, tmp_path):
    first = bake_to(tmp_path / "first.glb", source)
    admission = bake.verify(first)
    assert (admission.status, said(admission), admission.result.digest) == ("admitted", "", bake.derive(source).digest)
    assert bake_to(tmp_path / "again.glb", bake.load(first)).read_bytes() == first.read_bytes()


def test_the_auto_values_repeat_the_manifest(tmp_path):
    extras = unpack_glb(bake_to(tmp_path / "body.glb", part("body", node("Ramp", wedge()))).read_bytes())[0]["extras"]
    assert (extras["open4wd_version"], extras["physics_manifest_version"]) == (5, 5)
    assert (extras["auto_mass_g"], *extras["auto_bbox_m"]) == pytest.approx((94.5, 0.06, 0.025, 0.12))
    assert extras["auto_aero"]["axes"]["positiveZ"]["drag_area_m2"] == pytest.approx(15e-4)
    assert extras["auto_empties"]["Mount_Body_F"]["rot"] == [0, 0, 0, 1]


def test_a_part_with_an_error_is_not_saved(tmp_path):
    with pytest.raises(bake.FileError, match="declaration-missing"):
        bake_to(tmp_path / "motor.glb", part("motor", node("Can", DECK)))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda _, manifest: manifest["proxies"][1].pop("contact"), "Hub: contact is not stored"),
        (lambda _, manifest: manifest["proxies"][0].update(contact="none"), "[no-collider]"),
        (
            lambda _, manifest: manifest["proxies"][0]["shape"].update(radiusM=0.017),
            "Tire · Cylinder · Radius is stored as 17.00 mm, but the file bakes to 16.00 mm (field shape.radiusM)",
        ),
        (
            lambda _, manifest: manifest["proxies"][1]["pointsM"][2].__setitem__(1, 1),
            "mm (field pointsM[2])",
        ),
        (lambda _, manifest: manifest["proxies"][1].update(boost=2), "[unknown-key] Hub: boost"),
        (lambda _, manifest: manifest["proxies"].pop(), "Hub is not stored"),
        (
            lambda _, manifest: manifest["proxies"].reverse(),
            "[altered] The stored manifest has its nodes in another order",
        ),
        (lambda _, manifest: manifest.update(proxies=[5, None]), "[altered] proxies"),
        (lambda _, manifest: manifest.update(geometry=None), "[altered] geometry"),
        (lambda _, manifest: manifest.update(note=None), "[unknown-key] note"),
        (lambda _, manifest: manifest["geometry"].update(volumeEstimated=0), "geometry.volumeEstimated"),
        (lambda _, manifest: manifest.update(version=4), "[version-refused] physics_manifest.version"),
        (lambda _, manifest: manifest.update(bakerRevision=99), "[later-revision]"),
        (lambda _, manifest: manifest.update(bakerRevision="1"), "[altered] bakerRevision"),
        (lambda extras, _: extras.update(open4wd_version=1), "[version-refused] open4wd_version is 1"),
        (lambda extras, _: extras.pop("physics_manifest"), "[manifest-missing]"),
        (lambda extras, _: extras.update(auto_mass_g=1), "Mass is stored as 1.00 g,"),
        (lambda extras, _: extras.update(auto_speed=1), "[unknown-key] auto_speed"),
        (lambda extras, _: extras.update(open4wd_editor={}), "[editor-marker]"),
        (lambda extras, _: extras["materials"][1].update(material="steel"), "Hub · Material is stored as aluminum"),
        (lambda extras, _: extras["materials"][1].update(material="mud"), "[material-forbidden] Hub"),
    ],
)
def test_any_difference_is_refused_by_node_and_field_even_if_the_digest_fits(wheel, change, expected):
    admission = forged(wheel, change)
    assert admission.status == "refused"
    assert expected in said(admission)


def test_a_digest_that_does_not_fit_is_refused(wheel):
    admission = forged(wheel, lambda extras, _: extras.update(physics_manifest_digest="0" * 64), fit_digest=False)
    assert [finding.code for finding in admission.findings] == ["digest-mismatch"]


def test_contact_on_another_part_type_is_refused(tmp_path):
    motor = bake_to(tmp_path / "motor.glb", tire().with_extras(type="motor", torque_ratio=50))
    assert "[contact-forbidden] Hub" in said(
        forged(motor, lambda _, manifest: manifest["proxies"][1].update(contact="none"))
    )


def test_changed_geometry_under_an_untouched_manifest_is_refused(wheel):
    data = wheel.read_bytes()
    wheel.write_bytes(data.replace(np.float32(5 * MM).tobytes(), np.float32(5.01 * MM).tobytes()))
    assert "Hub · Mass is stored as 10.42 g, but the file bakes to 10.44 g" in said(bake.verify(wheel))


def test_an_earlier_revision_is_stale_not_altered_and_opens_whole(wheel):
    admission = forged(wheel, lambda _, manifest: manifest.update(bakerRevision=0, proxies=[]))
    assert (admission.status, [finding.code for finding in admission.findings]) == ("stale", ["stale"])
    typed = f'"{wheel}"' if sys.platform == "win32" else wheel
    assert f"open4wd bake {typed} -o {typed}" in said(admission)
    assert bake.verify(bake_to(wheel, bake.load(wheel))).result.digest == bake.derive(tire()).digest


def test_an_unbaked_file_is_refused(tmp_path):
    assert "[manifest-missing]" in said(bake.verify(saved(tire(), tmp_path / "plain.glb")))


def test_a_changed_track_is_refused(tmp_path):
    path = bake_to(tmp_path / "track.glb", track())
    assert "Ground · Material" in said(forged(path, lambda _, manifest: manifest["solids"][0].update(material="moss")))


def test_the_frozen_asset_of_version_5_opens_whole():
    admission = bake.verify(SAMPLE)
    result, expected = admission.result, bake.derive(tire(node("Spoke", spoke(15 * MM), "steel")))
    assert admission.status in ("admitted", "stale")
    assert [(each.node_name, each.material) for each in result.manifest.proxies] == [
        ("Tire", "rubber"),
        ("Spoke", "steel"),
    ]
    assert result.manifest.geometry.mass_grams == pytest.approx(expected.manifest.geometry.mass_grams)


def test_the_public_names_all_exist_and_importing_them_is_put_off():
    assert all(getattr(bake, name).__name__ == name for name in bake.__all__)
    script = "import bake, sys; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda document: document["nodes"][1].update(matrix=np.eye(4).ravel().tolist()), "Hub is placed by a matrix"),
        (lambda document: document["nodes"].append({"name": "Hub"}), "no name or share one"),
        (lambda document: document.update(images=[{"uri": "tread.png"}]), 'refers to "tread.png"'),
    ],
)
def test_what_the_game_refuses_in_a_finished_asset_is_refused_until_it_is_baked_again(tmp_path, change, expected):
    path = bake_to(tmp_path / "tire.glb", tire())
    document, binary = unpack_glb(path.read_bytes())
    change(document)
    path.write_bytes(pack_glb(document, binary))
    admission = bake.verify(path)
    assert admission.status == "refused" and expected in said(admission)
    assert bake.verify(bake_to(path, bake.load(path))).status == "admitted"


def test_an_integer_that_no_double_can_hold_is_refused_on_reading(tmp_path):
    with pytest.raises(bake.FileError, match="infinity"):
        forged(bake_to(tmp_path / "tire.glb", tire()), lambda extras, _: extras.update(own=10**400))


@pytest.mark.parametrize("kind", ["tire", "track"])
def test_an_asset_that_its_json_takes_past_the_size_limit_is_not_written(tmp_path, monkeypatch, kind):
    size = bake_to(tmp_path / "fits.glb", SOURCES[kind]).stat().st_size
    monkeypatch.setattr("bake.assets.saving.MAX_FILE_BYTES", size - 1)
    with pytest.raises(bake.FileError, match="80 MiB"):
        bake_to(tmp_path / "over.glb", SOURCES[kind])
    assert not (tmp_path / "over.glb").exists()


def test_a_list_that_was_cut_short_is_named_with_its_length(tmp_path):
    path = bake_to(tmp_path / "chip.glb", SOURCES["chip"])
    assert "Board · Hull is stored as hull of 7 points" in said(
        forged(path, lambda _, m: m["proxies"][0]["pointsM"].pop())
    )
