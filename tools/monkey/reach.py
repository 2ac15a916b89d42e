"""Which of wordlab's actions a run has reached. An action is a `do_` method, whichever message led to it."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterator
from functools import wraps
from importlib import import_module
from pathlib import Path

import wordlab

PACKAGE = Path(wordlab.__file__).parent


def count_actions() -> Counter[str]:
    """Every action's name, with a count that goes up whenever it is called from now on."""
    calls = Counter[str]()
    for owner in _classes_with_actions():
        for name, method in list(vars(owner).items()):
            if name.startswith("do_"):
                setattr(owner, name, _counted(method, calls))
    return calls


def _classes_with_actions() -> Iterator[type]:
    """Found in the source, since many panes are not imported until they are opened."""
    for path in sorted(PACKAGE.rglob("*.py")):
        if "def do_" in path.read_text("utf-8"):
            parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
            module = import_module(".".join(parts).removesuffix(".__init__"))
            classes = inspect.getmembers(module, inspect.isclass)
            yield from (one for _, one in classes if one.__module__ == module.__name__)


def _counted(action: Callable[..., object], calls: Counter[str]) -> Callable[..., object]:
    name = f"{action.__module__.removeprefix('wordlab.')}.{action.__qualname__}"
    calls[name] = 0

    @wraps(action)
    def counting(*args: object, **named: object) -> object:
        calls[name] += 1
        return action(*args, **named)

    return counting
