"""A kernel for the lab. With --spare it starts ahead of need, and loads what a lab uses while it waits for a page."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module

from wordlab.cli.scripts import SCRIPTS, load_scripts
from wordlab.core.memory import loading
from wordlab.core.registry import kind_named, kind_names

# Imported before its kernel exists, ipywidgets must be told to answer the page's request for all the widgets at once.
_WIDGETS = "--ext=ipywidgets"


def main(arguments: list[str]) -> None:
    if arguments == ["--spare"]:
        arguments = [*_wait_for_a_page(), _WIDGETS]
    load_scripts(json.loads(os.environ.get(SCRIPTS, "[]")))

    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance(arguments)


def _wait_for_a_page() -> list[str]:
    """Take on the folder and environment that the server sends, and give the kernel's arguments."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # An app cannot show a debugger. The kernel does without it, and saves 0.3 s and 20 MB.
    sys.modules["debugpy"] = None  # type: ignore[assignment]
    with ThreadPoolExecutor(1) as listener, loading():
        order = listener.submit(_read_order)
        for step in _warming_up():
            if order.done():
                break
            with suppress(Exception):  # the page that needs it will meet the fault, and can show it
                step()
    if not order.result():
        sys.exit()
    job = json.loads(order.result())
    os.environ.update(job["environment"])
    os.chdir(job["folder"])
    return job["arguments"]


def _read_order() -> bytes:
    """One line, or nothing if the server has gone. Unbuffered, so that no lock is held against the imports."""
    line = b""
    while not line.endswith(b"\n") and (more := os.read(sys.stdin.fileno(), 1 << 16)):
        line += more
    return line


def _warming_up() -> Iterator[Callable[[], object]]:
    """Short steps in the order of need, since a page that arrives waits for the one in hand."""
    for module in ("ipykernel.kernelapp", "ipykernel.debugger", "IPython.core.history", "wordlab.widgets.lab"):
        yield partial(import_module, module)
    first, *others = kind_names()
    yield partial(_load_lab, first)
    # Only for the first game: the word lists of all would stay in the memory of every lab.
    yield partial(_draw_starter, first)
    for name in others:
        yield partial(_load_lab, name)


def _load_lab(name: str) -> None:
    from wordlab.core.kind import loaded

    kind = kind_named(name)
    loaded(kind.lab)
    loaded(kind.art)


def _draw_starter(name: str) -> None:
    """This reads the game's word lists, and the fonts of charts and cards."""
    from wordlab.charts import chart
    from wordlab.charts.base import image
    from wordlab.files import load
    from wordlab.printing.pictures import pictures

    deck = load(kind_named(name).starters[0])
    image(chart(deck))
    pictures(deck, deck.spec.table().name, 0)


if __name__ == "__main__":
    main(sys.argv[1:])
