"""The search for a profile that meets the aim, and its confirmation. It races through a function that it is given."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from bake.support.errors import phrase
from sim.aero import GAME_PROFILE, AeroProfile
from sim.calibration.evidence import CalibrationPlan, ProfileResult, read_result
from sim.drive.errors import DriveError
from sim.study.plan import StudyPlan
from sim.study.results import Study
from sim.study.statistics import SMALLEST_SHARE

Race = Callable[[StudyPlan], Study]

FIRST_DRAG = 20.0  # a stock car's drag is then about 0.3 of its weight
MOST_PROFILES = 16
MOST_LINE_STEPS = (6, 3, 3)  # along drag: at the game's lift and limit, and at each better pair
LIFT_STEP = 4.0
LIMIT_SHARE = 0.75  # of the highest force that was met
NEAR_SHARE = 0.1  # the answer's neighbours have this much more and less drag
PROBES = 4  # those two, and two other lifts
STEEP_RATIO = 2.0  # the spread then grows twice as fast as in proportion to the drag
CRAWLING_COST = 1.0  # more drag than doubles a lap is of no use, and dear to drive


@dataclass(frozen=True)
class Calibration:
    """`answer` is the best that was `tried`, and `confirmed` is the same profile on fresh starts."""

    plan: CalibrationPlan
    tried: tuple[ProfileResult, ...]
    answer: ProfileResult
    confirmed: ProfileResult
    search: Study
    confirmation: Study

    @property
    def is_met(self) -> bool:
        return self.answer.meets(self.plan.aim) and self.confirmed.meets(self.plan.aim)

    def along(self, name: str, through: AeroProfile) -> list[ProfileResult]:
        return _line(self.tried, name, through)

    def neighbours(self, name: str) -> list[ProfileResult]:
        """Lists what was tried next below and next above the answer in one coefficient."""
        line = self.along(name, self.answer.profile)
        index = line.index(self.answer)
        return [each for each in line[max(index - 1, 0) : index + 2] if each is not self.answer]

    @property
    def is_steep(self) -> bool:
        """Tells whether a neighbouring drag loses more finishes, or moves the spread out of all proportion."""
        own = self.answer.score
        for each in self.neighbours("drag"):
            step = abs(each.profile.drag / self.answer.profile.drag - 1)
            change = abs(each.score.spread - own.spread)
            loses_more = step < 2 * NEAR_SHARE and each.score.finish_loss > own.finish_loss
            if loses_more or change > max(STEEP_RATIO * step * own.spread, SMALLEST_SHARE):
                return True
        return False


def _line(tried: Iterable[ProfileResult], name: str, through: AeroProfile) -> list[ProfileResult]:
    """Lists the results whose profiles differ from `through` in one coefficient at most, in its order."""
    line = (each for each in tried if replace(through, **{name: vars(each.profile)[name]}) == each.profile)
    return sorted(line, key=lambda each: vars(each.profile)[name])


def _with_value(profile: AeroProfile, name: str, value: float) -> AeroProfile:
    """Keeps three digits, since people will type the value."""
    return replace(profile, **{name: float(f"{value:.3g}")})


class _Search:
    def __init__(self, plan: CalibrationPlan, race: Race) -> None:
        self.plan = plan
        self.aim = plan.aim
        self.race = race
        self.tried: dict[AeroProfile, ProfileResult] = {}
        self.study = race(plan.study_plan(()))
        if not any(cell.times_s for cell in self.study.cells):
            raise DriveError(phrase("The car never finishes, even without aero. Choose another car or other tracks."))

    def measure(self, *profiles: AeroProfile, most: int = MOST_PROFILES - PROBES) -> list[ProfileResult]:
        """Returns the results of as many of the profiles as the budget allows."""
        untried = [each for each in dict.fromkeys(profiles) if each not in self.tried]
        if new := untried[: max(most - len(self.tried), 0)]:
            self.study = self.race(self.plan.study_plan([*self.tried, *new]))
            self.tried |= {each: read_result(self.plan, self.study, each) for each in new}
        return [self.tried[each] for each in profiles if each in self.tried]

    def best(self) -> ProfileResult:
        return max(self.tried.values(), key=lambda each: (each.meets(self.aim), each.score.room(self.aim)))

    def excess(self, result: ProfileResult) -> float:
        """Rises with drag, and is zero where the profile has equal room on both sides."""
        excess = result.score.room_below(self.aim) - result.score.room_above(self.aim)
        return abs(excess) if any((each.cost or 0.0) > CRAWLING_COST for each in result.bodies) else excess

    def tune_drag(self, profile: AeroProfile, steps: int) -> None:
        """Doubles or halves the drag until it straddles the aim, and closes in."""
        weak = strong = None
        enough_room = (self.aim.most_spread - self.aim.least_spread) / 5
        for _ in range(steps):
            if not (measured := self.measure(profile)):
                break
            weak, strong = (measured[0], strong) if self.excess(measured[0]) < 0 else (weak, measured[0])
            if measured[0].score.room(self.aim) >= enough_room:
                break
            if weak and strong:
                share = self.excess(weak) / (self.excess(weak) - self.excess(strong))
                ratio = strong.profile.drag / weak.profile.drag
                profile = _with_value(profile, "drag", weak.profile.drag * ratio ** min(max(share, 0.35), 0.65))
            else:
                profile = _with_value(profile, "drag", profile.drag * (2 if weak else 0.5))

    def find_relief(self, through: AeroProfile) -> AeroProfile | None:
        """Tries other lifts and limits at the least drag that spreads the bodies enough, and returns any better."""
        line = _line(self.tried.values(), "drag", through)
        pivot = next((each for each in line if each.score.room_below(self.aim) >= 0), line[-1])
        conditions = (condition for each in line for condition in each.conditions)
        harmless = [each for each in conditions if each.finish_loss <= 0 and (each.spread or 0.0) <= self.aim.ceiling]
        # No limit above the forces can change a run. The first here leaves every harmless condition as it was.
        peak = pivot.peak_force_weights
        limits = (max((each.peak_force_weights for each in harmless), default=0.0), LIMIT_SHARE * peak)
        limited = (_with_value(pivot.profile, "max_weight_multiplier", each) for each in limits if 0 < each < peak)
        rivals = [pivot, *self.measure(*limited, *_other_lifts(pivot.profile))]
        leader = max(rivals, key=lambda each: each.score.room(self.aim))
        return None if leader is pivot else leader.profile


def _other_lifts(profile: AeroProfile) -> list[AeroProfile]:
    return [replace(profile, lift=0.0), replace(profile, lift=max(profile.lift, GAME_PROFILE.lift) * LIFT_STEP)]


def calibrate(plan: CalibrationPlan, race: Race, confirm: Race) -> Calibration:
    """Keeps the game's lift and limit unless the aim needs others. The same runs always lead the same way."""
    search = _Search(plan, race)
    profile = replace(GAME_PROFILE, drag=FIRST_DRAG)
    for steps in MOST_LINE_STEPS:
        search.tune_drag(profile, steps)
        if search.best().meets(plan.aim) or not (relief := search.find_relief(profile)):
            break
        profile = relief
    answer = search.best()
    neighbours = (_with_value(answer.profile, "drag", answer.profile.drag * (1 + s * NEAR_SHARE)) for s in (-1, 1))
    search.measure(*neighbours, *_other_lifts(answer.profile), most=MOST_PROFILES)
    if not answer.meets(plan.aim):
        answer = search.best()
    confirmation = confirm(plan.study_plan([answer.profile], is_confirmation=True))
    confirmed = read_result(plan, confirmation, answer.profile)
    return Calibration(plan, tuple(search.tried.values()), answer, confirmed, search.study, confirmation)
