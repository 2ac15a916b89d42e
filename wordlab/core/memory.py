"""Keeping Python's memory manager out of a designer's way."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def loading() -> Iterator[None]:
    """For code that loads what the process will keep. No garbage is sought in that, now or in any later pause."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def no_collecting() -> Iterator[None]:
    """For code that makes very many rows and no cycles. Python would search them for garbage again and again."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def give_back() -> None:
    """Return freed memory to the system. Linux's allocator would otherwise hold on to it."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)
