"""Scale and tuning: python tools/bench_experiments.py [million] [scaling] [tuning] [defaults] [--small]

Run it on an otherwise idle machine. --small plays a tenth of the games in the first two parts.
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import wordlab
from wordlab.experiments.assumptions import assumptions
from wordlab.games.routes.engine.real_airports import real_airports
from wordlab.games.syllables.engine.odds import syllable_use
from wordlab.printing.report import report

LONG_RUNS = {"everyday": 600_000, "pantig": 5000, "world-airports": 300}

# A process of its own, so that the peak is this run's alone.
_MEASURE = """
import resource, sys, time, wordlab
deck = wordlab.load("everyday")
wordlab.simulate(deck, 10)
started = time.process_time()
wordlab.simulate(deck, int(sys.argv[1])).summary()
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.process_time() - started, peak / 1e6)
"""


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def scaling(part: float) -> None:
    """Two jobs against one, once the workers have started: the median of three."""
    for name, games in LONG_RUNS.items():
        play, games = partial(wordlab.simulate, wordlab.load(name)), round(games * part)
        start = [seconds(partial(play, games // 10, jobs=jobs)) for jobs in (1, 2)]
        pairs = [[seconds(partial(play, games, jobs=jobs)) for jobs in (1, 2)] for _ in range(3)]
        one, two = map(statistics.median, zip(*pairs))
        print(f"{name}, {games:,} games: {one:.1f} s with one job, {two:.1f} s with two: {one / two:.2f} times", end="")
        print(f" (the warm-up with two took {start[1]:.1f} s)")


def million(part: float) -> None:
    """Peak memory, and how time grows with games. Needs Linux or macOS, and goes first: a child inherits a peak."""
    times = []
    for games in (round(100_000 * part), round(1_000_000 * part)):
        found = subprocess.run([sys.executable, "-c", _MEASURE, str(games)], check=True, capture_output=True, text=True)
        taken, megabytes = map(float, found.stdout.split())
        times.append(taken)
        print(f"{games:,} games of everyday: {taken:.1f} CPU s, {megabytes:.0f} MB at the peak")
    print(f"Ten times the games took {times[1] / times[0]:.1f} times as long")


def flat_syllables() -> wordlab.Deck:
    pantig = wordlab.load("pantig").with_rules(mode="shed")
    return pantig.with_table([syllable for syllable, _ in syllable_use(pantig, "adult").most_common(110)])


def random_airports(seed: int = 1) -> wordlab.Deck:
    large = random.Random(seed).sample([airport for airport in real_airports() if airport.size == "large"], 66)
    rows = [{"code": airport.code, "name": airport.name, "runway": airport.runway} for airport in large]
    return wordlab.load("world-airports").with_rules(mode="drop").with_table(rows, "airports")


def tuning(part: float) -> None:
    """Three jobs with default settings, on one core."""
    flat, children = flat_syllables(), ["child"] * 4
    half = wordlab.simulate(flat, 300, seed=7).summary().value["passes"] / 2
    jobs = {
        "everyday": (wordlab.load("everyday"), {"minutes": (20, 30)}, {"locked": ["spaces_to_win"]}),
        "110 different syllables": (flat, {"passes": (None, half)}, {"change": "tables"}),
        "66 random airports": (random_airports(), {"finished": (0.7, None)}, {"change": "tables", "players": children}),
    }
    for name, (deck, goals, options) in jobs.items():
        wall, cpu = time.perf_counter(), time.process_time()
        tuned = wordlab.tune(deck, goals, **options)
        print(f"{name}: {time.perf_counter() - wall:.0f} s, {time.process_time() - cpu:.0f} CPU s\n{tuned}")
        if deck is flat:
            print(f"{tuned.deck.table().syllable.nunique()} different syllables are left")


def defaults(part: float) -> None:
    """What a click costs in each game, on one core."""
    for name in LONG_RUNS:
        deck = wordlab.load(name)
        clicks = {
            "report": partial(report, deck),
            "compare": partial(wordlab.compare, deck, deck),
            "sweep": partial(wordlab.sweep, deck, {"players": [2, 3, 4, 5, 6]}),
            "assumed rules": partial(assumptions, deck),
            "tune": partial(wordlab.tune, deck, {"minutes": (20, 30)}),
        }
        print(f"{name}: " + ", ".join(f"{click} {seconds(work):.0f} s" for click, work in clicks.items()))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (million, scaling, tuning, defaults)}
    for name in [name for name in sys.argv[1:] if name != "--small"] or parts:
        parts[name](0.1 if "--small" in sys.argv else 1)
