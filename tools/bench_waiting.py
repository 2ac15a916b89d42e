"""How long a designer waits in the browser, and the memory that a lab holds: python tools/bench_waiting.py"""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import psutil
from benchmark import KEYSTROKE, report, running_lab, timed, wait_to_see
from playwright.sync_api import Page

from wordlab.cli.server.spare import KERNEL
from wordlab.core.registry import kinds
from wordlab.widgets.estimates import RESTS_AFTER
from wordlab.widgets.worker import RETIRES_AFTER

READING = 4000  # milliseconds that a person spends on a page before the next click
STARTS = 3
NEW_TOPIC = "Things a lighthouse keeper might grumble about"
FIRST_ROW = '.wl-grid [data-r="0"]'
EXPERIMENTS = {  # where the lab opens, and the button that is pressed there
    "Simulate": ("tab=edit", "Simulate"),
    "Balance": ("tab=edit", "Experiment"),
    "Compare": ("tab=experiment&view=compare", "Try it"),
    "Sweep": ("tab=experiment&view=sweep", "Sweep"),
    "Tune": ("tab=experiment&view=tune", "Find changes"),
}


def opening() -> None:
    starts = []
    for reading, label in ((READING, "Click to a lab with its chart"), (0, "The same, clicked at once")):
        labs = []
        for _ in range(STARTS):
            with running_lab() as started:
                starts.append(started.seconds)
                labs.append(_after(reading, started.page, _open_topic_race))
        report(label, labs)
    report("Command to a usable start page", starts)


def first_figures() -> None:
    """Each in a lab that has just been opened, whose worker has yet to load any word list."""
    with running_lab() as (page, apps, _):
        for name, (place, button) in EXPERIMENTS.items():
            for game in kinds():
                page.goto(f"{apps}/{game.notebook}?{place}")
                wait_to_see(page, ".wl-main-tabs")
                seconds = _after(READING, page, partial(_run_experiment, button=button))
                report(f"First figures of {name}, {game.title}", [seconds])


def estimate_and_rest() -> None:
    with running_lab() as (page, apps, _):
        page.goto(f"{apps}/topic-race.ipynb")
        page.locator(f'{FIRST_ROW}[data-c="2"]').first.click()
        page.wait_for_timeout(READING)
        page.keyboard.type(NEW_TOPIC, delay=KEYSTROKE)
        report("The first estimated topic, from Enter", [timed(lambda: _enter_topic(page))])
        _run_experiment(page, "Experiment")
        _report_memory("A lab in an experiment, after an estimate")
        page.locator(".wl-progress").locator("visible=true").wait_for(state="hidden", timeout=120_000)
        page.wait_for_timeout(1000 * (max(RETIRES_AFTER, RESTS_AFTER) + 3))
        _report_memory("The same lab at rest")


def _after(reading: int, page: Page, act: Callable[[Page], None]) -> float:
    page.wait_for_timeout(reading)
    return timed(lambda: act(page))


def _open_topic_race(page: Page) -> None:
    page.get_by_label("Open the Topic Race lab").click()
    wait_to_see(page, ".wl-chart img")


def _run_experiment(page: Page, button: str) -> None:
    page.locator("button").get_by_text(button, exact=True).locator("visible=true").last.click()
    wait_to_see(page, ".wl-x-readings td, .wl-side .wl-table td")


def _enter_topic(page: Page) -> None:
    page.keyboard.press("Enter")
    wait_to_see(page, FIRST_ROW, "estimate|doubtful")


def _report_memory(name: str) -> None:
    """The resident memory of the largest kernel, with that of the processes that it has started."""
    sizes = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if KERNEL in process.cmdline():
                family = [process, *process.children(recursive=True)]
                sizes.append(sum(member.memory_info().rss for member in family) / 1e6)
    print(f"{name:46}{max(sizes):10,.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache  # estimates are kept there, and the first must be new
        opening()
        first_figures()
        estimate_and_rest()
