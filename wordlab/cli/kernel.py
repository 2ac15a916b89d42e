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

# In the order of need: any kernel, the start page, and then a lab.
_AHEAD = ("ipykernel.kernelapp", "anywidget", "wordlab.widgets.start", "wordlab.widgets.lab")


def main(arguments: list[str]) -> None:
    if arguments == ["--spare"]:
        arguments = _wait_for_a_page()
    load_scripts(json.loads(os.environ.get(SCRIPTS, "[]")))

    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance(arguments)


def _wait_for_a_page() -> list[str]:
    """Take on the folder and environment that the server sends, and give the kernel's arguments."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with ThreadPoolExecutor(1) as listener:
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
    """Short steps, since a page that arrives waits for the one in hand."""
    for module in _AHEAD:
        yield partial(import_module, module)

    from wordlab.core.kind import loaded
    from wordlab.core.registry import kinds

    for kind in kinds():
        yield partial(loaded, kind.lab)
        yield partial(loaded, kind.art)


if __name__ == "__main__":
    main(sys.argv[1:])
