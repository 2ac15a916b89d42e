"""What a worker runs: it takes orders on its input, and replies on its output."""

import gc
import multiprocessing
import os
import queue
import signal
import threading
import time
import traceback
from contextlib import suppress
from typing import IO, Literal, NamedTuple

import cloudpickle

from wordlab.core.memory import loading
from wordlab.experiments.progress import Cancelled, Watcher

CANCEL = "cancel"
REPORT_EVERY = 0.1  # seconds
COLLECT_EVERY = 100_000  # new objects. At Python's usual 700, seeking garbage slows the loading of word lists.

Event = Literal["progress", "sketch", "done", "failed"]  # the first two any number of times, and then one of the others


class Order(NamedTuple):
    work: bytes  # unpickled only when its turn comes, so that a fault in doing so is its own
    sketches: bool


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(cloudpickle.dumps(message))
    pipe.flush()


class _Job:
    def __init__(self, order: Order, replies: IO[bytes]) -> None:
        self.order = order
        self.replies = replies
        self.cancelled = False
        self.reported = 0.0

    def perform(self) -> None:
        try:
            send(self.replies, ("done", self._result()))
        except Cancelled:
            send(self.replies, ("failed", ValueError("Cancelled before there was a result to keep.")))
        except Exception as error:
            error.add_note(traceback.format_exc())
            send(self.replies, ("failed", error))

    def _result(self) -> object:
        progress = Watcher(self._report, self._sketch) if self.order.sketches else self._report
        return cloudpickle.loads(self.order.work)(progress=progress)

    def _report(self, share: float) -> None:
        if self.cancelled:
            raise Cancelled
        if time.monotonic() - self.reported > REPORT_EVERY:
            self.reported = time.monotonic()
            send(self.replies, ("progress", share))

    def _sketch(self, result: object) -> None:
        send(self.replies, ("sketch", result))


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # an interrupt is meant for the kernel; this ends with its input
    # Private copies of the pipes, so that nothing which the work prints or starts can touch them.
    orders = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    jobs: queue.Queue[_Job] = queue.Queue()
    threading.Thread(target=_take_orders, args=(orders, replies, jobs), daemon=True).start()

    with loading():
        import wordlab.experiments.simulate  # noqa: F401  (nearly all work needs it, so it loads while there is none)
    gc.set_threshold(COLLECT_EVERY)
    while True:
        jobs.get().perform()


def _take_orders(orders: IO[bytes], replies: IO[bytes], jobs: "queue.Queue[_Job]") -> None:
    latest = None
    with suppress(EOFError, OSError):
        while True:
            message = cloudpickle.load(orders)
            if message != CANCEL:
                latest = _Job(Order(**message), replies)
                jobs.put(latest)
            elif latest:
                latest.cancelled = True
    # The lab has gone, or has retired this worker.
    for helper in multiprocessing.active_children():
        helper.terminate()
    os._exit(0)


if __name__ == "__main__":
    serve()
