"""A long session of random clicks in every workspace: does memory level off, and does anything break?

`python -m tests.bench.bench_clicks SEED CLICKS` runs another session, and prints its course.
"""

import sys
from statistics import fmean

from tests.bench.harness import Row, resident_mb
from tests.bench.random_clicks import RandomClicker
from tests.bench.shown_window import shown_window

SEED = 1
CLICKS = 4200
CLICKS_PER_SAMPLE = 175  # one visit to each workspace


def session(seed, clicks):
    """Yields the clicker, and the window's resident megabytes, after each round of the workspaces."""
    with shown_window() as (window, _):
        clicker = RandomClicker(window, seed)
        while clicker.clicks < clicks:
            clicker.click(CLICKS_PER_SAMPLE)
            yield clicker, resident_mb()


def run():
    clickers, samples_mb = zip(*session(SEED, CLICKS), strict=True)
    faults = clickers[0].faults
    print(*faults, sep="\n", end="", file=sys.stderr)
    quarter = len(samples_mb) // 4
    means_mb = [fmean(samples_mb[index * quarter : (index + 1) * quarter]) for index in range(4)]
    growth = 100 * (means_mb[3] - means_mb[2]) / (means_mb[2] or 1)
    detail = f"by quarter {', '.join(f'{each:.0f}' for each in means_mb)} MB; at most {max(samples_mb):.0f} MB"
    work = f"Growth in memory from the third to the last quarter of {CLICKS:,} clicks"
    yield Row(work, growth, "%", detail, at_most=3)
    yield Row("Unexpected errors in those clicks", len(faults), "errors", f"seed {SEED}", at_most=0)


if __name__ == "__main__":
    for clicker, megabytes in session(*map(int, sys.argv[1:])):
        print(f"{clicker.clicks} clicks: {megabytes:.0f} MB", *clicker.faults, *clicker.messages, sep="\n", flush=True)
        clicker.faults.clear()
        clicker.messages.clear()
