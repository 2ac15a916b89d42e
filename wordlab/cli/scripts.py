"""Games that the user names with --game: Python files that call `wordlab.register`."""

import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

SCRIPTS = "WORDLAB_GAME_SCRIPTS"  # hands their paths from the command to its kernels, as a JSON list


def load_scripts(paths: Iterable[str]) -> None:
    for path in paths:
        _load(Path(path).expanduser())


def _load(path: Path) -> None:
    from wordlab.core.registry import kinds

    if path.suffix != ".py" or not path.is_file():
        raise ValueError(f"--game {path}: there is no such Python file. Give the .py file that registers your game.")
    before = {id(kind): kind for kind in kinds()}
    _run(path)
    if all(id(kind) in before for kind in kinds()):
        raise ValueError(f"--game {path}: it registers no game. End it with wordlab.register(wordlab.Kind(...)).")


def _run(path: Path) -> None:
    script = ModuleType("wordlab_game_script")
    script.__file__ = str(path.resolve())
    # Listed only while it runs: classes of a module that cannot be imported travel whole to worker processes.
    sys.modules[script.__name__] = script
    try:
        exec(compile(path.read_bytes(), script.__file__, "exec"), vars(script))
    except Exception as error:
        place = f"--game {path}, line {_line_of(error, script.__file__)}"
        raise ValueError(f"{place}: {type(error).__name__}: {error}. Mend the script, then run this again.") from error
    finally:
        del sys.modules[script.__name__]


def _line_of(error: Exception, file: str) -> int | None:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    return lines[-1] if lines else getattr(error, "lineno", 1)
