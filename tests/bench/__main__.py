"""`./run bench [TOPIC...]` prints a table of the benchmarks, and fails if one misses its target."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

TOPICS = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))


def run_topic(topic):
    missed = False
    for row in import_module(f"tests.bench.bench_{topic}").run():
        limits = (("≥", row.at_least), ("≤", row.at_most))
        target = ", ".join(f"{sign} {limit:g}" for sign, limit in limits if limit is not None)
        verdict = "" if row.holds else " MISSED"
        print(f"| {row.work} | {row.figure:.3g} {row.unit} | {target}{verdict} | {row.detail} |", flush=True)
        missed |= not row.holds
    return int(missed)


def main(topics):
    if unknown := set(topics) - set(TOPICS):
        sys.exit(f"No benchmark {', '.join(sorted(unknown))}. Choose from {', '.join(TOPICS)}.")
    if len(topics) == 1:
        return run_topic(topics[0])
    # A process for each, so that one's caches and memory do not colour the next.
    return max(subprocess.call([sys.executable, "-m", "tests.bench", topic]) for topic in topics or TOPICS)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
