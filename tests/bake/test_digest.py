import hashlib
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import bake
from bake.geometry.transform import Transform
from bake.geometry.trig import unit_circle
from bake.model import canonical
from bake.model.manifest import BAKER_REVISION
from bake.model.mounts import FIND_AXLE, with_default_mounts
from tests.results import one_node
from tests.shapes import MM, box, lopsided, node, part, prism, ring, spoke, wedge

# If one of these changes on purpose, add a baker revision for the parts that change.
PINNED = {
    "revision": 4,
    "tire": "f1144f2d126c6b3312ba8a189436e515f091f71e1272d266b14c3c2b6719a873",
    "body": "f2e27ebef1a2a0c69e7e2e1cbb34853b630775439be8a5186f7f2cfd5555b9a3",
    "weapon": "05cd86bb75cab57d1e5f7d5da72849e39da35cfcdff14db4fb77ce56c971adad",
    "roller": "7e85f25a312faa8c9930c8c6c0e135766ca15a805585a55900ed278a91d8483c",
}


def digests():
    """Of parts that are made without the platform's trigonometry."""
    turned = {"rotation": (0.3, -0.5, 0.2, 0.7), "scale": (1, -1.5, 1)}
    tread = prism(unit_circle(40) * 16 * MM, -6 * MM, 6 * MM)
    oval = prism(unit_circle(40) * (9 * MM, 5 * MM), 2 * MM, 8 * MM)
    holed = oval[0], np.delete(oval[1], [0, 1, 2, 50], axis=0)
    nodes = [node("Tire", tread, "rubber"), node("Spoke", spoke(16.04 * MM), "steel"), node("Cam", oval, "pe")]
    parts = [
        part("tire", *nodes),
        part("body", node("Ramp", wedge()), node("Fin", lopsided(), "carbon", **turned), node("Pod", holed, **turned)),
        part(
            "weapon", node("Base", lopsided()), passive=False, weapon_mechanism="magnet", weapon_main_mesh_node="Base"
        ),
    ]
    tilted = part("roller", *(replace(each, transform=Transform(rotation=turned["rotation"])) for each in nodes))
    parts.append(with_default_mounts(tilted, FIND_AXLE))
    return {"revision": BAKER_REVISION} | {source.type: bake.derive(source).digest for source in parts}


def test_generated_parts_keep_their_digests():
    assert digests() == PINNED


def test_a_body_with_a_sample_on_the_edge_of_its_silhouette_keeps_its_digest():
    shell = prism(np.array([(0, -40), (25, -10), (25, 35), (0, 50)]) * MM, -55 * MM / 2, 55 * MM / 2)
    digest = bake.derive(part("body", node("Ramp", shell))).digest
    assert digest == "add17723d4650279d63566c303f73982eadc8053270774abc44c89d339ec5948"


def test_digests_do_not_depend_on_the_processor_features():
    features = " ".join(np._core._multiarray_umath.__cpu_dispatch__)
    script = "import json; from tests.bake.test_digest import digests; print(json.dumps(digests()))"
    environment = os.environ | {"NPY_DISABLE_CPU_FEATURES": features, "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    assert json.loads(done.stdout) == PINNED


def test_quantities_keep_eight_digits_of_their_largest_component():
    assert canonical.quantity(1.234567891e-13) == 1.2345679e-13
    assert canonical.vector((0.123456789, -1.23456789e-5, -1e-12)) == (0.12345679, -1.235e-5, 0)
    assert str(canonical.position((-1e-10, 1.23456789012, -0.0))) == "(0.0, 1.23456789, 0.0)"


def test_a_tiny_washer_keeps_its_precision_and_its_zero_products():
    geometry = one_node(ring(0.5 * MM, MM, 0, 0.2 * MM, 4)).manifest.geometry
    assert geometry.volume_m3 == pytest.approx(3e-10, rel=2e-7)
    assert geometry.inertia_kg_m2[0] == (pytest.approx(3.15e-7 * 1.25e-6 / 3, rel=1e-6), 0, 0)


def test_the_digest_is_of_canonical_json():
    expected = '{"a":[1,1e-7,0.000001,0],"名":1152921504606847000}'
    assert (
        canonical.digest({"名": 2**60, "a": (1.0, 1e-7, 1e-6, -0.0)}) == hashlib.sha256(expected.encode()).hexdigest()
    )


def test_the_cid_of_no_bytes_is_the_well_known_one():
    assert canonical.cid(b"") == "bafkreihdwdcefgh4dqkjv67uzcmw7ojee6xedzdetojuzjevtenxquvyku"


def test_a_value_that_may_be_null_is_written_and_an_optional_one_is_left_out():
    manifest = canonical.to_json(
        bake.derive(part("weapon", node("Drop", box((0, 0, 0), (MM, MM, MM)), "lava"))).manifest
    )
    assert manifest["geometry"]["thermalLimitC"] is None
    assert {"aero", "motor"}.isdisjoint(manifest)
    assert {"shape", "contact", "wearCapacityJ"}.isdisjoint(manifest["proxies"][0])
