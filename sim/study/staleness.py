"""Finds what has changed since a study's runs were driven."""

from dataclasses import replace

from bake.support.errors import FileError
from sim.drive.errors import DriveError
from sim.study.job import has_other_physics
from sim.study.preparing import bake_entries, line_up
from sim.study.results import Study
from sim.study.statistics import Staleness, Summary, summarise


def find_staleness(study: Study) -> Staleness | None:
    """Bakes the study's cars and tracks again, and compares. Returns None if its runs still hold."""
    if not study.runs_done:
        return None
    if has_other_physics(study):
        return Staleness()
    try:
        fresh = line_up(study.plan, bake_entries(study.plan), study.versions).study
    except (FileError, DriveError) as error:
        return Staleness(error=error)
    changed = []
    for (variant, track), then, now in zip(study.plan.cells(), study.cells, fresh.cells, strict=True):
        if then.digest != now.digest:
            slots = {**then.part_digests, **now.part_digests}
            found = [slot for slot in slots if then.part_digests.get(slot) != now.part_digests.get(slot)]
            found += [track] * (then.track_digest != now.track_digest)
            found += ["profile"] * (then.profile != now.profile)
            changed += found or [variant.vehicle]
    return Staleness(tuple(dict.fromkeys(changed))) if changed else None


def checked_summary(study: Study) -> Summary:
    """Summarises a study that was not just driven, and so may be stale."""
    return replace(summarise(study), staleness=find_staleness(study))
