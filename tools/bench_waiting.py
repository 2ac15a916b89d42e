"""How long a designer waits in the browser, and the memory that a lab holds: python tools/bench_waiting.py"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress

import psutil
from benchmark import report, running_lab, timed
from playwright.sync_api import Page

from wordlab.widgets.worker import RETIRES_AFTER

READING = 4000  # milliseconds that a person spends on a page before the next click
STARTS = 3
NEW_TOPIC = "Things a lighthouse keeper might grumble about"
LABS = ("topic-race", "syllable-chain", "air-routes")


def opening() -> None:
    for name, code in (("import wordlab", ""), ("import and load a deck", "wordlab.load('everyday')")):
        command = [sys.executable, "-c", f"import wordlab\n{code}"]
        report(name, [timed(lambda command=command: subprocess.run(command, check=True)) for _ in range(STARTS)])
    starts = []
    labs = []
    for _ in range(STARTS):
        with running_lab() as (page, _, seconds):
            starts.append(seconds)
            labs.append(_after_reading(page, _open_topic_race))
    report("From the command to the start page", starts)
    report("From a click to a lab with its chart", labs)


def in_the_labs() -> None:
    with running_lab() as (page, address, _):
        for notebook in LABS:
            page.goto(f"{address}/{notebook}.ipynb")
            page.locator(".wl-glance").wait_for()
            report(f"First figures of Balance, {notebook}", [_after_reading(page, _open_balance)])
        page.goto(f"{address}/topic-race.ipynb")
        page.locator('.wl-grid [data-r="0"][data-c="2"]').first.click()
        page.wait_for_timeout(READING)
        page.keyboard.type(NEW_TOPIC, delay=60)
        report("The first estimated topic", [timed(lambda: _enter_topic(page))])
        page.wait_for_timeout(1000 * (RETIRES_AFTER + 10))
        print(f"{'The largest lab at rest, with any worker':46}{max(_kernel_megabytes()):10,.0f} MB")


def _after_reading(page: Page, act: Callable[[Page], None]) -> float:
    page.wait_for_timeout(READING)
    return timed(lambda: act(page))


def _open_topic_race(page: Page) -> None:
    page.get_by_role("link", name="Open the Topic Race lab").click()
    page.locator(".wl-chart img").first.wait_for()


def _open_balance(page: Page) -> None:
    page.get_by_role("tab", name="Experiment").click()
    page.get_by_alt_text("A game takes").wait_for()


def _enter_topic(page: Page) -> None:
    page.keyboard.press("Enter")
    page.locator('.wl-grid [data-r="0"]').filter(has_text=re.compile("estimate|doubtful")).first.wait_for()


def _kernel_megabytes() -> list[float]:
    """Each kernel's resident memory, with that of the processes that it started."""
    sizes = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "wordlab.cli.server.kernel" in process.cmdline():
                family = [process, *process.children(recursive=True)]
                sizes.append(sum(member.memory_info().rss for member in family) / 1e6)
    return sizes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache  # estimates are kept there, and the first must be new
        opening()
        in_the_labs()
