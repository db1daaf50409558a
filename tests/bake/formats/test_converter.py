import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from bake.files.limits import Refusal
from bake.formats.common import converter

# As Blender's launcher on Windows does, this starts the program that does the work.
LAUNCHER = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]])"
PARENT = f"""
import sys
from bake.formats.common.converter import run_converter, work_folder
from bake.support import progress
work = "import os, time; os.write(1, b'busy'); time.sleep(60)"
with work_folder() as folder, progress.report_to(lambda *_: (folder / "log.txt").read_text() and print(folder)):
    run_converter([sys.executable, "-c", {LAUNCHER!r}, work], folder, "")
"""


def living(processes):
    return [each for each in processes if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_a_converter_and_its_folder_go_when_the_parent_is_ended(ending):
    with subprocess.Popen(
        [sys.executable, "-Xutf8", "-uc", PARENT], stdout=subprocess.PIPE, encoding="utf-8"
    ) as parent:
        folder = Path(parent.stdout.readline().strip())
        family = psutil.Process(parent.pid).children(recursive=True)
        assert (folder / "log.txt").exists() and len(family) >= 3
        getattr(parent, ending)()
        deadline = time.monotonic() + 20
        while folder.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert not folder.exists()
        assert not living(psutil.wait_procs(family, 1)[1])


@pytest.mark.parametrize(
    ("limit", "value", "words"), [("MOST_MEMORY_BYTES", 100 << 20, "memory"), ("LONGEST_RUN_S", 0.3, "minutes")]
)
def test_a_converter_past_a_limit_is_ended_and_the_limit_is_named(tmp_path, monkeypatch, limit, value, words):
    monkeypatch.setattr(converter, limit, value)
    before = set(psutil.Process().children(recursive=True))
    work = "import time; held = b'x' * (150 << 20); time.sleep(60)"
    with pytest.raises(Refusal, match=words):
        converter.run_converter([sys.executable, "-c", LAUNCHER, work], tmp_path, "")
    assert set(psutil.Process().children(recursive=True)) <= before
