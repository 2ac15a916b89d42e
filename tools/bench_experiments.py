"""Long runs and tuning, on an otherwise idle machine: python tools/bench_experiments.py [million] [scaling] [tuning]"""

import random
import subprocess
import sys
import time
from functools import partial

from benchmark import timed

import wordlab
from wordlab.games.routes.engine.real_airports import real_airports
from wordlab.games.syllables.engine.odds import syllable_use

LONG_RUNS = {"everyday": 60_000, "pantig": 3000, "world-airports": 120}

# A process of its own, so that the peak is this run's alone.
_A_MILLION = """
import resource, sys, time, wordlab
deck = wordlab.load("everyday")
wordlab.simulate(deck, 10)
started = time.process_time()
wordlab.simulate(deck, 1_000_000).summary()
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.process_time() - started, peak / 1e6)
"""


def million() -> None:
    """Time and peak memory. It needs Linux or macOS, and goes first, since a child inherits its parent's peak."""
    found = subprocess.run([sys.executable, "-c", _A_MILLION], check=True, capture_output=True, text=True)
    seconds, megabytes = map(float, found.stdout.split())
    print(f"A million games of everyday: {seconds:.0f} CPU s, and {megabytes:.0f} MB at the peak")


def scaling() -> None:
    """Two jobs against one, once the workers have started and have read the word lists."""
    for name, games in LONG_RUNS.items():
        play = partial(wordlab.simulate, wordlab.load(name))
        for jobs in (1, 2):
            play(games // 4, jobs=jobs)
        one, two = (timed(partial(play, games, jobs=jobs)) for jobs in (1, 2))
        print(f"{name}, {games:,} games: {one:.1f} s with one job, {two:.1f} s with two: {one / two:.2f} times")


def flat_syllables() -> wordlab.Deck:
    pantig = wordlab.load("pantig").with_rules(mode="shed")
    return pantig.with_table([syllable for syllable, _ in syllable_use(pantig, "adult").most_common(110)])


def random_airports(seed: int = 1) -> wordlab.Deck:
    large = random.Random(seed).sample([airport for airport in real_airports() if airport.size == "large"], 66)
    rows = [{"code": airport.code, "name": airport.name, "runway": airport.runway} for airport in large]
    return wordlab.load("world-airports").with_rules(mode="drop").with_table(rows, "airports")


def tuning() -> None:
    """Three jobs with default settings, on one core."""
    _tune("everyday", wordlab.load("everyday"), {"minutes": (20, 30)}, locked=["spaces_to_win"])

    flat = flat_syllables()
    half = wordlab.simulate(flat, 300, seed=7).summary().value["passes"] / 2
    tuned = _tune("110 different syllables", flat, {"passes": (None, half)}, change="tables")
    print(f"{tuned.table().syllable.nunique()} different syllables are left")

    children = ["child"] * 4
    _tune("66 random airports", random_airports(), {"finished": (0.7, None)}, change="tables", players=children)


def _tune(name: str, deck: wordlab.Deck, goals: dict[str, tuple[float | None, ...]], **options: object) -> wordlab.Deck:
    started = time.process_time()
    tuned = wordlab.tune(deck, goals, **options)
    print(f"Tuning {name}: {time.process_time() - started:.0f} CPU s\n{tuned}")
    return tuned.deck


if __name__ == "__main__":
    parts = {part.__name__: part for part in (million, scaling, tuning)}
    for name in sys.argv[1:] or parts:
        parts[name]()
