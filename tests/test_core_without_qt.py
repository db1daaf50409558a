import subprocess
import sys
from pathlib import Path

RUN_WITHOUT_QT = """
import sys, pytest
sys.modules["PySide6"] = None  # importing it now fails
plugins = ["-p", "no:pytest-qt", "-p", "no:cacheprovider", "-p", "no:xvfb"]
status = pytest.main([*plugins, "--collect-only", "-q", "tests/bake", "tests/sim"])
sys.exit(status or pytest.main([*plugins, sys.argv[1]]))
"""


def test_the_core_tests_need_no_qt():
    command = [sys.executable, "-c", RUN_WITHOUT_QT, "tests/sim/test_aero_profile.py"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
