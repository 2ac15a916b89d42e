"""Each game's speed: python tools/benchmark.py [topics] [syllables] [routes] [letters] [lists]

The peers come from the `bench` extra: pip install -e ".[bench]". They play other games, with no word list, and are
here as a yardstick that moves with the machine. Runs are interleaved, and each figure is a median.
"""

import importlib
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

ROUNDS = 5
GAMES = ("topics", "syllables", "routes", "letters", "lists")
UNO = "RLCard UNO"
BETWEEN_EDITS = 900  # milliseconds, in which the lab finishes with the last one
KEYSTROKE = 60  # milliseconds: a very quick typist
NO_CHART = 9000  # milliseconds that an edit is charged if its chart never changes


class Started(NamedTuple):
    """The `wordlab` command, with Chromium at its start page."""

    page: Page
    apps: str  # the address under which each notebook is an app
    seconds: float  # from the command until the page could be used


def uno(games: int = 150) -> int:
    """RLCard's bare UNO for four, under random play: no environment and no encoding of states."""
    from rlcard.games.uno.game import UnoGame

    game = UnoGame(num_players=4)
    choose = random.Random(1).choice
    for _ in range(games):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))
    return games


def crazy_eights(games: int = 150) -> int:
    """OpenSpiel's Crazy Eights for four, under random play, driven from Python."""
    import pyspiel

    game = pyspiel.load_game("crazy_eights", {"players": 4})
    choose = random.Random(1).choice
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
    return games


def race(runs: dict[str, Callable[[int], int]], rounds: int = ROUNDS) -> None:
    """Print games a second beside the peers'. A run takes a seed, and returns how many games it played."""
    runs = {UNO: lambda seed: uno(), "OpenSpiel Crazy Eights": lambda seed: crazy_eights(), **runs}
    rates: dict[str, list[float]] = {name: [] for name in runs}
    for seed in range(rounds + 1):
        for name, run in runs.items():
            started = time.process_time()
            games = run(seed)
            if seed:  # the first round warms up
                rates[name].append(games / (time.process_time() - started))
    for name, found in rates.items():
        ratio = statistics.median(rate / peer for rate, peer in zip(found, rates[UNO]))
        beside = f"{ratio:.2f} times UNO" if ratio > 0.1 else f"1/{1 / ratio:.0f} of UNO"
        print(f"{name:46}{statistics.median(found):10,.0f} games a second   {beside}")


def report(name: str, seconds: Iterable[float]) -> None:
    times = sorted(seconds)
    print(f"{name:46}{statistics.median(times) * 1000:10,.0f} ms   slowest of {len(times)}: {times[-1] * 1000:,.0f}")


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


_IS_SHOWING = """([selector, words]) => [...document.querySelectorAll(selector)].some(
  (node) => node.getClientRects().length && node.complete !== false && new RegExp(words).test(node.textContent))"""


def wait_to_see(page: Page, selector: str, words: str = "") -> None:
    """Look at every frame. A locator's own wait looks only twice a second, which would be timed too."""
    page.wait_for_function(_IS_SHOWING, arg=[selector, words])


@contextmanager
def running_lab() -> Iterator[Started]:
    """The `wordlab` command on a new workspace. The browser is already open."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = os.environ.get("WORDLAB_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        command = [sys.executable, "-m", "wordlab", "--no-browser", "--port", "0", str(Path(folder) / "wordlab")]
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://\S+", server.stdout.readline())[0]
                page.goto(address, wait_until="commit")
                wait_to_see(page, ".wl-game a")
                yield Started(page, address.partition("/start.ipynb")[0], time.perf_counter() - started)
            finally:
                browser.close()
                server.terminate()


_WATCH_CHART = """(patience) => {
  const chart = [...document.querySelectorAll(".wl-chart img")].find((image) => image.offsetParent);
  window.redrawn = new Promise((done) => document.addEventListener("keydown", () => {
    const started = performance.now();
    setTimeout(done, patience, patience);
    chart.addEventListener("load", () => requestAnimationFrame(() => done(performance.now() - started)), {once: true});
  }, {once: true, capture: true}));
}"""


def edit_to_chart(name: str, notebook: str, column: int, texts: list[str]) -> None:
    """Print the time in Chromium from Enter in the grid to the painted chart, typing each text down a column."""
    with running_lab() as (page, address, _):
        page.goto(f"{address}/{notebook}.ipynb")
        page.locator(f'.wl-grid [data-r="0"][data-c="{column}"]').first.click()
        page.locator(".wl-glance").wait_for()
        seconds = []
        for text in texts:
            page.wait_for_timeout(BETWEEN_EDITS)
            page.keyboard.type(text, delay=KEYSTROKE)
            page.evaluate(_WATCH_CHART, NO_CHART)
            page.keyboard.press("Enter")
            seconds.append(page.evaluate("redrawn") / 1000)
    report(name, seconds)


def main(parts: list[str]) -> None:
    """Each game's bench_ module gives `runs()` for the race, and `main()` for its other figures."""
    modules = [importlib.import_module(f"bench_{part}") for part in parts or GAMES]
    race({name: run for module in modules for name, run in module.runs().items()})
    for module in modules:
        module.main()


if __name__ == "__main__":
    main(sys.argv[1:])
