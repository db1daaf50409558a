"""Saved studies and a cluster's workers tell physics apart by `PHYSICS_REVISION`, so it must rise when runs change."""

import json
import platform

import pytest

from bake.model.canonical import sha256
from bake.support.records import to_record
from sim.study import referee
from sim.study.job import RunOrder, simulation_version
from sim.study.plan import StudyPlan, Variant
from sim.study.preparing import bake_entries, prepare
from sim.study.workers import run_job

pytest.importorskip("rapier3d")

# Add a line for each revision. Rewrite one only if the physics is as it was: for another car, track or figure.
PINNED = {"rapier3d 0.36.1, physics 2": "260c199dc7b35791", "rapier3d 0.36.1, physics 3": "4879b05e363529d5"}
TRACKS = "builtin:track-02", "builtin:track-03"  # between them: walls, slopes, magnets, rain and three surfaces


@pytest.mark.skipif((platform.system(), platform.machine()) != ("Linux", "x86_64"), reason="runs differ by machine")
def test_the_same_revision_gives_the_same_runs():
    plan = StudyPlan((Variant("builtin:car-01"),), TRACKS)
    setups = prepare(plan, bake_entries(plan), "test").setups.values()
    runs = [to_record(run_job(RunOrder(setup, 1, 0, 0, simulation_version()))) for setup in setups]
    limits = {name: value for name, value in vars(referee).items() if name.isupper()}  # these runs reach none
    found = sha256(json.dumps([runs, limits], sort_keys=True).encode())[:16]
    assert found == PINNED.get(simulation_version()), "Runs have changed: raise PHYSICS_REVISION, and pin the new one"
