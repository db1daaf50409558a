"""How another part of the editor asks for a study."""

from collections.abc import Callable
from dataclasses import dataclass

from sim.study.plan import StudyPlan
from sim.study.statistics import Summary

FollowUp = Callable[[Summary], StudyPlan | None]


@dataclass(frozen=True)
class StudyRequest:
    """A plan to give to `Session.run_study`.

    `follow_up` is given the finished study, on the window's thread, and may return a plan to run next. That plan
    keeps every run that it shares with the last, so a search can add one value at a time and end by adding `notes`.
    """

    plan: StudyPlan
    follow_up: FollowUp | None = None
