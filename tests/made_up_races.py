"""Races in no time, by a law that the test gives."""

from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import replace

from sim.drive.course import Start
from sim.study import running
from sim.study.results import Run
from sim.study.workers import Pool


def made_up_run(start, seconds, peak_weights=0.5):
    outcome = "finished" if seconds else "flipped"
    run = Run(start, outcome, seconds, 1, 1.0, 1.0, 0.0, (), Start((0.0, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0)), "")
    return replace(run, peak_aero_weights=peak_weights)


def replace_workers(monkeypatch, stop_after=None):
    """Makes a run's time follow from the drag and the body's frontal area. Returns the list of the runs driven."""
    driven = []

    def submit(job):
        if len(driven) == stop_after:
            raise KeyboardInterrupt
        driven.append((job.setup.digest, job.seed, job.start))
        (body,) = (part for part in job.setup.cars[0] if part.slot == "body")
        area_m2 = body.manifest.aero.axes["positiveZ"].drag_area_m2
        future = Future()
        future.set_result(made_up_run(job.start, 10 * (1 + 1.5 * job.setup.profile.drag * area_m2)))
        return future

    monkeypatch.setattr(running, "local_pool", lambda _: nullcontext(Pool(submit, lambda: 1, ())))
    return driven
