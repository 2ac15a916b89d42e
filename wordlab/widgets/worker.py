"""A second process for long work: a computing thread would slow every redraw to seconds."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, ClassVar, cast

import cloudpickle

from wordlab.widgets.worker_process import CANCEL, Event, Order, send

RETIRES_AFTER = 60  # idle seconds. Its word lists take as much memory as the rest of the lab.

Report = Callable[[Event, Any], None]


class Worker:
    """Runs one function at a time. An idle worker is kept for a while, because its word lists are already loaded."""

    _idle: ClassVar[list["Worker"]] = []
    _lock = threading.Lock()

    def __init__(self) -> None:
        command = [sys.executable, "-P", "-m", "wordlab.widgets.worker_process"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self._orders = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._retirement: threading.Timer | None = None
        self.is_new = True  # until it has finished a job, which loads word lists

    @classmethod
    def warm(cls) -> None:
        """Have a worker ready for the next minute."""
        cls.take()._rest()

    @classmethod
    def take(cls) -> "Worker":
        """An idle worker, or else a new one."""
        with cls._lock:
            while cls._idle:
                worker = cls._idle.pop()
                if worker._retirement:
                    worker._retirement.cancel()
                if worker._process.poll() is None:
                    return worker
        return cls()

    def run(self, work: Callable[..., object], report: Report, sketches: bool = False) -> None:
        """Start `work(progress=...)`. Reports come from another thread."""
        send(self._orders, Order(cloudpickle.dumps(work), sketches)._asdict())
        threading.Thread(target=self._listen, args=(report,), daemon=True).start()

    def cancel(self) -> None:
        """Ask the work to stop and return what it has."""
        with suppress(OSError, ValueError):
            send(self._orders, CANCEL)

    def kill(self) -> None:
        self._process.kill()

    def _listen(self, report: Report) -> None:
        try:
            event, value = cloudpickle.load(self._replies)
            while event in ("progress", "sketch"):
                report(event, value)
                event, value = cloudpickle.load(self._replies)
            self.is_new = False
            self._rest()
        except Exception:  # it has died, or has sent what cannot be read here
            self.kill()
            self._process.wait()
            event = "failed"
            value = ValueError("The work stopped before it had a result. Your deck is unchanged.")
        report(event, value)

    def _rest(self) -> None:
        self._retirement = threading.Timer(RETIRES_AFTER, self._retire)
        self._retirement.daemon = True
        with self._lock:
            self._idle.append(self)
            self._retirement.start()

    def _retire(self) -> None:
        with self._lock:
            if self not in self._idle:
                return
            self._idle.remove(self)
        self._orders.close()
        self._process.wait()
