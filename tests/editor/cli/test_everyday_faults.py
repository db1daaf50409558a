"""Slips on the command line, and failures that are no bugs."""

import errno
import io
import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from editor.cli import inspect, values
from editor.cli.main import main
from editor.present.csv_text import csv_bytes
from editor.present.reports.html_text import tag
from sim.study.settings import parse_values

SAMPLES = Path(__file__).parents[2] / "samples"


def run_python(script, **options):
    script = f"import os, signal, sys\nfrom editor.cli.main import main\n{script}"
    return subprocess.run([sys.executable, "-c", script], stderr=subprocess.PIPE, encoding="utf-8", **options)


def test_numbers_are_read_as_in_the_window(tmp_path, capsys):
    options = ["--diameter", "31,5", "--width", "1/2 in", "--segments", "2*16", "--json"]
    assert main(["new", "tire", "-o", str(tmp_path / "t.glb"), *options]) == 0
    design = json.loads(capsys.readouterr().out)["design"]
    assert (design["diameter_mm"], design["width_mm"], design["segments"]) == (31.5, 12.7, 32)
    assert values.whole_number(1, 9999)("3,600") == 3600
    assert values.vector("0;1,5;-6") == values.vector("0，1.5，−6") == values.vector("0 1.5 -6") == (0, 1.5, -6)
    assert parse_values("drag", "0,6;1,2") == parse_values("drag", "0.6,1.2") == (0.6, 1.2)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("inspect a.stl --fit 1,250", "could be 1250 or 1.250"),
        ("inspect a.stl --materail abs", "--materail is no option; the nearest is --material"),
        ("inspect my wheel.stl", "quotes around a name"),
        ("inpsect a.stl", "the nearest is inspect"),
        ("aero builtin:body-01 --velocity 0,0,6,5", "decimals with a point"),
        ("new tire -o t.glb --spokes 2,5", "not a whole number"),
    ],
)
def test_a_refusal_names_the_slip(capsys, words, said):
    assert main(words.split()) == 2
    assert said in capsys.readouterr().err


@pytest.mark.parametrize("command", ["aero builtin:body-01 --velocity -1,0,-6", "drive builtin:car-01 --frames 1"])
def test_an_unknown_key_of_a_profile_is_among_the_findings(tmp_path, capsys, command):
    profile = json.loads((SAMPLES / "aero-profile-1.json").read_bytes()) | {"lfit": 9}
    (path := tmp_path / "p.json").write_text(json.dumps(profile))
    assert main([*command.split(), "--profile", str(path), "--json"]) == 0
    (found,) = [each for each in json.loads(capsys.readouterr().out)["findings"] if each["code"] == "key-unknown"]
    assert "“lfit”" in found["message"] and "“lift”" in found["message"]


def test_a_misspelt_hash_in_a_catalogue_is_a_warning(tmp_path, capsys):
    shutil.copy(SAMPLES / "baked-tire-5.glb", tmp_path)
    (tmp_path / "catalogue.json").write_text((SAMPLES / "catalogue-1.json").read_text().replace("sHash", "Hash"))
    assert main(["verify", str(tmp_path)]) == 0
    assert "The nearest is “extrasHash”" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("number", "status", "said"),
    [(errno.ENOSPC, 2, "open4wd: standard output: The disk is full. Free some space.\n"), (errno.EINVAL, 141, "")],
)
@pytest.mark.parametrize("words", ["--version", "--help", "builtin list --json"])
def test_output_that_cannot_be_written(monkeypatch, capsys, words, number, status, said):
    class Failing(io.StringIO):
        def flush(self):
            raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", Failing())
        assert main(words.split()) == status
    assert capsys.readouterr().err == said


@pytest.mark.parametrize(
    "words", ["new tire -o out.glb", "new track --pieces straight -o out.glb", "verify builtin:tire-01 --junit out.xml"]
)
def test_a_closed_pipe_does_not_keep_a_file_from_being_written(monkeypatch, tmp_path, words):
    class Closed(io.StringIO):
        def flush(self):
            raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", Closed())
        assert main(words.split()) == 141
    assert (tmp_path / words.split()[-1]).stat().st_size


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (MemoryError(), "out of memory"),
        (ImportError("DLL load failed"), "does not load (DLL load failed)"),
        (OSError(errno.EMFILE, "Too many open files"), "The system refused (Too many open files)"),
        (KeyError("oops"), "hit a bug"),
    ],
)
def test_only_a_bug_is_called_one(monkeypatch, capsys, error, said):
    def fail(_):
        raise error

    monkeypatch.setattr(inspect, "run", fail)
    monkeypatch.delenv("OPEN4WD_DEBUG", raising=False)
    assert main(["inspect", "builtin:tire-01"]) == 2
    assert said in capsys.readouterr().err


def test_ctrl_c_while_the_libraries_load_is_quiet():
    interrupt = (
        "lambda event, values: event == 'import' and values[0] == 'numpy' and signal.raise_signal(signal.SIGINT)"
    )
    usual = "signal.signal(signal.SIGINT, signal.default_int_handler)"
    done = run_python(f"assert 'numpy' not in sys.modules\n{usual}\nsys.addaudithook({interrupt})\nmain(['--version'])")
    assert (done.returncode, done.stderr) == (130, "")


def test_the_usual_handler_is_back_afterwards(capsys):
    before = signal.getsignal(signal.SIGINT)
    assert main(["--version"]) == 0 and signal.getsignal(signal.SIGINT) is before


def test_a_command_runs_on_any_thread(capsys):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(main, ["--version"]).result() == 0


def test_a_name_cannot_steer_what_shows_it(capsys):
    name = "輪\x1b[2J\x07\x00\x9b\u202e\u2067\u2028bulg"
    assert main(["inspect", f"{name}.glb"]) == 2
    for shown in (capsys.readouterr().err, csv_bytes([[name]]).decode("utf-8-sig"), tag("td", name)):
        assert "輪" in shown and shown.strip().isprintable()
    assert csv_bytes([["\x00=1+1"]]).decode("utf-8-sig").startswith("'")
