import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from tests.faulty_meshes import bumpy_ring, cut


@pytest.fixture(params=range(3))
def random(request):
    return np.random.default_rng(request.param)


@pytest.fixture
def pose(random):
    """A rigid 4 × 4 that lines up with no axis."""
    matrix = np.eye(4)
    matrix[:3, :3] = Rotation.from_quat(random.normal(size=4)).as_matrix()
    matrix[:3, 3] = random.uniform(-0.03, 0.03, 3)
    return matrix


@pytest.fixture
def mesh(random, pose):
    """A closed ring that is bumpy, stretched, tilted and off the origin, so that no error can cancel."""
    vertices, quads = bumpy_ring(random)
    vertices = trimesh.transform_points(vertices * (1, 0.7, 1.4), pose)
    return trimesh.Trimesh(vertices, cut(quads), process=False)


@pytest.fixture
def arrays(mesh):
    """The same mesh as the geometry takes it: (3, n) columns and int32 triangles."""
    return np.array(mesh.vertices.T, order="C"), np.array(mesh.faces, np.int32)
