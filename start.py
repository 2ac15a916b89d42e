"""Set wordlab up with nothing but Python, then open it. `python start.py test` runs the tests instead."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
# Jupyter's file names are so deep that, in a long folder, they would pass Windows' limit on paths.
SHORT = Path.home() / ".wordlab" / hashlib.sha256(str(HERE).encode()).hexdigest()[:6]
ENVIRONMENT = Path(os.environ.get("WORDLAB_ENV") or (SHORT if WINDOWS else HERE / ".venv"))
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if WINDOWS else "bin/python"))


def install(extras: str) -> None:
    """Make the environment, unless it already holds what this version of the project asks for."""
    stamp = ENVIRONMENT / f"wordlab{extras}.installed"
    wanted = hashlib.sha256((HERE / "pyproject.toml").read_bytes() + str(HERE).encode()).hexdigest()
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Step 1 of 2: making a Python environment in {ENVIRONMENT}", flush=True)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=not WINDOWS)
    print("Step 2 of 2: installing wordlab. This happens once, and takes a few minutes.", flush=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--editable", f".{extras}"], cwd=HERE, check=True)
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        print(f"wordlab needs Python 3.11 or later, and this is {sys.version.split()[0]}. Get it from python.org.")
        return 2
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"Set-up stopped: {error}\nCheck the internet connection and the free disk space, then run this again.")
        return 2
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=HERE)
    with subprocess.Popen([PYTHON, "-m", "wordlab", *arguments]) as lab:
        while True:
            try:
                return lab.wait()
            except KeyboardInterrupt:  # the lab has it too, and is shutting down
                continue


if __name__ == "__main__":
    status = main(sys.argv[1:])
    if status and WINDOWS and len(sys.argv) == 1:
        input("Press Enter to close this window.")  # after a double click, it would vanish with the message
    sys.exit(status)
