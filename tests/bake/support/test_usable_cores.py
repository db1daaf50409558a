import psutil
import pytest

from bake.support.processes import usable_cores

V1 = "cpu,cpuacct/cpu.cfs_"


@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        (None, {}, 8),
        ("0::/", {"cpu.max": "max 100000"}, 8),
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("0::/", {"cpu.max": "6400000 100000"}, 8),
        ("0::/jobs/mine", {"jobs/cpu.max": "300000 100000", "jobs/mine/cpu.max": "max 100000"}, 3),
        ("2:memory:/\n1:cpu,cpuacct:/docker/a", {V1 + "quota_us": "50000", V1 + "period_us": "100000"}, 1),
        ("1:cpu,cpuacct:/", {V1 + "quota_us": "-1", V1 + "period_us": "100000"}, 8),
    ],
)
def test_cores_are_limited_by_affinity_and_by_control_groups(tmp_path, monkeypatch, groups, files, cores):
    monkeypatch.setattr(psutil.Process, "cpu_affinity", lambda _: list(range(8)), raising=False)
    texts = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (texts | {"proc/self/cgroup": groups} if groups else {}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert usable_cores(tmp_path) == cores
