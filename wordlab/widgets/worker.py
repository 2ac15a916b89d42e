"""A second process for long work: a computing thread would slow every redraw to seconds."""

import os
import queue
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

import cloudpickle

_REPORT_EVERY = 0.1
Report = Callable[[str, Any], None]  # "progress" with a share, then "done" with a result or "failed" with an error


class Worker:
    """Runs one function at a time. Idle workers are kept, because their word lists are already loaded."""

    _idle: list["Worker"] = []

    def __init__(self) -> None:
        command = [sys.executable, "-m", "wordlab.widgets.worker"]
        paths = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        self._process: Any = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=paths)

    @classmethod
    def warm(cls) -> None:
        """Start a worker before it is needed."""
        if not cls._idle:
            cls._idle.append(cls())

    @classmethod
    def take(cls) -> "Worker":
        while cls._idle:
            if (worker := cls._idle.pop())._process.poll() is None:
                return worker
        return cls()

    def run(self, work: Callable[..., Any], report: Report) -> None:
        """Start `work(progress=...)`. Reports come from another thread."""
        _write(self._process.stdin, cloudpickle.dumps(work))
        threading.Thread(target=self._listen, args=(report,), daemon=True).start()

    def cancel(self) -> None:
        """Ask the work to stop and return what it has."""
        with suppress(OSError):
            _write(self._process.stdin, None)

    def kill(self) -> None:
        self._process.kill()

    def _listen(self, report: Report) -> None:
        try:
            while (message := cloudpickle.load(self._process.stdout))[0] == "progress":
                report(*message)
            self._idle.append(self)
        except Exception:
            self.kill()
            self._process.wait()
            message = ("failed", ValueError("The work stopped before it had a result. Your deck is unchanged."))
        report(*message)


def _write(pipe: IO[bytes], message: Any) -> None:
    pipe.write(cloudpickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    # Private copies of the pipes, so that nothing which the work prints or starts can touch them.
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    from wordlab.experiments.simulate import Cancelled

    jobs: queue.Queue[tuple[bytes, threading.Event]] = queue.Queue()

    def listen() -> None:
        cancelled = threading.Event()
        with suppress(EOFError, OSError):
            while True:
                if (order := cloudpickle.load(orders)) is None:
                    cancelled.set()
                else:
                    jobs.put((order, cancelled := threading.Event()))
        os._exit(0)  # the lab has gone

    def perform(order: bytes, cancelled: threading.Event) -> Any:
        reported = 0.0

        def progress(share: float) -> None:
            nonlocal reported
            if cancelled.is_set():
                raise Cancelled
            if time.monotonic() - reported > _REPORT_EVERY:
                reported = time.monotonic()
                _write(replies, ("progress", share))

        try:
            return cloudpickle.loads(order)(progress=progress)
        except Cancelled:
            raise ValueError("Cancelled before there was a result to keep.") from None

    threading.Thread(target=listen, daemon=True).start()
    while True:
        try:
            _write(replies, ("done", perform(*jobs.get())))
        except KeyboardInterrupt:
            return
        except Exception as error:
            error.add_note(traceback.format_exc())
            _write(replies, ("failed", error))


if __name__ == "__main__":
    _serve()
